//! Tells a fight from written lines, never the same way twice.

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::wording::fill_names;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Narrator {
    uses: BTreeMap<String, u32>,
    told: BTreeSet<String>,
}

/// The sentences that would be true of one blow, and who was in it.
pub(super) struct Material<'a> {
    pub openings: &'a [String],
    /// The enemy's own results, which are told before the general ones.
    pub own_results: &'a [String],
    pub results: &'a [String],
    pub hero: &'a str,
    pub foe: &'a str,
}

impl Narrator {
    /// Joins the freshest opening and result that have not been told together.
    pub fn tell(&mut self, material: &Material, rng: &mut impl Rng) -> String {
        let openings = self.freshest(&[material.openings], rng);
        let results = self.freshest(&[material.own_results, material.results], rng);
        let line = |opening, result| {
            let [opening, result] =
                [opening, result].map(|part| fill_names(part, material.hero, material.foe));
            format!("{opening} {result}").trim().to_owned()
        };
        let mut pairs = openings
            .iter()
            .flat_map(|&a| results.iter().map(move |&b| (a, b)));
        let untold = pairs.find(|&(opening, result)| !self.told.contains(&line(opening, result)));
        let (opening, result) = untold.unwrap_or((openings[0], results[0]));
        let mut text = line(opening, result);
        if untold.is_none() {
            text = format!(
                "Exchange {} of a very long fight. {text}",
                self.told.len() + 1
            );
        }
        for part in [opening, result] {
            *self.uses.entry(part.to_owned()).or_default() += 1;
        }
        self.told.insert(text.clone());
        text
    }

    /// The pools' lines, least used first and earlier pools before later ones. Never empty.
    fn freshest<'a>(&self, pools: &[&'a [String]], rng: &mut impl Rng) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for pool in pools {
            let start = lines.len();
            lines.extend(pool.iter().map(String::as_str));
            lines[start..].shuffle(rng);
        }
        if lines.is_empty() {
            lines.push("");
        }
        lines.sort_by_cached_key(|&line| self.uses.get(line));
        lines
    }
}
