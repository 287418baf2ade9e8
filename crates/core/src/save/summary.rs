//! Where a game stands, in brief.

use serde::{Deserialize, Serialize};

use crate::facts::Opponent;
use crate::party::Figures;
use crate::play::Game;

/// Where a game stands, in brief.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RunSummary {
    /// Whether it was won, if it is over.
    pub won: Option<bool>,
    /// The party's level.
    pub level: u32,
    /// The party's XP.
    pub xp: u64,
    /// The party's coin.
    pub coin: u64,
    /// Each hero's health.
    pub hp: Vec<u32>,
    /// The run's figures.
    pub figures: Figures,
}

impl Game {
    /// Where it stands, with enemies as `name` calls them.
    pub fn summary(&self, name: impl Fn(&Opponent) -> String) -> RunSummary {
        let party = self.party();
        RunSummary {
            won: self.won(),
            level: party.level(),
            xp: party.xp,
            coin: party.coin,
            hp: party.heroes.iter().map(|hero| hero.hp).collect(),
            figures: self.figures(name),
        }
    }

    /// Whether it stands where `summary` says, in whatever language that names its enemies.
    pub(super) fn stands_at(&self, summary: &RunSummary) -> bool {
        let mut unnamed = summary.clone();
        for strike in &mut unnamed.figures.best_strikes {
            strike.enemy.clear();
        }
        self.summary(|_| String::new()) == unnamed
    }
}
