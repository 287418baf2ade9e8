//! How much an encounter may cost.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::search::Window;
use crate::error::within;
use crate::exact::{ONE, fraction, reported_quotient, units};
use crate::step::num;
use crate::tables::EncounterRules;
use crate::{RuleError, Ruleset, Step, Tier, limits};

named_enum! {
    /// How an encounter's target is set, and how a group is costed against it.
    #[derive(Default)]
    Budget {
        /// The tier's XP budget as a CR, against effective CR. The world scales to the party.
        Party = "party",
        /// The larger of that and the rolled CR, against effective CR. Farther is never safer.
        #[default]
        Land = "land",
        /// The tier's XP budget, against total XP.
        Xp = "xp",
    }
}

/// The heroes, as far as encounters care.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = PartyStrength))]
pub struct Party {
    /// Their mean level.
    pub level: u32,
    /// How many they are.
    pub size: u32,
}

impl Party {
    /// The party of heroes with these levels. Its level is their mean, with halves rounded up.
    pub fn of(levels: impl IntoIterator<Item = u32>) -> Self {
        let (size, sum) = levels.into_iter().fold((0u32, 0u64), |(size, sum), level| {
            (size + 1, sum + u64::from(level))
        });
        let level = (2 * sum + u64::from(size)).checked_div(2 * u64::from(size));
        Self {
            level: level.unwrap_or(0) as u32,
            size,
        }
    }

    pub(crate) fn check(self) -> Result<(), RuleError> {
        within("party_level", self.level, 1..=limits::PARTY_LEVEL)?;
        within("party_size", self.size, 1..=limits::PARTY_SIZE).map(drop)
    }
}

/// A tier's XP budget for a party, with every number that went into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct XpBudget {
    /// The budget.
    pub xp: u32,
    /// The budget as a CR, to ten places. Encounters are built to the exact value.
    pub cr: Decimal,
    /// The tier's XP for each hero and level.
    pub xp_per_level: u32,
    /// The party.
    pub party: Party,
}

impl Ruleset {
    /// The XP that a tier may spend on a party, and that XP as a CR.
    ///
    /// # Errors
    /// If the party is empty or past the [`limits`].
    pub fn xp_budget(&self, tier: Tier, party: Party) -> Result<XpBudget, RuleError> {
        party.check()?;
        let xp_per_level = self.encounters.xp_per_level.of(tier);
        let xp = xp_per_level * party.level * party.size;
        Ok(XpBudget {
            xp,
            cr: Ratio::cr_of(&self.encounters, xp).times(Decimal::ONE),
            xp_per_level,
            party,
        })
    }
}

impl XpBudget {
    /// The arithmetic, line by line.
    pub fn steps(&self) -> Vec<Step> {
        self.step_pair().into()
    }

    pub(super) fn step_pair(&self) -> [Step; 2] {
        let Party { level, size } = self.party;
        [
            Step::new(
                "XP budget",
                format!("{} × level {level} × party of {size}", self.xp_per_level),
                self.xp,
            ),
            Step::new("Budget as CR", format!("{} XP", self.xp), num(self.cr)),
        ]
    }
}

/// A quotient that is not yet divided: 5 + 100/600 has no decimal form, but 1.2 times it is 6.2.
#[derive(Clone, Copy)]
struct Ratio {
    dividend: Decimal,
    divisor: u32,
}

impl Ratio {
    fn whole(dividend: Decimal) -> Self {
        Self {
            dividend,
            divisor: 1,
        }
    }

    fn cr_of(rules: &EncounterRules, xp: u32) -> Self {
        if let Some(row) = rules.xp_to_cr.iter().find(|row| xp < row.below) {
            return Self::whole(row.cr);
        }
        let (last_xp, last_cr) = rules
            .xp_to_cr
            .last()
            .map_or((0, Decimal::ZERO), |row| (row.below, row.cr));
        let divisor = rules.xp_per_extra_cr;
        Self {
            dividend: last_cr * Decimal::from(divisor) + Decimal::from(xp - last_xp),
            divisor,
        }
    }

    fn times(self, factor: Decimal) -> Decimal {
        reported_quotient(self.dividend * factor, self.divisor.into())
    }

    /// `share` of this as a numerator and a denominator, in the units of a [`Window`].
    fn cost(self, share: Decimal) -> (u128, u128) {
        let (numerator, denominator) = fraction(self.dividend);
        (
            numerator * u128::from(units(share) * ONE),
            denominator * u128::from(self.divisor),
        )
    }
}

/// What a group should cost: exactly for the search, and in decimals for showing.
pub(super) struct Target {
    pub costs: Window,
    pub value: Decimal,
    pub min_cost: Decimal,
    pub max_cost: Decimal,
}

impl Target {
    pub fn new(
        rules: &EncounterRules,
        budget: Budget,
        xp_budget: &XpBudget,
        rolled_cr: Decimal,
    ) -> Self {
        let for_party = Ratio::cr_of(rules, xp_budget.xp);
        let ratio = match budget {
            Budget::Xp => Ratio::whole(xp_budget.xp.into()),
            Budget::Land if rolled_cr * Decimal::from(for_party.divisor) > for_party.dividend => {
                Ratio::whole(rolled_cr)
            }
            Budget::Land | Budget::Party => for_party,
        };
        let (least, per) = ratio.cost(rules.min_share);
        let (most, _) = ratio.cost(rules.max_share);
        Self {
            costs: Window {
                least: least.div_ceil(per) as u64,
                most: (most / per) as u64,
            },
            value: ratio.times(Decimal::ONE),
            min_cost: ratio.times(rules.min_share),
            max_cost: ratio.times(rules.max_share),
        }
    }
}
