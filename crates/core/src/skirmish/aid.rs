//! Actions that heal, protect, hinder or parley: their power, and what it brings about.

use rust_decimal::prelude::ToPrimitive;
use serde::{Deserialize, Serialize};
use wordlight_rules::{Aim, Decimal, Harm, Stat};

use super::{Foe, Intent, Skirmish};
use crate::content::Rate;
use crate::facts::{Aid, AidReport, AidScene, Cause, Change, FoeChange, Modifier, Reason};
use crate::party::{Party, Ward};
use crate::rulebook::Rulebook;
use crate::turn::Turn;

/// Below this power an aim does nothing, since its effects round up.
const LEAST_POWER: Decimal = Decimal::from_parts(5, 0, 0, false, 2);

/// One earlier use of an aim, on the hero or the enemy at this place.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Use(Aim, usize);

/// An aim, as far as it has been read and judged.
pub(super) struct Effort {
    pub aim: Aim,
    pub rate: Rate,
    pub feasibility: Decimal,
    pub strength: Decimal,
    pub friend: usize,
    pub target: usize,
    pub offers_coin: bool,
    /// The harm that the same action does to the target.
    pub damage: u32,
    /// What its words, its prop and its staleness multiply the power by.
    pub factors: Vec<(Cause, Decimal)>,
}

impl Use {
    fn of(aim: Aim, friend: usize, target: usize) -> Self {
        match aim {
            Aim::Heal | Aim::Protect => Self(aim, friend),
            _ => Self(aim, target),
        }
    }
}

impl Skirmish {
    /// How often an aim has had an effect on the hero, or the enemy, at this place.
    pub fn times_aided(&self, aim: Aim, whom: usize) -> usize {
        self.aids.iter().filter(|&&it| it == Use(aim, whom)).count()
    }

    /// What an effort would bring about, or why it would come to nothing.
    pub(super) fn weigh_aid(
        &self,
        book: &Rulebook,
        party: &Party,
        effort: &Effort,
    ) -> Result<(Aid, AidReport), Reason> {
        let (content, foe) = (&book.content, &self.foes[effort.target]);
        let (hero, friend) = (&party.heroes[self.acting], &party.heroes[effort.friend]);
        let mut report = self.power(effort);
        let firm = report.power >= content.aims.firm_from;
        let aid = match effort.aim {
            Aim::Heal if friend.missing_hp(content) == 0 => {
                return Err(Reason::Unhurt(friend.name.clone()));
            }
            Aim::Heal => Aid::Healed {
                amount: report
                    .of(friend.max_hp(content))
                    .min(friend.missing_hp(content)),
            },
            Aim::Protect if !friend.is_standing() => {
                return Err(Reason::Fallen(friend.name.clone()));
            }
            Aim::Protect => Aid::Warded {
                stops: report.share().min(Decimal::ONE),
                steps_in: hero.hp > friend.hp,
                firm,
            },
            Aim::Hinder => Aid::Hindered {
                opening: report.share(),
                misses: firm && matches!(foe.intent, Intent::Attack { .. }),
            },
            _ => {
                let will = foe.will(book).ok_or_else(|| foe.deafness(book))?;
                let will = will.saturating_sub(effort.damage);
                report.add_terms(
                    book,
                    foe,
                    effort.offers_coin && self.can_bribe(book, party, effort.target),
                );
                report.price = effort.offers_coin.then(|| foe.bribe(book));
                let by = report.of(hero.stat(Stat::Attack, content)).min(will);
                Aid::Swayed {
                    by,
                    will: will - by,
                }
            }
        };
        let adds_nothing = match aid {
            Aid::Warded { stops, .. } => friend.status.ward.is_some_and(|held| held.stops > stops),
            Aid::Hindered { opening, misses } => {
                !misses && effort.damage == 0 && opening <= foe.marks.opening
            }
            Aid::Healed { .. } | Aid::Swayed { .. } => false,
        };
        if report.power < LEAST_POWER || adds_nothing {
            return Err(Reason::Feeble);
        }
        Ok((aid, report))
    }

    fn power(&self, effort: &Effort) -> AidReport {
        let Use(aim, whom) = Use::of(effort.aim, effort.friend, effort.target);
        let earlier = 0..self.times_aided(aim, whom);
        let fading = earlier.fold(Decimal::ONE, |kept, _| {
            (kept * effort.rate.fading).round_dp(2)
        });
        let factors = effort
            .factors
            .iter()
            .cloned()
            .chain([(Cause::Fading, fading)]);
        let mut power = effort.feasibility * effort.strength;
        let mut modifiers = Vec::new();
        for (cause, factor) in factors.filter(|&(_, factor)| factor != Decimal::ONE) {
            power *= factor;
            modifiers.push(Modifier {
                cause,
                change: Change::PowerTimes(factor.normalize()),
            });
        }
        AidReport {
            strength: effort.strength,
            modifiers,
            power: power.min(Decimal::ONE).round_dp(2).normalize(),
            shares: vec![effort.rate.share],
            base: None,
            price: None,
        }
    }

    pub(super) fn give_aid(
        &mut self,
        turn: &mut Turn,
        scene: AidScene,
        target: usize,
        offers_coin: bool,
    ) {
        let Some(aid) = scene.effect else { return };
        self.aids.push(Use::of(scene.aim, scene.friend, target));
        let bribes = offers_coin && self.can_bribe(turn.book, &turn.run.party, target);
        let (party, foe) = (&mut turn.run.party, &mut self.foes[target]);
        match aid {
            Aid::Healed { amount } => {
                party.heroes[scene.friend].status.disease = None;
                turn.heal(scene.friend, amount);
            }
            Aid::Warded {
                stops,
                steps_in,
                firm,
            } => {
                let by = self.acting;
                party.heroes[scene.friend].status.ward = Some(Ward {
                    by,
                    stops,
                    steps_in,
                    firm,
                });
                party.heroes[self.acting].status.riposte = true;
            }
            Aid::Hindered { opening, misses } => {
                foe.marks.opening = opening;
                if misses && matches!(foe.intent, Intent::Attack { .. }) {
                    foe.intent = Intent::Miss;
                } else if foe.intent == Intent::Flee && foe.is_standing() {
                    foe.intent = Intent::Recover;
                    self.announce(turn, target, FoeChange::Staggered);
                }
                self.scatter_gathered(turn, target);
            }
            Aid::Swayed { by, .. } => {
                foe.marks.promised |= bribes;
                foe.marks.swayed = foe.marks.swayed.saturating_add(by);
            }
        }
    }
}

impl AidReport {
    fn add_terms(&mut self, book: &Rulebook, foe: &Foe, bribes: bool) {
        let terms = &book.content.surrender;
        let is_weak = foe.page(book).weak_to.contains(&Harm::Words);
        for (holds, cause, share) in [
            (is_weak, Cause::Weakness, terms.weakness),
            (bribes, Cause::Bribe, terms.bribe),
        ] {
            if holds {
                self.shares.push(share);
                self.modifiers.push(Modifier {
                    cause,
                    change: Change::WearTimes(share),
                });
            }
        }
    }

    fn product(&self) -> Decimal {
        self.shares.iter().product::<Decimal>() * self.power
    }

    fn share(&self) -> Decimal {
        self.product().round_dp(2).normalize()
    }

    fn of(&mut self, base: u32) -> u32 {
        self.base = Some(base);
        self.whole().unwrap_or_default()
    }

    /// `base × share × power`, rounded up, before it is held to what there is to heal or to wear away.
    pub fn whole(&self) -> Option<u32> {
        let whole = (Decimal::from(self.base?) * self.product()).ceil();
        Some(whole.to_u32().unwrap_or(u32::MAX))
    }
}
