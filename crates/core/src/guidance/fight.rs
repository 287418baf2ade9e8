//! Help in a skirmish or a duel.

use wordlight_rules::{Condition, Decimal, DuelTurn, Effect};

use crate::content::{Content, Example, Reaction};
use crate::duel::Duel;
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
    /// A heavy move is coming.
    Defend,
    /// The description hints at a weakness.
    Weakness,
    /// New words hit harder.
    FreshWords,
}

/// One of the example actions that a hero's class or gear makes possible.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Suggestion<'a> {
    /// The item that it needs. With none, it is the class's own.
    pub item: Option<&'a str>,
    /// Its place among that item's or class's examples.
    pub index: usize,
    /// The example.
    pub example: &'a Example,
}

impl Hero {
    /// Actions that the hero's gear and class make possible.
    pub fn suggestions<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Suggestion<'a>> {
        let of = |item, examples: &'a [Example]| {
            let examples = examples.iter().enumerate();
            examples.map(move |(index, example)| Suggestion {
                item,
                index,
                example,
            })
        };
        // The class's own first example leads, so that a new player sees the class's talent.
        let own = of(None, &self.class(content).examples);
        let gear = self
            .gear
            .iter()
            .filter_map(|id| content.items.get_key_value(id));
        let by_gear = gear.flat_map(move |(id, item)| of(Some(id.as_str()), &item.examples));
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
        let mut useful: Vec<_> = hero.suggestions(&self.book.content).collect();
        useful.retain(|suggestion| rank(suggestion).is_some());
        useful.sort_by_key(rank);
        useful
    }

    /// The lesson for this turn, during the first fights.
    pub fn tip(&self, skirmish: &Skirmish) -> Option<Tip> {
        let run = &self.state.run;
        (run.tally.skirmishes_won < TAUGHT_AFTER).then(|| {
            if run.tally.written_actions == 0 {
                Tip::Write
            } else if skirmish
                .foes
                .iter()
                .any(|foe| foe.is_standing() && foe.winds_up())
            {
                Tip::Defend
            } else if run.bestiary.weaknesses_found() == 0 {
                Tip::Weakness
            } else {
                Tip::FreshWords
            }
        })
    }

    /// What a card of the hand would do, were it spoken at `score`.
    pub fn foresee_card(&self, duel: &Duel, card: &DuelCard, score: Decimal) -> Option<DuelTurn> {
        let input = duel.input(card, score, self.party(), &self.book.content);
        { duel.state }
            .play(self.book.duel_rules(duel.assist), &input)
            .ok()
    }
}
