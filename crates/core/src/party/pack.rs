//! What the party carries, and who has room for more.

use super::Party;
use crate::content::{Content, Item, ItemKind};
use crate::input::{Refusal, require};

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

    pub fn check_purchase(&self, id: &str, item: &Item, price: u64) -> Result<(), Refusal> {
        require(
            self.has_use_for(id, item),
            Refusal::AlreadyOwned(id.to_owned()),
        )?;
        self.check_price(price).map(drop)
    }

    /// The price, if the purse holds it.
    pub(crate) fn check_price(&self, price: u64) -> Result<u64, Refusal> {
        let coin = self.coin;
        require(coin >= price, Refusal::TooDear { price, coin })?;
        Ok(price)
    }

    pub(crate) fn check_hands(
        &self,
        index: usize,
        id: &str,
        content: &Content,
    ) -> Result<(), Refusal> {
        let hero = self.hero(index)?;
        let item = content.items.get(id).ok_or(Refusal::NotCarried)?;
        require(item.kind == ItemKind::Gear, Refusal::NotGear(id.to_owned()))?;
        require(
            hero.gear.iter().all(|held| held != id),
            Refusal::AlreadyOwned(id.to_owned()),
        )?;
        let has_room = hero.gear.len() < content.campaign.gear_slots.into();
        require(has_room, Refusal::HandsFull(hero.name.clone()))
    }

    pub(crate) fn check_thirst(&self, index: usize, content: &Content) -> Result<(), Refusal> {
        let hero = self.hero(index)?;
        require(
            hero.missing_hp(content) > 0,
            Refusal::Unhurt(hero.name.clone()),
        )
    }

    /// The heroes who could take up this gear, or drink this potion, as things stand.
    pub fn takers(&self, id: &str, item: &Item, content: &Content) -> Vec<usize> {
        let can_take = |&hero: &usize| match item.kind {
            ItemKind::Gear => self.check_hands(hero, id, content).is_ok(),
            ItemKind::Potion => self.check_thirst(hero, content).is_ok(),
            ItemKind::Relic => false,
        };
        (0..self.heroes.len()).filter(can_take).collect()
    }

    /// Finds an item in the pack, with its place there.
    pub(crate) fn packed<'a>(
        &self,
        id: &str,
        content: &'a Content,
    ) -> Result<(usize, &'a Item), Refusal> {
        let place = self.pack.iter().position(|packed| packed == id);
        place.zip(content.items.get(id)).ok_or(Refusal::NotCarried)
    }

    /// Puts an item in a hero's hands, or else in the pack.
    pub(crate) fn stow(&mut self, id: &str, hero: Option<usize>, content: &Content) {
        match hero.and_then(|index| self.heroes.get_mut(index)) {
            Some(hero) => hero.alter(content, |hero| hero.gear.push(id.to_owned())),
            None => self.pack.push(id.to_owned()),
        }
    }

    /// The least laden hero who can take an item.
    pub(crate) fn free_hands(&self, id: &str, content: &Content) -> Option<usize> {
        let able =
            (0..self.heroes.len()).filter(|&hero| self.check_hands(hero, id, content).is_ok());
        able.min_by_key(|&hero| self.heroes[hero].gear.len())
    }
}
