//! A whole game as its commands, and playing them again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordlight_core::{Command, Export, Order, RunSummary, SAVE_FORMAT, Setup};
use wordlight_locale::Pack;
use wordlight_world::World;

use crate::game::Game;
use crate::refusal::Refusal;
use crate::rulebook::Rulebook;

/// Why a record does not replay.
pub type ReplayError = wordlight_core::ReplayError<Refusal>;

/// A game as its beginning and its commands. No model is needed to play it again.
///
/// It is an [`Export`] without the snapshot, and either reads as the other. `commands` shows as much
/// of each [`Order`] as a [`Command`] can. The rest is kept out of sight, for as long as `commands`
/// is left as it is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "Export", into = "Export")]
pub struct Record {
    /// The format's version: [`Record::VERSION`] for a new record.
    pub version: u32,
    /// The choices that it was started with.
    pub setup: Setup,
    /// Where the commands led.
    pub outcome: RunSummary,
    /// Every command, in order.
    pub commands: Vec<Command>,
    /// The rules that it was started with.
    pub rulebook: Arc<Rulebook>,
    /// A campaign's world.
    pub world: Option<Arc<World>>,
}

impl Record {
    /// The format that this release writes.
    pub const VERSION: u32 = SAVE_FORMAT;
    /// The most commands that a record may hold. A whole campaign takes about 500.
    pub const MAX_COMMANDS: usize = Export::MAX_COMMANDS;

    /// Plays the commands from the start, and confirms that they lead to the stated outcome.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        replay_export(&self.to_export(), None)
    }

    /// Like [`Record::replay`], and gives `listen` each event's line as it comes.
    pub fn replay_with(&self, mut listen: impl FnMut(&str)) -> Result<Game, ReplayError> {
        replay_export(&self.to_export(), Some(&mut listen))
    }

    /// The game as a file with its snapshot, once it has replayed.
    pub fn export(&self) -> Result<Export, ReplayError> {
        Ok(self.replay()?.teller().export(self.orders()))
    }

    fn orders(&self) -> Vec<Order> {
        let kept = &self.rulebook.1;
        if kept
            .iter()
            .filter_map(Order::command)
            .eq(self.commands.iter().cloned())
        {
            kept.clone()
        } else {
            self.commands.iter().cloned().map(Order::from).collect()
        }
    }

    fn to_export(&self) -> Export {
        Export {
            version: self.version,
            setup: self.setup.clone(),
            outcome: self.outcome.clone(),
            commands: self.orders(),
            rulebook: Arc::clone(&self.rulebook.0),
            world: self.world.clone(),
            snapshot: None,
        }
    }
}

impl From<Record> for Export {
    fn from(record: Record) -> Self {
        record.to_export()
    }
}

impl From<Export> for Record {
    fn from(export: Export) -> Self {
        Self {
            version: export.version,
            setup: export.setup,
            outcome: export.outcome,
            commands: export.commands.iter().filter_map(Order::command).collect(),
            rulebook: Arc::new(Rulebook(export.rulebook, export.commands)),
            world: export.world,
        }
    }
}

/// Replays an export as [`Record::replay_with`] does a record, and checks its snapshot too.
pub fn replay_export(
    export: &Export,
    mut listen: Option<&mut dyn FnMut(&str)>,
) -> Result<Game, ReplayError> {
    let replayed = export.replay(|game, events| {
        let Some(listen) = &mut listen else { return };
        let teller = Pack::english().tell(game);
        match events {
            Some(events) => teller
                .events(events)
                .iter()
                .for_each(|event| listen(&event.text)),
            None => teller.log().iter().for_each(|line| listen(line)),
        }
    });
    replayed
        .map(Game)
        .map_err(|error| error.worded(|refusal| Refusal::of(refusal, &export.rulebook)))
}

impl Game {
    /// This game as a record. `commands` are all that it has carried out, in order.
    pub fn record(&self, commands: Vec<Command>) -> Record {
        self.export(commands).into()
    }
}
