//! A chapter's conversation. No step of it costs anything, and its boons come once, at its end.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use wordlight_rules::{Decimal, Rating, Ruleset};

use super::Journey;
use crate::content::{Content, Exchange, Talk};
use crate::facts::{Deed, Fact, Giver};
use crate::input::{Refusal, Task, require};
use crate::turn::Turn;

/// How far a conversation has come.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Talking {
    /// The question that is being asked, from 0.
    pub exchange: usize,
    /// The replies that were tried and do not answer it.
    pub missed: BTreeSet<usize>,
    /// The reply that does, which is now to be written or said.
    pub chosen: Option<usize>,
    /// Whether its phrase may be seen.
    pub shown: bool,
}

impl Talking {
    pub(super) fn fits(&self, talk: Option<&Talk>) -> bool {
        let Some(asked) = talk.and_then(|talk| talk.exchanges.get(self.exchange)) else {
            return *self == Self::default();
        };
        let answers = |&reply: &usize| asked.replies.get(reply).map(|reply| reply.fits);
        self.missed.iter().all(|it| answers(it) == Some(false))
            && self.chosen.iter().all(|it| answers(it) == Some(true))
    }
}

/// Whether a reply with this score is understood. An accent may be Okay, but so may a wrong word.
pub fn is_understood(rules: &Ruleset, score: Decimal, strict: bool) -> bool {
    rules.rating(score) >= if strict { Rating::Good } else { Rating::Okay }
}

impl Journey {
    /// This chapter's conversation and its next question, until it has been held.
    pub fn conversation<'a>(&self, content: &'a Content) -> Option<(&'a Talk, &'a Exchange)> {
        let talk = content.lair(self.chapter).talk.as_ref()?;
        let asked = talk.exchanges.get(self.deeds.talking.exchange)?;
        (!self.deeds.talks.contains(&self.chapter)).then_some((talk, asked))
    }

    /// The reply that waits to be written or said.
    pub fn chosen_reply(&self, content: &Content) -> Result<usize, Refusal> {
        self.conversation(content).ok_or(Refusal::NobodyWaits)?;
        self.deeds.talking.chosen.ok_or(Refusal::NoReplyChosen)
    }

    pub(super) fn reply(
        &mut self,
        turn: &mut Turn,
        reply: usize,
        task: Task,
    ) -> Result<(), Refusal> {
        let (_, asked) = (self.conversation(&turn.book.content)).ok_or(Refusal::NobodyWaits)?;
        let fits = asked.replies.get(reply).ok_or(Refusal::NoSuchReply)?.fits;
        let talking = &mut self.deeds.talking;
        talking.chosen = fits.then_some(reply);
        talking.shown = fits && task == Task::Repeat;
        if !fits {
            talking.missed.insert(reply);
        } else if task == Task::Nothing {
            self.talk_on(turn);
        }
        Ok(())
    }

    pub(super) fn reveal_reply(&mut self, turn: &Turn) -> Result<(), Refusal> {
        self.chosen_reply(&turn.book.content)?;
        self.deeds.talking.shown = true;
        Ok(())
    }

    pub(super) fn say(
        &mut self,
        turn: &mut Turn,
        score: Decimal,
        strict: bool,
    ) -> Result<(), Refusal> {
        self.chosen_reply(&turn.book.content)?;
        let is_score = (Decimal::ZERO..=Decimal::ONE_HUNDRED).contains(&score);
        require(is_score, Refusal::ScoreRange)?;
        if is_understood(&turn.book.rules, score, strict) {
            self.talk_on(turn);
        } else {
            // The feedback on a miss has shown the phrase.
            self.deeds.talking.shown = true;
        }
        Ok(())
    }

    fn talk_on(&mut self, turn: &mut Turn) {
        self.deeds.talking = Talking {
            exchange: self.deeds.talking.exchange + 1,
            ..Talking::default()
        };
        if self.conversation(&turn.book.content).is_none() {
            let chapter = self.chapter;
            self.deeds.talking = Talking::default();
            self.deeds.talks.insert(chapter);
            turn.emit(Fact::Deed(Deed::Talked { chapter }));
            self.bestow(turn, Giver::Talk);
        }
    }
}
