//! What a turn adds to its learner's progress.

use wordlight_core::facts::{Event, Fact, SpeechReport};
use wordlight_decks::ReviewOutcome;
use wordlight_rules::WordTracker;
use wordlight_store::{Attempt, WriteTransaction};

use super::save::Save;
use crate::clock;
use crate::error::Result;
use crate::wire::engines::ScoredBy;

impl Save {
    /// Adds a turn's cards and words to the learner's progress.
    pub(super) fn remember(
        &self,
        db: &WriteTransaction,
        events: &[Event],
        scorer: Option<ScoredBy>,
    ) -> Result<()> {
        events.iter().try_for_each(|event| match event {
            // To repeat the boss is no recall. A new card is still taught by it, like any other.
            Event::Spoke(report) if report.echoed && !report.card.new => Ok(()),
            Event::Spoke(report) => {
                self.remember_card(db, report, scorer.unwrap_or(ScoredBy::Unknown))
            }
            // Gibberish does nothing, and is no vocabulary.
            Event::Struck(report) if report.worked() => {
                self.remember_words(db, self.game.lang(), &report.well_spelt)
            }
            Event::Fact(Fact::Finished { .. }) => self.extend_streak(db),
            _ => Ok(()),
        })
    }

    fn remember_card(
        &self,
        db: &WriteTransaction,
        report: &SpeechReport,
        scorer: ScoredBy,
    ) -> Result<()> {
        let rating = self.game.book().rules().rating(report.score);
        let outcome = ReviewOutcome {
            rating,
            revealed: report.revealed,
            typed: report.typed,
        };
        let attempt = Attempt {
            cue: &report.card.cue,
            answer: &report.card.answer,
            score: report.score,
            outcome,
            scorer: scorer.name(),
        };
        let profile = self.heading.profile;
        let deck = db.home_of_card(profile, &self.heading.deck, attempt.cue, attempt.answer)?;
        db.record_review(profile, &deck, attempt, clock::now())?;
        Ok(())
    }

    pub(super) fn remember_words(
        &self,
        db: &WriteTransaction,
        lang: &str,
        text: &str,
    ) -> Result<()> {
        let words = self
            .game
            .book()
            .rules()
            .read_words(&WordTracker::new(lang), text)
            .new;
        Ok(db.record_words(self.heading.profile, lang, &words, clock::now())?)
    }
}
