//! Tells a fight from written lines, never the same way twice.
//!
//! Its generator is its own, and depends only on the game's seed and the entry that is being told.
//! So a journal reads the same each time, and no wording can change a roll.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use wordlight_core::facts::{BlowScene, Opponent, StrikeScene};

use super::Teller;
use crate::words::{Line, Names};

/// The teller of one skirmish.
pub(super) struct Narrator<'a> {
    teller: Teller<'a>,
    uses: BTreeMap<Line<'a>, u32>,
    told: BTreeSet<String>,
}

/// A line, and how it reads with the names in it.
type Filled<'a> = (Line<'a>, String);

impl<'a> Narrator<'a> {
    pub fn new(teller: Teller<'a>) -> Self {
        Self {
            teller,
            uses: BTreeMap::new(),
            told: BTreeSet::new(),
        }
    }

    /// Tells the journal's entry at `index`.
    pub fn strike(&mut self, scene: &StrikeScene, index: usize) -> String {
        let (words, mut rng) = (self.teller.words, self.generator(index));
        let names = Names {
            friend: self
                .teller
                .hero(scene.aid.map_or(scene.hero, |aid| aid.friend))
                .to_owned(),
            means: scene
                .means
                .as_ref()
                .map(|it| words.means(it))
                .unwrap_or_default(),
            ..self.names(scene.hero, &scene.foe)
        };
        let openings = self.freshest([words.openings(scene)], &names, &mut rng);
        let results = self.freshest(words.results(scene), &names, &mut rng);
        self.join(&openings, &results)
    }

    pub fn blow(&mut self, scene: &'a BlowScene, index: usize) -> String {
        let (words, mut rng) = (self.teller.words, self.generator(index));
        let names = Names {
            friend: self
                .teller
                .hero(scene.spared.unwrap_or(scene.hero))
                .to_owned(),
            ..self.names(scene.hero, &scene.foe)
        };
        let lines = match &scene.invented {
            Some(line) => vec![Line::Own(line)],
            None => words.move_lines(&scene.kind, scene.action),
        };
        let openings = if lines.is_empty() {
            let action = words.enemy_move(&scene.kind, scene.action);
            vec![(
                Line::Own(""),
                say!(
                    words.pack,
                    "narration-move",
                    foe = names.foe,
                    action = action
                ),
            )]
        } else {
            self.freshest([lines], &names, &mut rng)
        };
        let results = self.freshest([words.results_of_blow(scene)], &names, &mut rng);
        self.join(&openings, &results)
    }

    fn names(&self, hero: usize, foe: &Opponent) -> Names {
        Names {
            hero: self.teller.hero(hero).to_owned(),
            foe: self.teller.words.called(foe),
            ..Names::default()
        }
    }

    fn generator(&self, index: usize) -> ChaCha8Rng {
        let game = self.teller.game;
        // The game's own dice come from the seed as it is.
        let mut rng = ChaCha8Rng::seed_from_u64(!game.setup().seed);
        rng.set_stream(game.journal().serial(index));
        rng
    }

    /// The pools' lines, least used first and earlier pools before later ones. Never empty.
    fn freshest<const N: usize>(
        &self,
        pools: [Vec<Line<'a>>; N],
        names: &Names,
        rng: &mut ChaCha8Rng,
    ) -> Vec<Filled<'a>> {
        let mut lines = Vec::new();
        for mut pool in pools {
            pool.shuffle(rng);
            lines.append(&mut pool);
        }
        if lines.is_empty() {
            lines.push(Line::Own(""));
        }
        lines.sort_by_cached_key(|line| self.uses.get(line).copied());
        let filled = lines.into_iter().map(|line| {
            let text = self.teller.pack.fill(&line, names);
            (line, text)
        });
        filled.collect()
    }

    /// Joins the freshest opening and result that have not been told together.
    fn join(&mut self, openings: &[Filled<'a>], results: &[Filled<'a>]) -> String {
        let pack = self.teller.pack;
        let line = |(opening, result): (&Filled, &Filled)| {
            say!(
                pack,
                "narration-line",
                opening = opening.1,
                result = result.1
            )
            .trim()
            .to_owned()
        };
        let mut pairs = openings
            .iter()
            .flat_map(|opening| results.iter().map(move |result| (opening, result)));
        let untold = pairs.find(|&pair| !self.told.contains(&line(pair)));
        let pair = untold.unwrap_or((&openings[0], &results[0]));
        let text = match untold {
            Some(_) => line(pair),
            None => say!(
                pack,
                "narration-retold",
                count = self.told.len() + 1,
                line = line(pair)
            ),
        };
        for (part, _) in [pair.0, pair.1] {
            *self.uses.entry(part.clone()).or_default() += 1;
        }
        self.told.insert(text.clone());
        text
    }
}
