//! Scores a spoken or typed answer, for a duel, a drill or another game.

use rust_decimal::prelude::ToPrimitive;
use wordlight_rules::{Decimal, Ruleset};
use wordlight_speech::{Assessment, Clip, Heard, MarkThresholds, Phrase};

use crate::blocking::blocking;
use crate::engines::Engines;
use crate::error::{Error, Result};
use crate::wire::engines::Pronunciation;

/// What the player gave for a card.
pub enum CardAnswer {
    /// An audio file.
    Spoken(Vec<u8>),
    Typed(String),
}

impl CardAnswer {
    pub fn is_typed(&self) -> bool {
        matches!(self, Self::Typed(_))
    }
}

/// Scores an answer, which must hold speech if it is spoken. `reference` is the card's own recording.
pub async fn hear(
    engines: &Engines,
    rules: &Ruleset,
    phrase: Phrase,
    answer: CardAnswer,
    reference: Option<Vec<u8>>,
) -> Result<Assessment> {
    let assessment = match answer {
        CardAnswer::Typed(text) => {
            wordlight_speech::score_typed(&text, &phrase).map_err(Error::bad_input)?
        }
        CardAnswer::Spoken(audio) => match listen(engines, phrase, audio, reference).await? {
            Heard::Scored(assessment) => assessment,
            Heard::NoSpeech => return Err(Error::NoSpeech),
        },
    };
    Ok(assessment.marked_by(marks(rules)))
}

/// Scores an audio file, in which nobody may have spoken.
pub async fn listen(
    engines: &Engines,
    phrase: Phrase,
    audio: Vec<u8>,
    reference: Option<Vec<u8>>,
) -> Result<Heard> {
    let (clip, reference) = blocking(move || {
        let clip = Clip::decode(&audio).map_err(Error::bad_input)?;
        // A deck's audio may be in any format that a browser plays, and no score needs it.
        let reference = reference.and_then(|audio| {
            Clip::decode(&audio)
                .inspect_err(|error| {
                    tracing::warn!("scoring without the card's own recording: {error}")
                })
                .ok()
        });
        Ok((clip, reference))
    })
    .await?;
    Ok(engines.score(clip, phrase, reference).await?)
}

/// An assessment's score as the rules take it.
pub fn exact_score(assessment: &Assessment) -> Decimal {
    Decimal::new((assessment.score * 10.0).round() as i64, 1)
}

/// A word passes from the rules' pass mark. One word's score is less sure than a phrase's, so it
/// is good only where the scorer and the rules both say so.
pub fn marks(rules: &Ruleset) -> MarkThresholds {
    let score = |exact: Decimal| exact.to_f64().unwrap_or_default();
    MarkThresholds {
        fair: score(rules.duel.ratings.okay),
        good: score(rules.duel.ratings.good).max(MarkThresholds::default().good),
    }
}

/// What a scorer heard, with the rating and the word marks that the rules give it.
pub fn rate(heard: Heard, rules: &Ruleset) -> Pronunciation {
    match heard {
        Heard::Scored(assessment) => Pronunciation::Scored {
            rating: rules.rating(exact_score(&assessment)),
            assessment: assessment.marked_by(marks(rules)),
        },
        Heard::NoSpeech => Pronunciation::Silent { no_speech: true },
    }
}
