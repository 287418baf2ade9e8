//! Scores a spoken or typed answer, for a duel, a drill or another game.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;
use wordlight_rules::{Decimal, Rating, Ruleset};
use wordlight_speech::{Assessment, Clip, Heard, MAX_AUDIO_BYTES, Phrase};

use super::body::File;
use super::{ApiError, ApiResult, AppState, Json, Router, Upload, blocking};
use crate::app::App;

pub fn router() -> Router {
    Router::new().routes(routes!(pronounce))
}

/// A recording as a request's body.
pub type Recording = Upload<MAX_AUDIO_BYTES>;

/// What the player gave for a card.
pub enum Answer {
    /// A recording, and the card's own if it has one.
    Spoken {
        audio: Vec<u8>,
        reference: Option<Vec<u8>>,
    },
    Typed(String),
}

/// Scores an answer. A recording without speech is the error `no_speech`.
pub async fn hear(app: &Arc<App>, phrase: Phrase, answer: Answer) -> ApiResult<Assessment> {
    match answer {
        Answer::Typed(text) => {
            wordlight_speech::score_typed(&text, &phrase).map_err(ApiError::bad_input)
        }
        Answer::Spoken { audio, reference } => match listen(app, phrase, audio, reference).await? {
            Heard::Scored(assessment) => Ok(assessment),
            Heard::NoSpeech => Err(ApiError::new(
                StatusCode::UNPROCESSABLE_ENTITY,
                "no_speech",
                "No speech was heard, so that was not a turn. Check the microphone and try again.",
            )),
        },
    }
}

async fn listen(
    app: &App,
    phrase: Phrase,
    audio: Vec<u8>,
    reference: Option<Vec<u8>>,
) -> ApiResult<Heard> {
    let (clip, reference) = blocking(move || {
        let clip = Clip::decode(&audio).map_err(ApiError::bad_input)?;
        // A deck's audio may be in any format that a browser plays, and no score needs it.
        Ok((clip, reference.and_then(|audio| Clip::decode(&audio).ok())))
    })
    .await?;
    Ok(app.engines.score(clip, phrase, reference).await?)
}

/// An assessment's score as the rules take it.
pub fn exact_score(assessment: &Assessment) -> Decimal {
    Decimal::new((assessment.score * 10.0).round() as i64, 1)
}

/// What a scorer made of a recording.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum Pronunciation {
    Scored {
        #[serde(flatten)]
        assessment: Assessment,
        rating: Rating,
    },
    Silent {
        no_speech: bool,
    },
}

impl Pronunciation {
    pub fn new(heard: Heard, rules: &Ruleset) -> Self {
        match heard {
            Heard::Scored(assessment) => Self::Scored {
                rating: rules.rating(exact_score(&assessment)),
                assessment,
            },
            Heard::NoSpeech => Self::Silent { no_speech: true },
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Said {
    /// What the recording should say.
    text: String,
    /// Its language, as a BCP 47 tag.
    lang: String,
}

/// Scores a recording of a phrase: WAV, FLAC, MP3 or Ogg Vorbis.
#[utoipa::path(
    post, path = "/pronounce", tag = "models", params(Said),
    request_body(content = File, content_type = "application/octet-stream"),
    responses((status = OK, description = "The score, or that nobody spoke.", body = Pronunciation)),
)]
async fn pronounce(
    State(app): AppState,
    Query(Said { text, lang }): Query<Said>,
    Upload(audio): Recording,
) -> ApiResult<Json<Pronunciation>> {
    let heard = listen(&app, Phrase { text, lang }, audio, None).await?;
    Ok(Json(Pronunciation::new(heard, app.rulebook.rules())))
}
