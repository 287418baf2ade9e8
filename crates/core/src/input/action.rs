//! A written action, with all that was read in it.

use serde::{Deserialize, Serialize};
use wordlight_rules::{Aim, Decimal, Judgement};

use super::{Command, Misspelt};

/// A strike and its reading. It is stored as a [`Command::Strike`] with the `reading` beside it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Action {
    /// What was written, and how it was judged.
    pub strike: Written,
    /// What else was read in it.
    pub reading: Reading,
}

/// The fields of a [`Command::Strike`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Written {
    /// The enemy's place in the fight.
    pub target: usize,
    /// What the player wrote.
    pub text: String,
    /// What the judge made of it.
    pub judgement: Judgement,
    /// How long the player took, where that is known.
    pub answer_ms: Option<u32>,
}

/// What an action is for, and what it names. The default is a plain attack.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Reading {
    /// Its aim, unless that is to attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aim: Option<Aim>,
    /// From 0 to 1, how well it would serve that aim.
    #[serde(skip_serializing_if = "Decimal::is_zero")]
    pub strength: Decimal,
    /// The hero whom it would heal or protect, if not the one who acts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend: Option<usize>,
    /// What it is done with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub means: Option<Means>,
    /// Whether it offers coin.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub offers_coin: bool,
    /// Whether it holds the answer to the boss's riddle.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub answers_riddle: bool,
    /// Its text without the names of fighters, by which it is remembered in later fights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nameless: Option<String>,
    /// Its misspelt words, which earn nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub misspelt: Vec<Misspelt>,
}

/// What an action is done with, by its id.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Means {
    /// A thing in the scene, which it uses up.
    Prop(String),
    /// A piece of the hero's gear.
    Gear(String),
    /// Something that anyone has at hand, such as a fist or a stone.
    Everyday(String),
}

impl From<Written> for Command {
    fn from(
        Written {
            target,
            text,
            judgement,
            answer_ms,
        }: Written,
    ) -> Self {
        Self::Strike {
            target,
            text,
            judgement,
            answer_ms,
        }
    }
}

impl Written {
    pub(crate) fn new(
        target: usize,
        text: &str,
        judgement: &Judgement,
        answer_ms: Option<u32>,
    ) -> Self {
        Self {
            target,
            text: text.to_owned(),
            judgement: judgement.clone(),
            answer_ms,
        }
    }
}
