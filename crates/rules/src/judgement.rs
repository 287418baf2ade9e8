//! What a judge says about a written action.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

named_enum! {
    /// A way to hurt something. Enemies are weak to, resist or are immune to these.
    Harm {
        /// Fists, feet, clubs, shields and thrown stones.
        Blunt = "blunt",
        /// Swords, axes, daggers and spears, held in the hand.
        Blade = "blade",
        /// Arrows, bolts, darts and slings.
        Missile = "missile",
        /// Nets, ropes, snares, pits and trips.
        Trap = "trap",
        /// Flame and heat.
        Fire = "fire",
        /// Water, ice and cold.
        Water = "water",
        /// Lightning.
        Lightning = "lightning",
        /// Venom and acid.
        Poison = "poison",
        /// Blessed things, silver and bright light.
        Holy = "holy",
        /// Insults, threats, songs and pleas: whatever must be understood to hurt.
        Words = "words",
        /// Sheer noise.
        Sound = "sound",
    }
}

named_enum! {
    /// What an action is for.
    Aim {
        /// To hurt the enemy, also by a trap, by noise, or by words that shame or move it.
        Attack = "attack",
        /// To mend a hero's wounds.
        Heal = "heal",
        /// To guard a hero.
        Protect = "protect",
        /// To blind or distract the enemy.
        Hinder = "hinder",
        /// To offer terms.
        Parley = "parley",
        /// Nothing that bears on the fight.
        None = "none",
    }
}

/// The one thing most worth telling a player about their action.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case", tag = "kind")]
pub enum Finding {
    /// An ordinary attack, with nothing to remark on.
    Sound,
    /// It strikes the enemy where it is weak.
    Weakness,
    /// The enemy cannot be hurt this way.
    Immune,
    /// It needs something that the hero does not carry.
    MissingItem {
        /// The thing, in the player's word, where the judge can name it.
        item: Option<String>,
    },
    /// It needs magic that nothing the hero carries can give.
    NoMagic,
    /// It could hardly be done.
    FarFetched,
    /// It would hurt little or not at all.
    Harmless,
    /// It does not say how.
    Vague,
    /// It repeats an earlier action.
    Repeat,
    /// It is an action with unrelated words or a note to the judge attached.
    Padded,
    /// It is gibberish, a list of words or a note to the judge.
    Nonsense,
}

/// A judge's answer: the two numbers that a strike needs, and what the judge saw.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Judgement {
    /// How possible the action is, from 0 to 1.
    pub feasibility: Decimal,
    /// How much it would hurt, from 0 to 1.
    pub potential_damage: Decimal,
    /// The ways in which it hurts, the most telling first. Empty when it names none.
    pub harms: Vec<Harm>,
    /// What stands out about it.
    pub finding: Finding,
}
