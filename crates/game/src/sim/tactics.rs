//! What a simulated player means to do on a turn of a skirmish.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use wordlight_core::content::{BossRule, ItemKind, Reaction};
use wordlight_core::{Choice, Foe, Game, Intent, Party, Refusal, Skirmish};
use wordlight_rules::{Aim, Harm};

use super::Manner;
use super::player::Player;

/// A player who keeps to one aim gives it up for this fight after this many actions a hero.
const PATIENCE: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Plan {
    Attack(Harm),
    UseProp(String),
    /// With the hero to heal or protect.
    Aid(Aim, usize),
    Answer,
}

impl Player<'_> {
    /// Drinks when about to fall, and otherwise guards or writes.
    pub(super) fn fight(&mut self) -> Result<(), Refusal> {
        let (game, skirmish) = (&self.game, self.game.skirmish()?);
        if let Some(drink) = last_resort(game, skirmish) {
            return self.send(drink);
        }
        let standing = (0..skirmish.foes.len()).filter(|&it| skirmish.foes[it].is_standing());
        let weakest = standing.min_by_key(|&it| {
            skirmish.foes[it]
                .hp
                .saturating_sub(skirmish.foes[it].marks.swayed)
        });
        let weakest = weakest.ok_or(Refusal::NoSuchTarget)?;
        if let Some(boss) = skirmish.riddler(game.book()).filter(|_| self.knows_answer) {
            return self.write(boss, &Plan::Answer);
        }
        let is_careful = self.rng.random_bool(self.habits.caution);
        let guards = is_careful && faces_heavy_move(skirmish, game.party());
        let aid = match self.manner {
            Manner::Mixed => self.timely_aid(weakest, is_careful)?,
            Manner::Only(aim) => self.only(aim, weakest)?,
            Manner::Paster => None,
        };
        match aid {
            Some((target, plan)) => self.write(target, &plan),
            None if guards => self.send(Choice::Defend),
            None => self.attack(weakest),
        }
    }

    pub(super) fn attack(&mut self, target: usize) -> Result<(), Refusal> {
        let plan = match self.prop(target)? {
            Some(prop) => Plan::UseProp(prop),
            None => Plan::Attack(self.harm(target)?),
        };
        self.write(target, &plan)
    }

    /// Heals a bad wound, spoils or meets a heavy move, and now and then talks.
    fn timely_aid(
        &mut self,
        weakest: usize,
        is_careful: bool,
    ) -> Result<Option<(usize, Plan)>, Refusal> {
        let (party, book) = (self.game.party(), self.game.book());
        let skirmish = self.game.skirmish()?;
        let is_fresh = |aim, whom| {
            book.content().aims.rate(aim).is_some() && skirmish.times_aided(aim, whom) == 0
        };
        let is_low =
            |&hero: &usize| party.heroes[hero].hp < party.heroes[hero].max_hp(book.content()) / 2;
        let wounded = (0..party.heroes.len())
            .filter(is_low)
            .find(|&it| is_fresh(Aim::Heal, it));
        let mut foes = skirmish.foes.iter().enumerate();
        let threat = foes.find_map(|(foe, it)| Some((foe, it.heavy_victim(party)?)));
        let threat = threat.filter(|&(_, victim)| party.heroes[victim].status.ward.is_none());
        let foe = &skirmish.foes[weakest];
        let is_persuadable = foe.will(book).is_some() && foe.hp <= foe.max_hp / 3 * 2;
        let aid = match (threat, wounded) {
            (Some((foe, _)), _) if is_careful && is_fresh(Aim::Hinder, foe) => {
                Some((foe, Aim::Hinder, 0))
            }
            (Some((foe, hero)), _) if is_careful && is_fresh(Aim::Protect, hero) => {
                Some((foe, Aim::Protect, hero))
            }
            (None, Some(hero))
                if is_careful
                    && incoming(&self.game, skirmish, hero).saturating_mul(6)
                        < party.heroes[hero].max_hp(book.content()) =>
            {
                Some((weakest, Aim::Heal, hero))
            }
            (None, _)
                if is_persuadable
                    && is_fresh(Aim::Parley, weakest)
                    && self.rng.random_bool(self.habits.invention) =>
            {
                Some((weakest, Aim::Parley, 0))
            }
            _ => None,
        };
        Ok(aid.map(|(target, aim, friend)| (target, Plan::Aid(aim, friend))))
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
