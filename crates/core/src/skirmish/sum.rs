//! A strike's input as it is built up, with a note of each thing that changed it.

use rust_decimal::prelude::ToPrimitive;
use wordlight_rules::{Decimal, RuleError, Ruleset, Strike, StrikeInput, limits};

use crate::facts::{Cause, Change, Modifier};

pub(super) struct Sum {
    pub input: StrikeInput,
    pub modifiers: Vec<Modifier>,
}

impl Sum {
    pub fn new(attack: u32, defense: u32, feasibility: Decimal, potential_damage: Decimal) -> Self {
        let input = StrikeInput {
            attack,
            defense,
            feasibility,
            potential_damage,
            ..<_>::default()
        };
        Self {
            input,
            modifiers: Vec::new(),
        }
    }

    pub fn note(&mut self, cause: Cause, change: Change) {
        self.modifiers.push(Modifier { cause, change });
    }

    pub fn raise_attack(&mut self, cause: Cause, by: u8) {
        self.input.attack = self.input.attack.saturating_add(by.into());
        self.note(cause, Change::MoreAttack(by));
    }

    /// Adds a share of the hero's own Attack, rounded up.
    pub fn raise_attack_by_share(&mut self, cause: Cause, own: u32, share: Decimal) {
        let by = (Decimal::from(own) * share)
            .ceil()
            .to_u8()
            .unwrap_or(u8::MAX);
        if by > 0 {
            self.raise_attack(cause, by);
        }
    }

    pub fn raise_defense(&mut self, cause: Cause, by: u8) {
        self.input.defense = self.input.defense.saturating_add(by.into());
        self.note(cause, Change::MoreDefense(by));
    }

    pub fn lower_defense(&mut self, cause: Cause, by: u32) {
        let by = by.min(self.input.defense);
        self.input.defense -= by;
        self.note(cause, Change::LessDefense(by));
    }

    pub fn scale_feasibility(&mut self, cause: Cause, share: Decimal) {
        self.input.feasibility *= share;
        self.note(cause, Change::FeasibilityTimes(share));
    }

    pub fn scale_potential(&mut self, cause: Cause, share: Decimal) {
        self.input.potential_damage *= share;
        self.note(cause, Change::PotentialTimes(share));
    }

    /// The strike and its damage. A designer's extremes are held to what the rules take.
    pub fn work_out(&mut self, rules: &Ruleset, luck: Decimal) -> Result<(Strike, u32), RuleError> {
        let input = &mut self.input;
        input.random_factor = luck;
        input.attack = input.attack.min(limits::STAT);
        input.defense = input.defense.min(limits::STAT);
        input.bonus_multipliers.truncate(limits::BONUSES);
        let strike = rules.strike(input)?;
        let damage = u32::try_from(strike.total).unwrap_or(u32::MAX);
        Ok((strike, damage))
    }
}

/// The random factor of a strike that is only being foreseen.
pub(super) fn mean_luck(rules: &Ruleset) -> Decimal {
    (rules.strike.min_random_factor + rules.strike.max_random_factor) / Decimal::TWO
}
