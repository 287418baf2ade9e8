//! A designer's rules, sent with each request and never stored.

use wordlight_game::Rulebook;
use wordlight_rules::InvalidRules;

use crate::error::{Error, Result};
use crate::wire::workshop::RulesVerdict;

/// Each mistake in the rules, or else their gaps.
pub fn check(toml: &str) -> RulesVerdict {
    let (rulebook, problems) = Rulebook::from_toml(toml);
    let enemies = rulebook.iter().flat_map(|book| {
        let names = book.rules().enemies.keys();
        names.filter_map(|name| Some((name.clone(), book.stat_block(name)?)))
    });
    RulesVerdict {
        usable: rulebook.is_some(),
        problems,
        enemies: enemies.collect(),
    }
}

/// The rules, which must have no mistake.
pub fn rulebook(toml: &str) -> Result<Rulebook> {
    let (rulebook, problems) = Rulebook::from_toml(toml);
    rulebook
        .ok_or_else(|| Error::bad_input(format_args!("rules: {}", InvalidRules::among(problems))))
}
