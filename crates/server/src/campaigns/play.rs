//! Turns: request, judge or scorer, command, game, one transaction, response.
//!
//! No request has a field for a judgement or a score. They come only from the engines.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;
use wordlight_game::{Choice, Command, Draft, Event};
use wordlight_speech::Assessment;

use super::{Campaign, CampaignId, case, phrase, read};
use crate::api::body::File;
use crate::api::hearing::{Answer, Recording, exact_score, hear};
use crate::api::{ApiResult, AppState, Json, Router, Upload, blocking};
use crate::app::App;
use crate::campaigns::{Decision, Opening, Outcome, Remarks, Save, Ticket};
use crate::store;

pub fn router() -> Router {
    Router::new()
        .routes(routes!(choose))
        .routes(routes!(strike))
        .routes(routes!(draft_action))
        .routes(routes!(speak_card))
        .routes(routes!(type_card))
}

/// A turn that has been played and saved.
#[derive(Serialize, ToSchema)]
struct PlayedTurn {
    /// The campaign as it now stands.
    campaign: Campaign,
    #[schema(value_type = Vec<Event>)]
    events: Vec<Value>,
    /// How well a card was said or typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    assessment: Option<Assessment>,
    /// A chat server's correction of the player's sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    correction: Option<String>,
    /// Whether the narration route has something to tell of this turn.
    narrated: bool,
}

impl PlayedTurn {
    fn show(app: &App, save: Save, Outcome { events, remarks }: Outcome) -> Json<Self> {
        let Remarks {
            assessment,
            correction,
            to_narrate,
        } = remarks;
        Json(Self {
            campaign: Campaign::show(app, save),
            events,
            assessment,
            correction,
            narrated: to_narrate.is_some(),
        })
    }
}

/// Plays a ticket's turn with what `decide` makes of the campaign, unless it has been played.
async fn play<Deciding: Future<Output = ApiResult<Decision>>>(
    app: Arc<App>,
    ticket: Ticket,
    decide: impl FnOnce(Arc<App>, Save) -> Deciding,
) -> ApiResult<Json<PlayedTurn>> {
    let opening = blocking({
        let (app, ticket) = (app.clone(), ticket.clone());
        move || Ok(app.store.read(|db| app.campaigns.open_turn(db, &ticket))?)
    });
    let decision = match opening.await? {
        Opening::Open(save) => decide(app.clone(), save).await?,
        Opening::Played(save, outcome) => return Ok(PlayedTurn::show(&app, save, *outcome)),
    };
    blocking(move || {
        let (save, outcome) = app
            .store
            .write(|db| app.campaigns.play_turn(db, &ticket, decision))?;
        Ok(PlayedTurn::show(&app, save, outcome))
    })
    .await
}

/// A turn that needs no model.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ChoiceTurn {
    /// The campaign's `turn` as last seen.
    turn: u32,
    choice: Choice,
}

/// Travels, explores, trades, defends, flees, or studies or reveals a card.
#[utoipa::path(
    post, path = "/campaigns/{id}/choose", tag = "turns", params(CampaignId), request_body = ChoiceTurn,
    responses((status = OK, description = "The turn.", body = PlayedTurn)),
)]
async fn choose(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
    Json(ChoiceTurn { turn, choice }): Json<ChoiceTurn>,
) -> ApiResult<Json<PlayedTurn>> {
    let ticket = Ticket::new(id, turn, json!(["choose", choice]), &[]);
    play(app, ticket, async |_, _| Ok(Command::Choose(choice).into())).await
}

/// A written action.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct WrittenTurn {
    /// The campaign's `turn` as last seen.
    turn: u32,
    /// The enemy's place in the fight.
    target: usize,
    text: String,
    /// How long the player took, for gear that rewards speed.
    answer_ms: Option<u32>,
}

/// Has the acting hero's action judged, and plays it.
#[utoipa::path(
    post, path = "/campaigns/{id}/strike", tag = "turns", params(CampaignId), request_body = WrittenTurn,
    responses((status = OK, description = "The turn.", body = PlayedTurn)),
)]
async fn strike(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
    Json(WrittenTurn {
        turn,
        target,
        text,
        answer_ms,
    }): Json<WrittenTurn>,
) -> ApiResult<Json<PlayedTurn>> {
    let text = text.trim().to_owned();
    let ticket = Ticket::new(id, turn, json!(["strike", target, text]), &[]);
    play(app, ticket, move |app, save| async move {
        let case = case(save.game.check_action(target, &text)?, text.clone());
        let verdict = app.engines.judge(case.clone()).await?;
        Ok(Decision {
            command: Command::Strike {
                target,
                text,
                judgement: verdict.judgement,
                answer_ms,
            },
            remarks: Remarks {
                correction: verdict.correction,
                to_narrate: verdict.by_chat.then_some(case),
                assessment: None,
            },
        })
    })
    .await
}

/// An action as far as it has been typed.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DraftedAction {
    /// The enemy's place in the fight.
    target: usize,
    text: String,
}

/// Marks an unfinished action's words. If the player then pauses, it is judged ahead, unseen.
#[utoipa::path(
    post, path = "/campaigns/{id}/draft", tag = "turns", params(CampaignId), request_body = DraftedAction,
    responses((status = OK, description = "Its words and its length.", body = Draft)),
)]
async fn draft_action(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
    Json(DraftedAction { target, text }): Json<DraftedAction>,
) -> ApiResult<Json<Draft>> {
    read(app, id, move |app, Save { game, .. }| {
        let draft = game.preview(&text)?;
        let action = if game.check_action(target, text.trim()).is_ok() {
            text.trim()
        } else {
            ""
        };
        app.engines
            .judge_ahead(case(game.situation(target)?, action.to_owned()));
        Ok(draft)
    })
    .await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
struct SpokenTurn {
    /// The campaign's `turn` as last seen.
    turn: u32,
    /// The id of a card in the hand.
    card: i64,
}

/// Has a recording of a card scored, and plays it. The recording is not kept.
#[utoipa::path(
    post, path = "/campaigns/{id}/speak", tag = "turns", params(CampaignId, SpokenTurn),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = OK, description = "The turn.", body = PlayedTurn)),
)]
async fn speak_card(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
    Query(SpokenTurn { turn, card }): Query<SpokenTurn>,
    Upload(audio): Recording,
) -> ApiResult<Json<PlayedTurn>> {
    let ticket = Ticket::new(id, turn, json!(["speak", card]), &audio);
    play(app, ticket, move |app, save| async move {
        let (deck, answer) = (
            save.heading.deck.clone(),
            save.game.check_card(card)?.answer.clone(),
        );
        let reader = app.clone();
        let reference = blocking(move || {
            Ok(reader
                .store
                .read(|db| store::decks::audio_of(db, &deck, &answer))?)
        })
        .await?;
        answer_card(app, save, card, Answer::Spoken { audio, reference }).await
    })
    .await
}

/// A card's answer, typed.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TypedTurn {
    /// The campaign's `turn` as last seen.
    turn: u32,
    /// The id of a card in the hand.
    card: i64,
    text: String,
}

/// Scores a typed answer to a card by its closeness, and plays it.
#[utoipa::path(
    post, path = "/campaigns/{id}/type", tag = "turns", params(CampaignId), request_body = TypedTurn,
    responses((status = OK, description = "The turn.", body = PlayedTurn)),
)]
async fn type_card(
    State(app): AppState,
    Path(CampaignId { id }): Path<CampaignId>,
    Json(TypedTurn { turn, card, text }): Json<TypedTurn>,
) -> ApiResult<Json<PlayedTurn>> {
    let ticket = Ticket::new(id, turn, json!(["type", card, text]), &[]);
    play(app, ticket, move |app, save| {
        answer_card(app, save, card, Answer::Typed(text))
    })
    .await
}

async fn answer_card(app: Arc<App>, save: Save, card: i64, answer: Answer) -> ApiResult<Decision> {
    let typed = matches!(answer, Answer::Typed(_));
    let assessment = hear(
        &app,
        phrase(&save, &save.game.check_card(card)?.answer),
        answer,
    )
    .await?;
    Ok(Decision {
        command: Command::Speak {
            card,
            score: exact_score(&assessment),
            typed,
        },
        remarks: Remarks {
            assessment: Some(assessment),
            ..Remarks::default()
        },
    })
}
