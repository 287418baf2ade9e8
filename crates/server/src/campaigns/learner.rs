//! What passes between a game and its learner's memory: cards and words in, reviews out.

use rusqlite::Connection;
use wordlight_decks::{Recital, Standing};
use wordlight_game::{Command, DuelCard, Event, EventKind, SpeechReport, StrikeReport, Want};
use wordlight_rules::WordTracker;

use super::{Result, Save};
use crate::store::reviews::{self, Attempt};
use crate::store::{self, decks, profiles};

/// Who plays, and with which deck.
pub struct Learner {
    pub profile: i64,
    pub deck: String,
    pub deck_lang: String,
}

impl Learner {
    /// A profile and a deck that exist, the default ones unless named.
    pub fn choose(db: &Connection, profile: Option<i64>, deck: Option<&str>) -> Result<Self> {
        let profile = profiles::get(db, profile.unwrap_or(profiles::DEFAULT))?.id;
        let deck = decks::summary(db, deck.unwrap_or(decks::DEFAULT))?;
        Ok(Self {
            profile,
            deck: deck.id,
            deck_lang: deck.lang,
        })
    }
}

impl Save {
    /// The command that gives the game what it wants.
    pub(super) fn supply(&mut self, db: &Connection, want: Want) -> Result<Command> {
        self.replace_missing_deck(db)?;
        let (profile, deck, now) = (self.heading.profile, &self.heading.deck, store::now());
        Ok(match want {
            Want::Hand => {
                let hand = reviews::hand(db, profile, deck, now)?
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
                let (rules, lang) = (self.origin.rulebook.rules(), &self.game.setup().lang);
                Command::OfferWords(reviews::due_words(db, rules, profile, deck, lang, now)?)
            }
        })
    }

    /// A campaign whose deck was removed, or stayed on another machine, goes on with a starter deck.
    fn replace_missing_deck(&mut self, db: &Connection) -> Result<()> {
        let heading = &mut self.heading;
        if decks::find(db, &heading.deck)?.is_none() {
            let same_language = |deck: &decks::DeckSummary| {
                deck.starter && heading.deck_lang.split('-').next() == Some(&deck.lang)
            };
            let starter = match decks::list(db)?.into_iter().find(same_language) {
                Some(starter) => starter,
                None => decks::summary(db, decks::DEFAULT)?,
            };
            (heading.deck, heading.deck_lang) = (starter.id, starter.lang);
        }
        Ok(())
    }

    /// Adds a turn's cards and words to the learner's progress.
    pub(super) fn remember(&self, db: &Connection, events: &[Event]) -> Result<()> {
        events.iter().try_for_each(|event| match &event.kind {
            EventKind::Spoke(report) => self.remember_card(db, report),
            // Gibberish deals no damage, and is no vocabulary.
            EventKind::Struck(report) if report.damage > 0 => self.remember_words(db, report),
            _ => Ok(()),
        })
    }

    fn remember_card(&self, db: &Connection, report: &SpeechReport) -> Result<()> {
        let rating = self.origin.rulebook.rules().rating(report.score);
        let recital = Recital {
            rating,
            revealed: report.revealed,
            typed: report.typed,
        };
        let attempt = Attempt {
            answer: &report.card.answer,
            score: report.score,
            recital,
        };
        reviews::record(
            db,
            self.heading.profile,
            &self.heading.deck,
            attempt,
            store::now(),
        )?;
        Ok(())
    }

    fn remember_words(&self, db: &Connection, report: &StrikeReport) -> Result<()> {
        let lang = &self.game.setup().lang;
        let words = self
            .origin
            .rulebook
            .rules()
            .read_words(&WordTracker::new(lang), &report.action)
            .new;
        Ok(reviews::record_words(
            db,
            self.heading.profile,
            lang,
            &words,
            store::now(),
        )?)
    }
}
