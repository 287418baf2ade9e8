//! A campaign as one file.

use serde::{Deserialize, Serialize};
use wordlight_core::Export;

use super::export_file::read_export;
use super::learner::Learner;
use super::naming::{checked_name, default_name};

use super::saves::Beginning;
use super::{Campaigns, stored};
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::json;
use crate::wire::campaigns::Campaign;

/// What a file holds beside the game itself.
#[derive(Serialize, Deserialize)]
struct Label {
    name: Option<String>,
    deck: Option<String>,
    deck_lang: Option<String>,
}

/// A campaign as a file, with its rules, its world, every command and its state.
#[derive(Serialize)]
pub struct ExportFile {
    #[serde(flatten)]
    label: Label,
    #[serde(flatten)]
    game: Export,
}

impl Campaigns {
    pub fn export(&self, caller: Caller, id: i64) -> Result<ExportFile> {
        self.store.read(|db| {
            let save = self.saves.load(db, caller, id)?;
            let game = save.teller().export(stored::commands(db, id)?);
            let label = Label {
                name: Some(save.heading.name),
                deck: Some(save.heading.deck),
                deck_lang: Some(save.heading.deck_lang),
            };
            Ok(ExportFile { label, game })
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
        let beginning = self.open(caller, file, caller.learner(profile)?)?;
        self.store_new(caller, beginning, request_key)
    }

    fn open(&self, caller: Caller, file: &[u8], profile: i64) -> Result<Beginning> {
        let export = read_export(file).map_err(Error::bad_input)?;
        let label: Label = json::parse(file).map_err(Error::bad_input)?;
        let game = export.open().map_err(|error| {
            Error::bad_input(
                error.worded(|refusal| caller.pack().refusal(&refusal, Some(&export.rulebook))),
            )
        })?;
        let name = match label.name {
            Some(name) => checked_name(&name)?,
            None => default_name(&game, caller.pack()),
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
        Ok(Beginning {
            name,
            learner,
            game,
            commands: export.commands,
        })
    }
}
