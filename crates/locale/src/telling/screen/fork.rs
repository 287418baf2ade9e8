//! Shows a fork in the trail, and what earlier choices will still bring.

use wordlight_core::content::{Boon, Road};
use wordlight_core::{Choice, Journey};
use wordlight_world::{CellId, World};

use crate::telling::Teller;
use crate::view::{ForkView, NextStep, RoadView};

impl Teller<'_> {
    pub(super) fn fork_view(&self, journey: &Journey, world: &World) -> Option<ForkView> {
        let (chapter, advice) = (journey.chapter, self.advice);
        let fork = self.game.book().content().lair(chapter).fork.as_ref()?;
        let roads = fork.roads.iter().zip(journey.roads()?).enumerate();
        let roads = roads.map(|(index, (road, cell))| {
            let (label, choice) = if cell == journey.here {
                (say!(advice.pack, "button-search"), Choice::Explore)
            } else {
                let label = say!(
                    advice.pack,
                    "button-travel",
                    place = advice.road(chapter, index)
                );
                (label, Choice::Travel { cell: cell.0 })
            };
            let mut stakes = self.stakes(chapter, &road.boons);
            stakes.extend(self.certainty(road, world, cell));
            RoadView {
                name: self.words.road(chapter, index).text,
                cell: cell.0,
                stakes,
                step: NextStep { label, choice },
            }
        });
        Some(ForkView {
            text: self.words.fork(chapter),
            roads: roads.collect(),
        })
    }

    /// What these boons would bring the party as it stands.
    pub(super) fn stakes(&self, chapter: usize, boons: &[Boon]) -> Vec<String> {
        let (party, content) = (self.game.party(), self.game.book().content());
        let stake = |boon| self.advice.stake(chapter, &party.would_get(boon, content));
        (boons.iter().map(stake).filter(|it| !it.is_empty())).collect()
    }

    /// The boons that have been earned, and hold until this chapter ends.
    pub(super) fn standing_boons(&self, journey: &Journey) -> Vec<String> {
        let boons = (journey.deeds).boons(journey.chapter, self.game.book().content());
        let will_skirmish = journey.duel_losses.is_none();
        let stands = |boon: &&Boon| {
            matches!(boon, Boon::Discount(_)) || (will_skirmish && boon.waits_for_lair())
        };
        let standing = boons.into_iter().map(|(_, boon)| boon).filter(stands);
        (standing.map(|boon| self.advice.stake(journey.chapter, boon))).collect()
    }

    /// What a search will meet, where a road leaves that to no die.
    fn certainty(&self, road: &Road, world: &World, cell: CellId) -> Option<String> {
        let (cr, _) = self.game.danger(world, cell);
        let rolled = self.game.book().rules().roll(cr, road.roll?).ok()?;
        Some(match rolled.rolled_cr {
            Some(cr) => say!(self.advice.pack, "stake-fight", cr = cr.normalize()),
            None => say!(self.advice.pack, "stake-no-fight"),
        })
    }
}
