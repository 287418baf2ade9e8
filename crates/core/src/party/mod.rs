//! The heroes together: their purse, pack and experience.

#![allow(
    missing_docs,
    reason = "the fields and questions are named for what they hold"
)]

mod figures;
mod hero;
mod lore;
mod pack;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use wordlight_rules::{DuelPhase, Stat};

pub use self::figures::{BestStrike, Figures};
pub(crate) use self::figures::{Hit, MAX_COUNT, Tally};
pub use self::hero::Hero;
pub(crate) use self::hero::{Disease, Status, Ward};
pub use self::lore::{Bestiary, Lore};
use crate::content::{Content, Item};
use crate::input::{MAX_HEROES, MAX_NAME, Recruit, Refusal, require};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Party {
    pub heroes: Vec<Hero>,
    pub xp: u64,
    pub coin: u64,
    pub pack: Vec<String>,
    /// Defense earned by skirmishes lost in a row, so that no fight is a wall.
    pub resolve: u8,
    /// Whether it fights under the gentler ruleset.
    pub assisted: bool,
}

impl Party {
    pub(crate) fn recruit(recruits: &[Recruit], content: &Content) -> Result<Self, Refusal> {
        require(
            (1..=MAX_HEROES).contains(&recruits.len()),
            Refusal::PartySize,
        )?;
        let mut heroes: Vec<Hero> = Vec::new();
        for recruit in recruits {
            let name = recruit.name.trim();
            let fits = (1..=MAX_NAME).contains(&name.graphemes(true).count());
            let plain = name.len() <= MAX_NAME * 32 && !name.contains(char::is_control);
            require(fits && plain, Refusal::HeroName)?;
            require(
                heroes.iter().all(|hero| hero.name != name),
                Refusal::SameName(name.into()),
            )?;
            if !content.classes.contains_key(&recruit.class) {
                let known: Vec<_> = content.classes.keys().map(String::as_str).collect();
                return Err(Refusal::UnknownClass {
                    class: recruit.class.clone(),
                    known: known.join(", "),
                });
            }
            heroes.push(Hero::new(name, &recruit.class, content));
        }
        let campaign = &content.campaign;
        let (coin, pack) = (
            campaign.starting_coin.into(),
            campaign.starting_pack.clone(),
        );
        Ok(Self {
            heroes,
            xp: 0,
            coin,
            pack,
            resolve: 0,
            assisted: false,
        })
    }

    /// Heroes share all XP, so they share a level too.
    pub fn level(&self) -> u32 {
        self.heroes.first().map_or(1, |hero| hero.level)
    }

    /// The party as the encounter rules see it.
    pub(crate) fn strength(&self) -> wordlight_rules::Party {
        wordlight_rules::Party::of(self.heroes.iter().map(|hero| hero.level))
    }

    pub fn hero(&self, index: usize) -> Result<&Hero, Refusal> {
        self.heroes.get(index).ok_or(Refusal::NoSuchHero)
    }

    pub fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.heroes.len()).filter(|&index| self.heroes[index].is_standing())
    }

    pub fn is_hurt(&self, content: &Content) -> bool {
        self.heroes.iter().any(|hero| hero.missing_hp(content) > 0)
    }

    /// How many of an item the party has, in hands and pack together.
    pub fn owned(&self, id: &str) -> usize {
        let gear = self.heroes.iter().flat_map(|hero| &hero.gear);
        gear.chain(&self.pack).filter(|owned| *owned == id).count()
    }

    /// The best item in the pack for one side of a duel, with its id.
    pub fn duel_item<'a>(
        &self,
        phase: DuelPhase,
        content: &'a Content,
    ) -> Option<(&'a String, &'a Item)> {
        let packed = self
            .pack
            .iter()
            .filter_map(|id| content.items.get_key_value(id));
        packed
            .filter(|(_, item)| item.duel.is_some_and(|duel| duel.phase == phase))
            .max_by_key(|(_, item)| item.grade())
    }

    /// Whether one hero's guard, once it is raised, protects `target`.
    pub fn covers(&self, guard: usize, target: usize, content: &Content) -> bool {
        guard == target || self.heroes[guard].class(content).guards_party
    }

    pub(crate) fn is_guarded(&self, target: usize, content: &Content) -> bool {
        self.standing()
            .any(|guard| self.heroes[guard].status.guarding && self.covers(guard, target, content))
    }

    /// Who a move aimed at `target` will hit: a fallen hero is passed over.
    pub fn victim(&self, target: usize) -> usize {
        self.standing()
            .find(|&hero| hero >= target)
            .or(self.standing().next())
            .unwrap_or(target)
    }

    /// Who takes a move that is meant for `victim`: they do, unless a protector steps in.
    pub fn receiver(&self, victim: usize) -> usize {
        let ward = self.heroes[victim].status.ward;
        let stands_in = ward.filter(|ward| ward.steps_in && self.heroes[ward.by].is_standing());
        stands_in.map_or(victim, |ward| ward.by)
    }

    /// Raises a stat of every hero for good.
    pub(crate) fn strengthen(&mut self, stat: Stat, by: u8, content: &Content) {
        for hero in &mut self.heroes {
            hero.alter(content, |hero| hero.gained.raise(stat, by));
        }
    }

    /// A party that is short of coin pays what it has, so that nobody is left unable to heal.
    pub fn inn_price(&self, content: &Content) -> u64 {
        (u64::from(content.campaign.inn_price) * u64::from(self.level())).min(self.coin)
    }
}
