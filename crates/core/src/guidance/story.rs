//! The story so far. It is worked out from where the party stands, so it outlasts the journal.

use super::deeds::with_deeds;
use crate::facts::{Fact, Passage};
use crate::play::Game;

impl Game {
    /// Whether a campaign's party has yet to leave the city or to search anywhere.
    pub fn is_at_the_outset(&self) -> bool {
        self.journey().is_ok_and(|(journey, world)| {
            let has_searched = self.state.run.tally.cells_explored > 0;
            journey.here == world.city().cell && journey.chapter == 0 && !has_searched
        })
    }

    /// The passages and signs that the party has come to, chapter by chapter.
    pub fn story_so_far(&self) -> Vec<Vec<Fact>> {
        let Some(journey) = &self.state.journey else {
            return Vec::new();
        };
        let is_in_lair = self.skirmish().is_ok_and(|fight| fight.biome.is_none());
        let told_of = |chapter| {
            let is_closed = chapter < journey.chapter || self.won() == Some(true);
            let is_unmasked = is_closed || journey.duel_losses.is_some();
            let signs = if is_closed {
                self.book.content.lair(chapter).signs.len()
            } else {
                journey.signs
            };
            let story =
                |passage, is_told: bool| is_told.then_some(Fact::Story { chapter, passage });
            let before = [
                story(Passage::Opening, chapter == 0),
                story(Passage::Chapter, true),
            ];
            let after = [
                story(Passage::Arrival, is_unmasked || is_in_lair),
                story(Passage::Unmasking, is_unmasked),
                story(Passage::Victory, is_closed),
            ];
            let signs = (0..signs).map(|sign| Some(Fact::SignFound { chapter, sign }));
            let told = before.into_iter().chain(signs).chain(after).flatten();
            with_deeds(told.collect(), chapter, journey, &self.book.content)
        };
        (0..=journey.chapter).map(told_of).collect()
    }
}
