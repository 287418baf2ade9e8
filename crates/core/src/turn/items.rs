//! Finding, moving and using items.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Turn;
use crate::content::ItemKind;
use crate::facts::Fact;
use crate::input::{Refusal, require};
use crate::share::{percent, share_of};

impl Turn<'_> {
    /// Gives the party an item, if it has a use for it.
    pub fn grant(&mut self, id: &str) {
        let (party, content) = (&mut self.run.party, &self.book.content);
        if content
            .items
            .get(id)
            .is_some_and(|item| party.has_use_for(id, item))
        {
            let hero = party.free_hands(id, content);
            party.stow(id, hero, content);
            self.emit(Fact::Looted {
                item: id.to_owned(),
                hero,
            });
        }
    }

    /// Perhaps finds one of the items that this chapter's shops sell.
    pub fn roll_loot(&mut self, chapter: usize) {
        let (run, content) = (&mut *self.run, &self.book.content);
        if run.rng.random_range(0..100) < percent(content.campaign.loot_chance) {
            let wanted = content
                .stock(chapter)
                .filter(|(id, item)| run.party.has_use_for(id, item));
            if let Some((id, _)) = wanted.choose(&mut run.rng) {
                self.grant(id);
            }
        }
    }

    pub fn equip(&mut self, id: &str, hero: usize) -> Result<(), Refusal> {
        let (party, content) = (&mut self.run.party, &self.book.content);
        let (place, _) = party.packed(id, content)?;
        party.check_hands(hero, id, content)?;
        party.pack.remove(place);
        party.stow(id, Some(hero), content);
        self.emit(Fact::GearMoved {
            item: id.to_owned(),
            hero: Some(hero),
        });
        Ok(())
    }

    pub fn unequip(&mut self, id: &str, hero: usize) -> Result<(), Refusal> {
        let (party, content) = (&mut self.run.party, &self.book.content);
        let place = party.hero(hero)?.gear.iter().position(|held| held == id);
        let place = place.ok_or(Refusal::NotCarried)?;
        party.heroes[hero].alter(content, |hero| drop(hero.gear.remove(place)));
        party.stow(id, None, content);
        self.emit(Fact::GearMoved {
            item: id.to_owned(),
            hero: None,
        });
        Ok(())
    }

    /// A potion also cures disease, and raises a fallen hero.
    pub fn drink(&mut self, id: &str, index: usize) -> Result<(), Refusal> {
        let (party, content) = (&mut self.run.party, &self.book.content);
        let (place, item) = party.packed(id, content)?;
        require(
            item.kind == ItemKind::Potion,
            Refusal::NotAPotion(id.to_owned()),
        )?;
        party.check_thirst(index, content)?;
        let amount = share_of(party.heroes[index].max_hp(content), item.heals).max(1);
        party.pack.remove(place);
        party.heroes[index].status.disease = None;
        self.heal(index, amount);
        Ok(())
    }
}
