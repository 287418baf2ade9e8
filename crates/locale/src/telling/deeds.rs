//! What came of the party's choices, as it happens and as the finale remembers it.

use wordlight_core::facts::{Deed, Giver};

use super::Teller;
use crate::pack::capitalised;
use crate::view::EventKind;

impl Teller<'_> {
    /// None for a passage that was never written.
    pub(super) fn deed(&self, deed: &Deed) -> Option<String> {
        let words = self.words;
        let text = match *deed {
            Deed::Forked { chapter } => words.fork(chapter),
            Deed::RoadTaken { chapter, road } => {
                words.of_road(chapter, road, "-taken", |it| &it.taken).text
            }
            Deed::RoadRecalled { chapter, road } => {
                words.of_road(chapter, road, "-lair", |it| &it.lair).text
            }
            Deed::Talked { chapter } => words.of_talk(chapter, "-parting", |it| &it.parting).text,
            Deed::Favoured {
                chapter, ref boon, ..
            } => words.favour(chapter, boon),
            Deed::Tempered { craft, price } => {
                let gain = words.book.content().smith.gain(craft);
                let id = format!("tempered-{}", craft.name());
                say!(self.pack, id, price = price, gain = gain)
            }
            Deed::WordFreed { word } => words.of_stolen_word(word, "-freed", |it| &it.freed).text,
        };
        Some(text).filter(|text| !text.is_empty())
    }

    pub(super) fn deed_kind(&self, deed: &Deed) -> EventKind {
        let words = self.words;
        let title = match *deed {
            Deed::Tempered { craft, price } => {
                let item = format!("smith:{}", craft.name());
                return EventKind::Bought { item, price };
            }
            Deed::Forked { .. } => say!(self.pack, "fork-title"),
            Deed::RoadRecalled { chapter, .. } => words.lair(chapter).text,
            Deed::Favoured {
                chapter, ref boon, ..
            } if boon.waits_for_lair() => words.lair(chapter).text,
            Deed::RoadTaken { chapter, road }
            | Deed::Favoured {
                chapter,
                giver: Giver::Road(road),
                ..
            } => words.road(chapter, road).text,
            Deed::Talked { chapter } | Deed::Favoured { chapter, .. } => words.person(chapter).text,
            Deed::WordFreed { word } => words.stolen_word(word).text,
        };
        let title = capitalised(&title);
        EventKind::Story { title }
    }

    /// What the end of a campaign remembers.
    pub(super) fn epilogue(&self) -> Vec<String> {
        let (Ok((journey, _)), Some(true)) = (self.game.journey(), self.game.won()) else {
            return Vec::new();
        };
        let (words, deeds) = (self.words, &journey.deeds);
        let roads = (deeds.roads.iter()).map(|(&chapter, &road)| {
            words
                .of_road(chapter, road, "-finale", |it| &it.finale)
                .text
        });
        let freed = (!deeds.freed.is_empty()).then(|| {
            let freed = (0..deeds.freed.len()).map(|word| words.stolen_word(word));
            say!(
                self.pack,
                "finale-words-bought",
                words = self.pack.list(freed)
            )
        });
        roads.chain(freed).filter(|it| !it.is_empty()).collect()
    }
}
