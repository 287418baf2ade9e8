//! The things that happen and have no arithmetic to show.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::{Decimal, Harm, Stat};

use super::deed::Deed;
use super::names::{Opponent, Place};
use crate::content::Reaction;

/// One thing that happened. `hero` and `foe` are places in the party and in the fight, and items
/// and kinds of enemy go by their ids. Journals store these, so a change needs an upgrade.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    /// The story reached a passage.
    Story { chapter: usize, passage: Passage },
    /// The party walked `path`, both ends included.
    Travelled { path: Vec<u32>, to: Place },
    /// A cell was searched. `cr` is its danger after the roll, if that brought a fight.
    Explored {
        cell: u32,
        roll: u8,
        cr: Option<Decimal>,
    },
    /// A chapter's sign turned up, counted from 0.
    SignFound { chapter: usize, sign: usize },
    /// The way to the lair is known.
    LairFound { chapter: usize, cell: u32 },
    /// Something came of a choice on the road or in town.
    Deed(Deed),
    /// The party slept at an inn.
    Rested { price: u64 },
    /// An item was found, and went to a hero or to the pack.
    Looted { item: String, hero: Option<usize> },
    /// An item was bought, and went to a hero or to the pack.
    Bought {
        item: String,
        price: u64,
        hero: Option<usize>,
    },
    /// An item was sold.
    Sold { item: String, price: u64 },
    /// Gear went to a hero, or to the pack.
    GearMoved { item: String, hero: Option<usize> },
    /// A hero regained health.
    Healed { hero: usize, amount: u32, hp: u32 },
    /// A hero gained a level and has a stat to choose.
    LevelGained { hero: usize, level: u32 },
    /// A hero raised a stat.
    Trained { hero: usize, stat: Stat, gain: u32 },
    /// A skirmish began.
    SkirmishBegan { foes: Vec<Opponent> },
    /// A weakness, resistance or immunity went into the bestiary.
    Discovered {
        foe: usize,
        kind: String,
        harm: Harm,
        reaction: Reaction,
    },
    /// An enemy's state changed.
    FoeChanged {
        foe: usize,
        name: Opponent,
        change: FoeChange,
        hp: u32,
    },
    /// Something befell an enemy for which [`FoeChange`] has no name.
    Twisted {
        foe: usize,
        name: Opponent,
        twist: Twist,
        hp: u32,
        /// The health regrown, the Attack gathered or the coin taken.
        amount: u64,
    },
    /// A hero raised their guard.
    Defended { hero: usize },
    /// A hero caught a disease.
    Infected { hero: usize },
    /// Disease hurt a hero.
    Sickened { hero: usize, damage: u32, hp: u32 },
    /// A hero fell.
    HeroFell { hero: usize },
    /// The party tried to flee, and needed a d20 of `needed` or more.
    Fled { roll: u8, needed: u8, escaped: bool },
    /// The skirmish was won.
    SkirmishWon { xp: u64, coin: u64 },
    /// A daily run's skirmish gave way to its duel.
    ThiefCame { after_defeat: bool },
    /// A duel began.
    DuelBegan { boss: Opponent },
    /// A card was turned over.
    CardRevealed { card: i64, cue: String },
    /// The duel was won.
    DuelWon { boss: Opponent },
    /// The party gave up a duel.
    DuelLeft { boss: Opponent },
    /// The assist was switched.
    AssistSet { on: bool },
    /// The party was beaten.
    Defeated { coin_lost: u64, in_duel: bool },
    /// The game is over.
    Finished { won: bool },
}

/// A part of the story.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Passage {
    /// The campaign begins.
    Opening,
    /// A chapter begins.
    Chapter,
    /// The party enters the lair.
    Arrival,
    /// The boss shows its true form.
    Unmasking,
    /// The true form is beaten.
    Victory,
}

/// A change in an enemy's state.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FoeChange {
    /// It is beaten.
    Fell,
    /// It ran away.
    Fled,
    /// It got up again.
    Rose,
    /// Its wounds made it stronger.
    Enraged,
    /// It can no longer fly.
    Grounded,
    /// Its armour no longer helps.
    ArmourBroken,
    /// It will lose its next move.
    Staggered,
    /// Its next move will be weaker.
    Shaken,
    /// It let its turn go by.
    Waited,
    /// It healed by the life that it stole.
    Drained,
}

/// What befell an enemy, more exactly than its [`FoeChange`] can say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Twist {
    /// It was hindered, and its move went wide.
    Missed,
    /// It gave up.
    Yielded,
    /// It was badly hurt, and was let go.
    Spared,
    /// It took coin and left.
    Bribed,
    /// It healed by its own rule.
    Regrew,
    /// It gained Attack by its own rule.
    Gathered,
    /// It lost the Attack that it had gathered.
    Scattered,
    /// Its riddle was answered.
    Answered,
}

impl Twist {
    /// Whether it comes of a hero's action, and not of the enemy's turn.
    pub fn is_players_doing(self) -> bool {
        !matches!(self, Self::Missed | Self::Regrew | Self::Gathered)
    }

    /// The change that it is most like.
    pub fn nearest_change(self) -> FoeChange {
        match self {
            Self::Missed => FoeChange::Waited,
            Self::Yielded | Self::Spared | Self::Bribed => FoeChange::Fled,
            Self::Regrew => FoeChange::Drained,
            Self::Gathered => FoeChange::Enraged,
            Self::Scattered => FoeChange::Shaken,
            Self::Answered => FoeChange::Staggered,
        }
    }
}
