//! The small second hit that a sentence earns by being written again correctly.

use serde::{Deserialize, Serialize};
use wordlight_rules::{Judgement, Ruleset, WordTracker};

use super::action::MAX_ACTION_BYTES;
use super::contact::Contact;
use super::contest::{contest, scene};
use super::{Skirmish, reason};
use crate::content::Reaction;
use crate::facts::{Cause, Event, Piece, StrikeReport, StrikeScene, WordMark, WordMarks};
use crate::input::{Refusal, require};
use crate::share::is_share;
use crate::turn::{Run, Turn};

/// Who strikes whom in a follow-up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FollowUp {
    /// The hero's place in the party.
    pub hero: usize,
    /// The enemy's place in the fight.
    pub foe: usize,
}

impl Skirmish {
    /// The hit that mending these words would earn. The same mistake pays once in a fight.
    pub(crate) fn follow_up_for(
        &self,
        rules: &Ruleset,
        run: &Run,
        wrong: &[String],
    ) -> Option<FollowUp> {
        let FollowUp { hero, foe } = self.last_hit?;
        let is_unpaid = |it: &String| !self.mended.contains(&folded(rules, run, it));
        let stands = run.party.hero(hero).is_ok_and(|hero| hero.is_standing());
        let foe = self.in_place_of(foe)?;
        (stands && wrong.iter().any(is_unpaid)).then_some(FollowUp { hero, foe })
    }

    /// No enemy acts, and the hero whose turn it is keeps it.
    pub(crate) fn follow_up(
        &mut self,
        turn: &mut Turn,
        text: &str,
        judgement: &Judgement,
        mended: &[String],
    ) -> Result<(), Refusal> {
        let (rules, content, text) = (&turn.book.rules, &turn.book.content, text.trim());
        let offer = self.follow_up_for(rules, turn.run, mended);
        let offer = offer.filter(|_| text.len() <= MAX_ACTION_BYTES);
        let offer = offer.ok_or(Refusal::NoSuchTarget)?;
        require(!text.is_empty(), Refusal::EmptyAction)?;
        let in_range = is_share(judgement.feasibility) && is_share(judgement.potential_damage);
        require(in_range, Refusal::JudgementRange)?;

        let (hero, foe) = (turn.run.party.hero(offer.hero)?, self.target(offer.foe)?);
        let page = foe.page(turn.book);
        let mut contact = Contact::new(hero.class(content), page, judgement);
        let mut sum = contest(hero, foe, judgement, &contact, turn.book);
        sum.scale_potential(Cause::FollowUp, content.combat.follow_up);
        let (breakdown, damage) = sum.work_out(rules, rules.random_factor(&mut turn.run.rng))?;
        if damage < foe.hp {
            // Too light a blow to stagger, shake or expose.
            contact.knack = None;
            contact.reaction.take_if(|it| *it == Reaction::Weak);
        }
        let report = StrikeReport {
            scene: StrikeScene {
                follow_up: true,
                ..scene(offer.hero, foe, page, damage, &contact)
            },
            foe: offer.foe,
            action: text.to_owned(),
            well_spelt: text.to_owned(),
            words: uncounted(text),
            judgement: judgement.clone(),
            reason: reason::explain(judgement, &contact, &breakdown, hero).filter(|_| damage == 0),
            modifiers: sum.modifiers,
            breakdown,
            damage,
            hp: foe.hp.saturating_sub(damage),
            aid: None,
            stale: None,
        };

        self.last_hit = None;
        (self.mended).extend(mended.iter().map(|it| folded(rules, turn.run, it)));
        turn.emit(Event::Struck(Box::new(report)));
        self.wound(turn, offer.foe, damage, &contact);
        self.take_surrenders(turn, false);
        if let Some(ending) = self.decided(turn) {
            self.end(turn, ending);
        }
        Ok(())
    }

    /// That enemy if it stands, or else one of its kind, or else any.
    fn in_place_of(&self, struck: usize) -> Option<usize> {
        let kind = &self.foes.get(struck)?.kind;
        let standing = (0..self.foes.len()).filter(|&foe| self.foes[foe].is_standing());
        standing.min_by_key(|&foe| (foe != struck, self.foes[foe].kind != *kind))
    }
}

fn folded(rules: &Ruleset, run: &Run, text: &str) -> String {
    let words = rules.read_words(&WordTracker::new(run.lang()), text).words;
    Vec::from_iter(words.into_iter().map(|word| word.word)).join(" ")
}

fn uncounted(text: &str) -> WordMarks {
    WordMarks {
        pieces: vec![Piece {
            text: text.to_owned(),
            mark: WordMark::Plain,
        }],
        new: 0,
        worn: 0,
        deck: 0,
    }
}
