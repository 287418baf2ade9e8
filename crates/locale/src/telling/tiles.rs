//! Right sentences in parts, for a beginner to build an action from.

use unicode_segmentation::UnicodeSegmentation;
use wordlight_core::{Foe, Refusal};
use wordlight_rules::Stat;

use super::Teller;
use crate::words::Words;

/// With one for each piece of gear, these still fit on a phone.
const WITHOUT_GEAR: usize = 4;

/// An action in parts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tiles {
    /// The whole sentence.
    pub text: String,
    /// Its parts, in order.
    pub tiles: Vec<Tile>,
}

/// One part of an action.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tile {
    /// As it is written.
    pub text: String,
    /// The same part in the player's own language.
    pub meaning: String,
    /// The sentence as far as this tile, with what follows it.
    pub so_far: String,
}

impl Teller<'_> {
    /// A few actions against an enemy: one for each piece of the acting hero's gear, and then some
    /// that need none. They change from turn to turn.
    pub fn tiles(&self, target: usize) -> Result<Vec<Tiles>, Refusal> {
        let skirmish = self.game.skirmish()?;
        let (foe, hero) = (
            skirmish.target(target)?,
            self.game.party().hero(skirmish.acting)?,
        );
        let written = self.written();
        let focus = hero.stat(Stat::Focus, written.book.content()) as usize;
        let turn = self.figures().written_actions as usize;
        let is_stale = self.staleness_test(skirmish);
        let from = |pool: &str, count: usize| {
            let ids = written.pack.pool(pool).into_iter();
            let mut all: Vec<_> = ids.map(|id| self.sentence_in_tiles(&id, foe)).collect();
            all.retain(|it| it.text.graphemes(true).count() <= focus);
            let wear = |it: &Tiles| (skirmish.history.contains(&it.text), is_stale(&it.text));
            let least = all.iter().map(wear).min();
            all.retain(|it| Some(wear(it)) == least);
            spread(&all, count, turn)
        };
        // The tiles name the pack's item, which a designer may have made into another.
        let gear = (hero.gear.iter()).filter(|id| written.has_packs_noun(id));
        let with_gear = gear.flat_map(|id| from(&format!("tiles-item-{id}"), 1));
        Ok(with_gear.chain(from("tiles-bare", WITHOUT_GEAR)).collect())
    }

    fn sentence_in_tiles(&self, id: &str, foe: &Foe) -> Tiles {
        let parts = |words: Words| {
            let args = args!(foe = words.written_foe(foe));
            words.pack.noun_with(id, &args).unwrap_or_default()
        };
        let (pack, meanings) = (self.written().pack, parts(self.advice));
        let parts = parts(self.written()).attributes;
        let (mut text, mut tiles) = (String::new(), Vec::new());
        for (place, (role, part)) in (1..).zip(&parts) {
            let is_last = place == parts.len();
            text = text + part + &say!(pack, if is_last { "tiles-end" } else { "tiles-gap" });
            tiles.push(Tile {
                text: part.clone(),
                meaning: meanings.attribute(role).unwrap_or_default().to_owned(),
                so_far: text.clone(),
            });
        }
        Tiles { text, tiles }
    }
}

/// `count` of a pool, evenly spaced from `first`, since its neighbours do the same kind of harm.
fn spread(pool: &[Tiles], count: usize, first: usize) -> Vec<Tiles> {
    let count = count.min(pool.len());
    let places = (0..count).map(|nth| (first + nth * pool.len() / count) % pool.len());
    places.map(|place| pool[place].clone()).collect()
}
