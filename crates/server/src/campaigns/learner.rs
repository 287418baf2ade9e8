//! What passes between a game and its learner's memory: cards and words in, reviews out.

use wordlight_core::facts::{Event, SpeechReport, StrikeReport};
use wordlight_core::{Command, DuelCard, Want};
use wordlight_decks::{ReviewOutcome, Standing};
use wordlight_language::primary_language;
use wordlight_rules::WordTracker;
use wordlight_store::{Attempt, DEFAULT_DECK, DeckRow, ReadTransaction, WriteTransaction};

use super::save::Save;
use crate::clock;
use crate::error::Result;
use crate::study::hands;

/// Who plays, and with which deck.
pub struct Learner {
    pub profile: i64,
    pub deck: String,
    pub deck_lang: String,
}

impl Learner {
    /// A profile and a deck that exist, the default deck unless one is named.
    pub fn choose(db: &ReadTransaction, profile: i64, deck: Option<&str>) -> Result<Self> {
        let profile = db.profile(profile)?.id;
        let deck = db.deck(deck.unwrap_or(DEFAULT_DECK))?;
        Ok(Self {
            profile,
            deck: deck.id,
            deck_lang: deck.lang.to_string(),
        })
    }
}

impl Save {
    /// The command that gives the game what it wants.
    pub(super) fn supply(&mut self, db: &ReadTransaction, want: Want) -> Result<Command> {
        self.replace_missing_deck(db)?;
        let (profile, deck, now) = (self.heading.profile, &self.heading.deck, clock::now());
        Ok(match want {
            Want::Hand => {
                let hand = hands::hand(db, profile, deck, now)?
                    .into_iter()
                    .map(|studied| DuelCard {
                        id: studied.id,
                        new: studied.standing(now) == Standing::New,
                        cue: studied.card.cue,
                        answer: studied.card.answer,
                        romanisation: studied.card.reading,
                        complexity: studied.card.complexity,
                    });
                Command::Deal(hand.collect())
            }
            Want::DueWords => {
                let (rules, lang) = (self.game.book().rules(), &self.game.setup().lang);
                Command::OfferWords(hands::due_words(db, rules, profile, deck, lang, now)?)
            }
        })
    }

    /// A campaign whose deck was removed, or stayed on another machine, goes on with a starter deck.
    fn replace_missing_deck(&mut self, db: &ReadTransaction) -> Result<()> {
        let heading = &mut self.heading;
        if db.find_deck(&heading.deck)?.is_none() {
            let same_language = |deck: &DeckRow| {
                deck.starter && deck.lang.primary() == primary_language(&heading.deck_lang)
            };
            let starter = match db.decks()?.into_iter().find(same_language) {
                Some(starter) => starter,
                None => db.deck(DEFAULT_DECK)?,
            };
            (heading.deck, heading.deck_lang) = (starter.id, starter.lang.to_string());
        }
        Ok(())
    }

    /// Adds a turn's cards and words to the learner's progress.
    pub(super) fn remember(&self, db: &WriteTransaction, events: &[Event]) -> Result<()> {
        events.iter().try_for_each(|event| match event {
            Event::Spoke(report) => self.remember_card(db, report),
            // Gibberish deals no damage, and is no vocabulary.
            Event::Struck(report) if report.damage > 0 => self.remember_words(db, report),
            _ => Ok(()),
        })
    }

    fn remember_card(&self, db: &WriteTransaction, report: &SpeechReport) -> Result<()> {
        let rating = self.game.book().rules().rating(report.score);
        let outcome = ReviewOutcome {
            rating,
            revealed: report.revealed,
            typed: report.typed,
        };
        let attempt = Attempt {
            answer: &report.card.answer,
            score: report.score,
            outcome,
        };
        db.record_review(
            self.heading.profile,
            &self.heading.deck,
            attempt,
            clock::now(),
        )?;
        Ok(())
    }

    fn remember_words(&self, db: &WriteTransaction, report: &StrikeReport) -> Result<()> {
        let lang = &self.game.setup().lang;
        let words = self
            .game
            .book()
            .rules()
            .read_words(&WordTracker::new(lang), &report.action)
            .new;
        Ok(db.record_words(self.heading.profile, lang, &words, clock::now())?)
    }
}
