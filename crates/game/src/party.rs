//! The heroes together: their purse, pack and experience.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use wordlight_rules::{DuelPhase, Stat};

use crate::content::{Content, Item};
use crate::hero::Hero;
use crate::refusal::require;
use crate::share::share_of;
use crate::turn::Turn;
use crate::wording::stat_name;
use crate::{EventKind, MAX_HEROES, MAX_NAME, Recruit, Refusal};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Party {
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
    pub fn recruit(recruits: &[Recruit], content: &Content) -> Result<Self, Refusal> {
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
            let class =
                content
                    .classes
                    .get(&recruit.class)
                    .ok_or_else(|| Refusal::UnknownClass {
                        class: recruit.class.clone(),
                        known: content
                            .classes
                            .keys()
                            .cloned()
                            .collect::<Vec<_>>()
                            .join(", "),
                    })?;
            heroes.push(Hero::new(name, &recruit.class, class, content));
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
    pub fn strength(&self) -> wordlight_rules::Party {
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

    /// The best item in the pack for one side of a duel.
    pub fn duel_item<'a>(&self, phase: DuelPhase, content: &'a Content) -> Option<&'a Item> {
        let suits = |item: &&Item| item.duel.is_some_and(|duel| duel.phase == phase);
        content
            .items_of(&self.pack)
            .filter(suits)
            .max_by_key(|item| item.grade())
    }
}

impl Turn<'_> {
    pub fn gain_xp(&mut self, xp: u64) {
        let content = &self.book.content;
        self.run.party.xp = self.run.party.xp.saturating_add(xp);
        let level = content.campaign.level_at(self.run.party.xp);
        for index in 0..self.run.party.heroes.len() {
            let hero = &mut self.run.party.heroes[index];
            if hero.level < level {
                hero.alter(content, |hero| hero.level = level);
                let text = format!("{} reaches level {level}!", hero.name);
                self.emit(text, EventKind::LevelGained { hero: index, level });
            }
        }
    }

    /// Gives whatever XP is missing for `level`.
    pub fn raise_to(&mut self, level: u32) {
        let needed = self.book.content.campaign.xp_for(level).unwrap_or_default();
        self.gain_xp(needed.saturating_sub(self.run.party.xp));
    }

    pub fn train(&mut self, index: usize, stat: Stat) -> Result<(), Refusal> {
        let hero = self.run.party.hero(index)?;
        require(
            hero.unspent_levels() > 0,
            Refusal::NoLevelToSpend(hero.name.clone()),
        )?;
        let content = &self.book.content;
        let hero = &mut self.run.party.heroes[index];
        hero.alter(content, |hero| hero.trained.push(stat));
        let gain = content.campaign.training.get(stat);
        let text = format!("{} gains {gain} {}.", hero.name, stat_name(stat));
        self.emit(
            text,
            EventKind::Trained {
                hero: index,
                stat,
                gain,
            },
        );
        Ok(())
    }

    pub fn heal(&mut self, index: usize, amount: u32) {
        let hero = &mut self.run.party.heroes[index];
        let amount = hero.heal(amount, &self.book.content);
        if amount > 0 {
            let (text, hp) = (format!("{} regains {amount} HP.", hero.name), hero.hp);
            self.emit(
                text,
                EventKind::Healed {
                    hero: index,
                    amount,
                    hp,
                },
            );
        }
    }

    /// Everyone gets back a share of what a skirmish cost them, and the fallen get up.
    pub fn catch_breath(&mut self) {
        let content = &self.book.content;
        for index in 0..self.run.party.heroes.len() {
            let hero = &self.run.party.heroes[index];
            let recovered = share_of(hero.missing_hp(content), content.campaign.recovery);
            self.heal(index, recovered.max(u32::from(!hero.is_standing())));
        }
    }

    pub fn heal_everyone(&mut self) {
        for index in 0..self.run.party.heroes.len() {
            self.heal(index, u32::MAX);
        }
    }
}
