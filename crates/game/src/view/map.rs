//! Shows the party on the map and in town.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use wordlight_rules::{Decimal, Threat};
use wordlight_world::{CellId, Town, World};

use super::{LairView, MapView, NextStep, Place, Rematch, Route, TownView, Ware};
use crate::journey::Journey;
use crate::wording::capitalised;
use crate::{Choice, Game, Refusal};

impl Game {
    /// The way from the party to a cell, and what lies there.
    pub fn route(&self, cell: u32) -> Result<Route, Refusal> {
        let (journey, world) = self.journey()?;
        let path = journey
            .path_to(world, CellId(cell))?
            .iter()
            .map(|cell| cell.0)
            .collect();
        Ok(Route {
            to: self.place(journey, world, CellId(cell)),
            path,
        })
    }

    pub(super) fn map_view(&self, journey: &Journey, world: &World) -> MapView {
        let content = &self.book.content;
        let ids = |cells: &BTreeSet<CellId>| cells.iter().map(|cell| cell.0).collect();
        let lairs = journey.known_lairs().map(|(chapter, cell)| LairView {
            name: content.lair(chapter).name.clone(),
            cell: cell.0,
            cleared: chapter < journey.chapter,
        });
        let assisted = self.state.run.party.assisted;
        let town = journey.nearest_town(world);
        let to_town = || NextStep {
            label: format!("Travel to {}", journey.name_of(world, content, town.cell)),
            choice: Choice::Travel { cell: town.cell.0 },
        };
        MapView {
            here: self.place(journey, world, journey.here),
            lit: ids(&journey.lit),
            explored: ids(&journey.explored),
            lairs: lairs.collect(),
            can_explore: journey.can_explore(world),
            can_enter_lair: journey.is_at_lair(),
            town: (town.cell == journey.here).then(|| self.town_view(journey, world, town)),
            nearest_town: (town.cell != journey.here).then(to_town),
            assisted,
            rematch: journey.duel_losses.map(|losses| Rematch {
                boss: content.lair(journey.chapter).true_form.clone(),
                losses,
                assist_offer: journey.assist_offered.then(|| content.assist.to_string()),
                assist: assisted,
            }),
        }
    }

    fn place(&self, journey: &Journey, world: &World, cell: CellId) -> Place {
        let danger = |cell| {
            self.book
                .danger(world, cell)
                .map_or((Decimal::ZERO, Threat::Safe), |cell| (cell.cr, cell.threat))
        };
        let (cr, threat) = danger(cell);
        let too_far = cr > danger(journey.mark).0 * Decimal::new(15, 1) + Decimal::ONE;
        Place {
            cell: cell.0,
            name: capitalised(&journey.name_of(world, &self.book.content, cell)),
            biome: world[cell].biome,
            cr,
            threat,
            warning: too_far.then(|| {
                "Much more dangerous than your trail. Search here at your own risk.".to_owned()
            }),
        }
    }

    fn town_view(&self, journey: &Journey, world: &World, town: &Town) -> TownView {
        let (party, content) = (&self.state.run.party, &self.book.content);
        let mut stock: Vec<_> = content.stock(journey.chapter).collect();
        stock.retain(|(id, item)| party.has_use_for(id, item));
        stock.sort_by_key(|(_, item)| (item.duel.is_none(), Reverse(item.chapter), item.price));
        let shop = stock.into_iter().map(|(id, item)| Ware {
            item: self.book.item_view(id, item),
            price: item.price.into(),
            refusal: party
                .check_purchase(id, item)
                .err()
                .map(|refusal| refusal.to_string()),
        });
        TownView {
            name: capitalised(&journey.name_of(world, content, town.cell)),
            inn_price: party.inn_price(content),
            can_rest: party.is_hurt(content),
            shop: shop.collect(),
        }
    }
}
