//! Help in a skirmish or a duel.

use wordlight_rules::{Condition, Decimal, DuelTurn, Effect};

use crate::content::{Content, Example, Reaction};
use crate::duel::Duel;
use crate::facts::{Entry, Fact};
use crate::input::DuelCard;
use crate::party::Hero;
use crate::play::Game;
use crate::skirmish::{Foe, Skirmish};

/// Tips stop once this many skirmishes are won.
const TAUGHT_AFTER: u32 = 2;

/// A lesson for one turn of the first fights.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    /// How to write an action.
    Write,
    /// Defending now would stagger an enemy.
    Defend,
    /// A heavy move is aimed at this hero, whom the acting one cannot cover.
    OutOfCover(usize),
    /// The description hints at a weakness.
    Weakness,
    /// New words hit harder.
    FreshWords,
}

/// What an example action belongs to, by its id.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source<'a> {
    /// A class. It needs no gear.
    Class(&'a str),
    /// The item that it needs.
    Item(&'a str),
}

/// One of the example actions that a hero's class or gear makes possible.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Suggestion<'a> {
    /// Whose example it is.
    pub source: Source<'a>,
    /// Its place among that item's or class's examples.
    pub index: usize,
    /// The example.
    pub example: &'a Example,
}

impl<'a> Suggestion<'a> {
    fn each(source: Source<'a>, examples: &'a [Example]) -> impl Iterator<Item = Self> + Clone {
        let examples = examples.iter().enumerate();
        examples.map(move |(index, example)| Self {
            source,
            index,
            example,
        })
    }
}

impl Hero {
    /// Actions that the hero's gear and class make possible.
    pub fn suggestions<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Suggestion<'a>> {
        // The class's own first example leads, so that a new player sees the class's talent.
        let own = Suggestion::each(Source::Class(&self.class_id), &self.class(content).examples);
        let gear = self
            .gear
            .iter()
            .filter_map(|id| content.items.get_key_value(id));
        let by_gear =
            gear.flat_map(|(id, item)| Suggestion::each(Source::Item(id), &item.examples));
        own.clone().take(1).chain(by_gear).chain(own.skip(1))
    }

    /// An answer within this many seconds sets off the hero's gear.
    pub fn quick_seconds(&self, content: &Content) -> Option<u32> {
        let effects = content.items_of(&self.gear).flat_map(|item| &item.effects);
        let limits = effects.filter_map(|effect| match *effect {
            Effect::Proc {
                when: Condition::AnsweredWithin(seconds),
                ..
            } => Some(seconds),
            _ => None,
        });
        limits.max()
    }
}

impl Game {
    /// What a hero could do that can hurt an enemy, best first. A weakness leads only once it is
    /// known, so that there is still something to find.
    pub fn suggestions<'a>(&'a self, hero: &'a Hero, foe: &Foe) -> Vec<Suggestion<'a>> {
        self.ranked(hero.suggestions(&self.book.content), foe)
    }

    /// The other classes' own examples, which need no gear, for when a hero's have run out.
    pub fn borrowed_suggestions<'a>(&'a self, hero: &Hero, foe: &Foe) -> Vec<Suggestion<'a>> {
        let others = self
            .book
            .content
            .classes
            .iter()
            .filter(|(id, _)| **id != hero.class_id);
        self.ranked(
            others.flat_map(|(id, class)| Suggestion::each(Source::Class(id), &class.examples)),
            foe,
        )
    }

    fn ranked<'a>(
        &self,
        suggestions: impl Iterator<Item = Suggestion<'a>>,
        foe: &Foe,
    ) -> Vec<Suggestion<'a>> {
        let page = foe.page(&self.book);
        let rank = |suggestion: &Suggestion| {
            let harm = suggestion.example.harm;
            match page.reaction_to(harm) {
                Some(Reaction::Weak) if self.bestiary().knows(&foe.kind, harm) => Some(0),
                Some(Reaction::Weak) | None => Some(1),
                Some(Reaction::Resists) => Some(2),
                Some(Reaction::Immune) => None,
            }
        };
        let mut useful: Vec<_> = suggestions
            .filter(|suggestion| rank(suggestion).is_some())
            .collect();
        useful.sort_by_key(rank);
        useful
    }

    /// The enemies that the acting hero would stagger by defending now.
    pub fn staggered_by_defending<'a>(&self, skirmish: &'a Skirmish) -> Vec<&'a Foe> {
        let party = self.party();
        let is_covered = |victim| party.covers(skirmish.acting, victim, &self.book.content);
        let foes = skirmish.foes.iter();
        foes.filter(|foe| foe.heavy_victim(party).is_some_and(is_covered))
            .collect()
    }

    /// The lesson for this turn, during the first fights.
    pub fn tip(&self, skirmish: &Skirmish) -> Option<Tip> {
        let run = &self.state.run;
        let threatened = skirmish
            .foes
            .iter()
            .find_map(|foe| foe.heavy_victim(&run.party));
        (run.tally.skirmishes_won < TAUGHT_AFTER).then(|| {
            if run.tally.written_actions == 0 {
                Tip::Write
            } else if !self.staggered_by_defending(skirmish).is_empty() {
                Tip::Defend
            } else if let Some(hero) = threatened {
                Tip::OutOfCover(hero)
            } else if run.bestiary.weaknesses_found() == 0 {
                Tip::Weakness
            } else {
                Tip::FreshWords
            }
        })
    }

    /// Whether a quick skirmish ended in the party's escape, which is neither a win nor a defeat.
    pub fn has_escaped(&self) -> bool {
        let is_escape =
            |entry: &Entry| matches!(entry, Entry::Fact(Fact::Fled { escaped: true, .. }));
        let is_one_fight = self.state.journey.is_none() && self.daily().is_none();
        is_one_fight && self.journal().entries().iter().any(is_escape)
    }

    /// What a card of the hand would do, were it spoken at `score`.
    pub fn foresee_card(&self, duel: &Duel, card: &DuelCard, score: Decimal) -> Option<DuelTurn> {
        let input = duel.input(card, score, self.party(), &self.book.content);
        { duel.state }
            .play(self.book.duel_rules(duel.assist), &input)
            .ok()
    }
}
