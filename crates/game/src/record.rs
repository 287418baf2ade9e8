//! A whole game in one value, for export, import and replay.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordlight_world::World;

use crate::{Command, Figures, Game, Refusal, Rulebook, Setup};

/// A game as its beginning and its commands. No model is needed to play it again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The format's version: [`Record::VERSION`] for a new record.
    pub version: u32,
    /// The choices that it was started with.
    pub setup: Setup,
    /// Where the commands led.
    pub outcome: Outcome,
    /// Every command, in order.
    pub commands: Vec<Command>,
    /// The rules that it was started with.
    pub rulebook: Arc<Rulebook>,
    /// A campaign's world.
    pub world: Option<Arc<World>>,
}

/// Where a game stands, in brief.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// Whether it was won, if it is over.
    pub won: Option<bool>,
    /// The party's level.
    pub level: u32,
    /// The party's XP.
    pub xp: u64,
    /// The party's coin.
    pub coin: u64,
    /// Each hero's health.
    pub hp: Vec<u32>,
    /// The run's figures.
    pub figures: Figures,
}

/// Why a record does not replay.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It was written by a later release.
    #[error("this save is in format {0}, from a newer Wordlight: update Wordlight to open it")]
    Newer(u32),
    /// It has more than [`Record::MAX_COMMANDS`].
    #[error("this save has {0} commands, and the limit is {max}", max = Record::MAX_COMMANDS)]
    TooLong(usize),
    /// Its setup cannot start a game.
    #[error("this save cannot start a game: {0}")]
    Setup(Refusal),
    /// One of its commands is refused.
    #[error("command {number} of this save cannot be played: {refusal}")]
    Command {
        /// The command's place, from 1.
        number: usize,
        /// Why it is refused.
        refusal: Refusal,
    },
    /// Its commands play, but lead somewhere else.
    #[error("this save's commands do not lead to the outcome that it states")]
    Outcome,
}

impl Record {
    /// The format that this release writes.
    pub const VERSION: u32 = 1;
    /// The most commands that a record may hold. A whole campaign takes about 500.
    pub const MAX_COMMANDS: usize = 50_000;

    /// Plays the commands from the start, and confirms that they lead to the stated outcome.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        self.replay_with(|_| {})
    }

    /// Like [`Record::replay`], and gives `listen` each event's line as it comes.
    pub fn replay_with(&self, mut listen: impl FnMut(&str)) -> Result<Game, ReplayError> {
        if self.version > Self::VERSION {
            return Err(ReplayError::Newer(self.version));
        }
        if self.commands.len() > Self::MAX_COMMANDS {
            return Err(ReplayError::TooLong(self.commands.len()));
        }
        let mut game = Game::new(
            Arc::clone(&self.rulebook),
            self.world.clone(),
            self.setup.clone(),
        )
        .map_err(ReplayError::Setup)?;
        game.state.log.iter().for_each(|line| listen(line));
        for (command, number) in self.commands.iter().zip(1..) {
            let events = game
                .apply(command)
                .map_err(|refusal| ReplayError::Command { number, refusal })?;
            events.iter().for_each(|event| listen(&event.text));
        }
        if game.outcome() == self.outcome {
            Ok(game)
        } else {
            Err(ReplayError::Outcome)
        }
    }
}

impl Game {
    /// This game as a record. `commands` are all that it has carried out, in order.
    pub fn record(&self, commands: Vec<Command>) -> Record {
        Record {
            version: Record::VERSION,
            setup: self.setup().clone(),
            outcome: self.outcome(),
            commands,
            rulebook: Arc::clone(&self.book),
            world: self.world.clone(),
        }
    }

    fn outcome(&self) -> Outcome {
        let party = &self.state.run.party;
        Outcome {
            won: self.won(),
            level: party.level(),
            xp: party.xp,
            coin: party.coin,
            hp: party.heroes.iter().map(|hero| hero.hp).collect(),
            figures: self.figures(),
        }
    }
}
