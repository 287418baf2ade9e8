//! Shows the party on the map and in town.

use std::collections::BTreeSet;

use wordlight_core::facts::Opponent;
use wordlight_core::{Choice, Journey, Prospect, Refusal};
use wordlight_world::{CellId, World};

use crate::pack::capitalised;
use crate::telling::Teller;
use crate::view::{LairView, MapView, NextStep, Place, Rematch, Route, TownView, Ware};

impl Teller<'_> {
    /// The way from the party to a cell, and what lies there.
    pub fn route(&self, cell: u32) -> Result<Route, Refusal> {
        let (journey, world) = self.game.journey()?;
        let path = journey.path_to(world, CellId(cell))?;
        Ok(Route {
            to: self.place_view(journey, world, CellId(cell)),
            path: path.iter().map(|cell| cell.0).collect(),
        })
    }

    pub(super) fn map_view(&self, journey: &Journey, world: &World) -> MapView {
        let ids = |cells: &BTreeSet<CellId>| cells.iter().map(|cell| cell.0).collect();
        let lairs = journey.known_lairs().map(|(chapter, cell)| LairView {
            id: self.game.book().content().lair_id(chapter).to_owned(),
            name: self.words.lair(chapter).text,
            cell: cell.0,
            cleared: chapter < journey.chapter,
        });
        let (assisted, chapter) = (self.game.party().assisted, journey.chapter);
        let here = self.place_view(journey, world, journey.here);
        let town = journey.nearest_town(world).cell;
        let to_town = || NextStep {
            label: say!(
                self.advice.pack,
                "button-travel",
                place = self.advising().place(journey.place(world, town))
            ),
            choice: Choice::Travel { cell: town.0 },
        };
        let assist_offer = journey.assist_offered.then(|| self.advice.assist().text);
        MapView {
            lit: ids(&journey.lit),
            explored: ids(&journey.explored),
            lairs: lairs.collect(),
            can_explore: journey.can_explore(world),
            can_enter_lair: journey.is_at_lair(),
            town: (town == journey.here).then(|| self.town_view(journey, &here.name)),
            nearest_town: (town != journey.here).then(to_town),
            assisted,
            rematch: journey.duel_losses.map(|losses| Rematch {
                boss: self.name(&Opponent::TrueForm { chapter }),
                losses,
                assist_offer: assist_offer.clone(),
                assist: assisted,
            }),
            assist_offer,
            here,
        }
    }

    fn place_view(&self, journey: &Journey, world: &World, cell: CellId) -> Place {
        let (cr, threat) = self.game.danger(world, cell);
        let too_far = self.game.is_too_far(journey, world, cell);
        Place {
            cell: cell.0,
            name: capitalised(&self.place(journey.place(world, cell)).text),
            biome: world[cell].biome,
            cr,
            threat,
            warning: too_far.then(|| say!(self.advice.pack, "warning-too-far")),
            prospect: (cell != world.city().cell)
                .then(|| self.prospect(journey.prospect(world, cell))),
        }
    }

    fn prospect(&self, prospect: Prospect) -> String {
        match prospect {
            Prospect::Sign => say!(self.advice.pack, "prospect-sign"),
            Prospect::Road => say!(self.advice.pack, "prospect-road"),
            Prospect::Forked => say!(self.advice.pack, "prospect-forked"),
            Prospect::TooNear => say!(self.advice.pack, "prospect-too-near"),
            Prospect::Searched => say!(self.advice.pack, "prospect-searched"),
            Prospect::AllFound => say!(self.advice.pack, "prospect-all-found"),
        }
    }

    fn town_view(&self, journey: &Journey, name: &str) -> TownView {
        let (party, book) = (self.game.party(), self.game.book());
        let shop = self.game.wares(journey).into_iter().map(|(id, item)| {
            let price = journey.price(item, book.content());
            let refusal = party.check_purchase(id, item, price).err();
            Ware {
                item: self.words.item_view(id, item, party, &self.advice),
                price,
                full_price: Some(item.price.into()).filter(|&full| full > price),
                refusal: refusal.map(|refusal| self.advice.pack.refusal(&refusal, Some(book))),
            }
        });
        TownView {
            name: name.to_owned(),
            inn_price: party.inn_price(book.content()),
            can_rest: party.is_hurt(book.content()),
            shop: shop.collect(),
            talk: self.talk_view(journey),
            smith: self.smith_view(journey),
            pedlar: self.pedlar_view(journey),
        }
    }
}
