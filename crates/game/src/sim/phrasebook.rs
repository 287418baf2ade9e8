//! Sentences such as players write, each with what the real judge said of it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use wordlight_core::Means;
use wordlight_core::content::Reaction;
use wordlight_rules::{Aim, Decimal, Harm, Judgement};

pub(super) static SENTENCES: LazyLock<Vec<Sentence>> = LazyLock::new(|| {
    let lines = serde_json::Deserializer::from_str(include_str!("../../data/sentences.jsonl"));
    let sentences = lines.into_iter().collect::<Result<_, _>>();
    sentences.expect("the sentences are valid, as a test shows")
});

/// A line of `data/sentences.jsonl`. The `record_judgements` example shares this file.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Sentence {
    /// A [`Skill`](super::Skill), or `paster`.
    pub skill: String,
    /// What its writer meant. The judge may have read it otherwise.
    pub aim: Aim,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub means: Option<Means>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub harm: Option<Harm>,
    /// With `{foe}` and `{friend}` for the names.
    pub text: String,
    pub answers: Vec<Answer>,
}

/// What the judge said against one enemy.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Answer {
    /// How that enemy takes the harm that was meant, where a judge is told.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enemy: Option<Reaction>,
    /// Whether the hero had just done the same thing in other words.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub again: bool,
    #[serde(flatten)]
    pub judgement: Judgement,
    pub aim: Aim,
    #[serde(default, skip_serializing_if = "Decimal::is_zero")]
    pub strength: Decimal,
}

impl Sentence {
    pub fn naming(&self, foe: &str, friend: &str) -> String {
        self.text.replace("{foe}", foe).replace("{friend}", friend)
    }

    /// The harm by which an enemy's lists bear on it.
    pub fn tested_harm(&self) -> Option<Harm> {
        self.harm
            .or((self.aim == Aim::Parley).then_some(Harm::Words))
    }
}
