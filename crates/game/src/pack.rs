//! Finding, carrying and using items.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::content::{Content, Item};
use crate::party::Party;
use crate::refusal::require;
use crate::share::{percent, share_of};
use crate::turn::Turn;
use crate::{EventKind, ItemKind, Refusal};

/// More potions of one kind than this would make fights endless.
const MAX_POTIONS: usize = 5;

impl Party {
    /// Whether one more of an item would be of use.
    pub fn has_use_for(&self, id: &str, item: &Item) -> bool {
        let useful = match item.kind {
            ItemKind::Gear => self.heroes.len(),
            ItemKind::Relic => 1,
            ItemKind::Potion => MAX_POTIONS,
        };
        self.owned(id) < useful
    }

    pub fn check_hands(&self, index: usize, id: &str, content: &Content) -> Result<(), Refusal> {
        let hero = self.hero(index)?;
        let item = content.items.get(id).ok_or(Refusal::NotCarried)?;
        require(
            item.kind == ItemKind::Gear,
            Refusal::NotGear(item.name.clone()),
        )?;
        require(
            hero.gear.iter().all(|held| held != id),
            Refusal::AlreadyOwned(item.name.clone()),
        )?;
        let has_room = hero.gear.len() < content.campaign.gear_slots.into();
        require(has_room, Refusal::HandsFull(hero.name.clone()))
    }

    /// Finds an item in the pack, with its place there.
    pub fn packed<'a>(&self, id: &str, content: &'a Content) -> Result<(usize, &'a Item), Refusal> {
        let place = self.pack.iter().position(|packed| packed == id);
        place.zip(content.items.get(id)).ok_or(Refusal::NotCarried)
    }

    /// Puts an item in a hero's hands, or else in the pack.
    pub fn stow(&mut self, id: &str, hero: Option<usize>, content: &Content) {
        match hero.and_then(|index| self.heroes.get_mut(index)) {
            Some(hero) => hero.alter(content, |hero| hero.gear.push(id.to_owned())),
            None => self.pack.push(id.to_owned()),
        }
    }

    /// The least laden hero who can take an item.
    pub fn free_hands(&self, id: &str, content: &Content) -> Option<usize> {
        let able =
            (0..self.heroes.len()).filter(|&hero| self.check_hands(hero, id, content).is_ok());
        able.min_by_key(|&hero| self.heroes[hero].gear.len())
    }
}

impl Turn<'_> {
    /// Gives the party an item, if it has a use for it.
    pub fn grant(&mut self, id: &str) {
        let (party, content) = (&mut self.run.party, &self.book.content);
        let Some(item) = content
            .items
            .get(id)
            .filter(|item| party.has_use_for(id, item))
        else {
            return;
        };
        let hero = party.free_hands(id, content);
        party.stow(id, hero, content);
        let text = match hero {
            Some(hero) => format!("{} takes the {}.", party.heroes[hero].name, item.name),
            None => format!("The {} goes into the pack.", item.name),
        };
        let kind = EventKind::Looted {
            item: id.to_owned(),
            icon: item.icon.clone(),
            hero,
        };
        self.emit(format!("{text} {}", item.description), kind);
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
        let (place, item) = party.packed(id, content)?;
        party.check_hands(hero, id, content)?;
        party.pack.remove(place);
        party.stow(id, Some(hero), content);
        let text = format!("{} takes up the {}.", party.heroes[hero].name, item.name);
        self.emit(
            text,
            EventKind::GearMoved {
                item: id.to_owned(),
                hero: Some(hero),
            },
        );
        Ok(())
    }

    pub fn unequip(&mut self, id: &str, hero: usize) -> Result<(), Refusal> {
        let (party, content) = (&mut self.run.party, &self.book.content);
        let place = party.hero(hero)?.gear.iter().position(|held| held == id);
        let (place, item) = place
            .zip(content.items.get(id))
            .ok_or(Refusal::NotCarried)?;
        party.heroes[hero].alter(content, |hero| drop(hero.gear.remove(place)));
        party.stow(id, None, content);
        let text = format!("The {} goes into the pack.", item.name);
        self.emit(
            text,
            EventKind::GearMoved {
                item: id.to_owned(),
                hero: None,
            },
        );
        Ok(())
    }

    /// A potion also cures disease, and raises a fallen hero.
    pub fn drink(&mut self, id: &str, index: usize) -> Result<(), Refusal> {
        let (party, content) = (&mut self.run.party, &self.book.content);
        let (place, item) = party.packed(id, content)?;
        require(
            item.kind == ItemKind::Potion,
            Refusal::NotAPotion(item.name.clone()),
        )?;
        let hero = party.hero(index)?;
        require(
            hero.missing_hp(content) > 0,
            Refusal::Unhurt(hero.name.clone()),
        )?;
        let amount = share_of(hero.max_hp(content), item.heals).max(1);
        party.pack.remove(place);
        party.heroes[index].status.disease = None;
        self.heal(index, amount);
        Ok(())
    }
}
