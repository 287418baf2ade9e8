//! Inns and shops.

use wordlight_world::{Town, World};

use super::Journey;
use crate::content::{Content, Item};
use crate::party::Party;
use crate::refusal::require;
use crate::turn::Turn;
use crate::{EventKind, Refusal};

impl Party {
    /// A party that is short of coin pays what it has, so that nobody is left unable to heal.
    pub fn inn_price(&self, content: &Content) -> u64 {
        (u64::from(content.campaign.inn_price) * u64::from(self.level())).min(self.coin)
    }

    pub fn check_purchase(&self, id: &str, item: &Item) -> Result<(), Refusal> {
        require(
            self.has_use_for(id, item),
            Refusal::AlreadyOwned(item.name.clone()),
        )?;
        let price = item.price.into();
        require(
            self.coin >= price,
            Refusal::TooDear {
                price,
                coin: self.coin,
            },
        )
    }
}

impl Journey {
    pub fn nearest_town<'a>(&self, world: &'a World) -> &'a Town {
        let open = world
            .towns()
            .iter()
            .filter(|town| world.is_reachable(town.cell));
        open.min_by_key(|town| world.distance(self.here, town.cell))
            .unwrap_or(world.city())
    }

    fn check_town(&self, world: &World) -> Result<(), Refusal> {
        require(world.town_at(self.here).is_some(), Refusal::NoTown)
    }

    pub fn rest(&self, world: &World, turn: &mut Turn) -> Result<(), Refusal> {
        self.check_town(world)?;
        let (party, content) = (&mut turn.run.party, &turn.book.content);
        require(party.is_hurt(content), Refusal::Rested)?;
        let price = party.inn_price(content);
        party.coin -= price;
        let text = format!("Hot soup and a soft bed cost {price} coin.");
        turn.emit(text, EventKind::Rested { price });
        turn.heal_everyone();
        Ok(())
    }

    pub fn buy(
        &self,
        world: &World,
        turn: &mut Turn,
        id: &str,
        hero: Option<usize>,
    ) -> Result<(), Refusal> {
        self.check_town(world)?;
        let (party, content) = (&mut turn.run.party, &turn.book.content);
        let ware = content
            .stock(self.chapter)
            .find(|&(stocked, _)| stocked == id);
        let (_, item) = ware.ok_or(Refusal::NotForSale)?;
        party.check_purchase(id, item)?;
        if let Some(hero) = hero {
            party.check_hands(hero, id, content)?;
        }
        let price = item.price.into();
        party.coin -= price;
        party.stow(id, hero.or_else(|| party.free_hands(id, content)), content);
        let text = format!("You buy the {} for {price} coin.", item.name);
        turn.emit(
            text,
            EventKind::Bought {
                item: id.to_owned(),
                price,
            },
        );
        Ok(())
    }

    pub fn sell(&self, world: &World, turn: &mut Turn, id: &str) -> Result<(), Refusal> {
        self.check_town(world)?;
        let (party, content) = (&mut turn.run.party, &turn.book.content);
        let (place, item) = party.packed(id, content)?;
        let price = content
            .resale(item)
            .ok_or_else(|| Refusal::Priceless(item.name.clone()))?;
        party.pack.remove(place);
        party.coin = party.coin.saturating_add(price);
        let text = format!("You sell the {} for {price} coin.", item.name);
        turn.emit(
            text,
            EventKind::Sold {
                item: id.to_owned(),
                price,
            },
        );
        Ok(())
    }
}
