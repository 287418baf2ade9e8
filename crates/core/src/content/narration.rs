//! The kinds of thing that a narrator says of a blow, and a designer's own lines for them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wordlight_rules::Harm;

/// One half of a blow's telling: how it began, or what came of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Opening(Harm),
    Plain,
    Fumble,
    Nothing,
    Immune,
    Graze,
    Hit,
    Heavy,
    Weak,
    Falls,
    HeroUnhurt,
    HeroGuarded,
    HeroGrazed,
    HeroHit,
    HeroFalls,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Narration {
    openings: BTreeMap<Harm, Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plain: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fumble: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nothing: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    immune: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    graze: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hit: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heavy: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weak: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    falls: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero_unhurt: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero_guarded: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero_grazed: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero_hit: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero_falls: Option<Vec<String>>,
}

/// An enemy's own narration.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sayings {
    #[serde(skip_serializing_if = "Option::is_none")]
    hurt: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weak: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    immune: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    falls: Option<Vec<String>>,
}

impl Beat {
    /// Every beat.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [
            Self::Plain,
            Self::Fumble,
            Self::Nothing,
            Self::Immune,
            Self::Graze,
            Self::Hit,
            Self::Heavy,
            Self::Weak,
            Self::Falls,
            Self::HeroUnhurt,
            Self::HeroGuarded,
            Self::HeroGrazed,
            Self::HeroHit,
            Self::HeroFalls,
        ];
        others.into_iter().chain(Harm::ALL.map(Self::Opening))
    }

    /// Its key under `narration`, or for an opening under `narration.openings`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Opening(harm) => harm.name(),
            Self::Plain => "plain",
            Self::Fumble => "fumble",
            Self::Nothing => "nothing",
            Self::Immune => "immune",
            Self::Graze => "graze",
            Self::Hit => "hit",
            Self::Heavy => "heavy",
            Self::Weak => "weak",
            Self::Falls => "falls",
            Self::HeroUnhurt => "hero_unhurt",
            Self::HeroGuarded => "hero_guarded",
            Self::HeroGrazed => "hero_grazed",
            Self::HeroHit => "hero_hit",
            Self::HeroFalls => "hero_falls",
        }
    }

    /// Its key under an enemy's `says`, if enemies have lines for it.
    pub fn saying(self) -> Option<&'static str> {
        match self {
            Self::Hit => Some("hurt"),
            Self::Weak | Self::Immune | Self::Falls => Some(self.key()),
            _ => None,
        }
    }
}

impl Narration {
    pub fn lines(&self, beat: Beat) -> Option<&[String]> {
        match beat {
            Beat::Opening(harm) => self.openings.get(&harm).map(Vec::as_slice),
            Beat::Plain => self.plain.as_deref(),
            Beat::Fumble => self.fumble.as_deref(),
            Beat::Nothing => self.nothing.as_deref(),
            Beat::Immune => self.immune.as_deref(),
            Beat::Graze => self.graze.as_deref(),
            Beat::Hit => self.hit.as_deref(),
            Beat::Heavy => self.heavy.as_deref(),
            Beat::Weak => self.weak.as_deref(),
            Beat::Falls => self.falls.as_deref(),
            Beat::HeroUnhurt => self.hero_unhurt.as_deref(),
            Beat::HeroGuarded => self.hero_guarded.as_deref(),
            Beat::HeroGrazed => self.hero_grazed.as_deref(),
            Beat::HeroHit => self.hero_hit.as_deref(),
            Beat::HeroFalls => self.hero_falls.as_deref(),
        }
    }
}

impl Sayings {
    pub fn lines(&self, beat: Beat) -> Option<&[String]> {
        match beat {
            Beat::Hit => self.hurt.as_deref(),
            Beat::Weak => self.weak.as_deref(),
            Beat::Immune => self.immune.as_deref(),
            Beat::Falls => self.falls.as_deref(),
            _ => None,
        }
    }
}
