//! The damage of a spoken card.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::error::within;
use crate::exact::{at_least, compare};
use crate::step::{num, term};
use crate::{Rating, RuleError, Ruleset, Step, StepWords};

named_enum! {
    /// The quality of a duellist's weapon or shield.
    #[derive(Default)]
    ItemGrade {
        /// What everyone starts with.
        #[default]
        Regular = "regular",
        /// Hits harder, or wards better.
        Special = "special",
    }
}

named_enum! {
    /// What a card is played for.
    DuelPhase {
        /// To hurt the boss.
        Attack = "attack",
        /// To soften the boss's blow.
        Defense = "defense",
    }
}

/// A card as it was spoken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DuelInput {
    /// The pronunciation score, from 0 to 100.
    pub score: Decimal,
    /// The card's complexity, from 1 to 5.
    pub complexity: u8,
    /// The weapon when attacking, or the shield when defending.
    pub item: ItemGrade,
    /// Whether the player turned the card over or heard it first.
    pub revealed: bool,
}

/// The damage dealt or taken with one card, with every number that went into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct DuelTurn {
    /// The score's rating.
    pub rating: Rating,
    /// The base multiplier and the three terms, summed and clamped.
    pub multiplier: Decimal,
    /// Dealt to the boss on an attack, taken by the player on a defence.
    pub damage: Decimal,
    /// Whether this was an attack or a defence.
    pub phase: DuelPhase,
    /// The pronunciation score.
    pub score: Decimal,
    /// The card's complexity.
    pub complexity: u8,
    /// The item's base attack, or the boss's.
    pub base_damage: Decimal,
    /// The multiplier before any term.
    pub base_multiplier: Decimal,
    /// What the rating adds to the multiplier: negative on a defence.
    pub rating_term: Decimal,
    /// What the complexity adds to the multiplier: negative on a defence, 0 below the gate.
    pub complexity_term: Decimal,
    /// What a reveal adds to the multiplier: negative on an attack.
    pub reveal_term: Decimal,
}

impl Ruleset {
    /// The rating of a score from 0 to 100.
    pub fn rating(&self, score: Decimal) -> Rating {
        let from = &self.duel.ratings;
        match score {
            score if compare(score, from.excellent).is_ge() => Rating::Excellent,
            score if compare(score, from.good).is_ge() => Rating::Good,
            score if compare(score, from.okay).is_ge() => Rating::Okay,
            _ => Rating::NeedsImprovement,
        }
    }

    /// The damage that a card deals to the boss.
    ///
    /// # Errors
    /// If the score or the complexity is out of range.
    pub fn duel_attack(&self, card: &DuelInput) -> Result<DuelTurn, RuleError> {
        let rules = &self.duel.attack;
        let complexity_term = self.gated(card, &rules.complexity_bonus)?;
        let rating = self.rating(card.score);
        let rating_term = rules.rating_bonus.of(rating);
        let reveal_term = if card.revealed {
            negated(rules.reveal_penalty)
        } else {
            Decimal::ZERO
        };
        let sum = rules.base_multiplier + rating_term + complexity_term + reveal_term;
        let multiplier = at_least(sum, Decimal::ZERO);
        let base_damage = match card.item {
            ItemGrade::Regular => rules.regular_base,
            ItemGrade::Special => rules.special_base,
        };
        Ok(DuelTurn {
            rating,
            multiplier,
            damage: base_damage * multiplier,
            phase: DuelPhase::Attack,
            score: card.score,
            complexity: card.complexity,
            base_damage,
            base_multiplier: rules.base_multiplier,
            rating_term,
            complexity_term,
            reveal_term,
        })
    }

    /// The damage that the player takes from the boss, after defending with a card.
    ///
    /// # Errors
    /// If the score or the complexity is out of range.
    pub fn duel_defense(&self, card: &DuelInput) -> Result<DuelTurn, RuleError> {
        let rules = &self.duel.defense;
        let by_complexity = self.gated(card, &rules.complexity_reduction)?;
        let rating = self.rating(card.score);
        let by_rating = match card.item {
            ItemGrade::Regular => rules.regular_reduction.of(rating),
            ItemGrade::Special => rules.special_reduction.of(rating),
        };
        let reduction = by_rating + by_complexity;
        let reveal_term = if card.revealed {
            reduction.min(rules.max_reveal_penalty)
        } else {
            Decimal::ZERO
        };
        let sum = rules.base_multiplier - reduction + reveal_term;
        let multiplier = at_least(sum, rules.min_multiplier).min(rules.max_multiplier);
        Ok(DuelTurn {
            rating,
            multiplier,
            damage: self.duel.boss_attack * multiplier,
            phase: DuelPhase::Defense,
            score: card.score,
            complexity: card.complexity,
            base_damage: self.duel.boss_attack,
            base_multiplier: rules.base_multiplier,
            rating_term: negated(by_rating),
            complexity_term: negated(by_complexity),
            reveal_term,
        })
    }

    /// Checks a card, and gives its complexity's entry if its score passes the gate.
    fn gated(&self, card: &DuelInput, by_complexity: &[Decimal; 5]) -> Result<Decimal, RuleError> {
        let score = within("score", card.score, Decimal::ZERO..=Decimal::ONE_HUNDRED)?;
        let level = usize::from(within("complexity", card.complexity, 1..=5)?);
        Ok(if compare(score, self.duel.complexity_gate).is_ge() {
            by_complexity[level - 1]
        } else {
            Decimal::ZERO
        })
    }
}

/// Unlike `-value`, never gives −0.
fn negated(value: Decimal) -> Decimal {
    if value.is_zero() { value } else { -value }
}

impl DuelTurn {
    /// The arithmetic, line by line.
    pub fn steps(&self) -> Vec<Step> {
        self.steps_in(&|words| words.to_string())
    }

    /// Like [`steps`](Self::steps), in the language of `say`.
    pub fn steps_in(&self, say: &dyn Fn(StepWords) -> String) -> Vec<Step> {
        let rating = say(StepWords::Rating(self.rating));
        let terms = [
            (self.rating_term, rating.clone()),
            (self.complexity_term, say(StepWords::Level(self.complexity))),
            (self.reveal_term, say(StepWords::Reveal)),
        ];
        let mut sum = self.base_multiplier;
        let mut formula = num(sum);
        for (value, reason) in terms.into_iter().filter(|(value, _)| !value.is_zero()) {
            sum += value;
            formula = format!("{formula} {} ({reason})", term(value));
        }
        if sum != self.multiplier {
            let bound = if sum < self.multiplier { "max" } else { "min" };
            formula = format!("{bound}({}, {formula})", num(self.multiplier));
        }
        let label = match self.phase {
            DuelPhase::Attack => "Damage dealt",
            DuelPhase::Defense => "Damage taken",
        };
        vec![
            Step::new(
                &say(StepWords::Label("Rating")),
                say(StepWords::Score(&num(self.score))),
                rating,
            ),
            Step::new(
                &say(StepWords::Label("Multiplier")),
                formula,
                num(self.multiplier),
            ),
            Step::new(
                &say(StepWords::Label(label)),
                format!("{} × {}", num(self.base_damage), num(self.multiplier)),
                num(self.damage),
            ),
        ]
    }
}

/// A duel in progress: the player attacks, then defends, until one side has no HP.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct DuelState {
    /// The player's HP, fractions kept.
    pub player_hp: Decimal,
    /// The boss's HP, fractions kept.
    pub boss_hp: Decimal,
    /// What the next card is for.
    pub phase: DuelPhase,
}

impl DuelState {
    /// Both sides unhurt, with the player to attack.
    pub fn new(rules: &Ruleset) -> Self {
        Self {
            player_hp: rules.duel.player_hp,
            boss_hp: rules.duel.boss_hp,
            phase: DuelPhase::Attack,
        }
    }

    /// Plays the next card.
    ///
    /// # Errors
    /// If the card is out of range or the duel is over. Nothing changes then.
    pub fn play(&mut self, rules: &Ruleset, card: &DuelInput) -> Result<DuelTurn, RuleError> {
        if self.is_won() || self.is_lost() {
            return Err(RuleError::DuelOver);
        }
        let (turn, hp, next) = match self.phase {
            DuelPhase::Attack => (
                rules.duel_attack(card)?,
                &mut self.boss_hp,
                DuelPhase::Defense,
            ),
            DuelPhase::Defense => (
                rules.duel_defense(card)?,
                &mut self.player_hp,
                DuelPhase::Attack,
            ),
        };
        *hp = at_least(hp.saturating_sub(turn.damage), Decimal::ZERO);
        self.phase = next;
        Ok(turn)
    }

    /// Whether the boss has fallen.
    pub fn is_won(&self) -> bool {
        self.boss_hp.is_zero()
    }

    /// Whether the player has fallen.
    pub fn is_lost(&self) -> bool {
        self.player_hp.is_zero()
    }
}
