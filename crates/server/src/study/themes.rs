//! The theme that a duel keeps to.

use wordlight_store::{DeckRow, ReadTransaction, ThemeTally};

use crate::error::Result;

/// With fewer, a duel would be the same few cards over and over.
const LEAST_CARDS: u32 = 10;
/// How far a theme's mean level may lie below its deck's. Easy cards alone cannot win a duel.
const LEVEL_TO_SPARE: f64 = 0.5;

/// The `wanted` theme, or else the deck's largest, of those that are fit for a duel.
pub fn for_duel(
    db: &ReadTransaction,
    deck: &DeckRow,
    wanted: Option<&str>,
) -> Result<Option<String>> {
    // A learner's own cards are dealt by rank, whatever their themes.
    if deck.owner.is_some() {
        return Ok(None);
    }
    Ok(choose(&db.themes(&deck.id)?, wanted).map(String::from))
}

fn choose<'a>(themes: &'a [ThemeTally], wanted: Option<&str>) -> Option<&'a str> {
    let cards: f64 = themes.iter().map(|it| f64::from(it.cards)).sum();
    let levels: f64 = themes.iter().map(|it| f64::from(it.cards) * it.level).sum();
    let is_fit =
        |it: &&ThemeTally| it.cards >= LEAST_CARDS && it.level >= levels / cards - LEVEL_TO_SPARE;
    let mut fit = themes
        .iter()
        .filter(is_fit)
        .filter_map(|it| it.theme.as_deref());
    let wanted = wanted.map(str::to_lowercase);
    let found = fit
        .clone()
        .find(|theme| Some(theme.to_lowercase()) == wanted);
    found.or_else(|| fit.next())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(themes: &[(Option<&str>, u32, f64)]) -> Option<String> {
        let tally = |&(theme, cards, level): &(Option<&str>, u32, f64)| ThemeTally {
            theme: theme.map(String::from),
            cards,
            level,
        };
        let themes: Vec<_> = themes.iter().map(tally).collect();
        choose(&themes, Some("Shopping")).map(String::from)
    }

    #[test]
    fn the_wanted_theme_is_preferred_and_then_the_largest() {
        let (none, farm) = ((None, 90, 3.0), (Some("Farm"), 30, 3.0));
        assert_eq!(
            chosen(&[none, farm, (Some("shopping"), 10, 3.0)]).unwrap(),
            "shopping"
        );
        assert_eq!(
            chosen(&[none, farm, (Some("Sea"), 20, 3.0)]).unwrap(),
            "Farm"
        );
    }

    #[test]
    fn a_theme_that_is_too_small_or_too_easy_is_passed_over() {
        let themes = [
            (None, 90, 3.0),
            (Some("Colours"), 30, 1.0),
            (Some("Shopping"), 9, 3.0),
        ];
        assert_eq!(chosen(&themes), None);
        assert_eq!(chosen(&[]), None);
    }
}
