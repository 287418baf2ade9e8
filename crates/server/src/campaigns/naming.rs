//! What a campaign is called.

use wordlight_game::Mode;
use wordlight_world::World;

use crate::error::{Error, Result};
use crate::limits;

pub fn checked_name(name: &str) -> Result<String> {
    let name = name.trim();
    if name.chars().count() > limits::CAMPAIGN_NAME_CHARS || name.contains(char::is_control) {
        let limit = limits::CAMPAIGN_NAME_CHARS;
        return Err(Error::bad_input(format_args!(
            "A campaign's name has at most {limit} characters, on one line."
        )));
    }
    Ok(name.to_owned())
}

pub fn default_name(mode: &Mode, world: Option<&World>) -> String {
    let name = match mode {
        Mode::Campaign => world.map_or("Campaign", World::name),
        Mode::QuickSkirmish { .. } => "Quick skirmish",
        Mode::QuickDuel { .. } => "Quick duel",
    };
    name.chars()
        .filter(|letter| !letter.is_control())
        .take(limits::CAMPAIGN_NAME_CHARS)
        .collect()
}
