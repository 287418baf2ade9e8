//! A whole game in one value, for export, import and replay.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wordlight_world::World;

use super::summary::RunSummary;
use crate::facts::{Event, Opponent};
use crate::input::{Order, Refusal, Setup};
use crate::play::{Game, LOGIC, State};
use crate::rulebook::Rulebook;
use crate::upgrade::SAVE_FORMAT;

/// A game as its beginning, its commands and where they led. No model is needed to open it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Export {
    /// The format's version: [`SAVE_FORMAT`] for a new export.
    pub version: u32,
    /// The choices that it was started with.
    pub setup: Setup,
    /// Where the commands led.
    pub outcome: RunSummary,
    /// Every command, in order.
    pub commands: Vec<Order>,
    /// The rules that it was started with.
    pub rulebook: Arc<Rulebook>,
    /// A campaign's world.
    pub world: Option<Arc<World>>,
    /// The game's state, which format 1 lacks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub snapshot: Option<State>,
}

/// Why an export does not open or replay. `R` is a refusal, or the same in words.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError<R = Refusal> {
    /// It was written by a later release.
    #[error("this save is in format {0}, from a newer Wordlight: update Wordlight to open it")]
    Newer(u32),
    /// It has more than [`Export::MAX_COMMANDS`].
    #[error("this save has {0} commands, and the limit is {max}", max = Export::MAX_COMMANDS)]
    TooLong(usize),
    /// Its setup cannot start a game.
    #[error("this save cannot start a game: {0}")]
    Setup(R),
    /// One of its commands is refused.
    #[error("command {number} of this save cannot be played: {refusal}")]
    Command {
        /// The command's place, from 1.
        number: usize,
        /// Why it is refused.
        refusal: R,
    },
    /// Its commands play, but lead somewhere else.
    #[error("this save's commands do not lead to the outcome that it states")]
    Outcome,
    /// This part of its snapshot could not have come about.
    #[error("this save is damaged: the {0} in its snapshot does not fit the rest of it")]
    Snapshot(&'static str),
}

impl<R> ReplayError<R> {
    /// The same error, with any refusal as `word` puts it.
    pub fn worded<W>(self, word: impl FnOnce(R) -> W) -> ReplayError<W> {
        match self {
            Self::Newer(version) => ReplayError::Newer(version),
            Self::TooLong(count) => ReplayError::TooLong(count),
            Self::Setup(refusal) => ReplayError::Setup(word(refusal)),
            Self::Command { number, refusal } => ReplayError::Command {
                number,
                refusal: word(refusal),
            },
            Self::Outcome => ReplayError::Outcome,
            Self::Snapshot(part) => ReplayError::Snapshot(part),
        }
    }
}

impl Export {
    /// The most commands that are replayed. A whole campaign takes about 500.
    pub const MAX_COMMANDS: usize = 50_000;

    /// The game, once it has passed every check that can be made.
    ///
    /// A snapshot must fit its rules, its world and the stated outcome. Wherever this release can
    /// replay the commands, they must lead to that outcome too, and the game is the one that they give.
    pub fn open(&self) -> Result<Game, ReplayError> {
        match &self.snapshot {
            Some(state) if state.logic != LOGIC || self.commands.len() > Self::MAX_COMMANDS => {
                self.resume(state)
            }
            _ => self.replay(|_, _| {}),
        }
    }

    /// Plays the commands from the start, and confirms that they lead to the stated outcome.
    /// `listen` sees the game as it begins, and then after each command with that command's events.
    pub fn replay(
        &self,
        mut listen: impl FnMut(&Game, Option<&[Event]>),
    ) -> Result<Game, ReplayError> {
        self.check_version()?;
        if self.commands.len() > Self::MAX_COMMANDS {
            return Err(ReplayError::TooLong(self.commands.len()));
        }
        let mut game = Game::new(
            Arc::clone(&self.rulebook),
            self.world.clone(),
            self.setup.clone(),
        )
        .map_err(ReplayError::Setup)?;
        listen(&game, None);
        for (command, number) in self.commands.iter().zip(1..) {
            let events = game
                .obey(command)
                .map_err(|refusal| ReplayError::Command { number, refusal })?;
            listen(&game, Some(&events));
        }
        if !game.stands_at(&self.outcome) {
            return Err(ReplayError::Outcome);
        }
        self.snapshot
            .as_ref()
            .map(|state| self.resume(state))
            .transpose()?;
        Ok(game)
    }

    fn resume(&self, state: &State) -> Result<Game, ReplayError> {
        self.check_version()?;
        let game = Game::resume(
            Arc::clone(&self.rulebook),
            self.world.clone(),
            state.clone(),
        );
        let unsound = game
            .unsound_part()
            .or_else(|| (*game.setup() != self.setup).then_some("setup"))
            .or_else(|| (!game.stands_at(&self.outcome)).then_some("outcome"));
        unsound.map_or(Ok(game), |part| Err(ReplayError::Snapshot(part)))
    }

    fn check_version(&self) -> Result<(), ReplayError> {
        if self.version > SAVE_FORMAT {
            return Err(ReplayError::Newer(self.version));
        }
        Ok(())
    }
}

impl Game {
    /// This game as a file. `commands` are all that it has carried out, in order, and `name` names
    /// the enemies of its best strikes.
    pub fn export(&self, commands: Vec<Order>, name: impl Fn(&Opponent) -> String) -> Export {
        Export {
            version: SAVE_FORMAT,
            setup: self.setup().clone(),
            outcome: self.summary(name),
            commands,
            rulebook: Arc::clone(&self.book),
            world: self.world.clone(),
            snapshot: Some(self.state.clone()),
        }
    }
}
