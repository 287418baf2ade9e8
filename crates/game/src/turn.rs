//! What every part of the game works with while it carries out one command.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::figures::Tally;
use crate::lore::Bestiary;
use crate::party::Party;
use crate::{Event, EventKind, Rulebook, Setup};

/// The part of a game's state that outlasts any one fight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub setup: Setup,
    pub rng: ChaCha8Rng,
    pub party: Party,
    pub bestiary: Bestiary,
    pub tally: Tally,
}

/// One command at work. Whatever takes a `Turn` makes all of its checks before its first change.
pub(crate) struct Turn<'a> {
    pub book: &'a Rulebook,
    pub run: &'a mut Run,
    pub events: Vec<Event>,
}

/// How a fight ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Won,
    Lost,
    Fled,
}

impl Turn<'_> {
    pub fn emit(&mut self, text: impl Into<String>, kind: EventKind) {
        self.events.push(Event {
            text: text.into(),
            kind,
        });
    }

    pub fn tell(&mut self, title: &str, passage: &str) {
        if !passage.is_empty() {
            self.emit(
                passage,
                EventKind::Story {
                    title: title.to_owned(),
                },
            );
        }
    }

    pub fn d20(&mut self) -> u8 {
        self.run.rng.random_range(1..=20)
    }
}
