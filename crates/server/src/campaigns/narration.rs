//! What a chat server adds once a strike is saved: its telling, and the enemies' next moves.
//! The turn stands whether or not this succeeds.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::mpsc;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::UnboundedReceiverStream;
use utoipa::ToSchema;
use utoipa_axum::routes;
use wordlight_game::{Command, Scene};
use wordlight_judge::Case;

use super::{Campaign, CampaignId, case};
use crate::api::{ApiError, ApiResult, AppState, Json, Router, blocking};
use crate::app::App;
use crate::campaigns::{CampaignError, Outcome, Save};

/// Each invented move is a request, so in a crowd the rest keep their written moves.
const INVENTED_MOVES: usize = 3;

pub fn router() -> Router {
    Router::new().routes(routes!(narrate))
}

/// Which turn to narrate.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NarrationRequest {
    /// The campaign's `turn` after the strike.
    turn: u32,
}

/// One line of a narration's stream.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case", tag = "type")]
enum NarrationLine {
    /// The next piece of the telling.
    Text { text: String },
    /// The whole telling, to keep in place of its pieces.
    Told { text: String },
    /// The campaign with one more invented move, at the same turn.
    Moves { campaign: Box<Campaign> },
    /// The chat server failed, and the stream ends.
    Error { error: String },
}

type Lines = mpsc::UnboundedSender<NarrationLine>;

/// Streams the telling of a strike whose answer said `narrated`, then the enemies' invented moves.
#[utoipa::path(
    post, path = "/campaigns/{id}/narration", tag = "turns", params(CampaignId), request_body = NarrationRequest,
    responses((status = OK, description = "JSON Lines.", body = NarrationLine, content_type = "application/jsonl")),
)]
async fn narrate(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
    Json(NarrationRequest { turn }): Json<NarrationRequest>,
) -> ApiResult<impl IntoResponse> {
    let reader = app.clone();
    let (save, outcome) = blocking(move || {
        Ok(reader
            .store
            .read(|db| reader.campaigns.last_turn(db, id, turn))?)
    })
    .await?;
    let (case, facts) = outcome
        .and_then(|outcome| subject(&save, outcome))
        .ok_or_else(|| ApiError::bad_input("The last turn was not judged by a chat server."))?;
    let (lines, stream) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        if let Err(error) = tell(&app, save, case, facts, &lines).await {
            let _ = lines.send(NarrationLine::Error {
                error: error.to_string(),
            });
        }
    });
    let stream = UnboundedReceiverStream::new(stream)
        .map(|line| Ok::<_, Infallible>(format!("{}\n", serde_json::json!(line))));
    Ok((
        [(header::CONTENT_TYPE, "application/jsonl")],
        Body::from_stream(stream),
    ))
}

/// The case that was judged, and the plain facts of what came of it.
fn subject(save: &Save, Outcome { events, remarks }: Outcome) -> Option<(Case, String)> {
    let strike = events.iter().find(|event| event["type"] == "struck")?;
    let hero = save
        .game
        .setup()
        .heroes
        .get(strike["hero"].as_u64()? as usize)?;
    let fell = |event: &Value| event["change"] == "fell" && event["foe"] == strike["foe"];
    let result = match strike["damage"].as_u64()? {
        0 => "does no harm at all",
        _ if events.iter().any(fell) => "lands, and the enemy falls",
        _ => "hurts the enemy, which is still standing",
    };
    let reason = strike["reason"].as_str().unwrap_or_default();
    Some((
        remarks.to_narrate?,
        format!("{}'s action {result}. {reason}", hero.name),
    ))
}

async fn tell(
    app: &Arc<App>,
    save: Save,
    struck: Case,
    facts: String,
    lines: &Lines,
) -> ApiResult<()> {
    let pieces = lines.clone();
    let on_text = move |text: &str| drop(pieces.send(NarrationLine::Text { text: text.into() }));
    let text = app
        .engines
        .chat(move |chat| Ok(chat.narrate(&struck, &facts, on_text)?))
        .await?;
    let _ = lines.send(NarrationLine::Told { text });
    for foe in attackers(&save)
        .into_iter()
        .take_while(|_| !lines.is_closed())
    {
        let Some(campaign) = invent_move(app.clone(), &save, foe).await? else {
            break;
        };
        let _ = lines.send(NarrationLine::Moves {
            campaign: campaign.into(),
        });
    }
    Ok(())
}

fn attackers(save: &Save) -> Vec<usize> {
    let Scene::Skirmish(skirmish) = save.game.view().scene else {
        return Vec::new();
    };
    let attacks = |foe: &usize| {
        skirmish.foes[*foe]
            .intent
            .as_ref()
            .is_some_and(|intent| intent.target.is_some())
    };
    (0..skirmish.foes.len())
        .filter(attacks)
        .take(INVENTED_MOVES)
        .collect()
}

/// The campaign with the enemy's move replaced, unless the player has moved on.
async fn invent_move(app: Arc<App>, save: &Save, foe: usize) -> ApiResult<Option<Campaign>> {
    let situation = case(save.game.situation(foe)?, String::new());
    let invented = app
        .engines
        .chat(move |chat| Ok(chat.invent_move(&situation)?))
        .await?;
    let command = Command::Invent {
        foe,
        text: invented.text,
        feasibility: invented.feasibility,
        potential_damage: invented.potential_damage,
    };
    let (id, turn) = (save.heading.id, save.heading.turn);
    blocking(move || {
        match app
            .store
            .write(|db| app.campaigns.amend(db, id, turn, command))
        {
            Err(CampaignError::Stale(_)) => Ok(None),
            amended => Ok(Some(Campaign::show(&app, amended?))),
        }
    })
    .await
}
