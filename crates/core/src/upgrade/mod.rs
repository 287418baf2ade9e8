//! The one chain of upgrades that every stored state and rulebook goes through as it is read.
//!
//! To change what is stored, add a step to [`STEPS`]. Steps work on JSON, so that they hold still
//! while the types move on, and a released step never changes. A new key in the rulebook needs no
//! step, only a line in [`absent_keys`].

mod absent_keys;
mod from_format_1;

use serde::de::DeserializeOwned;
use serde_json::Value;

/// The format of the states, rulebooks and exports that this release writes.
pub const SAVE_FORMAT: u32 = STEPS.len() as u32 + 1;

/// Rewrites a value in the next format. None if it is not what its version says.
type Rewrite = fn(&mut Value) -> Option<()>;

struct Step {
    state: Rewrite,
    rulebook: Rewrite,
}

/// The steps from format 1, which carries no version.
const STEPS: &[Step] = &[
    Step {
        state: from_format_1::state,
        rulebook: from_format_1::rulebook,
    },
    // Format 3: lessons among the commands, and what they leave in the state.
    ONLY_ADDS,
    // Format 4: aims, props, stale sentences, and what sets each chapter apart.
    ONLY_ADDS,
];

const ONLY_ADDS: Step = Step {
    state: |_| Some(()),
    rulebook: |_| Some(()),
};

#[derive(Debug, thiserror::Error)]
pub(crate) enum UpgradeError {
    #[error("it is in format {0}, from a newer Wordlight: update Wordlight to open it")]
    Newer(u64),
    #[error("it has no version that could be read")]
    Version,
    #[error("it lacks a part that format {0} has")]
    Incomplete(u64),
    #[error(transparent)]
    Shape(#[from] serde_path_to_error::Error<serde_json::Error>),
}

pub(crate) fn state<T: DeserializeOwned>(mut stored: Value) -> Result<T, UpgradeError> {
    bring_up_to_date(&mut stored, |step| step.state)?;
    Ok(serde_path_to_error::deserialize(stored)?)
}

/// `defaults` is today's default rulebook.
pub(crate) fn rulebook<T: DeserializeOwned>(
    mut stored: Value,
    defaults: &Value,
) -> Result<T, UpgradeError> {
    bring_up_to_date(&mut stored, |step| step.rulebook)?;
    absent_keys::fill(&mut stored, defaults);
    Ok(serde_path_to_error::deserialize(stored)?)
}

/// Takes the version out of a value, and runs the steps that come after it.
fn bring_up_to_date(stored: &mut Value, rewrite: fn(&Step) -> Rewrite) -> Result<(), UpgradeError> {
    let fields = stored.as_object_mut().ok_or(UpgradeError::Version)?;
    let version = fields
        .remove("version")
        .map_or(Some(1), |version| version.as_u64());
    let version = version
        .filter(|&version| version > 0)
        .ok_or(UpgradeError::Version)?;
    if version > SAVE_FORMAT.into() {
        return Err(UpgradeError::Newer(version));
    }
    let mut due = (1..).zip(STEPS).filter(|&(from, _)| from >= version);
    due.try_for_each(|(from, step)| rewrite(step)(stored).ok_or(UpgradeError::Incomplete(from)))
}
