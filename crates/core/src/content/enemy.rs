//! What the game knows of an enemy beyond its place in the ruleset.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::{Decimal, Harm, StatBlock};

use super::narration::Sayings;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default = "unknown_figure")]
    pub figure: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    pub abilities: Abilities,
    pub ac: u8,
    pub hp: u16,
    #[serde(default)]
    pub weak_to: Vec<Harm>,
    #[serde(default)]
    pub resists: Vec<Harm>,
    #[serde(default)]
    pub immune_to: Vec<Harm>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    pub moves: Vec<Move>,
    #[serde(default)]
    pub says: Sayings,
}

/// An enemy's six ability scores.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = EnemyAbilities)]
pub struct Abilities {
    pub strength: u8,
    pub dexterity: u8,
    pub constitution: u8,
    pub intelligence: u8,
    pub wisdom: u8,
    pub charisma: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Trait {
    PackHunter { attack: u8 },
    Rage { below: Decimal, attack: u8 },
    Coward { below: Decimal },
    Slow,
    Resilient { hp: Decimal },
    Spellcaster { pierce: Decimal },
    Armoured { defense: u8 },
    Multiattack { attacks: u8 },
    Disease { damage: u8, turns: u8 },
    LifeDrain { share: Decimal },
    Flying { feasibility: Decimal },
    Reckless { attack: u8, defense: u8 },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub feasibility: Decimal,
    pub potential_damage: Decimal,
    #[serde(default = "usual_weight")]
    pub weight: u8,
    #[serde(default)]
    pub heavy: bool,
    #[serde(default)]
    pub spell: bool,
    #[serde(default)]
    pub bite: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<Vec<String>>,
}

/// How an enemy takes one kind of harm.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    /// It is hurt badly.
    Weak,
    /// It is hurt less.
    Resists,
    /// It is not hurt.
    Immune,
}

fn usual_weight() -> u8 {
    1
}

fn unknown_figure() -> String {
    "unknown".to_owned()
}

impl Enemy {
    /// A plain enemy with this one's numbers, for a name that has no page of its own.
    pub(crate) fn stand_in(&self) -> Self {
        let plain = |action: &Move| Move {
            id: Some(if action.heavy { "heavy-blow" } else { "attack" }.to_owned()),
            name: None,
            lines: None,
            ..*action
        };
        Self {
            figure: unknown_figure(),
            id: None,
            name: None,
            description: None,
            weak_to: Vec::new(),
            resists: Vec::new(),
            immune_to: Vec::new(),
            traits: Vec::new(),
            moves: self.moves.iter().map(plain).collect(),
            says: Sayings::default(),
            ..*self
        }
    }

    pub fn stat_block(&self, cr: Decimal) -> StatBlock {
        let scores = self.abilities;
        StatBlock {
            cr,
            hp: self.hp.into(),
            strength: scores.strength.into(),
            dexterity: scores.dexterity.into(),
            constitution: scores.constitution.into(),
            intelligence: scores.intelligence.into(),
            wisdom: scores.wisdom.into(),
            charisma: scores.charisma.into(),
            ac: self.ac.into(),
        }
    }

    pub fn reaction_to(&self, harm: Harm) -> Option<Reaction> {
        [
            (&self.weak_to, Reaction::Weak),
            (&self.immune_to, Reaction::Immune),
            (&self.resists, Reaction::Resists),
        ]
        .into_iter()
        .find_map(|(harms, reaction)| harms.contains(&harm).then_some(reaction))
    }

    pub fn is_slow(&self) -> bool {
        self.traits.contains(&Trait::Slow)
    }
}
