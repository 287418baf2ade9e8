//! An enemy's turn.

use std::slice;

use wordlight_rules::{Decimal, RuleError, Stat};

use super::narrator::Material;
use super::sum::{Sum, mean_luck};
use super::{Intent, Skirmish};
use crate::content::{Content, Move, Trait};
use crate::hero::Disease;
use crate::party::Party;
use crate::refusal::require;
use crate::share::{is_share, share_of};
use crate::turn::Turn;
use crate::{BlowReport, EventKind, FoeChange, Refusal, Rulebook};

const MAX_INVENTED_BYTES: usize = 1000;

impl Party {
    pub fn is_guarded(&self, target: usize) -> bool {
        self.standing().any(|index| {
            let hero = &self.heroes[index];
            hero.status.guarding && (index == target || hero.class.guards_party)
        })
    }

    /// Who a move aimed at `target` will hit: a fallen hero is passed over.
    pub fn victim(&self, target: usize) -> usize {
        self.standing()
            .find(|&hero| hero >= target)
            .or(self.standing().next())
            .unwrap_or(target)
    }
}

impl Skirmish {
    pub(super) fn foe_turn(&mut self, turn: &mut Turn, index: usize) -> Result<(), RuleError> {
        match self.foes[index].intent.clone() {
            Intent::Attack { action, target } => {
                let target = turn.run.party.victim(target);
                let parried = action.heavy && turn.run.party.is_guarded(target);
                for _ in 0..self.foes[index].attacks_per_turn() {
                    if turn.run.party.heroes[target].is_standing() {
                        self.land_blow(turn, index, &action, target)?;
                    }
                }
                self.foes[index].marks.shaken = false;
                if parried {
                    self.foes[index].intent = Intent::Recover;
                    self.announce(turn, index, FoeChange::Staggered);
                    return Ok(());
                }
            }
            Intent::Lumber | Intent::Recover => self.announce(turn, index, FoeChange::Waited),
            Intent::Flee => {
                self.foes[index].marks.fled = true;
                self.announce(turn, index, FoeChange::Fled);
            }
        }
        self.foes[index].plan(&turn.run.party, &mut turn.run.rng);
        Ok(())
    }

    /// About what an enemy's announced move will deal, as things stand.
    pub fn foresee(&self, book: &Rulebook, party: &Party, index: usize) -> u32 {
        let foe = &self.foes[index];
        let Intent::Attack { action, target } = &foe.intent else {
            return 0;
        };
        let mut sum = self.blow(&book.content, party, index, action, party.victim(*target));
        let damage = sum
            .work_out(&book.rules, mean_luck(&book.rules))
            .map_or(0, |(_, damage)| damage);
        damage.saturating_mul(foe.attacks_per_turn())
    }

    pub(super) fn invent(
        &mut self,
        index: usize,
        text: &str,
        feasibility: Decimal,
        potential_damage: Decimal,
    ) -> Result<(), Refusal> {
        self.target(index)?;
        require(
            is_share(feasibility) && is_share(potential_damage),
            Refusal::JudgementRange,
        )?;
        require(
            (1..=MAX_INVENTED_BYTES).contains(&text.trim().len()),
            Refusal::BadMove,
        )?;
        let Intent::Attack { action, .. } = &mut self.foes[index].intent else {
            return Err(Refusal::NoMoveToReplace);
        };
        action.feasibility = feasibility.min(action.feasibility);
        action.potential_damage = potential_damage.min(action.potential_damage);
        action.lines = vec![text.trim().to_owned()];
        Ok(())
    }

    fn blow(
        &self,
        content: &Content,
        party: &Party,
        index: usize,
        action: &Move,
        target: usize,
    ) -> Sum {
        let foe = &self.foes[index];
        let defense = party.heroes[target].stat(Stat::Defense, content);
        let mut sum = Sum::new(
            foe.stats.attack,
            defense,
            action.feasibility,
            action.potential_damage,
        );
        let has_ally = self.foes.iter().filter(|foe| foe.is_standing()).count() > 1;
        for feature in &foe.page.traits {
            let name = feature.name();
            match *feature {
                Trait::PackHunter { attack } if has_ally => sum.raise_attack(name, attack),
                Trait::Rage { attack, .. } if foe.marks.enraged => sum.raise_attack(name, attack),
                Trait::Reckless { attack, .. } => sum.raise_attack(name, attack),
                Trait::Spellcaster { pierce } if action.spell => {
                    sum.lower_defense(name, share_of(defense, pierce));
                }
                _ => {}
            }
        }
        if party.resolve > 0 {
            sum.raise_defense("Resolve", party.resolve);
        }
        if party.assisted {
            sum.scale_potential("Assist", content.assist.enemy_moves);
        }
        if foe.marks.shaken {
            sum.scale_potential("Shaken", content.combat.shaken);
        }
        if party.is_guarded(target) {
            sum.scale_potential("Guard", content.combat.guard);
        }
        sum
    }

    fn land_blow(
        &mut self,
        turn: &mut Turn,
        index: usize,
        action: &Move,
        target: usize,
    ) -> Result<(), RuleError> {
        let (rules, party) = (&turn.book.rules, &mut turn.run.party);
        let mut sum = self.blow(&turn.book.content, party, index, action, target);
        let (breakdown, damage) = sum.work_out(rules, rules.random_factor(&mut turn.run.rng))?;
        let guarded = party.is_guarded(target);
        let hero = &mut party.heroes[target];
        hero.hp = hero.hp.saturating_sub(damage);
        let report = BlowReport {
            foe: index,
            hero: target,
            name: action.name.clone(),
            guarded,
            modifiers: sum.modifiers,
            steps: breakdown.steps(),
            breakdown,
            damage,
            hp: hero.hp,
        };
        let line = self.narrate_blow(turn, action, &report);
        turn.emit(line, EventKind::FoeStruck(Box::new(report)));
        self.follow_through(turn, index, target, damage, action.bite && !guarded);
        Ok(())
    }

    /// What a blow that has landed brings with it: drained life, disease, a fallen hero.
    fn follow_through(
        &mut self,
        turn: &mut Turn,
        index: usize,
        target: usize,
        dealt: u32,
        bitten: bool,
    ) {
        for feature in self.foes[index].page.clone().traits.iter().copied() {
            let (foe, hero) = (&mut self.foes[index], &mut turn.run.party.heroes[target]);
            match feature {
                Trait::LifeDrain { share } => {
                    let drained = share_of(dealt, share).min(foe.max_hp - foe.hp);
                    foe.hp += drained;
                    if drained > 0 {
                        self.announce(turn, index, FoeChange::Drained);
                    }
                }
                Trait::Disease { damage, turns } if bitten && dealt > 0 && hero.is_standing() => {
                    let was_well = hero
                        .status
                        .disease
                        .replace(Disease { damage, turns })
                        .is_none();
                    if was_well {
                        let text = format!("The bite gives {} a fever.", hero.name);
                        turn.emit(text, EventKind::Infected { hero: target });
                    }
                }
                _ => {}
            }
        }
        let hero = &mut turn.run.party.heroes[target];
        if !hero.is_standing() {
            hero.status = <_>::default();
            let text = format!("{} falls.", hero.name);
            turn.emit(text, EventKind::HeroFell { hero: target });
        }
    }

    fn narrate_blow(&mut self, turn: &mut Turn, action: &Move, report: &BlowReport) -> String {
        let (content, hero) = (&turn.book.content, &turn.run.party.heroes[report.hero]);
        let lines = &content.narration;
        let results = match report.damage {
            0 => &lines.hero_unhurt,
            _ if report.hp == 0 => &lines.hero_falls,
            _ if report.guarded => &lines.hero_guarded,
            damage if damage < hero.max_hp(content) / 8 => &lines.hero_grazed,
            _ => &lines.hero_hit,
        };
        let by_name = format!("{{foe}} uses {}.", action.name);
        let material = Material {
            openings: if action.lines.is_empty() {
                slice::from_ref(&by_name)
            } else {
                &action.lines
            },
            own_results: &[],
            results,
            hero: &hero.name,
            foe: &self.foes[report.foe].called(),
        };
        self.narrator.tell(&material, &mut turn.run.rng)
    }
}
