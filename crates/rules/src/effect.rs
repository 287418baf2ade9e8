//! What an item does to its bearer and to a strike.

use std::fmt::{self, Display};

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::exact::round_score;
use crate::step::num;
use crate::{Checker, StrikeInput, limits};

named_enum! {
    /// A hero's stat that items can change.
    Stat {
        /// Raises the damage dealt.
        Attack = "attack",
        /// Lowers the damage taken.
        Defense = "defense",
        /// The longest action, in graphemes.
        Focus = "focus",
        /// Hit points.
        Hp = "hp",
    }
}

impl Stat {
    /// `base` with every effect on this stat added, kept from 0 to [`limits::STAT`].
    pub fn raised<'a>(self, base: u32, effects: impl IntoIterator<Item = &'a Effect>) -> u32 {
        let changes = effects.into_iter().filter_map(Effect::stat_change);
        let gain: i64 = changes
            .filter(|(stat, _)| *stat == self)
            .map(|(_, by)| i64::from(by))
            .sum();
        (i64::from(base) + gain).clamp(0, limits::STAT.into()) as u32
    }
}

/// One thing that an item does. In TOML: `{ attack = 2 }`, `{ feasibility = 0.1 }` or
/// `{ proc = { when = { answered_within = 15 }, multiplier = 0.3 } }`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Adds to Attack.
    Attack(i32),
    /// Adds to Defense.
    Defense(i32),
    /// Adds to Focus.
    Focus(i32),
    /// Adds to the most HP.
    Hp(i32),
    /// Adds to an action's feasibility, which stays from 0 to 1.
    Feasibility(Decimal),
    /// Adds to an action's potential damage, which stays from 0 to 1.
    PotentialDamage(Decimal),
    /// Adds a share of the scaled damage when a condition holds.
    Proc {
        /// When it applies.
        when: Condition,
        /// The share, from −1 to 1.
        multiplier: Decimal,
    },
}

/// When an item procs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// The action took at most this many seconds to write.
    AnsweredWithin(u32),
    /// The action took more than this many seconds to write.
    AnsweredAfter(u32),
    /// It has at least this many new words.
    NewWordsAtLeast(u32),
    /// It has at most this many new words.
    NewWordsAtMost(u32),
    /// It has at least this many overused words.
    OverusedWordsAtLeast(u32),
    /// It has at most this many overused words.
    OverusedWordsAtMost(u32),
    /// It uses a word from the player's deck.
    DeckWord,
}

/// What procs need to know about an action beyond its word counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Circumstances {
    /// How long it took to write. Without a time, no speed condition holds.
    pub answer_ms: Option<u32>,
    /// Whether it uses a word from the player's deck.
    pub used_deck_word: bool,
}

impl StrikeInput {
    /// Applies one effect to this strike, and says whether that changed it. Call it for each effect
    /// in the order of the items. Stats are left to [`Stat::raised`].
    pub fn apply(&mut self, effect: &Effect, circumstances: &Circumstances) -> bool {
        match *effect {
            Effect::Feasibility(by) => adjust(&mut self.feasibility, by),
            Effect::PotentialDamage(by) => adjust(&mut self.potential_damage, by),
            Effect::Proc { when, multiplier } if when.holds(self, circumstances) => {
                self.bonus_multipliers.push(multiplier);
                true
            }
            _ => false,
        }
    }
}

fn adjust(score: &mut Decimal, by: Decimal) -> bool {
    let before = round_score(*score);
    *score = before.saturating_add(by).clamp(Decimal::ZERO, Decimal::ONE);
    *score != before
}

impl Condition {
    fn holds(self, strike: &StrikeInput, circumstances: &Circumstances) -> bool {
        let took_over = |seconds: u32| {
            circumstances
                .answer_ms
                .map(|ms| ms > seconds.saturating_mul(1000))
        };
        match self {
            Self::AnsweredWithin(seconds) => took_over(seconds) == Some(false),
            Self::AnsweredAfter(seconds) => took_over(seconds) == Some(true),
            Self::NewWordsAtLeast(count) => strike.new_words >= count,
            Self::NewWordsAtMost(count) => strike.new_words <= count,
            Self::OverusedWordsAtLeast(count) => strike.overused_words >= count,
            Self::OverusedWordsAtMost(count) => strike.overused_words <= count,
            Self::DeckWord => circumstances.used_deck_word,
        }
    }
}

impl Effect {
    fn stat_change(&self) -> Option<(Stat, i32)> {
        match *self {
            Self::Attack(by) => Some((Stat::Attack, by)),
            Self::Defense(by) => Some((Stat::Defense, by)),
            Self::Focus(by) => Some((Stat::Focus, by)),
            Self::Hp(by) => Some((Stat::Hp, by)),
            _ => None,
        }
    }

    /// Reports a number outside its range, for an effect at `path` in a designer's file.
    pub fn check(&self, path: &[&str], checker: &mut Checker) {
        let most = limits::STAT as i32;
        match *self {
            Self::Attack(by) | Self::Defense(by) | Self::Focus(by) | Self::Hp(by) => {
                checker.range(path, by, -most..=most);
            }
            Self::Feasibility(by)
            | Self::PotentialDamage(by)
            | Self::Proc { multiplier: by, .. } => {
                checker.range(path, by, -1..=1);
            }
        }
    }
}

/// Describes the effect to a player: `+30% damage with 5 or more new words`.
impl Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signed =
            |by: Decimal| format!("{}{}", if by < Decimal::ZERO { "" } else { "+" }, num(by));
        match *self {
            Self::Attack(by) => write!(f, "{} Attack", signed(by.into())),
            Self::Defense(by) => write!(f, "{} Defense", signed(by.into())),
            Self::Focus(by) => write!(f, "{} Focus", signed(by.into())),
            Self::Hp(by) => write!(f, "{} HP", signed(by.into())),
            Self::Feasibility(by) => write!(f, "{} feasibility", signed(by)),
            Self::PotentialDamage(by) => write!(f, "{} potential damage", signed(by)),
            Self::Proc { when, multiplier } => {
                let percent = multiplier.saturating_mul(Decimal::ONE_HUNDRED);
                write!(f, "{}% damage {when}", signed(percent))
            }
        }
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AnsweredWithin(seconds) => write!(f, "when written within {seconds} s"),
            Self::AnsweredAfter(seconds) => write!(f, "when writing takes over {seconds} s"),
            Self::NewWordsAtLeast(count) => write!(f, "with {count} or more new words"),
            Self::NewWordsAtMost(0) => write!(f, "with no new word"),
            Self::NewWordsAtMost(count) => write!(f, "with {count} or fewer new words"),
            Self::OverusedWordsAtLeast(count) => write!(f, "with {count} or more overused words"),
            Self::OverusedWordsAtMost(0) => write!(f, "with no overused word"),
            Self::OverusedWordsAtMost(count) => write!(f, "with {count} or fewer overused words"),
            Self::DeckWord => write!(f, "with a word from your deck"),
        }
    }
}
