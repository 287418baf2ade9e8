//! What kind of place a cell is, how dangerous, and what exploring it rolls.

use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Deserialize, Serialize};

use crate::error::within;
use crate::step::num;
use crate::tables::multiplier_for;
use crate::{Biome, RuleError, Ruleset, Step, Terrain, Tier, limits};

named_enum! {
    /// A cell's danger in a word.
    Threat {
        /// CR 0 by default.
        Safe = "safe",
        /// Up to CR 2.
        Trivial = "trivial",
        /// Up to CR 5.
        Low = "low",
        /// Up to CR 10.
        Moderate = "moderate",
        /// Up to CR 15.
        High = "high",
        /// Beyond that.
        Extreme = "extreme",
    }
}

/// The danger of a place, with every number that went into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = CellDanger))]
#[non_exhaustive]
pub struct Cell {
    /// Its challenge rating.
    pub cr: Decimal,
    /// That rating in a word.
    pub threat: Threat,
    /// Its distance from the City of Light.
    pub distance: Decimal,
    /// The distance at which the CR stops rising.
    pub max_distance: Decimal,
    /// The CR at that distance.
    pub max_cr: Decimal,
    /// What the CR is rounded to.
    pub cr_step: Decimal,
}

/// What a d20 made of a cell's CR.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Roll {
    /// The encounter's CR, neither rounded nor capped. None if there is no encounter.
    pub rolled_cr: Option<Decimal>,
    /// The encounter's tier. None if there is no encounter.
    pub tier: Option<Tier>,
    /// The die, from 1 to 20.
    pub roll: u8,
    /// The cell's CR.
    pub cell_cr: Decimal,
    /// The die's multiplier.
    pub multiplier: Decimal,
}

impl Ruleset {
    /// The danger at `distance` from the City of Light. `max_distance` is half the map's longer side.
    ///
    /// # Errors
    /// If `distance` is negative, `max_distance` is next to nothing, or either is past the [`limits`].
    pub fn cell(&self, distance: Decimal, max_distance: Decimal) -> Result<Cell, RuleError> {
        let farthest = Decimal::from(limits::DISTANCE);
        within("distance", distance, Decimal::ZERO..=farthest)?;
        within("max_distance", max_distance, Decimal::new(1, 6)..=farthest)?;
        let (max_cr, cr_step) = (self.cells.max_cr, self.cells.cr_step);
        let capped = distance.min(max_distance * Decimal::TWO);
        let steps = (capped * max_cr / (max_distance * cr_step))
            .round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero);
        let cr = (steps * cr_step).min(max_cr).normalize();
        Ok(Cell {
            cr,
            threat: self.threat(cr),
            distance,
            max_distance,
            max_cr,
            cr_step,
        })
    }

    /// The combat biome of a terrain.
    pub fn biome_of(&self, terrain: Terrain) -> Biome {
        let listed = self.terrain.get(&terrain).copied();
        listed.unwrap_or(self.encounters.fallback_biome)
    }

    /// The threat level of a cell's CR.
    pub fn threat(&self, cr: Decimal) -> Threat {
        let up_to = &self.cells.threats;
        match cr {
            cr if cr <= up_to.safe => Threat::Safe,
            cr if cr <= up_to.trivial => Threat::Trivial,
            cr if cr <= up_to.low => Threat::Low,
            cr if cr <= up_to.moderate => Threat::Moderate,
            cr if cr <= up_to.high => Threat::High,
            _ => Threat::Extreme,
        }
    }

    /// The tier of a rolled CR.
    pub fn tier(&self, rolled_cr: Decimal) -> Tier {
        let up_to = &self.encounters.tiers;
        match rolled_cr {
            cr if cr <= up_to.easy => Tier::Easy,
            cr if cr <= up_to.medium => Tier::Medium,
            cr if cr <= up_to.hard => Tier::Hard,
            _ => Tier::Deadly,
        }
    }

    /// What exploring a cell turns up on a d20 `roll`. At CR 0 that is always nothing.
    ///
    /// # Errors
    /// If the roll is not from 1 to 20, or the CR is negative or past the [`limits`].
    pub fn roll(&self, cell_cr: Decimal, roll: u8) -> Result<Roll, RuleError> {
        within("cr", cell_cr, Decimal::ZERO..=limits::CR.into())?;
        let multiplier = multiplier_for(&self.cells.rolls, roll.into())
            .ok_or_else(|| RuleError::out_of_range("roll", "from 1 to 20", roll))?;
        let rolled_cr = Some((cell_cr * multiplier).normalize()).filter(|cr| !cr.is_zero());
        Ok(Roll {
            rolled_cr,
            tier: rolled_cr.map(|cr| self.tier(cr)),
            roll,
            cell_cr,
            multiplier,
        })
    }
}

impl Cell {
    /// The arithmetic, line by line.
    pub fn steps(&self) -> Vec<Step> {
        let [distance, max_distance, max_cr, step] =
            [self.distance, self.max_distance, self.max_cr, self.cr_step].map(num);
        let formula = format!(
            "{distance} ÷ {max_distance} × {max_cr}, to the nearest {step}, at most {max_cr}"
        );
        vec![
            Step::new("Cell CR", formula, num(self.cr)),
            Step::new("Threat", format!("CR {}", num(self.cr)), self.threat),
        ]
    }
}

impl Roll {
    /// The arithmetic, line by line.
    pub fn steps(&self) -> Vec<Step> {
        let (roll, cr) = (self.roll, num(self.cell_cr));
        vec![match self.rolled_cr {
            Some(rolled) => Step::new(
                "Rolled CR",
                format!("{cr} × {} (d20: {roll})", num(self.multiplier)),
                num(rolled),
            ),
            None => Step::new(
                "Roll",
                format!("{roll} on the d20 at CR {cr}"),
                "no encounter",
            ),
        }]
    }
}
