//! The damage of a written action.

use rand::{Rng, RngExt};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::error::within;
use crate::exact::{PLACES, at_least, round_score, share, units};
use crate::step::{Say, num, term};
use crate::tables::StrikeRules;
use crate::{RuleError, Ruleset, Step, StepWords, limits};

/// What a strike's damage depends on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StrikeInput {
    /// The attacker's Attack.
    pub attack: u32,
    /// The defender's Defense.
    pub defense: u32,
    /// Luck, as drawn by [`Ruleset::random_factor`].
    pub random_factor: Decimal,
    /// How possible the action is, from 0 to 1.
    pub feasibility: Decimal,
    /// How much it would hurt, from 0 to 1.
    pub potential_damage: Decimal,
    /// Words that are new to this battle.
    pub new_words: u32,
    /// Uses of words that this battle has worn out.
    pub overused_words: u32,
    /// The multipliers of items that procced, each from −1 to 1.
    pub bonus_multipliers: Vec<Decimal>,
}

/// A flawless action between equals, with no luck, words or items.
impl Default for StrikeInput {
    fn default() -> Self {
        Self {
            attack: 0,
            defense: 0,
            random_factor: Decimal::ONE,
            feasibility: Decimal::ONE,
            potential_damage: Decimal::ONE,
            new_words: 0,
            overused_words: 0,
            bonus_multipliers: Vec::new(),
        }
    }
}

/// What one item's proc added or took away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Bonus {
    /// The item's multiplier.
    pub multiplier: Decimal,
    /// That share of the scaled damage, rounded away from zero.
    pub damage: i64,
}

/// A strike's damage, with every number that went into it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Strike {
    /// Damage from the stats and luck alone.
    pub base_damage: Decimal,
    /// The base damage scaled by the judgement, rounded up.
    pub scaled_damage: u64,
    /// The share of the scaled damage that the choice of words earns or loses.
    pub creativity_multiplier: Decimal,
    /// That share, rounded away from zero.
    pub creativity_damage: i64,
    /// The sum of the items' bonuses.
    pub bonus_damage: i64,
    /// The damage dealt.
    pub total: u64,
    /// Each item's bonus.
    pub bonuses: Vec<Bonus>,
    /// The attacker's Attack.
    pub attack: u32,
    /// The defender's Defense.
    pub defense: u32,
    /// The random factor, to four decimals.
    pub random_factor: Decimal,
    /// The feasibility, to four decimals.
    pub feasibility: Decimal,
    /// The potential damage, to four decimals.
    pub potential_damage: Decimal,
    /// The count of new words.
    pub new_words: u32,
    /// The count of overused words.
    pub overused_words: u32,
    /// The ruleset's constants.
    pub constants: StrikeRules,
}

impl Ruleset {
    /// Draws a strike's random factor, evenly over its range, to four decimals.
    pub fn random_factor(&self, rng: &mut impl Rng) -> Decimal {
        let range = units(self.strike.min_random_factor)..=units(self.strike.max_random_factor);
        Decimal::new(rng.random_range(range) as i64, PLACES)
    }

    /// Works out a strike. An enemy's strike is one with no words and no bonuses.
    ///
    /// ```
    /// use wordlight_rules::{Ruleset, StrikeInput};
    ///
    /// let strike = Ruleset::default().strike(&StrikeInput {
    ///     attack: 15,
    ///     defense: 5,
    ///     feasibility: "0.1".parse()?,
    ///     potential_damage: "0.8".parse()?,
    ///     ..StrikeInput::default()
    /// })?;
    /// // 6.25 × 2 × 0.1 × 0.8 is exactly 1. In binary floats it rounds up to 2.
    /// assert_eq!(strike.total, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If an input is outside its range or the [`limits`].
    pub fn strike(&self, input: &StrikeInput) -> Result<Strike, RuleError> {
        let rules = &self.strike;
        let luck = rules.min_random_factor..=rules.max_random_factor;
        let attack = within("attack", input.attack, 0..=limits::STAT)?;
        let defense = within("defense", input.defense, 0..=limits::STAT)?;
        let random_factor = within("random_factor", round_score(input.random_factor), luck)?;
        let feasibility = judge_score("feasibility", input.feasibility)?;
        let potential_damage = judge_score("potential_damage", input.potential_damage)?;
        let new_words = within("new_words", input.new_words, 0..=limits::WORDS)?;
        let overused_words = within("overused_words", input.overused_words, 0..=limits::WORDS)?;

        let lead = Decimal::from(i64::from(attack) - i64::from(defense));
        let by_stats = (rules.parity_damage + rules.damage_per_point * lead) * random_factor;
        let base_damage = at_least(by_stats, rules.min_base_damage);
        let scaled = base_damage * rules.judgement_impact * feasibility * potential_damage;
        let scaled_damage = share(1, scaled).unsigned_abs();

        let rewarded_words = new_words.saturating_sub(rules.new_words_before_bonus);
        let creativity_multiplier = rules.new_word_bonus * Decimal::from(rewarded_words)
            - rules.overused_word_penalty * Decimal::from(overused_words);
        let creativity_damage = share(scaled_damage, creativity_multiplier);

        let bonuses = bonuses(scaled_damage, &input.bonus_multipliers)?;
        let bonus_damage = bonuses.iter().map(|bonus| bonus.damage).sum();
        Ok(Strike {
            base_damage,
            scaled_damage,
            creativity_multiplier,
            creativity_damage,
            bonus_damage,
            total: scaled_damage.saturating_add_signed(creativity_damage + bonus_damage),
            bonuses,
            attack,
            defense,
            random_factor,
            feasibility,
            potential_damage,
            new_words,
            overused_words,
            constants: *rules,
        })
    }
}

#[inline]
fn judge_score(field: &'static str, score: Decimal) -> Result<Decimal, RuleError> {
    within(field, round_score(score), Decimal::ZERO..=Decimal::ONE)
}

fn bonuses(scaled_damage: u64, multipliers: &[Decimal]) -> Result<Vec<Bonus>, RuleError> {
    const FIELD: &str = "bonus_multipliers";
    if multipliers.len() > limits::BONUSES {
        let allowed = format!("at most {} multipliers", limits::BONUSES);
        return Err(RuleError::out_of_range(FIELD, allowed, multipliers.len()));
    }
    let mut bonuses = Vec::with_capacity(multipliers.len());
    for &multiplier in multipliers {
        within(FIELD, multiplier, Decimal::NEGATIVE_ONE..=Decimal::ONE)?;
        bonuses.push(Bonus {
            multiplier,
            damage: share(scaled_damage, multiplier),
        });
    }
    Ok(bonuses)
}

impl Strike {
    /// The arithmetic, line by line. Terms that play no part are left out.
    pub fn steps(&self) -> Vec<Step> {
        self.steps_in(&|words| words.to_string())
    }

    /// Like [`steps`](Self::steps), in the language of `say`.
    pub fn steps_in(&self, say: &dyn Fn(StepWords) -> String) -> Vec<Step> {
        let mut steps = vec![self.base_step(say), self.scaled_step(say)];
        let mut sum = num(self.scaled_damage);
        if self.new_words > 0 || self.overused_words > 0 {
            steps.push(self.creativity_step(say));
            steps.push(self.share_step(
                say,
                "Creativity damage",
                self.creativity_multiplier,
                self.creativity_damage,
            ));
            sum = format!("{sum} {}", term(self.creativity_damage));
        }
        for bonus in &self.bonuses {
            steps.push(self.share_step(say, "Item bonus", bonus.multiplier, bonus.damage));
            sum = format!("{sum} {}", term(bonus.damage));
        }
        if self
            .scaled_damage
            .checked_add_signed(self.creativity_damage + self.bonus_damage)
            .is_none()
        {
            sum = format!("max(0, {sum})");
        }
        steps.push(Step::new(&say(StepWords::Label("Total")), sum, self.total));
        steps
    }

    fn base_step(&self, say: Say) -> Step {
        let formula = format!(
            "max({}, ({} + {} × ({} − {})) × {})",
            num(self.constants.min_base_damage),
            num(self.constants.parity_damage),
            num(self.constants.damage_per_point),
            self.attack,
            self.defense,
            num(self.random_factor),
        );
        Step::new(
            &say(StepWords::Label("Base damage")),
            formula,
            num(self.base_damage),
        )
    }

    fn scaled_step(&self, say: Say) -> Step {
        let factors = [
            self.base_damage,
            self.constants.judgement_impact,
            self.feasibility,
            self.potential_damage,
        ];
        let formula = say(StepWords::RoundedUp(&factors.map(num).join(" × ")));
        Step::new(
            &say(StepWords::Label("Judged damage")),
            formula,
            self.scaled_damage,
        )
    }

    fn creativity_step(&self, say: Say) -> Step {
        let free = self.constants.new_words_before_bonus;
        let new = say(StepWords::New(self.new_words));
        let rewarded = if self.new_words >= free {
            format!("({new} − {free})")
        } else {
            format!("max(0, {new} − {free})")
        };
        let formula = format!(
            "{rewarded} × {} − {} × {}",
            num(self.constants.new_word_bonus),
            say(StepWords::Overused(self.overused_words)),
            num(self.constants.overused_word_penalty),
        );
        Step::new(
            &say(StepWords::Label("Creativity")),
            formula,
            num(self.creativity_multiplier),
        )
    }

    fn share_step(&self, say: Say, label: &'static str, multiplier: Decimal, damage: i64) -> Step {
        let product = format!("{} × {}", self.scaled_damage, num(multiplier));
        let formula = say(if multiplier < Decimal::ZERO {
            StepWords::RoundedDown(&product)
        } else {
            StepWords::RoundedUp(&product)
        });
        Step::new(&say(StepWords::Label(label)), formula, num(damage))
    }
}
