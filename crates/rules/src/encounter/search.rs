//! Finds a group whose cost lies in a window. This is a knapsack with repeats and a fixed count,
//! solved exactly on whole numbers, without listing the groups.

use std::cmp::{Reverse, max_by_key};
use std::ops::Range;

use rand::{Rng, RngExt};

use crate::exact::ONE;

/// Draws made in search of a group with no enemy twice.
const TRIES_FOR_A_MIX: usize = 4;

/// Bounds on a cost or on a sum of prices, both included.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    pub least: u64,
    pub most: u64,
}

impl Window {
    /// What is left to spend after `price`, which is at most `most`.
    fn after(self, price: u64) -> Self {
        Self {
            least: self.least.saturating_sub(price),
            most: self.most - price,
        }
    }
}

/// Enemies' prices. A group costs the sum of its prices times the multiplier for its size.
/// Every field is in ten-thousandths.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Market {
    /// In rising order.
    pub prices: Vec<u64>,
    /// For a group of one, of two, and so on up to the largest.
    pub multipliers: Vec<u64>,
    pub extra_enemy_chance: u64,
}

/// A group size, and the sums of prices that suit it.
#[derive(Clone, Copy)]
struct Plan {
    size: u64,
    sums: Window,
}

impl Market {
    /// Draws a group as indices into the prices, dearest first. None if every group is too dear.
    pub fn draw(&self, costs: Window, rng: &mut impl Rng) -> Option<Vec<usize>> {
        let smallest = self.smallest_plan(costs)?;
        let group = self.pick_mixed(smallest, rng)?;
        if rng.random_range(0..ONE) < self.extra_enemy_chance
            && let Some(plan) = self.plan(smallest.size + 1, costs)
            && self.can_fill(plan.size, plan.sums)
            && let Some(larger) = self.pick_mixed(plan, rng)
            && kinds_in(&larger) > kinds_in(&group)
        {
            return Some(larger);
        }
        Some(group)
    }

    fn multiplier(&self, size: u64) -> Option<u64> {
        self.multipliers.get(size as usize - 1).copied()
    }

    fn plan(&self, size: u64, costs: Window) -> Option<Plan> {
        let multiplier = self.multiplier(size)?;
        Some(Plan {
            size,
            sums: Window {
                least: costs.least.div_ceil(multiplier),
                most: costs.most / multiplier,
            },
        })
    }

    /// The smallest size that reaches the window, or else the one that comes nearest from below.
    fn smallest_plan(&self, costs: Window) -> Option<Plan> {
        let mut nearest: Option<(u64, Plan)> = None;
        for mut plan in (1..).map_while(|size| self.plan(size, costs)) {
            let Some(sum) = fill(&self.prices, plan.size, plan.sums).sum else {
                break;
            };
            if sum >= plan.sums.least {
                return Some(plan);
            }
            let cost = sum * self.multiplier(plan.size)?;
            if nearest.is_none_or(|(best, _)| cost > best) {
                plan.sums.least = sum;
                nearest = Some((cost, plan));
            }
        }
        nearest.map(|(_, plan)| plan)
    }

    fn can_fill(&self, slots: u64, sums: Window) -> bool {
        fill(&self.prices, slots, sums)
            .sum
            .is_some_and(|sum| sum >= sums.least)
    }

    /// The enemies that are neither too cheap nor too dear to be joined by `others` more.
    fn candidates(&self, others: u64, sums: Window) -> Range<usize> {
        let rest_at = |price: Option<&u64>| price.map_or(0, |price| price * others);
        let (least, most) = (rest_at(self.prices.first()), rest_at(self.prices.last()));
        let start = self
            .prices
            .partition_point(|price| price + most < sums.least);
        start
            ..self
                .prices
                .partition_point(|price| price + least <= sums.most)
    }

    /// The most mixed of a few picks.
    fn pick_mixed(&self, plan: Plan, rng: &mut impl Rng) -> Option<Vec<usize>> {
        let most_kinds = self
            .candidates(plan.size - 1, plan.sums)
            .len()
            .min(plan.size as usize);
        let mut best = self.pick(plan, rng)?;
        for _ in 1..TRIES_FOR_A_MIX {
            if kinds_in(&best) == most_kinds {
                break;
            }
            best = max_by_key(best, self.pick(plan, rng)?, |group| kinds_in(group));
        }
        Some(best)
    }

    /// Picks one enemy at a time, at random among those that leave the rest possible, and one not
    /// yet in the group where there is one.
    fn pick(&self, plan: Plan, rng: &mut impl Rng) -> Option<Vec<usize>> {
        let mut group = Vec::with_capacity(plan.size as usize);
        let mut sums = plan.sums;
        for later in (0..plan.size).rev() {
            let Range { start, end } = self.candidates(later, sums);
            let first = rng.random_range(start..end);
            let candidates = (first..end).chain(start..first);
            let fits = |&index: &usize| self.can_fill(later, sums.after(self.prices[index]));
            let fresh = candidates
                .clone()
                .filter(|index| !group.contains(index))
                .find(fits);
            let chosen =
                fresh.or_else(|| candidates.filter(|index| group.contains(index)).find(fits))?;
            sums = sums.after(self.prices[chosen]);
            group.push(chosen);
        }
        group.sort_unstable_by_key(|&index| Reverse(index));
        Some(group)
    }
}

/// How many different enemies a sorted group has.
fn kinds_in(group: &[usize]) -> usize {
    group.chunk_by(|a, b| a == b).count()
}

struct Fill {
    /// A sum within the window if there is one, or else the largest below it.
    sum: Option<u64>,
    /// If the sum is below the window: no better one appears until `most` rises by this much.
    shortfall: u64,
}

/// Fills `slots` with prices, repeats allowed, by branch and bound from the dearest down.
fn fill(prices: &[u64], slots: u64, sums: Window) -> Fill {
    let (Some(later), Some(&cheapest)) = (slots.checked_sub(1), prices.first()) else {
        return Fill {
            sum: Some(0),
            shortfall: u64::MAX,
        };
    };
    let reserve = later * cheapest;
    let mut affordable = prices.partition_point(|price| price + reserve <= sums.most);
    let mut shortfall = prices
        .get(affordable)
        .map_or(u64::MAX, |price| price + reserve - sums.most);
    let mut best = None;
    while let Some(&price) = prices[..affordable].last() {
        if best.is_some_and(|best| best >= sums.least || best >= price * slots) {
            break;
        }
        let rest = fill(&prices[..affordable], later, sums.after(price));
        best = best.max(rest.sum.map(|rest| price + rest));
        // A price that saves less than the rest fell short by cannot do better. Skipping those
        // keeps the search short when many enemies have nearly the same price.
        affordable = prices[..affordable].partition_point(|other| price - other >= rest.shortfall);
        shortfall = shortfall.min(rest.shortfall - (price - prices[affordable]));
    }
    Fill {
        sum: best,
        shortfall,
    }
}
