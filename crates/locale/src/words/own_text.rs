//! Chooses between a designer's text and a pack's.
//!
//! A designer's text wins, unless it is the English pack's word for word. That is how a copy of
//! the exported defaults, and a save from release 0.1.0, are still told in the player's language.

use crate::pack::{Noun, Pack, capitalised};

/// A sentence with room for names.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Line<'a> {
    Message(String),
    /// With `{hero}` and `{foe}` for the names.
    Own(&'a str),
}

#[derive(Default)]
pub(crate) struct Names {
    pub hero: String,
    pub foe: Noun,
    /// Only a pack's lines have room for these two.
    pub friend: String,
    pub means: Noun,
}

impl Pack {
    /// A name: the designer's, or else the pack's.
    pub(crate) fn name(&self, id: &str, own: &Option<String>) -> Option<Noun> {
        self.own(id, own).map(Noun::from).or_else(|| self.noun(id))
    }

    /// A passage: the designer's, or else the pack's, or else nothing.
    pub(crate) fn passage(&self, id: &str, own: &Option<String>) -> String {
        self.name(id, own).unwrap_or_default().text
    }

    /// Whether a designer's text stands in place of the message, in every language.
    pub(crate) fn is_own(id: &str, own: &Option<String>) -> bool {
        Self::english().rewording().own(id, own).is_some()
    }

    pub(crate) fn line<'a>(&self, id: String, own: &'a Option<String>) -> Line<'a> {
        self.own(&id, own).map_or(Line::Message(id), Line::Own)
    }

    /// A pool of lines: the designer's, or else the pack's.
    pub(crate) fn lines<'a>(&self, pool: &str, own: Option<&'a [String]>) -> Vec<Line<'a>> {
        match own.filter(|&own| self.keeps_copies || !is_default_pool(pool, own)) {
            Some(own) => own.iter().map(|line| Line::Own(line)).collect(),
            None => self.pool(pool).into_iter().map(Line::Message).collect(),
        }
    }

    pub(crate) fn fill(
        &self,
        line: &Line,
        Names {
            hero,
            foe,
            friend,
            means,
        }: &Names,
    ) -> String {
        match line {
            Line::Message(id) => self
                .find(
                    id,
                    &args!(hero = hero, foe = foe, friend = friend, means = means),
                )
                .unwrap_or_default(),
            Line::Own(line) => {
                let line = match line.strip_prefix("{foe}") {
                    Some(rest) => capitalised(&foe.text) + rest,
                    None => (*line).to_owned(),
                };
                // The hero goes in last, so that a player's name is never read as a slot.
                line.replace("{foe}", &foe.text).replace("{hero}", hero)
            }
        }
    }

    /// A message as a designer would write it.
    pub(crate) fn template(&self, id: &str) -> Option<String> {
        self.find(id, &args!(hero = "{hero}", foe = "{foe}"))
    }

    /// A pool as a designer would write it.
    pub(crate) fn templates(&self, pool: &str) -> Vec<String> {
        self.pool(pool)
            .iter()
            .filter_map(|id| self.template(id))
            .collect()
    }

    fn own<'a>(&self, id: &str, own: &'a Option<String>) -> Option<&'a str> {
        let is_own = |&text: &&str| {
            let differs = |default: &&Self| default.template(id).as_deref() != Some(text);
            self.keeps_copies || defaults().iter().all(differs)
        };
        own.as_deref().filter(is_own)
    }
}

pub(super) fn is_default_pool(pool: &str, lines: &[String]) -> bool {
    defaults().iter().any(|it| it.templates(pool) == lines)
}

/// Each wording that a rules file may have copied.
fn defaults() -> [&'static Pack; 2] {
    [Pack::english(), Pack::released()]
}
