//! Saved games: `game`, the learner's decks and the store, joined inside one transaction.

mod learner;
mod record;
mod summary;
mod turn;

use std::sync::Arc;

use rusqlite::Connection;
use wordlight_game::{Command, Event, Game, Refusal, Rulebook};
use wordlight_world::World;

pub use self::learner::Learner;
pub use self::record::read_record;
pub use self::summary::Summary;
pub use self::turn::{Decision, Opening, Outcome, Remarks, Ticket};
use crate::recent::Recent;
use crate::store::campaigns::{self as table, Heading};
use crate::store::{self, study_error::StudyError};

/// Why a campaign could not be read or played. Nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum CampaignError {
    #[error("There is no campaign {0}.")]
    NotFound(i64),
    #[error("This campaign has moved on, perhaps in another tab: it is at turn {0}.")]
    Stale(u32),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Study(#[from] StudyError),
    #[error(transparent)]
    Store(#[from] rusqlite::Error),
}

type Result<T> = std::result::Result<T, CampaignError>;

/// What a campaign began with, and keeps for ever.
#[derive(Clone)]
pub struct Origin {
    pub rulebook: Arc<Rulebook>,
    pub world: Option<Arc<World>>,
}

/// A campaign as it stood when it was read.
pub struct Save {
    pub heading: Heading,
    pub origin: Origin,
    pub game: Game,
}

/// A game that has not been stored yet.
pub struct Beginning {
    pub name: String,
    pub learner: Learner,
    pub origin: Origin,
    pub game: Game,
    /// The commands that brought an imported game to where it is.
    pub commands: Vec<Command>,
}

/// Reads and writes campaigns. It holds no state of a game: the store is the only truth.
#[derive(Default)]
pub struct Campaigns {
    /// A large world takes longer to read than a turn takes to play. Ids are never used twice.
    origins: Recent<i64, Origin, 16>,
}

impl Campaigns {
    /// Stores a new campaign, or finds the one that a request with this key has already made.
    pub fn create(
        &self,
        db: &Connection,
        beginning: Beginning,
        request_key: Option<&str>,
    ) -> Result<Save> {
        if let Some(id) = table::made_by(db, request_key)? {
            return self.load(db, id);
        }
        let Beginning {
            name,
            learner,
            origin,
            game,
            commands,
        } = beginning;
        let id = table::insert(db, request_key, &origin.rulebook, origin.world.as_deref())?;
        let Learner {
            profile,
            deck,
            deck_lang,
        } = learner;
        let heading = Heading {
            id,
            name,
            profile,
            deck,
            deck_lang,
            turn: 0,
            played_at: 0,
        };
        let mut save = Save {
            heading,
            origin,
            game,
        };
        save.settle(db, commands)?;
        Ok(save)
    }

    pub fn load(&self, db: &Connection, id: i64) -> Result<Save> {
        let (heading, state) = table::find(db, id)?.ok_or(CampaignError::NotFound(id))?;
        let origin = self.origin(db, id)?;
        let game = Game::resume(origin.rulebook.clone(), origin.world.clone(), state);
        Ok(Save {
            heading,
            origin,
            game,
        })
    }

    fn origin(&self, db: &Connection, id: i64) -> Result<Origin> {
        if let Some(origin) = self.origins.get(&id) {
            return Ok(origin);
        }
        let (rulebook, world) = table::origin(db, id)?;
        let origin = Origin {
            rulebook: Arc::new(rulebook),
            world: world.map(Arc::new),
        };
        self.origins.insert(id, origin.clone());
        Ok(origin)
    }

    pub fn delete(&self, db: &Connection, id: i64) -> Result<()> {
        table::delete(db, id)?
            .then_some(())
            .ok_or(CampaignError::NotFound(id))
    }
}

impl Save {
    /// Gives the game the cards and words that it wants after `commands`, and stores it.
    fn settle(&mut self, db: &Connection, mut commands: Vec<Command>) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        while let Some(want) = self.game.wants() {
            let command = self.supply(db, want)?;
            events.extend(self.game.apply(&command)?);
            commands.push(command);
        }
        self.heading.played_at = store::now();
        table::update(
            db,
            &self.heading,
            self.game.state(),
            Summary::of(&self.game),
            &commands,
        )?;
        Ok(events)
    }
}
