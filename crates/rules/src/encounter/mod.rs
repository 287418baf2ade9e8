//! Building a group of enemies to a budget.

mod budget;
mod group;
mod habitat;
mod search;

use rand::Rng;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

pub use budget::{Budget, Party, XpBudget};
pub use group::Group;
pub(crate) use habitat::Habitat;

use crate::error::within;
use crate::step::{num, spaced};
use crate::{Biome, RuleError, Ruleset, Step, Tier, limits};
use budget::Target;

/// Where and for whom an encounter is built.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EncounterInput {
    /// The cell's CR after the d20 roll.
    pub cr: Decimal,
    /// The cell's biome.
    pub biome: Biome,
    /// The heroes.
    pub party: Party,
    /// How the target is set and the group is costed.
    pub budget: Budget,
}

/// A group of enemies, with every number that went into choosing it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Encounter {
    /// The rolled CR's tier.
    pub tier: Tier,
    /// What the group should cost: XP under [`Budget::Xp`], and otherwise effective CR.
    pub target: Decimal,
    /// The enemies, strongest first, and what they are worth.
    #[serde(flatten)]
    pub group: Group,
    /// Whether even the biome's weakest enemy, alone, costs too much.
    pub over_budget: bool,
    /// Whether no group of the biome's enemies comes near the target, so that this one is too weak.
    #[serde(default)]
    pub under_budget: bool,
    /// The rolled CR.
    pub cr: Decimal,
    /// The biome that the enemies come from: the fallback, if none lives in the cell's.
    pub habitat: Biome,
    /// How the target was set and the group was costed.
    pub budget: Budget,
    /// The tier's budget for this party.
    pub xp_budget: XpBudget,
    /// The least that a group should cost.
    pub min_cost: Decimal,
    /// The most that a group may cost.
    pub max_cost: Decimal,
}

impl Ruleset {
    /// Draws a small, mixed group of the biome's enemies that costs about the target.
    ///
    /// It never costs more than `max_share` of the target. It costs at least `min_share` if any
    /// group can, and otherwise as much as any can, marked `under_budget`. If no group is cheap
    /// enough, the result is the weakest enemy alone, marked `over_budget`.
    ///
    /// # Errors
    /// If the CR is not above 0, or it or the party is past the [`limits`].
    pub fn encounter(
        &self,
        input: &EncounterInput,
        rng: &mut impl Rng,
    ) -> Result<Encounter, RuleError> {
        let EncounterInput {
            cr,
            biome,
            party,
            budget,
        } = *input;
        if cr <= Decimal::ZERO {
            return Err(RuleError::out_of_range(
                "cr",
                "above 0 (CR 0 has no encounters)",
                cr,
            ));
        }
        within("cr", cr, Decimal::ZERO..=limits::CR.into())?;
        let tier = self.tier(cr);
        let xp_budget = self.xp_budget(tier, party)?;
        let target = Target::new(&self.encounters, budget, &xp_budget, cr);
        let habitat = self.habitat(biome);
        let drawn = habitat.market(budget).draw(target.costs, rng);
        let over_budget = drawn.is_none();
        let members = drawn.unwrap_or_else(|| vec![0]);
        let group = self.group_of(members.iter().map(|&index| habitat.resident(index)))?;
        let cost = match budget {
            Budget::Party | Budget::Land => group.effective_cr,
            Budget::Xp => group.xp.into(),
        };
        Ok(Encounter {
            tier,
            target: target.value,
            group,
            over_budget,
            under_budget: cost < target.min_cost,
            cr,
            habitat: habitat.biome,
            budget,
            xp_budget,
            min_cost: target.min_cost,
            max_cost: target.max_cost,
        })
    }
}

impl Encounter {
    /// The arithmetic, line by line.
    pub fn steps(&self) -> Vec<Step> {
        let (cr, party_cr) = (num(self.cr), num(self.xp_budget.cr));
        let [xp_step, cr_step] = self.xp_budget.step_pair();
        let mut steps = vec![Step::new("Tier", format!("CR {cr}"), self.tier), xp_step];
        let (formula, unit) = match self.budget {
            Budget::Party => ("the budget's CR".to_owned(), "CR"),
            Budget::Land => (
                format!("max({party_cr} for the party, {cr} for the land)"),
                "CR",
            ),
            Budget::Xp => ("the XP budget".to_owned(), "XP"),
        };
        if self.budget != Budget::Xp {
            steps.push(cr_step);
        }
        steps.push(Step::new("Target", formula, num(self.target)));
        let (habitat, min, max) = (spaced(self.habitat), num(self.min_cost), num(self.max_cost));
        let choice = if self.over_budget {
            format!("the weakest of the {habitat}, as none is within {max} {unit}")
        } else if self.under_budget {
            format!("under the target, as no group of the {habitat} costs {min} to {max} {unit}")
        } else {
            format!("from the {habitat}, aiming at {min} to {max} {unit}")
        };
        steps.push(Step::new("Enemies", choice, self.group.enemies.join(", ")));
        steps.extend(self.group.steps());
        steps
    }
}
