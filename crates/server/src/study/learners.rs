//! Adding, renaming and removing learners, and the teacher's spreadsheet.

use wordlight_store::{ProfileRow, ReadTransaction, Store};

use super::class_report;
use crate::caller::Caller;
use crate::clock;
use crate::error::{Error, Result};
use crate::wire::learners::Profile;

/// The use cases of the learners who share this machine.
pub struct Learners {
    store: Store,
}

impl Learners {
    /// The learners in a store.
    pub fn new(store: Store) -> Self {
        Self { store }
    }

    pub(crate) fn list(&self, caller: Caller) -> Result<Vec<Profile>> {
        let learners = self.store.read(|db| visible(db, caller))?;
        Ok(learners.into_iter().map(Into::into).collect())
    }

    pub(crate) fn create(&self, caller: Caller, name: &str) -> Result<Profile> {
        caller.must_manage_learners()?;
        Ok(self.store.write(|db| db.create_profile(name))?.into())
    }

    pub(crate) fn rename(&self, caller: Caller, profile: i64, name: &str) -> Result<Profile> {
        caller.must_manage_learners()?;
        Ok(self
            .store
            .write(|db| db.rename_profile(profile, name))?
            .into())
    }

    /// Removes a learner, with all their progress.
    pub(crate) fn remove(&self, caller: Caller, profile: i64) -> Result<()> {
        caller.must_manage_learners()?;
        Ok(self.store.write(|db| db.remove_profile(profile))?)
    }

    /// A CSV file with a row for each phrase that one learner has met, or else that each of the
    /// caller's learners has.
    pub fn spreadsheet(&self, caller: Caller, profile: Option<i64>) -> Result<Vec<u8>> {
        let rows = self.store.read(|db| {
            let learners = match profile {
                Some(_) => vec![db.profile(caller.learner(profile)?)?],
                None => visible(db, caller)?,
            };
            class_report::rows(db, &learners, clock::now())
        })?;
        wordlight_decks::spreadsheet_csv(class_report::HEADER, rows).map_err(Error::internal)
    }
}

fn visible(db: &ReadTransaction, caller: Caller) -> Result<Vec<ProfileRow>> {
    let mut learners = db.profiles()?;
    learners.retain(|learner| caller.acts_for(learner.id));
    Ok(learners)
}
