//! What a group of enemies is worth.

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::habitat::Resident;
use crate::step::num;
use crate::tables::{RewardRules, multiplier_for};
use crate::{RuleError, Ruleset, Step};

/// A group's danger and reward, with every number that went into them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Group {
    /// The enemies' names.
    pub enemies: Vec<String>,
    /// The sum of their CRs times the multiplier for their number.
    pub effective_cr: Decimal,
    /// The sum of their XP.
    pub xp: u32,
    /// That XP in coin.
    pub coin: u32,
    /// Each one's CR.
    pub enemy_crs: Vec<Decimal>,
    /// Each one's XP.
    pub enemy_xp: Vec<u32>,
    /// The multiplier for their number.
    pub multiplier: Decimal,
    /// The XP that makes one coin.
    pub xp_per_coin: u32,
}

impl RewardRules {
    pub(crate) fn xp_for(&self, cr: Decimal) -> u32 {
        let reached = self.xp.partition_point(|row| row.cr <= cr);
        let Some(row) = self.xp.get(reached.saturating_sub(1)) else {
            return 0;
        };
        if reached < self.xp.len() {
            return row.xp;
        }
        let extra_crs = (cr - row.cr).to_u32().unwrap_or(u32::MAX);
        row.xp
            .saturating_add(extra_crs.saturating_mul(self.xp_per_extra_cr))
    }
}

impl Ruleset {
    /// The XP for defeating an enemy of this CR. Below the table, it is the first row's.
    pub fn xp_for(&self, cr: Decimal) -> u32 {
        self.rewards.xp_for(cr)
    }

    /// The coin for a group's total XP, rounded down.
    pub fn coin_for(&self, xp: u32) -> u32 {
        xp / self.rewards.xp_per_coin
    }

    /// The effective CR, XP and coin of the named enemies together.
    ///
    /// # Errors
    /// If a name is unknown, or the group is empty or larger than the ruleset allows.
    pub fn group(&self, names: &[impl AsRef<str>]) -> Result<Group, RuleError> {
        self.group_multiplier(names.len())?;
        let member = |name: &str| {
            Ok(Resident::new(
                name,
                self.enemy("enemies", name)?,
                &self.rewards,
            ))
        };
        let members = names.iter().map(|name| member(name.as_ref()));
        self.group_of(members.collect::<Result<Vec<_>, RuleError>>()?.iter())
    }

    pub(super) fn group_of<'a>(
        &self,
        members: impl ExactSizeIterator<Item = &'a Resident> + Clone,
    ) -> Result<Group, RuleError> {
        let multiplier = self.group_multiplier(members.len())?;
        let enemy_crs: Vec<_> = members.clone().map(|member| member.cr).collect();
        let enemy_xp: Vec<_> = members.clone().map(|member| member.xp).collect();
        let xp = enemy_xp.iter().sum();
        Ok(Group {
            enemies: members.map(|member| member.name.clone()).collect(),
            effective_cr: (enemy_crs.iter().sum::<Decimal>() * multiplier).normalize(),
            xp,
            coin: self.coin_for(xp),
            enemy_crs,
            enemy_xp,
            multiplier,
            xp_per_coin: self.rewards.xp_per_coin,
        })
    }

    fn group_multiplier(&self, size: usize) -> Result<Decimal, RuleError> {
        let rows = &self.encounters.group_multipliers;
        u32::try_from(size)
            .ok()
            .and_then(|size| multiplier_for(rows, size))
            .ok_or_else(|| {
                let largest = rows.last().map_or(0, |row| row.up_to);
                RuleError::out_of_range("enemies", format!("from 1 to {largest} names"), size)
            })
    }
}

impl Group {
    /// The arithmetic, line by line.
    pub fn steps(&self) -> Vec<Step> {
        let crs: Vec<_> = self.enemy_crs.iter().copied().map(num).collect();
        let xp: Vec<_> = self.enemy_xp.iter().copied().map(num).collect();
        let sum = if crs.len() > 1 {
            format!("({})", crs.join(" + "))
        } else {
            crs.concat()
        };
        vec![
            Step::new(
                "Effective CR",
                format!("{sum} × {}", num(self.multiplier)),
                num(self.effective_cr),
            ),
            Step::new("XP", xp.join(" + "), self.xp),
            Step::new(
                "Coin",
                format!("{} ÷ {}, rounded down", self.xp, self.xp_per_coin),
                self.coin,
            ),
        ]
    }
}
