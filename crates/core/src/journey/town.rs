//! Inns and shops.

use wordlight_world::{Town, World};

use super::Journey;

use crate::facts::Fact;
use crate::input::{Refusal, require};
use crate::turn::Turn;

impl Journey {
    /// The closest town that the party can reach.
    pub fn nearest_town<'a>(&self, world: &'a World) -> &'a Town {
        let open = world
            .towns()
            .iter()
            .filter(|town| world.is_reachable(town.cell));
        open.min_by_key(|town| world.distance(self.here, town.cell))
            .unwrap_or(world.city())
    }

    pub(crate) fn check_town(&self, world: &World) -> Result<(), Refusal> {
        require(world.town_at(self.here).is_some(), Refusal::NoTown)
    }

    pub(super) fn rest(&self, world: &World, turn: &mut Turn) -> Result<(), Refusal> {
        self.check_town(world)?;
        let (party, content) = (&mut turn.run.party, &turn.book.content);
        require(party.is_hurt(content), Refusal::Rested)?;
        let price = party.inn_price(content);
        party.coin -= price;
        turn.emit(Fact::Rested { price });
        turn.heal_everyone();
        Ok(())
    }

    pub(super) fn buy(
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
        let price = self.price(item, content);
        party.check_purchase(id, item, price)?;
        if let Some(hero) = hero {
            party.check_hands(hero, id, content)?;
        }
        party.coin -= price;
        let hero = hero.or_else(|| party.free_hands(id, content));
        party.stow(id, hero, content);
        turn.emit(Fact::Bought {
            item: id.to_owned(),
            price,
            hero,
        });
        Ok(())
    }

    pub(super) fn sell(&self, world: &World, turn: &mut Turn, id: &str) -> Result<(), Refusal> {
        self.check_town(world)?;
        let (party, content) = (&mut turn.run.party, &turn.book.content);
        let (place, item) = party.packed(id, content)?;
        let price = content
            .resale(item)
            .ok_or_else(|| Refusal::Priceless(id.to_owned()))?;
        party.pack.remove(place);
        party.coin = party.coin.saturating_add(price);
        turn.emit(Fact::Sold {
            item: id.to_owned(),
            price,
        });
        Ok(())
    }
}
