//! What an aim did and how that was worked out, and the news of a stale sentence.

use wordlight_core::facts::{self, Aid, Cause, Change, Stale, StrikeReport};
use wordlight_core::percent;
use wordlight_rules::{Decimal, Step};

use super::Teller;
use crate::view::AidReport;

impl Teller<'_> {
    pub(super) fn aid_report(&self, report: &StrikeReport) -> Option<AidReport> {
        let (scene, arithmetic) = report.scene.aid.zip(report.aid.as_ref())?;
        let effect = scene.effect?;
        let (id, step, amount) = match effect {
            Aid::Healed { amount } => ("aid-healed", "step-healing", amount),
            Aid::Warded {
                stops,
                steps_in: true,
                ..
            } => ("aid-stepped-in", "step-stopped", percent(stops)),
            Aid::Warded { stops, .. } => ("aid-warded", "step-stopped", percent(stops)),
            Aid::Hindered {
                opening,
                misses: true,
            } => ("aid-blinded", "step-opening", percent(opening)),
            Aid::Hindered { opening, .. } => ("aid-hindered", "step-opening", percent(opening)),
            Aid::Swayed { by, will: 0 } => ("aid-persuaded", "step-will", by),
            Aid::Swayed { by, .. } => ("aid-swayed", "step-will", by),
        };
        let will = match effect {
            Aid::Swayed { will, .. } => will,
            _ => 0,
        };
        let text = say!(
            self.pack,
            id,
            hero = self.hero(report.scene.hero),
            friend = self.hero(scene.friend),
            foe = self.words.called(&report.scene.foe),
            amount = amount,
            percent = amount,
            by = amount,
            will = will
        );
        let firm =
            matches!(effect, Aid::Warded { firm: true, .. }).then(|| say!(self.pack, "aid-firm"));
        Some(AidReport {
            aim: scene.aim,
            friend: scene.helped(),
            strength: arithmetic.strength,
            power: arithmetic.power,
            amount,
            text,
            notes: firm.into_iter().chain(self.bribe(arithmetic)).collect(),
            modifiers: self.modifiers(&arithmetic.modifiers),
            steps: vec![
                self.power_step(report.judgement.feasibility, arithmetic),
                self.effect_step(step, arithmetic, amount),
            ],
        })
    }

    /// It names a word from the deck where the fight offers one.
    pub(super) fn stale(&self, Stale { fights, keeps }: Stale) -> String {
        let news = say!(
            self.pack,
            "stale-sentence",
            fights = fights,
            percent = percent(keeps)
        );
        let Some(word) = self
            .game
            .skirmish()
            .ok()
            .and_then(|it| it.due_words().next())
        else {
            return news;
        };
        let nudge = say!(self.pack, "stale-try-word", word = word);
        say!(self.pack, "narration-line", opening = news, result = nudge)
    }

    fn bribe(&self, arithmetic: &facts::AidReport) -> Option<String> {
        let counts = arithmetic
            .modifiers
            .iter()
            .any(|it| it.cause == Cause::Bribe);
        let id = if counts {
            "aid-bribe"
        } else {
            "aid-bribe-too-dear"
        };
        Some(say!(self.pack, id, coin = arithmetic.price?))
    }

    fn power_step(&self, feasibility: Decimal, arithmetic: &facts::AidReport) -> Step {
        let factors = arithmetic
            .modifiers
            .iter()
            .filter_map(|it| match it.change {
                Change::PowerTimes(factor) => Some(factor),
                _ => None,
            });
        let factors: Vec<_> = [feasibility, arithmetic.strength]
            .into_iter()
            .chain(factors)
            .collect();
        let is_capped = factors.iter().product::<Decimal>() > Decimal::ONE;
        Step {
            label: say!(self.pack, "step-power"),
            formula: self.at_most(product(factors), is_capped.then_some("1")),
            value: arithmetic.power.to_string(),
        }
    }

    fn effect_step(&self, label: &str, arithmetic: &facts::AidReport, amount: u32) -> Step {
        let base = arithmetic.base.map(Decimal::from);
        let factors: Vec<_> = (base.into_iter().chain(arithmetic.shares.iter().copied()))
            .chain([arithmetic.power])
            .collect();
        let (formula, is_capped, value) = match arithmetic.whole() {
            Some(whole) => {
                let formula = say!(self.pack, "formula-rounded-up", product = product(factors));
                (formula, whole > amount, amount.to_string())
            }
            None => {
                let is_capped = percent(factors.iter().product()) > amount;
                (
                    product(factors),
                    is_capped,
                    Decimal::new(amount.into(), 2).normalize().to_string(),
                )
            }
        };
        Step {
            label: say!(self.pack, label),
            formula: self.at_most(formula, is_capped.then_some(&value)),
            value,
        }
    }

    fn at_most(&self, product: String, most: Option<&str>) -> String {
        match most {
            Some(most) => say!(self.pack, "formula-at-most", product = product, most = most),
            None => product,
        }
    }
}

fn product(factors: Vec<Decimal>) -> String {
    Vec::from_iter(factors.iter().map(|it| it.normalize().to_string())).join(" × ")
}
