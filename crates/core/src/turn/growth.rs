//! Experience, training and healing.

use wordlight_rules::Stat;

use super::Turn;
use crate::facts::Fact;
use crate::input::{Refusal, require};
use crate::share::share_of;

impl Turn<'_> {
    pub fn gain_xp(&mut self, xp: u64) {
        let content = &self.book.content;
        self.run.party.xp = self.run.party.xp.saturating_add(xp);
        let level = content.campaign.level_at(self.run.party.xp);
        for index in 0..self.run.party.heroes.len() {
            let hero = &mut self.run.party.heroes[index];
            if hero.level < level {
                hero.alter(content, |hero| hero.level = level);
                self.emit(Fact::LevelGained { hero: index, level });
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
        self.emit(Fact::Trained {
            hero: index,
            stat,
            gain,
        });
        Ok(())
    }

    pub fn heal(&mut self, index: usize, amount: u32) {
        let hero = &mut self.run.party.heroes[index];
        let amount = hero.heal(amount, &self.book.content);
        if amount > 0 {
            let hp = hero.hp;
            self.emit(Fact::Healed {
                hero: index,
                amount,
                hp,
            });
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
