//! An enemy's turn.

use wordlight_rules::{Decimal, RuleError, Stat};

use super::sum::{Sum, mean_luck};
use super::{Attack, Intent, Skirmish, release_dice};
use crate::content::{Beat, Trait};
use crate::facts::{BlowReport, BlowScene, Cause, Event, Fact, FoeChange, Twist};
use crate::input::{Refusal, require};
use crate::party::{Disease, Party, Status};
use crate::rulebook::Rulebook;
use crate::share::{is_share, share_of};
use crate::turn::Turn;

const MAX_INVENTED_BYTES: usize = 1000;

impl Skirmish {
    pub(super) fn foe_turn(&mut self, turn: &mut Turn, index: usize) -> Result<(), RuleError> {
        match self.foes[index].intent.clone() {
            Intent::Attack { action, target } => {
                if self.attack(turn, index, &action, target)? {
                    self.foes[index].intent = Intent::Recover;
                    self.announce(turn, index, FoeChange::Staggered);
                    self.follow_rule(turn, index);
                    return Ok(());
                }
            }
            Intent::Miss => self.announce_twist(turn, index, Twist::Missed, 0),
            Intent::Lumber | Intent::Recover => self.announce(turn, index, FoeChange::Waited),
            Intent::Flee => {
                self.foes[index].marks.fled = true;
                self.announce(turn, index, FoeChange::Fled);
            }
        }
        self.follow_rule(turn, index);
        self.foes[index].plan(turn);
        Ok(())
    }

    /// Lands each blow of a move, and tells whether it was a heavy one that was parried.
    fn attack(
        &mut self,
        turn: &mut Turn,
        index: usize,
        action: &Attack,
        target: usize,
    ) -> Result<bool, RuleError> {
        let party = &turn.run.party;
        let victim = party.victim(target);
        let receiver = party.receiver(victim);
        let is_met = party.is_guarded(receiver, &turn.book.content)
            || party.heroes[victim]
                .status
                .ward
                .is_some_and(|ward| ward.firm);
        for _ in 0..self.foes[index].attacks_per_turn(turn.book) {
            if turn.run.party.heroes[receiver].is_standing() {
                self.land_blow(turn, index, action, victim)?;
            }
        }
        turn.run.party.heroes[victim].status.ward = None;
        self.foes[index].marks.shaken = false;
        Ok(action.heavy && is_met)
    }

    /// About what an enemy's announced move will deal, as things stand.
    pub fn foresee(&self, book: &Rulebook, party: &Party, index: usize) -> u32 {
        let foe = &self.foes[index];
        let Intent::Attack { action, target } = &foe.intent else {
            return 0;
        };
        let mut sum = self.blow(book, party, index, action, party.victim(*target));
        let damage = sum
            .work_out(&book.rules, mean_luck(&book.rules))
            .map_or(0, |(_, damage)| damage);
        damage.saturating_mul(foe.attacks_per_turn(book))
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
        action.invented = Some(text.trim().to_owned());
        Ok(())
    }

    fn blow(
        &self,
        book: &Rulebook,
        party: &Party,
        index: usize,
        action: &Attack,
        victim: usize,
    ) -> Sum {
        let (foe, content, target) = (&self.foes[index], &book.content, party.receiver(victim));
        let defense = party.heroes[target].stat(Stat::Defense, content);
        let mut sum = Sum::new(
            foe.stats.attack,
            defense,
            action.feasibility,
            action.potential_damage,
        );
        let has_ally = self.foes.iter().filter(|foe| foe.is_standing()).count() > 1;
        for &feature in &foe.page(book).traits {
            let cause = Cause::Trait(feature);
            match feature {
                Trait::PackHunter { attack } if has_ally => sum.raise_attack(cause, attack),
                Trait::Rage { attack, .. } if foe.marks.enraged => sum.raise_attack(cause, attack),
                Trait::Reckless { attack, .. } => sum.raise_attack(cause, attack),
                Trait::Spellcaster { pierce } if action.spell => {
                    sum.lower_defense(cause, share_of(defense, pierce));
                }
                _ => {}
            }
        }
        if let (Some(chapter), by @ 1..) = (foe.chapter(), foe.might(book).attack) {
            sum.raise_attack(Cause::Lair(chapter), by);
        }
        if foe.marks.gathered > 0 {
            sum.raise_attack(Cause::Rule(foe.rule(book)), foe.marks.gathered);
        }
        if party.resolve > 0 {
            sum.raise_defense(Cause::Resolve, party.resolve);
        }
        if party.assisted {
            sum.scale_potential(Cause::Assist, content.assist.enemy_moves);
        }
        if foe.marks.shaken {
            sum.scale_potential(Cause::Shaken, content.combat.shaken);
        }
        if party.is_guarded(target, content) {
            sum.scale_potential(Cause::Guard, content.combat.guard);
        }
        if let Some(ward) = party.heroes[victim].status.ward {
            sum.scale_potential(Cause::Ward, Decimal::ONE - ward.stops);
        }
        sum
    }

    fn land_blow(
        &mut self,
        turn: &mut Turn,
        index: usize,
        action: &Attack,
        victim: usize,
    ) -> Result<(), RuleError> {
        let (rules, party) = (&turn.book.rules, &mut turn.run.party);
        let (target, ward) = (party.receiver(victim), party.heroes[victim].status.ward);
        let mut sum = self.blow(turn.book, party, index, action, victim);
        let (breakdown, damage) = sum.work_out(rules, rules.random_factor(&mut turn.run.rng))?;
        let guarded = party.is_guarded(target, &turn.book.content);
        let hero = &mut party.heroes[target];
        hero.hp = hero.hp.saturating_sub(damage);
        let scene = BlowScene {
            hero: target,
            foe: self.foes[index].name.clone(),
            kind: self.foes[index].kind.clone(),
            action: action.index,
            invented: action.invented.clone(),
            result: match damage {
                0 => Beat::HeroUnhurt,
                _ if hero.hp == 0 => Beat::HeroFalls,
                _ if guarded => Beat::HeroGuarded,
                _ if damage < hero.max_hp(&turn.book.content) / 8 => Beat::HeroGrazed,
                _ => Beat::HeroHit,
            },
            protector: ward.map(|ward| ward.by),
            spared: (target != victim).then_some(victim),
        };
        let report = BlowReport {
            scene,
            foe: index,
            guarded,
            modifiers: sum.modifiers,
            breakdown,
            damage,
            hp: hero.hp,
        };
        release_dice::draw_for_blow(turn, &report.scene);
        turn.emit(Event::FoeStruck(Box::new(report)));
        self.follow_through(
            turn,
            index,
            target,
            damage,
            action.bite && !guarded && ward.is_none(),
        );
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
        for &feature in &self.foes[index].page(turn.book).traits {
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
                        turn.emit(Fact::Infected { hero: target });
                    }
                }
                _ => {}
            }
        }
        let hero = &mut turn.run.party.heroes[target];
        if !hero.is_standing() {
            hero.status = Status {
                blessing: hero.status.blessing,
                ..Status::default()
            };
            turn.emit(Fact::HeroFell { hero: target });
        }
    }
}
