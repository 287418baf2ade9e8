//! The latest things that happened, kept so that they can be told in any language.

use serde::{Deserialize, Serialize};
use wordlight_rules::{Decimal, DuelPhase};

use super::fact::Fact;
use super::scene::{BlowScene, StrikeScene};

/// Even a fight without end is forgotten once it has this many entries.
const LONGEST: usize = 1000;

/// One line of a journal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Entry {
    Fact(Fact),
    Strike(StrikeScene),
    Blow(BlowScene),
    Studied {
        cue: String,
    },
    Spoke {
        typed: bool,
        score: Decimal,
        stance: DuelPhase,
        damage: Decimal,
    },
    /// A line as release 0.1.0 stored it.
    Literal(String),
}

impl Entry {
    pub fn begins_skirmish(&self) -> bool {
        matches!(self, Self::Fact(Fact::SkirmishBegan { .. }))
    }

    pub fn is_narrated(&self) -> bool {
        matches!(self, Self::Strike(_) | Self::Blow(_))
    }
}

/// The last command's entries and at least [`Journal::SHOWN`] before them.
///
/// A skirmish is kept from its start for as long as any blow of it is shown, since a narrator
/// needs to know what has been said in it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Journal {
    dropped: u64,
    entries: Vec<Entry>,
}

impl Journal {
    /// How many lines a player can look back over.
    pub const SHOWN: usize = 40;

    /// The entries, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// A number for the entry at `index` that stays the same as older ones are dropped.
    pub fn serial(&self, index: usize) -> u64 {
        self.dropped.wrapping_add(index as u64)
    }

    pub(crate) fn extend(&mut self, entries: impl ExactSizeIterator<Item = Entry>) {
        if entries.len() > 0 {
            let stale = self.stale();
            self.dropped = self.serial(stale);
            self.entries.drain(..stale);
            self.entries.extend(entries);
        }
    }

    /// How many entries at the start are no longer needed.
    fn stale(&self) -> usize {
        let (hidden, shown) = self
            .entries
            .split_at(self.entries.len().saturating_sub(Self::SHOWN));
        let mut running_on = shown.iter().take_while(|entry| !entry.begins_skirmish());
        if self.entries.len() < LONGEST && running_on.any(Entry::is_narrated) {
            hidden.iter().rposition(Entry::begins_skirmish).unwrap_or(0)
        } else {
            hidden.len()
        }
    }
}
