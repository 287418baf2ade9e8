//! Where the trail forks: two marked places, of which one can be searched for the next sign.

use wordlight_rules::Decimal;
use wordlight_world::{CellId, World};

use super::Journey;
use super::trail::Wish;
use crate::content::{Content, Fork};
use crate::facts::{Deed, Fact, Giver};
use crate::turn::Turn;

impl Journey {
    /// The ends of the two roads, while the trail forks.
    pub fn roads(&self) -> Option<[CellId; 2]> {
        self.other_mark.map(|other| [self.mark, other])
    }

    /// The road that ends in a cell.
    pub fn road_at(&self, cell: CellId) -> Option<usize> {
        self.roads()?.iter().position(|&end| end == cell)
    }

    /// The one cell that the objective names: the mark, or the end of a road where the party stands.
    pub fn goal(&self) -> CellId {
        self.road_at(self.here).map_or(self.mark, |_| self.here)
    }

    /// What stands in for the d20 of a search here.
    pub(super) fn fixed_roll(&self, content: &Content) -> Option<u8> {
        let road = self.road_at(self.here)?;
        content.lair(self.chapter).road(road)?.roll
    }

    /// Marks both roads, as far out as the sign lies. A world with no room for two gets one plain mark.
    pub(super) fn open_fork(
        &mut self,
        world: &World,
        turn: &mut Turn,
        fork: &Fork,
        distance: Decimal,
    ) {
        let mut ends: Vec<CellId> = Vec::new();
        for road in &fork.roads {
            let is_by = |end: CellId, cell| end == cell || world[end].neighbours.contains(&cell);
            let taken = |cell| self.is_taken(cell) || ends.iter().any(|&end| is_by(end, cell));
            let biomes = &road.biomes;
            let end = Wish { distance, biomes }.grant(world, self.reach, taken, &mut turn.run.rng);
            ends.push(end);
        }
        self.mark = ends[0];
        self.other_mark = Some(ends[1]).filter(|&other| other != self.mark);
        if self.other_mark.is_some() {
            let chapter = self.chapter;
            turn.emit(Fact::Deed(Deed::Forked { chapter }));
        }
    }

    /// Makes the choice, if the party stands at the end of a road.
    pub(super) fn take_road(&mut self, turn: &mut Turn) {
        let Some(road) = self.road_at(self.here) else {
            return;
        };
        let chapter = self.chapter;
        self.other_mark = None;
        self.deeds.roads.insert(chapter, road);
        turn.emit(Fact::Deed(Deed::RoadTaken { chapter, road }));
        self.bestow(turn, Giver::Road(road));
    }

    pub(super) fn fork_fits(&self, content: &Content) -> bool {
        let forks = content.lair(self.chapter).fork_before(self.signs).is_some();
        (self.other_mark).is_none_or(|other| forks && other != self.mark && !self.lair_found)
    }
}
