//! The marks on a strike: what they do to it, keeping them, and dismissing one.

use wordlight_core::facts::Event;
use wordlight_core::{FollowUp, Misspelt};
use wordlight_judge::Mistake;
use wordlight_locale::NotMended;
use wordlight_store::{NewSentence, ReadTransaction, WriteTransaction};

use super::Campaigns;
use super::save::{Remarks, Save};
use crate::caller::Caller;
use crate::clock;
use crate::error::{Error, Result};
use crate::wire::campaigns::Campaign;
use crate::wire::writing::{Dismissal, FollowUpOffer, MarkedSentence};
use crate::writing::{Mark, Sentence};

/// What a campaign shows of its learner's sentences.
#[derive(Default)]
pub struct Writing {
    /// Those in its language that did damage, over all games.
    pub hits: u32,
    /// That of its last action, if it was marked.
    marked: Option<Sentence>,
}

/// The misspellings among some mistakes.
pub fn misspelt(mistakes: &[Mistake]) -> Vec<Misspelt> {
    let misspellings = mistakes.iter().filter(|it| it.is_misspelling());
    let spans = misspellings.map(|mistake| Misspelt {
        start: mistake.start,
        end: mistake.end,
        meant: mistake.suggestion.clone(),
    });
    spans.collect()
}

impl Save {
    /// Keeps the sentence of the turn that is being played, if it has one.
    pub(super) fn keep_sentence(
        &self,
        db: &WriteTransaction,
        events: &[Event],
        remarks: &Remarks,
    ) -> Result<()> {
        let Some(Event::Struck(strike)) = events.iter().find(|it| matches!(it, Event::Struck(_)))
        else {
            return Ok(());
        };
        let marks = Vec::from_iter(remarks.mistakes.iter().flatten().map(Mark::from));
        let sentence = NewSentence {
            profile: self.heading.profile,
            campaign: self.heading.id,
            turn: self.heading.turn,
            lang: self.game.lang(),
            text: &strike.action,
            damage: strike.damage,
            marks: &Mark::encode(&marks)?,
        };
        Ok(db.record_sentence(&sentence, clock::now())?)
    }

    pub(super) fn read_writing(&mut self, db: &ReadTransaction) -> Result<()> {
        let heading = &self.heading;
        // A rewrite takes a turn's number too, so that it is played only once.
        let last = (db.last_sentence(heading.id)?)
            .filter(|row| row.turn + 1 + u32::from(row.correction.is_some()) == heading.turn);
        let last = last.map(Sentence::read).transpose()?;
        self.writing = Writing {
            hits: db.sentences_that_hit(heading.profile, self.game.lang())?,
            marked: last.filter(|sentence| !sentence.marks.is_empty()),
        };
        Ok(())
    }

    /// The marked sentence, unless it has been written again.
    pub(super) fn uncorrected(&self) -> Result<&Sentence> {
        let marked = self.writing.marked.as_ref();
        (marked.filter(|sentence| sentence.row.correction.is_none()))
            .ok_or_else(|| self.not_mended(&NotMended::NothingMarked))
    }

    pub(super) fn not_mended(&self, why: &NotMended) -> Error {
        Error::Refused {
            code: match why {
                NotMended::NothingMarked => "wrong_moment",
                _ => "not_mended",
            },
            message: self.pack.not_mended(why),
        }
    }

    pub(super) fn marked_sentence(&self) -> Option<MarkedSentence> {
        let sentence = self.writing.marked.clone()?;
        let follow_up = self.game.follow_up(&sentence.marked_words());
        Some(MarkedSentence {
            follow_up: follow_up.map(|FollowUp { hero, foe }| FollowUpOffer { hero, foe }),
            lang: sentence.row.language.clone(),
            sentence: sentence.into(),
        })
    }
}

impl Campaigns {
    /// Takes a mark off the marked sentence. It is no turn, and the strike stands as it was.
    pub fn dismiss(
        &self,
        caller: Caller,
        id: i64,
        Dismissal { turn, mark }: Dismissal,
    ) -> Result<Campaign> {
        let save = self.store.write(|db| -> Result<Save> {
            let mut save = self.saves.load_at(db, caller, id, turn)?;
            let Sentence { row, mut marks } = save.uncorrected()?.clone();
            let unknown = || {
                Error::BadInput(format!(
                    "`mark` is {mark}, which the sentence does not have"
                ))
            };
            marks.get_mut(mark).ok_or_else(unknown)?.dismissed = true;
            db.mark_sentence(row.id, &Mark::encode(&marks)?)?;
            save.read_writing(db)?;
            Ok(save)
        })?;
        Ok(self.show(save))
    }
}
