//! The game's things as a player reads them.

use std::fmt::{self, Display};

use wordlight_rules::{Biome, Harm, Stat};

use crate::Badge;
use crate::content::{Assist, Class, Knack, Trait};
use crate::share::percent;

/// Fills in a written line. The hero goes in last, so that a player's name is never read as a slot.
pub(crate) fn fill_names(line: &str, hero: &str, foe: &str) -> String {
    let line = match line.strip_prefix("{foe}") {
        Some(rest) => capitalised(foe) + rest,
        None => line.to_owned(),
    };
    line.replace("{foe}", foe).replace("{hero}", hero)
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(chars)
        .collect()
}

/// Joins names as in "a, b and c".
pub(crate) fn listed(names: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut names: Vec<String> = names.into_iter().map(Into::into).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() {
        last
    } else {
        format!("{} and {last}", names.join(", "))
    }
}

pub(crate) fn stat_name(stat: Stat) -> &'static str {
    match stat {
        Stat::Attack => "Attack",
        Stat::Defense => "Defense",
        Stat::Focus => "Focus",
        Stat::Hp => "HP",
    }
}

pub(crate) fn harm_name(harm: Harm) -> &'static str {
    match harm {
        Harm::Blunt => "blunt blows",
        Harm::Blade => "blades",
        Harm::Missile => "missiles",
        Harm::Trap => "traps",
        Harm::Fire => "fire",
        Harm::Water => "water and cold",
        Harm::Lightning => "lightning",
        Harm::Poison => "poison",
        Harm::Holy => "holy things",
        Harm::Words => "words",
        Harm::Sound => "noise",
    }
}

pub(crate) fn biome_phrase(biome: Biome) -> &'static str {
    match biome {
        Biome::Plains => "the plains",
        Biome::Forest => "the forest",
        Biome::Desert => "the desert",
        Biome::Tundra => "the tundra",
        Biome::Swamp => "the swamp",
        Biome::Coastal => "the coast",
        Biome::Mountains => "the mountains",
        Biome::CorruptedLands => "the corrupted lands",
        Biome::Ruins => "the ruins",
        Biome::Volcanic => "the burning hills",
        Biome::Underground => "the caves",
        Biome::CityOfLight => "the City of Light",
    }
}

impl Badge {
    pub(crate) fn new(name: &str, text: impl Into<String>) -> Self {
        Self {
            name: name.to_owned(),
            text: text.into(),
        }
    }
}

impl Trait {
    pub fn name(&self) -> &'static str {
        match self {
            Self::PackHunter { .. } => "Pack hunter",
            Self::Rage { .. } => "Rage",
            Self::Coward { .. } => "Coward",
            Self::Slow => "Slow",
            Self::Resilient { .. } => "Resilient",
            Self::Spellcaster { .. } => "Spellcaster",
            Self::Armoured { .. } => "Armour",
            Self::Multiattack { .. } => "Multiple attacks",
            Self::Disease { .. } => "Disease",
            Self::LifeDrain { .. } => "Life drain",
            Self::Flying { .. } => "Flight",
            Self::Reckless { .. } => "Reckless",
        }
    }

    pub fn badge(&self) -> Badge {
        let text = match *self {
            Self::PackHunter { attack } => format!("+{attack} Attack while an ally stands."),
            Self::Rage { below, attack } => {
                format!(
                    "+{attack} Attack once it is down to {}% health.",
                    percent(below)
                )
            }
            Self::Coward { below } => {
                format!(
                    "Runs off with its coin once it is down to {}% health.",
                    percent(below)
                )
            }
            Self::Slow => "Acts last, and only every other round.".to_owned(),
            Self::Resilient { .. } => "Gets up once, unless its weakness fells it.".to_owned(),
            Self::Spellcaster { pierce } => {
                format!("Its spells ignore {}% of your Defense.", percent(pierce))
            }
            Self::Armoured { defense } => {
                format!(
                    "+{defense} Defense against blades and missiles, until its weakness is hit."
                )
            }
            Self::Multiattack { attacks } => format!("Strikes {attacks} times a turn."),
            Self::Disease { damage, turns } => {
                format!("An unguarded bite costs {damage} HP a turn for {turns} turns.")
            }
            Self::LifeDrain { share } => {
                format!("Heals by {}% of the damage that it deals.", percent(share))
            }
            Self::Flying { .. } => {
                "Hard to reach with blows and blades, until a missile or trap downs it.".to_owned()
            }
            Self::Reckless { attack, defense } => {
                format!("+{attack} Attack and −{defense} Defense.")
            }
        };
        Badge::new(self.name(), text)
    }
}

impl Class {
    pub fn talent(&self) -> String {
        let harms = listed(self.talent_harms.iter().map(|&harm| harm_name(harm)));
        let knack = match self.knack {
            Knack::Overpower => "ignore armour and resistance",
            Knack::Shake => "weaken the enemy's next move",
            Knack::Snare => "cost each enemy one move",
        };
        let guard = if self.guards_party {
            " Defending guards the whole party."
        } else {
            ""
        };
        format!(
            "+{} Attack with {harms}, which also {knack}.{guard}",
            self.talent_attack
        )
    }
}

impl Display for Assist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [hp, attack, moves] = [self.boss_hp, self.boss_attack, self.enemy_moves].map(percent);
        write!(
            f,
            "In duels, a boss has {hp}% of its health and hits {attack}% as hard. \
             In skirmishes, enemies hit {moves}% as hard."
        )
    }
}
