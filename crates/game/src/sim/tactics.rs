//! What a simulated player means to do on a turn of a skirmish.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use wordlight_core::content::{BossRule, ItemKind, Reaction};
use wordlight_core::{Choice, Foe, Game, Intent, Party, Refusal, Skirmish};
use wordlight_rules::{Aim, Harm, Stat};

use super::Manner;
use super::player::Player;
use super::writer::answer;

/// A player who keeps to one aim gives it up for this fight after this many actions a hero.
const PATIENCE: usize = 12;
/// How often a player talks to a boss that has begun to listen.
const PLEAS: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Plan {
    Attack(Harm),
    UseProp(String),
    /// With the hero to heal or protect.
    Aid(Aim, usize),
}

impl Player<'_> {
    /// Drinks when about to fall, and otherwise writes or guards.
    pub(super) fn fight(&mut self) -> Result<(), Refusal> {
        let (game, skirmish) = (&self.game, self.game.skirmish()?);
        if let Some(drink) = last_resort(game, skirmish) {
            return self.send(drink);
        }
        let weakest = weakest(skirmish).ok_or(Refusal::NoSuchTarget)?;
        if let Some(boss) = skirmish.riddler(game.book()).filter(|_| self.knows_answer) {
            return self.send(answer(boss));
        }
        let is_careful = self.rng.random_bool(self.habits.caution);
        let guards = is_careful && faces_heavy_move(skirmish, game.party());
        let aid = match self.manner {
            Manner::Mixed => self.timely_aid(weakest, is_careful)?,
            Manner::Only(aim) => self.only(aim, weakest)?,
            Manner::Paster => None,
        };
        if let Some((target, plan)) = aid
            && self.write(target, &plan)?
        {
            return Ok(());
        }
        if guards || !self.attack(weakest)? {
            self.send(Choice::Defend)?;
        }
        Ok(())
    }

    fn attack(&mut self, target: usize) -> Result<bool, Refusal> {
        if let Some(prop) = self.prop(target)?
            && self.write(target, &Plan::UseProp(prop))?
        {
            return Ok(true);
        }
        let harm = self.harm(target)?;
        self.write(target, &Plan::Attack(harm))
    }

    /// Meets a heavy move, heals a bad wound, and now and then hinders a sturdy enemy or talks to one.
    fn timely_aid(
        &mut self,
        target: usize,
        is_careful: bool,
    ) -> Result<Option<(usize, Plan)>, Refusal> {
        let (game, skirmish) = (&self.game, self.game.skirmish()?);
        let (party, book, foe) = (game.party(), game.book(), &skirmish.foes[target]);
        let is_fresh = |aim, whom| {
            book.content().aims.rate(aim).is_some() && skirmish.times_aided(aim, whom) == 0
        };
        let mut victims = skirmish
            .foes
            .iter()
            .filter_map(|foe| foe.heavy_victim(party));
        let threatened = victims.find(|&hero| party.heroes[hero].status.ward.is_none());
        let wounded = (0..party.heroes.len()).find(|&hero| {
            let (hp, most) = (
                party.heroes[hero].hp,
                party.heroes[hero].max_hp(book.content()),
            );
            hp < most / 2 && incoming(game, skirmish, hero) < most / 4 && is_fresh(Aim::Heal, hero)
        });
        let is_inventive = self.rng.random_bool(self.habits.invention);
        let attack = party.heroes[skirmish.acting].stat(Stat::Attack, book.content());
        let is_sturdy = foe.hp > attack && matches!(foe.intent, Intent::Attack { .. });
        let is_listening = |&it: &usize| {
            let foe = &skirmish.foes[it];
            foe.is_standing() && foe.marks.answered && skirmish.times_aided(Aim::Parley, it) < PLEAS
        };
        let listener = (0..skirmish.foes.len()).find(is_listening);
        let (aim, friend) = match (threatened, wounded) {
            (Some(hero), _) if is_careful => (Aim::Protect, hero),
            (_, Some(hero)) if is_careful => (Aim::Heal, hero),
            _ if is_careful && listener.is_some() => {
                return Ok(listener.map(|boss| (boss, Plan::Aid(Aim::Parley, skirmish.acting))));
            }
            _ if is_inventive && is_sturdy && is_fresh(Aim::Hinder, target) => {
                (Aim::Hinder, skirmish.acting)
            }
            _ if is_inventive
                && foe.will(book).is_some()
                && foe.marks.opening.is_zero()
                && is_fresh(Aim::Parley, target) =>
            {
                (Aim::Parley, skirmish.acting)
            }
            _ => return Ok(None),
        };
        let is_spent = aim == Aim::Protect && !is_fresh(aim, friend);
        Ok((!is_spent).then_some((target, Plan::Aid(aim, friend))))
    }

    /// The one aim, for as long as it has anything to work on. Writing finds out if it has faded away.
    fn only(&self, aim: Aim, weakest: usize) -> Result<Option<(usize, Plan)>, Refusal> {
        let (skirmish, book, party) = (self.game.skirmish()?, self.game.book(), self.game.party());
        let mut foes = skirmish
            .foes
            .iter()
            .enumerate()
            .filter(|(_, foe)| foe.is_standing());
        let (me, hero) = (skirmish.acting, &party.heroes[skirmish.acting]);
        let target = match aim {
            _ if skirmish.history.len() >= PATIENCE * party.heroes.len() => None,
            Aim::Heal => (hero.missing_hp(book.content()) > 0).then_some(weakest),
            Aim::Protect => hero.status.ward.is_none().then_some(weakest),
            Aim::Hinder => foes
                .find(|(_, foe)| matches!(foe.intent, Intent::Attack { .. }))
                .map(|(it, _)| it),
            Aim::Parley => foes
                .find(|(_, foe)| foe.will(book).is_some())
                .map(|(it, _)| it),
            Aim::Attack | Aim::None => None,
        };
        Ok(target.map(|target| (target, Plan::Aid(aim, me))))
    }

    fn prop(&mut self, target: usize) -> Result<Option<String>, Refusal> {
        let (skirmish, book) = (self.game.skirmish()?, self.game.book());
        if self.manner == Manner::Paster || !self.rng.random_bool(self.habits.invention) {
            return Ok(None);
        }
        let foe = &skirmish.foes[target];
        let is_promising = |id: &&str| {
            let harm = book.content().props[*id].harm;
            !self.game.bestiary().knows(&foe.kind, harm)
                || foe.page(book).reaction_to(harm) == Some(Reaction::Weak)
        };
        Ok(skirmish
            .unused_props()
            .filter(is_promising)
            .choose(&mut self.rng)
            .map(str::to_owned))
    }

    /// One of the harms that the hero can do, leaning to their talent and to what they know or guess.
    fn harm(&mut self, target: usize) -> Result<Harm, Refusal> {
        let (game, skirmish) = (&self.game, self.game.skirmish()?);
        let (content, foe) = (game.book().content(), &skirmish.foes[target]);
        let hero = &game.party().heroes[skirmish.acting];
        let harms: Vec<_> = hero
            .suggestions(content)
            .map(|it| it.example.harm)
            .collect();
        let sees = self.manner == Manner::Paster || self.rng.random_bool(self.habits.insight);
        let weight = |&harm: &Harm| {
            let known = sees || game.bestiary().knows(&foe.kind, harm);
            let appeal = match foe.page(game.book()).reaction_to(harm).filter(|_| known) {
                Some(Reaction::Weak) => 200,
                None => 20,
                Some(Reaction::Resists) => 4,
                Some(Reaction::Immune) => 1,
            };
            let talent = if hero.class(content).talent_harms.contains(&harm) {
                2
            } else {
                1
            };
            appeal * talent * if sees { heed(foe, game, harm) } else { 1 }
        };
        Ok(harms
            .choose_weighted(&mut self.rng, weight)
            .copied()
            .unwrap_or(Harm::Blunt))
    }
}

/// How well a harm answers a boss's rule.
fn heed(foe: &Foe, game: &Game, harm: Harm) -> u32 {
    match foe.rule(game.book()) {
        BossRule::Regrows { unless, .. } | BossRule::Gathers { unless, .. } if harm == unless => 10,
        BossRule::Forgets { .. } if foe.marks.last_harm != Some(harm) => 10,
        _ => 1,
    }
}

fn weakest(skirmish: &Skirmish) -> Option<usize> {
    let standing = skirmish
        .foes
        .iter()
        .enumerate()
        .filter(|(_, foe)| foe.is_standing());
    let weakest = standing.min_by_key(|(_, foe)| foe.hp.saturating_sub(foe.marks.swayed));
    weakest.map(|(place, _)| place)
}

fn faces_heavy_move(skirmish: &Skirmish, party: &Party) -> bool {
    let mut foes = skirmish.foes.iter();
    foes.any(|foe| foe.heavy_victim(party) == Some(skirmish.acting))
}

/// About what the announced moves will deal to a hero.
fn incoming(game: &Game, skirmish: &Skirmish, hero: usize) -> u32 {
    let party = game.party();
    let aims_at_hero = |&foe: &usize| {
        let foe = &skirmish.foes[foe];
        foe.is_standing()
            && matches!(foe.intent, Intent::Attack { target, .. } if party.victim(target) == hero)
    };
    let threats = (0..skirmish.foes.len()).filter(aims_at_hero);
    threats
        .map(|foe| skirmish.foresee(game.book(), party, foe))
        .fold(0, u32::saturating_add)
}

/// The strongest potion, if the announced moves would fell the acting hero or nearly so.
fn last_resort(game: &Game, skirmish: &Skirmish) -> Option<Choice> {
    let (party, content, hero) = (game.party(), game.book().content(), skirmish.acting);
    let (hp, most) = (party.heroes[hero].hp, party.heroes[hero].max_hp(content));
    if hp > most / 3 {
        return None;
    }
    let packed = party
        .pack
        .iter()
        .filter_map(|id| content.items.get_key_value(id));
    let (id, _) = packed
        .filter(|(_, item)| item.kind == ItemKind::Potion)
        .max_by_key(|(_, item)| item.heals)?;
    (incoming(game, skirmish, hero).saturating_mul(2) >= hp).then(|| Choice::Drink {
        item: id.clone(),
        hero,
    })
}
