//! Scaling a boss to the party, and choosing its minions.

use rand::{Rng, RngExt};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::error::within;
use crate::exact::{fraction, reported_quotient};
use crate::step::num;
use crate::{EnemyKind, Party, RuleError, Ruleset, StatBlock, Step, limits};

/// A boss's stat block after scaling, with every number that went into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ScaledBoss {
    /// The scaled stats.
    #[serde(flatten)]
    pub stats: StatBlock,
    /// The scaled CR over the template's, to ten places. The stats use the exact ratio.
    pub scale_factor: Decimal,
    /// The stats before scaling.
    pub template: StatBlock,
    /// The party's level.
    pub party_level: u32,
    /// How far above that level a boss's CR is.
    pub cr_above_party: u32,
    /// AC gained for each 1.0 of scale factor above 1.
    pub ac_per_scale: u32,
}

/// A boss with its minions.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = BossParty))]
#[non_exhaustive]
pub struct Boss {
    /// Its CR after scaling.
    pub cr: Decimal,
    /// The minions' names. Empty if its category has no other enemy.
    pub minions: Vec<String>,
    /// The XP of the boss and its minions together.
    pub xp: u32,
    /// That XP in coin.
    pub coin: u32,
    /// Its CR before scaling.
    pub template_cr: Decimal,
    /// The party that it was scaled to.
    pub party: Party,
    /// How far above the party's level a boss's CR is.
    pub cr_above_party: u32,
    /// The kinds of enemy that the minions were drawn from.
    pub minion_kinds: Vec<String>,
}

impl Ruleset {
    /// Scales a stat block up to a party's level. One that is strong enough stays as it is.
    ///
    /// # Errors
    /// If the level or a stat is past the [`limits`], or the template's CR is below 0.05.
    pub fn scale_boss(
        &self,
        template: &StatBlock,
        party_level: u32,
    ) -> Result<ScaledBoss, RuleError> {
        within("party_level", party_level, 1..=limits::PARTY_LEVEL)?;
        check_template(template)?;
        let cr = self.boss_cr(template.cr, party_level);
        let scale = Scale::new(cr, template.cr);
        let ac_per_scale = self.boss.ac_per_scale;
        let stats = StatBlock {
            cr,
            hp: scale.times(template.hp),
            strength: scale.root_times(template.strength),
            dexterity: scale.root_times(template.dexterity),
            constitution: scale.root_times(template.constitution),
            ac: template.ac + scale.times(ac_per_scale) - ac_per_scale,
            ..*template
        };
        Ok(ScaledBoss {
            stats,
            scale_factor: reported_quotient(cr, template.cr),
            template: *template,
            party_level,
            cr_above_party: self.boss.cr_above_party,
            ac_per_scale,
        })
    }

    /// Makes a boss of any enemy, and draws its minions.
    ///
    /// # Errors
    /// If there is no such enemy, or the party is past the [`limits`].
    pub fn boss(&self, name: &str, party: Party, rng: &mut impl Rng) -> Result<Boss, RuleError> {
        let template = self.enemy("name", name)?;
        party.check()?;
        let rules = &self.boss;
        let cr = self.boss_cr(template.cr, party.level);
        let kinds = self.minion_kinds(name, template, cr);
        let count =
            (party.size / rules.heroes_per_minion).clamp(rules.min_minions, rules.max_minions);
        // Taking the kinds in turn keeps the minions mixed.
        let first = rng.random_range(0..kinds.len().max(1));
        let minions: Vec<_> = kinds
            .iter()
            .cycle()
            .skip(first)
            .take(count as usize)
            .collect();
        let xp = self.xp_for(cr)
            + minions
                .iter()
                .map(|(_, kind)| self.xp_for(kind.cr))
                .sum::<u32>();
        Ok(Boss {
            cr,
            minions: minions.iter().map(|(name, _)| (*name).clone()).collect(),
            xp,
            coin: self.coin_for(xp),
            template_cr: template.cr,
            party,
            cr_above_party: rules.cr_above_party,
            minion_kinds: kinds.iter().map(|(name, _)| (*name).clone()).collect(),
        })
    }

    fn boss_cr(&self, template_cr: Decimal, party_level: u32) -> Decimal {
        template_cr.max((party_level + self.boss.cr_above_party).into())
    }

    /// The strongest of the boss's kin that are weaker than it, or failing that the weakest.
    fn minion_kinds(
        &self,
        boss: &str,
        template: &EnemyKind,
        cr: Decimal,
    ) -> Vec<(&String, &EnemyKind)> {
        let is_kin = |(name, kind): &(&String, &EnemyKind)| {
            *name != boss && !kind.boss && kind.category == template.category
        };
        let mut kin: Vec<_> = self.enemies.iter().filter(is_kin).collect();
        kin.sort_by_key(|(_, kind)| kind.cr);
        kin.truncate(kin.partition_point(|(_, kind)| kind.cr < cr).max(1));
        kin.into_iter()
            .rev()
            .take(self.boss.minion_kinds as usize)
            .collect()
    }
}

/// The weakest enemy there can be: any weaker, and its scaled HP could overflow.
pub(crate) const MIN_CR: Decimal = Decimal::from_parts(5, 0, 0, false, 2);

fn check_template(template: &StatBlock) -> Result<(), RuleError> {
    const MAX_CR_PLACES: u32 = 20;
    within("template.cr", template.cr, MIN_CR..=limits::CR.into())?;
    if template.cr.normalize().scale() > MAX_CR_PLACES {
        let allowed = format!("given to at most {MAX_CR_PLACES} decimals");
        return Err(RuleError::out_of_range("template.cr", allowed, template.cr));
    }
    let stats = [
        ("template.hp", template.hp),
        ("template.strength", template.strength),
        ("template.dexterity", template.dexterity),
        ("template.constitution", template.constitution),
        ("template.intelligence", template.intelligence),
        ("template.wisdom", template.wisdom),
        ("template.charisma", template.charisma),
        ("template.ac", template.ac),
    ];
    stats
        .into_iter()
        .try_for_each(|(field, stat)| within(field, stat, 0..=limits::STAT).map(drop))
}

/// A scale factor as a ratio of whole numbers, since thirds have no decimal form.
struct Scale {
    numerator: u128,
    denominator: u128,
}

impl Scale {
    /// `cr` is either a whole number or the template's own.
    fn new(cr: Decimal, template_cr: Decimal) -> Self {
        if cr == template_cr {
            return Self {
                numerator: 1,
                denominator: 1,
            };
        }
        let (target, _) = fraction(cr.normalize());
        let (template, per) = fraction(template_cr.normalize());
        Self {
            numerator: target * per,
            denominator: template,
        }
    }

    /// `stat × factor`, rounded down.
    fn times(&self, stat: u32) -> u32 {
        (u128::from(stat) * self.numerator / self.denominator) as u32
    }

    /// `stat × √factor`, rounded down, which is the whole root of `stat² × factor`.
    fn root_times(&self, stat: u32) -> u32 {
        (u128::from(stat).pow(2) * self.numerator / self.denominator).isqrt() as u32
    }
}

fn cr_step(template_cr: Decimal, party_level: u32, above: u32, cr: Decimal) -> Step {
    Step::new(
        "Boss CR",
        format!("max({}, level {party_level} + {above})", num(template_cr)),
        num(cr),
    )
}

impl ScaledBoss {
    /// The arithmetic, line by line.
    pub fn steps(&self) -> Vec<Step> {
        let (from, to) = (&self.template, &self.stats);
        let factor = format!("{} ÷ {}", num(to.cr), num(from.cr));
        let by_root = |label, from: u32, to: u32| {
            Step::new(label, format!("{from} × √({factor}), rounded down"), to)
        };
        vec![
            cr_step(from.cr, self.party_level, self.cr_above_party, to.cr),
            Step::new("HP", format!("{} × {factor}, rounded down", from.hp), to.hp),
            by_root("Strength", from.strength, to.strength),
            by_root("Dexterity", from.dexterity, to.dexterity),
            by_root("Constitution", from.constitution, to.constitution),
            Step::new(
                "AC",
                format!(
                    "{} + {} × ({factor} − 1), rounded down",
                    from.ac, self.ac_per_scale
                ),
                to.ac,
            ),
        ]
    }
}

impl Boss {
    /// The arithmetic, line by line.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = vec![cr_step(
            self.template_cr,
            self.party.level,
            self.cr_above_party,
            self.cr,
        )];
        if !self.minions.is_empty() {
            let (count, kinds) = (self.minions.len(), self.minion_kinds.join(" or "));
            let formula = format!("{count} for a party of {}, from {kinds}", self.party.size);
            steps.push(Step::new("Minions", formula, self.minions.join(", ")));
        }
        steps.push(Step::new(
            "Reward",
            format!("{} XP", self.xp),
            format!("{} coin", self.coin),
        ));
        steps
    }
}
