//! Shows the end of a daily run.

use wordlight_core::Reviewed;

use crate::telling::Teller;
use crate::view::ReviewedCard;

impl Teller<'_> {
    /// Its title and its closing words.
    pub(super) fn daily_finale(&self, won: bool) -> (String, String) {
        let pack = self.pack;
        if won {
            (say!(pack, "daily-won-title"), say!(pack, "daily-won"))
        } else {
            (say!(pack, "finale-lost-title"), say!(pack, "daily-lost"))
        }
    }

    /// None while the duel goes on, since a small deck's cards come round again.
    pub(super) fn reviewed(&self) -> Vec<ReviewedCard> {
        let ended = self.game.daily().filter(|_| self.game.won().is_some());
        let cards = ended.into_iter().flat_map(|run| &run.reviewed);
        let shown = cards.map(|Reviewed { card, missed }| ReviewedCard {
            cue: self.cue(card),
            answer: card.answer.clone(),
            new: card.new,
            missed: *missed,
        });
        shown.collect()
    }
}
