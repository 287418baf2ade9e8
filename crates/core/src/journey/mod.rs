//! The party's way across the map, from sign to sign and lair to lair.

mod aftermath;
mod deeds;
mod errands;
mod fork;
mod talk;
mod town;
mod trail;

use std::collections::BTreeSet;
use std::iter::once;

use serde::{Deserialize, Serialize};
use wordlight_world::{CellId, World};

pub use self::deeds::Deeds;
pub use self::talk::{Talking, is_understood};
use self::trail::{Wish, from_city};
use crate::content::Content;
use crate::duel::Duel;
use crate::facts::{Fact, Passage, Place};
use crate::input::{Choice, Refusal, require};
use crate::phase::Phase;
use crate::skirmish::{Skirmish, muster};
use crate::turn::Turn;

/// How many steps out the map lights around a traveller, a search and a cleared lair.
const TRAVEL_LIGHT: usize = 1;
const SEARCH_LIGHT: usize = 2;
const VICTORY_LIGHT: usize = 4;

/// Where a campaign stands on its map.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub struct Journey {
    pub here: CellId,
    pub chapter: usize,
    /// Signs of this chapter's lair found so far.
    pub signs: usize,
    /// Where the next sign is, or the lair once all are found.
    pub mark: CellId,
    /// While the trail forks, the end of the second road. The first ends at `mark`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    other_mark: Option<CellId>,
    pub lair_found: bool,
    lairs: Vec<CellId>,
    pub lit: BTreeSet<CellId>,
    pub explored: BTreeSet<CellId>,
    /// How often this lair's duel has been lost, once its skirmish is won.
    pub duel_losses: Option<u32>,
    pub assist_offered: bool,
    reach: u32,
    #[serde(default, skip_serializing_if = "Deeds::is_empty")]
    pub deeds: Deeds,
}

/// What a search of a cell would find, or why it would find nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    /// The next sign.
    Sign,
    /// The next sign, and a choice between two roads.
    Road,
    /// The trail forks, and leads only to its two marks.
    Forked,
    /// The trail lies farther from the city.
    TooNear,
    /// It has been searched before.
    Searched,
    /// This chapter has no sign left.
    AllFound,
}

impl Journey {
    pub(crate) fn begin(world: &World, turn: &mut Turn) -> Self {
        let (city, reach) = (world.city().cell, trail::reach(world));
        let mut lairs = Vec::new();
        for lair in turn.book.content.chapters() {
            let wish = Wish {
                distance: lair.distance,
                biomes: &lair.biomes,
            };
            lairs.push(wish.grant(
                world,
                reach,
                |cell| lairs.contains(&cell),
                &mut turn.run.rng,
            ));
        }
        let mut journey = Self {
            here: city,
            chapter: 0,
            signs: 0,
            mark: city,
            other_mark: None,
            lair_found: false,
            lairs,
            lit: BTreeSet::new(),
            explored: BTreeSet::new(),
            duel_losses: None,
            assist_offered: false,
            reach,
            deeds: Deeds::default(),
        };
        journey.light(world, city, SEARCH_LIGHT);
        journey.tell(turn, Passage::Opening);
        journey.open_chapter(world, turn);
        journey
    }

    /// Carries out a choice made on the map, and returns the fight that it starts.
    pub(crate) fn choose(
        &mut self,
        world: &World,
        turn: &mut Turn,
        choice: &Choice,
    ) -> Result<Option<Phase>, Refusal> {
        match choice {
            Choice::Explore => return self.explore(world, turn),
            Choice::EnterLair => return self.enter_lair(turn).map(Some),
            Choice::RetryDuel => return self.retry_duel(world, turn).map(Some),
            Choice::Travel { cell } => self.travel(world, turn, CellId(*cell)),
            Choice::SetAssist { on } => self.set_assist(turn, *on),
            Choice::Rest => self.rest(world, turn),
            Choice::Buy { item, hero } => self.buy(world, turn, item, *hero),
            Choice::Sell { item } => self.sell(world, turn, item),
            Choice::Equip { item, hero } => turn.equip(item, *hero),
            Choice::Unequip { item, hero } => turn.unequip(item, *hero),
            Choice::Drink { item, hero } => turn.drink(item, *hero),
            Choice::Train { hero, stat } => turn.train(*hero, *stat),
            Choice::Defend | Choice::Flee => Err(Refusal::NoSkirmish),
            Choice::Study { .. } | Choice::Reveal { .. } => Err(Refusal::NoDuel),
        }?;
        Ok(None)
    }

    /// The way to a cell, both ends included.
    pub fn path_to(&self, world: &World, cell: CellId) -> Result<Vec<CellId>, Refusal> {
        let steps = world.route(self.here, cell).ok_or(Refusal::Unreachable)?;
        Ok(once(self.here).chain(steps).collect())
    }

    /// The choice that moves the story on.
    pub fn next_choice(&self) -> Choice {
        match self.duel_losses {
            Some(_) => Choice::RetryDuel,
            None if self.here != self.goal() => Choice::Travel { cell: self.mark.0 },
            None if self.lair_found => Choice::EnterLair,
            None => Choice::Explore,
        }
    }

    /// Whether the party stands at the open lair.
    pub fn is_at_lair(&self) -> bool {
        self.lair_found && self.here == self.mark
    }

    /// The cells of the lairs found so far, by chapter.
    pub fn known_lairs(&self) -> impl Iterator<Item = (usize, CellId)> {
        let found = self.chapter + usize::from(self.lair_found);
        self.lairs.iter().copied().take(found).enumerate()
    }

    /// What a cell is known as: its lair, its town or its biome.
    pub fn place(&self, world: &World, cell: CellId) -> Place {
        if let Some((chapter, _)) = self.known_lairs().find(|&(_, lair)| lair == cell) {
            return Place::Lair { chapter };
        }
        if let Some(road) = self.road_at(cell) {
            let chapter = self.chapter;
            return Place::Road { chapter, road };
        }
        match world.town_at(cell) {
            Some(town) if town != world.city() => Place::Town(cell),
            _ => Place::Land(world[cell].biome),
        }
    }

    /// Whether it could have come about on this world and with these chapters.
    pub(crate) fn fits(&self, world: &World, content: &Content) -> bool {
        let marks = [&self.here, &self.mark].into_iter().chain(&self.other_mark);
        let mut goals = self.lairs.iter().chain(marks);
        let mut seen = self.lit.iter().chain(&self.explored);
        goals.all(|&cell| world.cell(cell).is_some() && world.is_reachable(cell))
            && seen.all(|&cell| world.cell(cell).is_some())
            && self.lairs.len() == content.campaign.chapters.len()
            && self.chapter < self.lairs.len()
            && self.signs <= content.lair(self.chapter).signs.len()
            && self.reach > 0
            && self.fork_fits(content)
            && self.deeds.fit(self.chapter, content)
    }

    /// Whether this cell can be searched.
    pub fn can_explore(&self, world: &World) -> bool {
        self.here != world.city().cell
    }

    /// A sign lies in the marked cell, and in any fresh one that is nearly as far out.
    /// At a fork it lies only at the ends of the two roads.
    pub fn prospect(&self, world: &World, cell: CellId) -> Prospect {
        if self.lair_found {
            Prospect::AllFound
        } else if self.other_mark.is_some() {
            self.road_at(cell)
                .map_or(Prospect::Forked, |_| Prospect::Road)
        } else if cell == self.mark {
            Prospect::Sign
        } else if from_city(world, cell) * 5 < from_city(world, self.mark) * 4 {
            Prospect::TooNear
        } else if self.explored.contains(&cell) {
            Prospect::Searched
        } else {
            Prospect::Sign
        }
    }

    fn travel(&mut self, world: &World, turn: &mut Turn, cell: CellId) -> Result<(), Refusal> {
        require(cell != self.here, Refusal::AlreadyThere)?;
        let path = self.path_to(world, cell)?;
        for &step in &path {
            self.light(world, step, TRAVEL_LIGHT);
        }
        self.here = cell;
        turn.emit(Fact::Travelled {
            path: path.iter().map(|cell| cell.0).collect(),
            to: self.place(world, cell),
        });
        Ok(())
    }

    fn explore(&mut self, world: &World, turn: &mut Turn) -> Result<Option<Phase>, Refusal> {
        require(self.can_explore(world), Refusal::SafeGround)?;
        let (biome, cr) = (
            world[self.here].biome,
            turn.book.danger(world, self.here)?.cr,
        );
        let roll = (self.fixed_roll(&turn.book.content)).unwrap_or_else(|| turn.d20());
        let cr = turn.book.rules.roll(cr, roll)?.rolled_cr;
        turn.emit(Fact::Explored {
            cell: self.here.0,
            roll,
            cr,
        });
        turn.run.tally.cells_explored += 1;
        self.light(world, self.here, SEARCH_LIGHT);
        let Some(cr) = cr else {
            self.finish_search(world, turn);
            return Ok(None);
        };
        let foes = muster::wild_group(turn, cr, biome)?;
        Ok(Some(Skirmish::begin(foes, Some(biome), turn)?.into()))
    }

    fn finish_search(&mut self, world: &World, turn: &mut Turn) {
        let prospect = self.prospect(world, self.here);
        self.explored.insert(self.here);
        let sign = turn.book.content.lair(self.chapter).signs.get(self.signs);
        if let Some(sign) = sign.filter(|_| matches!(prospect, Prospect::Sign | Prospect::Road)) {
            turn.emit(Fact::SignFound {
                chapter: self.chapter,
                sign: self.signs,
            });
            self.signs += 1;
            sign.gift.iter().for_each(|gift| turn.grant(gift));
            self.take_road(turn);
            self.move_mark(world, turn);
        }
    }

    fn open_chapter(&mut self, world: &World, turn: &mut Turn) {
        (self.signs, self.lair_found, self.duel_losses) = (0, false, None);
        self.deeds.talking = Talking::default();
        self.tell(turn, Passage::Chapter);
        self.move_mark(world, turn);
    }

    fn move_mark(&mut self, world: &World, turn: &mut Turn) {
        let lair = turn.book.content.lair(self.chapter);
        if let Some(sign) = lair.signs.get(self.signs) {
            if let Some(fork) = lair.fork_before(self.signs) {
                return self.open_fork(world, turn, fork, sign.distance);
            }
            let taken = |cell| self.is_taken(cell);
            let wish = Wish {
                distance: sign.distance,
                biomes: &sign.biomes,
            };
            self.mark = wish.grant(world, self.reach, taken, &mut turn.run.rng);
        } else if let Some(&cell) = self.lairs.get(self.chapter) {
            (self.mark, self.lair_found) = (cell, true);
            self.light(world, cell, TRAVEL_LIGHT);
            turn.emit(Fact::LairFound {
                chapter: self.chapter,
                cell: cell.0,
            });
            turn.raise_to(lair.level.into());
        }
    }

    fn is_taken(&self, cell: CellId) -> bool {
        self.explored.contains(&cell) || self.lairs.contains(&cell)
    }

    fn enter_lair(&mut self, turn: &mut Turn) -> Result<Phase, Refusal> {
        require(self.is_at_lair(), Refusal::NoLair)?;
        if self.duel_losses.is_some() {
            return Ok(self.begin_duel(turn));
        }
        self.tell(turn, Passage::Arrival);
        let mut foes = muster::lair_group(turn, self.chapter)?;
        self.favour_in_lair(turn, &mut foes);
        Ok(Skirmish::begin(foes, None, turn)?.into())
    }

    fn retry_duel(&mut self, world: &World, turn: &mut Turn) -> Result<Phase, Refusal> {
        require(self.duel_losses.is_some(), Refusal::NoRematch)?;
        if !self.is_at_lair() {
            self.travel(world, turn, self.mark)?;
        }
        Ok(self.begin_duel(turn))
    }

    fn begin_duel(&self, turn: &mut Turn) -> Phase {
        Duel::begin(self.chapter, turn).into()
    }

    fn set_assist(&self, turn: &mut Turn, on: bool) -> Result<(), Refusal> {
        let assist = &turn.book.content.assist;
        require(
            self.assist_offered,
            Refusal::AssistNotOffered(assist.after_losses),
        )?;
        turn.run.party.assisted = on;
        turn.emit(Fact::AssistSet { on });
        Ok(())
    }

    fn tell(&self, turn: &mut Turn, passage: Passage) {
        turn.emit(Fact::Story {
            chapter: self.chapter,
            passage,
        });
    }

    fn light(&mut self, world: &World, centre: CellId, steps: usize) {
        let mut patch = BTreeSet::from([centre]);
        for _ in 0..steps {
            let rim: Vec<_> = patch
                .iter()
                .flat_map(|&cell| &world[cell].neighbours)
                .collect();
            patch.extend(rim);
        }
        self.lit.extend(patch);
    }
}
