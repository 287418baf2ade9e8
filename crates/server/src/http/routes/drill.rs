//! Practice outside a fight. Each answer is a review, as it is in a duel.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;
use wordlight_decks::Recital;
use wordlight_rules::Rating;
use wordlight_speech::{Assessment, Phrase};

use super::body::File;
use super::hearing::{Answer, Recording, exact_score, hear};
use super::{ApiResult, AppState, Json, Router, Upload, blocking};
use crate::app::App;
use crate::store::decks::{self, DeckSummary};
use crate::store::progress::{self, PhraseProgress};
use crate::store::reviews::{self, Attempt};
use crate::store::{self, profiles};

pub fn router() -> Router {
    Router::new()
        .routes(routes!(get_drill))
        .routes(routes!(drill_speech))
        .routes(routes!(drill_typed))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DrillQuery {
    profile: i64,
    /// By default, the deck that they last studied.
    deck: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Drill {
    deck: DeckSummary,
    phrases: Vec<PhraseProgress>,
}

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DrillTry {
    profile: i64,
    /// Whether they looked at the answer first.
    #[serde(default)]
    revealed: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DrillText {
    typed: String,
}

#[derive(Serialize, ToSchema)]
struct DrillResult {
    #[serde(flatten)]
    assessment: Assessment,
    rating: Rating,
    /// Whether it counts as forgotten.
    missed: bool,
}

/// The phrases that a learner most needs to practise in a deck.
#[utoipa::path(
    get, path = "/drill", tag = "learners", params(DrillQuery),
    responses((status = OK, description = "Up to eight phrases.", body = Drill)),
)]
async fn get_drill(
    State(app): AppState,
    Query(DrillQuery { profile, deck }): Query<DrillQuery>,
) -> ApiResult<Json<Drill>> {
    blocking(move || {
        app.store.read(|db| {
            let deck = progress::chosen_deck(db, profile, deck)?;
            Ok(Json(Drill {
                phrases: progress::drill(db, profile, &deck.id, store::now())?,
                deck,
            }))
        })
    })
    .await
}

/// Scores a recording of a card's answer, and records the review.
#[utoipa::path(
    post, path = "/drill/{card}/speech", tag = "learners", params(("card" = i64, Path), DrillTry),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = OK, description = "The score.", body = DrillResult)),
)]
async fn drill_speech(
    State(app): AppState,
    Path(card): Path<i64>,
    Query(attempt): Query<DrillTry>,
    Upload(audio): Recording,
) -> ApiResult<Json<DrillResult>> {
    review(app, card, attempt, |reference| Answer::Spoken {
        audio,
        reference,
    })
    .await
}

/// Scores a typed answer to a card, and records the review.
#[utoipa::path(
    post, path = "/drill/{card}/typed", tag = "learners", params(("card" = i64, Path), DrillTry),
    request_body = DrillText,
    responses((status = OK, description = "The score.", body = DrillResult)),
)]
async fn drill_typed(
    State(app): AppState,
    Path(card): Path<i64>,
    Query(attempt): Query<DrillTry>,
    Json(text): Json<DrillText>,
) -> ApiResult<Json<DrillResult>> {
    review(app, card, attempt, |_| Answer::Typed(text.typed)).await
}

/// `answer` is given the card's own recording, if it has one.
async fn review(
    app: Arc<App>,
    card: i64,
    DrillTry { profile, revealed }: DrillTry,
    answer: impl FnOnce(Option<Vec<u8>>) -> Answer,
) -> ApiResult<Json<DrillResult>> {
    let reader = app.clone();
    let (reference, deck, card) = blocking(move || {
        reader.store.read(|db| {
            profiles::get(db, profile)?;
            let (deck, card) = decks::card(db, card)?;
            Ok((decks::audio_of(db, &deck.id, &card.answer)?, deck, card))
        })
    })
    .await?;

    let answer = answer(reference);
    let typed = matches!(answer, Answer::Typed(_));
    let assessment = hear(
        &app,
        Phrase {
            text: card.answer.clone(),
            lang: deck.lang,
        },
        answer,
    )
    .await?;
    let score = exact_score(&assessment);
    let rating = app.rulebook.rules().rating(score);
    blocking(move || {
        let attempt = Attempt {
            answer: &card.answer,
            score,
            recital: Recital {
                rating,
                revealed,
                typed,
            },
        };
        let memory = app
            .store
            .write(|db| reviews::record(db, profile, &deck.id, attempt, store::now()))?;
        Ok(Json(DrillResult {
            assessment,
            rating,
            missed: memory.is_some_and(|memory| memory.missed),
        }))
    })
    .await
}
