//! Commands, and what has been added beside them since their list was released.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use wordlight_rules::Judgement;

use super::{Action, Choice, Command, Errand, Reading, Written};

/// One step of a game as it is stored and exported. A seed and a list of these replay it.
///
/// Programs match on every kind of [`Command`], so that list cannot grow. This one can.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    /// A step of learning a language.
    Lesson(Lesson),
    /// Something done in a town.
    Errand(Errand),
    /// A strike in which more was read than a [`Command::Strike`] can hold.
    #[serde(untagged)]
    Action(Box<Action>),
    /// A command, which is written just as it is on its own.
    #[serde(untagged)]
    Command(Command),
}

/// A step of learning a language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Lesson {
    /// From now on, skirmishes are written in the language with this BCP 47 tag. It is no turn.
    WriteIn(String),
    /// The quick skirmish that has just begun is a daily run, so a short duel follows it.
    DailyRun,
    /// From the next hand on, a duel that asks for a theme is dealt from this one. With none, it allows no repeats instead.
    Theme(Option<String>),
    /// An [`Action`] with misspelt words, as format 3 stored it.
    MisspeltStrike {
        /// The enemy's place in the fight.
        target: usize,
        /// What the player wrote.
        text: String,
        /// What the judge made of it.
        judgement: Judgement,
        /// How long the player took, where that is known.
        answer_ms: Option<u32>,
        /// Its misspelt words.
        misspelt: Vec<Misspelt>,
    },
    /// The party's last strike, written again correctly, for a small second hit. It is no turn.
    FollowUp {
        /// The corrected sentence.
        text: String,
        /// What the judge made of it, against the enemy that the follow-up hits.
        judgement: Judgement,
        /// What was wrong in the first sentence, as it was written.
        mended: Vec<String>,
    },
}

/// A misspelt word of an action.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Misspelt {
    /// Where it starts, in Unicode characters. A strike's text is trimmed first.
    pub start: usize,
    /// Where it ends, that character excluded.
    pub end: usize,
    /// The word that was meant, where that is known.
    pub meant: Option<String>,
}

// Derived, it would hide what is wrong with a damaged command.
impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let order = Value::deserialize(deserializer)?;
        match (order.get("lesson"), order.get("errand")) {
            (Some(lesson), _) => Lesson::deserialize(lesson).map(Self::Lesson),
            (_, Some(errand)) => Errand::deserialize(errand).map(Self::Errand),
            _ if order.get("reading").is_some() => Action::deserialize(order).map(Self::from),
            _ => Command::deserialize(order).map(Self::Command),
        }
        .map_err(D::Error::custom)
    }
}

impl Order {
    /// As much of it as a [`Command`] can say.
    pub fn command(&self) -> Option<Command> {
        match self {
            Self::Command(command) => Some(command.clone()),
            Self::Action(action) => Some(action.strike.clone().into()),
            Self::Lesson(Lesson::MisspeltStrike {
                target,
                text,
                judgement,
                answer_ms,
                ..
            }) => Some(Written::new(*target, text, judgement, *answer_ms).into()),
            _ => None,
        }
    }
}

impl From<Action> for Order {
    fn from(action: Action) -> Self {
        if action.reading == Reading::default() {
            Self::Command(action.strike.into())
        } else {
            Self::Action(action.into())
        }
    }
}

impl From<Lesson> for Order {
    fn from(lesson: Lesson) -> Self {
        Self::Lesson(lesson)
    }
}

impl From<Errand> for Order {
    fn from(errand: Errand) -> Self {
        Self::Errand(errand)
    }
}

impl From<Command> for Order {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Choice> for Order {
    fn from(choice: Choice) -> Self {
        Self::Command(choice.into())
    }
}
