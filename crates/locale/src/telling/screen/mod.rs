//! Shows a game: everything that a screen needs, with every rule already worked out.

mod daily;
mod duel;
mod duel_rule;
mod fork;
mod map;
mod objective;
mod party;
mod skirmish;
mod tactics;
mod townsfolk;

use wordlight_core::{Creature, Mode, Phase};

use super::Teller;
use crate::view::{BestiaryEntry, KnownEnemy, Scene, StoryChapter, View};

impl Teller<'_> {
    /// Everything that a screen shows.
    pub fn view(&self) -> View {
        let (setup, party) = (self.game.setup(), self.game.party());
        View {
            mode: setup.mode.clone(),
            game_mode: self.game.mode(),
            reviewed: self.reviewed(),
            practice: setup.practice,
            scene: self.scene(),
            objective: self.objective(),
            party: party
                .heroes
                .iter()
                .map(|hero| self.hero_view(hero, party))
                .collect(),
            coin: party.coin,
            pack: self.item_views(&party.pack, party),
            bestiary: self.bestiary_view(),
            log: self.log(),
            figures: self.figures(),
            story: self.story(),
            at_outset: self.game.is_at_the_outset(),
            epilogue: self.epilogue(),
        }
    }

    fn story(&self) -> Vec<StoryChapter> {
        let chapters = self.game.story_so_far().into_iter().enumerate();
        let told = chapters.map(|(chapter, facts)| StoryChapter {
            title: self.pack.heading(&self.game.heading_of(chapter)),
            passages: facts
                .iter()
                .filter_map(|fact| self.sentence(fact))
                .collect(),
        });
        told.collect()
    }

    fn closing_words(&self) -> String {
        let campaign = &self.game.book().content().campaign;
        self.pack.passage("campaign-finale", &campaign.finale)
    }

    fn scene(&self) -> Scene {
        match (self.game.phase(), self.game.journey()) {
            (Phase::Skirmish(skirmish), _) => {
                Scene::Skirmish(Box::new(self.skirmish_view(skirmish)))
            }
            (Phase::Duel(duel), _) => Scene::Duel(Box::new(self.duel_view(duel))),
            (Phase::Map, Ok((journey, world))) => {
                Scene::Map(Box::new(self.map_view(journey, world)))
            }
            (Phase::Map | Phase::Over { .. }, _) => self.finale(self.game.won() == Some(true)),
        }
    }

    fn finale(&self, won: bool) -> Scene {
        let (pack, campaign) = (self.pack, &self.game.book().content().campaign);
        let (title, text) = match (&self.game.setup().mode, won) {
            (Mode::Campaign, true) => (
                pack.passage("campaign-finale-title", &campaign.finale_title),
                self.closing_words(),
            ),
            _ if self.game.daily().is_some() => self.daily_finale(won),
            (_, true) => (say!(pack, "finale-won-title"), say!(pack, "finale-won")),
            _ if self.game.has_escaped() => (
                say!(pack, "finale-escaped-title"),
                say!(pack, "finale-escaped"),
            ),
            (Mode::QuickDuel { .. }, false) => (
                say!(pack, "finale-lost-title"),
                say!(self.advice.pack, "finale-lost-duel"),
            ),
            (_, false) => (
                say!(pack, "finale-lost-title"),
                say!(self.advice.pack, "finale-lost-skirmish"),
            ),
        };
        Scene::Finale { won, title, text }
    }

    fn bestiary_view(&self) -> Vec<BestiaryEntry> {
        let mut creatures: Vec<_> = self.game.book().creatures().collect();
        creatures.sort_by_key(|&creature| {
            (
                creature.kind.category,
                creature.kind.cr,
                &creature.rules_name,
            )
        });
        let entries = creatures.into_iter().map(|creature| BestiaryEntry {
            figure: creature.page.figure.clone(),
            category: creature.kind.category,
            known: self.known_enemy(creature),
        });
        entries.collect()
    }

    fn known_enemy(&self, creature: &Creature) -> Option<KnownEnemy> {
        let (Creature { id, kind, page, .. }, bestiary) = (creature, self.game.bestiary());
        Some(KnownEnemy {
            beaten: bestiary.beaten(id)?,
            id: id.clone(),
            name: self.words.enemy(id).text,
            description: self.words.enemy_description(creature),
            cr: kind.cr,
            biomes: kind.biomes.to_vec(),
            abilities: page.abilities,
            ac: page.ac.into(),
            hp: page.hp.into(),
            traits: page
                .traits
                .iter()
                .map(|&feature| self.pack.trait_badge(feature))
                .collect(),
            moves: (0..page.moves.len())
                .map(|index| self.words.enemy_move(id, index).text)
                .collect(),
            lore: bestiary.lore(id, page),
        })
    }
}
