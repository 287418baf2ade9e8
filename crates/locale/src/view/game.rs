//! The parts of a view that every scene shares, and the map.

use serde::Serialize;
use utoipa::ToSchema;
use wordlight_core::content::{Abilities, ItemKind};
use wordlight_core::{Choice, Figures, GameMode, Lore, Mode};
use wordlight_rules::{Biome, Category, Decimal, Stat, Threat};

use super::fight::{Badge, DuelView, ReviewedCard, SkirmishView};
use super::roads::{CraftView, ForkView, PedlarView, TalkView};

/// Everything that a screen shows. It needs no rule to draw it.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct View {
    /// The mode of its setup, which for a daily run is a quick skirmish.
    #[serde(skip)]
    pub mode: Mode,
    /// What kind of game this is.
    #[serde(rename = "mode")]
    pub game_mode: GameMode,
    /// The cards that a daily run has played, once it is over.
    pub reviewed: Vec<ReviewedCard>,
    /// Whether defeats are free.
    pub practice: bool,
    /// What is going on.
    pub scene: Scene,
    /// What to do next.
    pub objective: Objective,
    /// The heroes.
    pub party: Vec<HeroView>,
    /// The party's coin.
    pub coin: u64,
    /// Spare gear, potions and relics.
    pub pack: Vec<ItemView>,
    /// Every enemy, met or not.
    pub bestiary: Vec<BestiaryEntry>,
    /// The latest events' lines, oldest first.
    pub log: Vec<String>,
    /// The run's figures so far.
    pub figures: Figures,
    /// A campaign's story and signs so far, however long ago they left the log.
    pub story: Vec<StoryChapter>,
    /// Whether a campaign's party has yet to set out, so that its story is still to be told.
    pub at_outset: bool,
    /// What the end of a won campaign remembers of the party's choices.
    pub epilogue: Vec<String>,
}

/// As much of one chapter's story as the party has come to.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct StoryChapter {
    /// The chapter's name.
    pub title: String,
    /// Its passages and signs, in order.
    pub passages: Vec<String>,
}

/// What is going on.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "snake_case", tag = "type")]
pub enum Scene {
    /// The party is on the map, perhaps in a town.
    Map(Box<MapView>),
    /// A written fight.
    Skirmish(Box<SkirmishView>),
    /// A spoken fight.
    Duel(Box<DuelView>),
    /// The end. Show it with the view's figures.
    Finale {
        /// Only a quick game can end in a loss.
        won: bool,
        /// A heading.
        title: String,
        /// The closing words.
        text: String,
    },
}

/// What to do next.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Objective {
    /// The chapter's name, such as "Chapter 1 of 4: The Thorn Den".
    pub chapter: String,
    /// The chapter's opening passage.
    pub story: String,
    /// The next step, as a sentence.
    pub text: String,
    /// The cell to mark on the map.
    pub cell: Option<u32>,
    /// The step as one button.
    pub step: Option<NextStep>,
    /// Something worth doing first, such as resting.
    pub advice: Option<String>,
    /// Signs of this chapter's lair found so far.
    pub signs_found: usize,
    /// Signs that reveal it.
    pub signs_needed: usize,
    /// The two roads, while the trail forks. `cell` and `step` then follow one of them.
    pub fork: Option<ForkView>,
    /// What the party's choices will still bring in this chapter, a line for each.
    pub boons: Vec<String>,
}

/// A button and the choice that it sends.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct NextStep {
    /// What the button says.
    pub label: String,
    /// What it sends.
    pub choice: Choice,
}

/// The party on the map.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct MapView {
    /// Where the party stands.
    pub here: Place,
    /// Cells that the party has seen.
    pub lit: Vec<u32>,
    /// Cells that it has searched.
    pub explored: Vec<u32>,
    /// The lairs found so far.
    pub lairs: Vec<LairView>,
    /// Whether [`Choice::Explore`] is allowed here.
    pub can_explore: bool,
    /// Whether [`Choice::EnterLair`] is allowed here.
    pub can_enter_lair: bool,
    /// The town in this cell.
    pub town: Option<TownView>,
    /// The way to the closest town, from outside one.
    pub nearest_town: Option<NextStep>,
    /// Whether the assist is on. [`Choice::SetAssist`] turns it off.
    pub assisted: bool,
    /// What the assist changes, once losses have brought it on offer.
    pub assist_offer: Option<String>,
    /// Present while a duel waits to be tried again.
    pub rematch: Option<Rematch>,
}

/// One cell.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Place {
    /// Its id.
    pub cell: u32,
    /// Its town's, lair's or biome's name.
    pub name: String,
    /// Its biome.
    pub biome: Biome,
    /// Its challenge rating.
    pub cr: Decimal,
    /// Its threat level.
    pub threat: Threat,
    /// A warning, where it is well beyond the party.
    pub warning: Option<String>,
    /// Whether a search there would find a sign, or why not. None where nobody can search.
    pub prospect: Option<String>,
}

/// The way to a cell.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Route {
    /// Where it leads.
    pub to: Place,
    /// Its cells, both ends included.
    pub path: Vec<u32>,
}

/// A lair that has been found.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct LairView {
    /// Its id, which is the same in every language.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its cell.
    pub cell: u32,
    /// Whether its boss is beaten.
    pub cleared: bool,
}

/// A duel that waits for [`Choice::RetryDuel`].
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Rematch {
    /// Who waits.
    pub boss: String,
    /// How often this duel has been lost.
    pub losses: u32,
    /// What the assist changes. Once this is present, offer it and a drill.
    pub assist_offer: Option<String>,
    /// Whether the assist is on.
    pub assist: bool,
}

/// A town's inn and shop.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct TownView {
    /// Its name.
    pub name: String,
    /// What a night costs this party.
    pub inn_price: u64,
    /// Whether anyone needs the rest.
    pub can_rest: bool,
    /// What is for sale.
    pub shop: Vec<Ware>,
    /// The chapter's conversation, until it has been held.
    pub talk: Option<TalkView>,
    /// What the smith does.
    pub smith: Vec<CraftView>,
    /// The stolen words that can be bought back.
    pub pedlar: Option<PedlarView>,
}

/// An item for sale.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Ware {
    /// The item.
    pub item: ItemView,
    /// Its price.
    pub price: u64,
    /// Its usual price, while a discount holds.
    pub full_price: Option<u64>,
    /// Why it cannot be bought now.
    pub refusal: Option<String>,
}

/// An item.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ItemView {
    /// Its id, for choices.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its picture's name.
    pub icon: String,
    /// `gear` works in a hero's hands, a `relic` from the pack, and a `potion` once.
    pub kind: ItemKind,
    /// A line about it.
    pub description: String,
    /// What it does, a line for each effect.
    pub effects: Vec<String>,
    /// What a shop pays for it, if one will.
    pub sells_for: Option<u64>,
    /// The heroes who could take it up, or drink it, as things stand.
    pub takers: Vec<usize>,
}

/// A hero, with gear counted in.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[allow(missing_docs, reason = "the stats are named as the rules name them")]
pub struct HeroView {
    pub name: String,
    /// The class's id, which is also its picture's name.
    pub class: String,
    pub class_name: String,
    /// What the class is good at.
    pub talent: String,
    pub level: u32,
    /// XP earned within this level.
    pub xp: u64,
    /// XP that this level takes, unless it is the last.
    pub xp_needed: Option<u64>,
    pub hp: u32,
    pub max_hp: u32,
    pub attack: u32,
    pub defense: u32,
    pub focus: u32,
    pub gear: Vec<ItemView>,
    pub gear_slots: usize,
    /// Levels still to spend with [`Choice::Train`].
    pub unspent_levels: u32,
    /// What a level buys.
    pub training: Vec<Training>,
    /// Guarding, diseased and the like.
    pub conditions: Vec<Badge>,
}

/// What a level spent on one stat gives.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Training {
    /// The stat.
    pub stat: Stat,
    /// Its gain.
    pub gain: u32,
}

/// A class, for the screen that makes a party.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct ClassView {
    /// A line about it.
    pub description: String,
    /// A new hero of the class. Its `class` is the id that a [`Recruit`](wordlight_core::Recruit) takes.
    pub hero: HeroView,
}

/// A page of the bestiary.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct BestiaryEntry {
    /// Its picture's name.
    pub figure: String,
    /// Its category.
    pub category: Category,
    /// Absent until it has been met.
    pub known: Option<KnownEnemy>,
}

/// An enemy that has been met.
#[derive(Debug, Clone, Serialize, ToSchema)]
#[allow(missing_docs, reason = "the stats are named as the rules name them")]
pub struct KnownEnemy {
    /// Its id, which is the same in every language.
    pub id: String,
    pub name: String,
    pub description: String,
    pub cr: Decimal,
    pub biomes: Vec<Biome>,
    pub abilities: Abilities,
    pub ac: u32,
    pub hp: u32,
    pub traits: Vec<Badge>,
    pub moves: Vec<String>,
    pub lore: Lore,
    /// How many the party has beaten.
    pub beaten: u32,
}
