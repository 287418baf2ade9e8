//! Shows a game: everything that a screen needs, with every rule already worked out.

mod duel;
mod fight_types;
mod map;
mod objective;
mod party;
mod skirmish;
mod types;

pub use self::fight_types::*;
pub use self::types::*;
use crate::content::Trait;
use crate::game::Phase;
use crate::{Game, Mode};

impl Game {
    /// Everything that a screen shows.
    pub fn view(&self) -> View {
        let (run, book) = (&self.state.run, &*self.book);
        View {
            mode: run.setup.mode.clone(),
            practice: run.setup.practice,
            scene: self.scene(),
            objective: self.objective(),
            party: run
                .party
                .heroes
                .iter()
                .map(|hero| book.hero_view(hero, &run.party))
                .collect(),
            coin: run.party.coin,
            pack: book.item_views(&run.party.pack),
            bestiary: self.bestiary_view(),
            log: self.state.log.iter().cloned().collect(),
            figures: self.figures(),
        }
    }

    fn scene(&self) -> Scene {
        match (&self.state.phase, self.journey()) {
            (Phase::Skirmish(skirmish), _) => {
                Scene::Skirmish(Box::new(self.skirmish_view(skirmish)))
            }
            (Phase::Duel(duel), _) => Scene::Duel(Box::new(self.duel_view(duel))),
            (Phase::Map, Ok((journey, world))) => {
                Scene::Map(Box::new(self.map_view(journey, world)))
            }
            (Phase::Map | Phase::Over { .. }, _) => self.finale(self.won() == Some(true)),
        }
    }

    fn finale(&self, won: bool) -> Scene {
        let campaign = &self.book.content.campaign;
        let (title, text) = match (&self.setup().mode, won) {
            (Mode::Campaign, true) => (campaign.finale_title.as_str(), campaign.finale.as_str()),
            (_, true) => ("Victory", "Your words carried the day."),
            (Mode::QuickDuel { .. }, false) => (
                "Not This Time",
                "Drill the cards that beat you, or try with special items or the assist.",
            ),
            (_, false) => (
                "Not This Time",
                "Look for the weakness, and defend against heavy moves.",
            ),
        };
        Scene::Finale {
            won,
            title: title.to_owned(),
            text: text.to_owned(),
        }
    }

    fn bestiary_view(&self) -> Vec<BestiaryEntry> {
        let bestiary = &self.state.run.bestiary;
        let mut kinds: Vec<_> = self.book.rules.enemies.iter().collect();
        kinds.sort_by_key(|(_, kind)| (kind.category, kind.cr));
        let entries = kinds.into_iter().map(|(name, kind)| {
            let page = self.book.page(name);
            let known = bestiary.beaten(name).map(|beaten| KnownEnemy {
                name: name.clone(),
                description: page.description.clone(),
                cr: kind.cr,
                biomes: kind.biomes.to_vec(),
                abilities: page.abilities,
                ac: page.ac.into(),
                hp: page.hp.into(),
                traits: page.traits.iter().map(Trait::badge).collect(),
                moves: page
                    .moves
                    .iter()
                    .map(|action| action.name.clone())
                    .collect(),
                lore: bestiary.lore(name, &page),
                beaten,
            });
            BestiaryEntry {
                figure: page.figure.clone(),
                category: kind.category,
                known,
            }
        });
        entries.collect()
    }
}
