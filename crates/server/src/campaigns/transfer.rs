//! A campaign as one file. An import replays the file's commands, and trusts no state in it.

use serde::{Deserialize, Serialize};
use wordlight_game::Record;

use super::learner::Learner;
use super::naming::{checked_name, default_name};
use super::record::read_record;
use super::save::Origin;
use super::saves::Beginning;
use super::{Campaigns, stored};
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::json;
use crate::wire::campaigns::Campaign;

/// What a file holds beside the game's own record.
#[derive(Serialize, Deserialize)]
struct Label {
    name: Option<String>,
    deck: Option<String>,
    deck_lang: Option<String>,
}

/// A campaign as a file, with its rules, its world and every command.
#[derive(Serialize)]
pub struct Export {
    #[serde(flatten)]
    label: Label,
    #[serde(flatten)]
    record: Record,
}

impl Campaigns {
    pub fn export(&self, caller: Caller, id: i64) -> Result<Export> {
        self.store.read(|db| {
            let save = self.saves.load(db, caller, id)?;
            let label = Label {
                name: Some(save.heading.name),
                deck: Some(save.heading.deck),
                deck_lang: Some(save.heading.deck_lang),
            };
            let record = save.game.record(stored::commands(db, id)?);
            Ok(Export { label, record })
        })
    }

    /// Adds an exported campaign for a learner. Requests with one `request_key` make one campaign.
    pub fn import(
        &self,
        caller: Caller,
        file: &[u8],
        profile: Option<i64>,
        request_key: Option<&str>,
    ) -> Result<Campaign> {
        caller.must_manage_saves()?;
        let beginning = self.replay(file, caller.learner(profile)?)?;
        self.store_new(caller, beginning, request_key)
    }

    fn replay(&self, file: &[u8], profile: i64) -> Result<Beginning> {
        let record = read_record(file).map_err(Error::bad_input)?;
        let label: Label = json::parse(file).map_err(Error::bad_input)?;
        let game = record.replay().map_err(Error::bad_input)?;
        let name = match label.name {
            Some(name) => checked_name(&name)?,
            None => default_name(&game.setup().mode, record.world.as_deref()),
        };
        let mut learner = self.store.read(|db| Learner::choose(db, profile, None))?;
        // The deck may not be on this machine. That is settled when the next hand is dealt.
        if let (Some(deck), Some(deck_lang)) = (label.deck, label.deck_lang) {
            learner = Learner {
                deck,
                deck_lang,
                ..learner
            };
        }
        let origin = Origin {
            rulebook: record.rulebook,
            world: record.world,
        };
        Ok(Beginning {
            name,
            learner,
            origin,
            game,
            commands: record.commands,
        })
    }
}
