//! What the words of an action, an item or a description stand for.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;
use wordlight_rules::Harm;

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/lexicon.toml")).expect("the embedded lexicon is valid")
});
static INDEXES: LazyLock<HashMap<&str, Index>> = LazyLock::new(|| TABLES.index());

/// Words by language.
type Lists = BTreeMap<String, String>;
/// Senses by word, or by stem and `*`.
type Index = HashMap<&'static str, Vec<Sense>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tables {
    gear: BTreeMap<String, Gear>,
    elements: BTreeMap<Harm, Lists>,
    verbs: BTreeMap<Harm, Lists>,
    described: BTreeMap<Harm, Lists>,
    targets: BTreeMap<String, Lists>,
    roles: BTreeMap<Role, Lists>,
}

#[derive(Deserialize)]
struct Gear {
    harm: Option<Harm>,
    #[serde(default)]
    served_by: Vec<String>,
    #[serde(flatten)]
    lists: Lists,
}

/// What a word does in its sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Role {
    Theirs,
    Mine,
    Address,
    Again,
    Turn,
    Joint,
    Endure,
    Immune,
    Weak,
}

/// One thing that a word stands for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Sense {
    Gear(&'static str),
    Element(Harm),
    Verb(Harm),
    Described(Harm),
    Target(&'static str),
    Role(Role),
}

impl Tables {
    fn index(&'static self) -> HashMap<&'static str, Index> {
        let by_harm = |table: &'static BTreeMap<Harm, Lists>, sense: fn(Harm) -> Sense| {
            table.iter().map(move |(&harm, lists)| (sense(harm), lists))
        };
        let senses = (self
            .gear
            .iter()
            .map(|(name, gear)| (Sense::Gear(name), &gear.lists)))
        .chain(by_harm(&self.elements, Sense::Element))
        .chain(by_harm(&self.verbs, Sense::Verb))
        .chain(by_harm(&self.described, Sense::Described))
        .chain(
            self.targets
                .iter()
                .map(|(name, lists)| (Sense::Target(name), lists)),
        )
        .chain(
            self.roles
                .iter()
                .map(|(&role, lists)| (Sense::Role(role), lists)),
        );
        let mut indexes: HashMap<&str, Index> = HashMap::new();
        for (sense, lists) in senses {
            for (language, words) in lists {
                let index = indexes.entry(language).or_default();
                words
                    .split(' ')
                    .for_each(|word| index.entry(word).or_default().push(sense));
            }
        }
        indexes
    }
}

/// A word in lower case, with all that it stands for.
#[derive(Debug, Clone)]
pub(super) struct Word {
    pub text: String,
    pub senses: Vec<Sense>,
}

impl Word {
    pub fn is(&self, role: Role) -> bool {
        self.senses.contains(&Sense::Role(role))
    }

    pub fn gear(&self) -> Option<&'static str> {
        self.senses.iter().find_map(|sense| {
            if let Sense::Gear(name) = sense {
                Some(*name)
            } else {
                None
            }
        })
    }

    pub fn target(&self) -> Option<&'static str> {
        self.senses.iter().find_map(|sense| {
            if let Sense::Target(name) = sense {
                Some(*name)
            } else {
                None
            }
        })
    }

    /// Whether it is long enough to say something of its own, as "the" and "with" are not.
    pub fn has_content(&self) -> bool {
        let is_role =
            |sense: &Sense| matches!(sense, Sense::Role(Role::Theirs | Role::Mine | Role::Again));
        !self.senses.iter().any(is_role)
            && (self.text.chars().count() > 4 || !self.senses.is_empty() || !is_common(&self.text))
    }

    /// Whether the two are forms of one word, or name the same gear or target.
    pub fn resembles(&self, other: &Self) -> bool {
        let shared = self
            .text
            .chars()
            .zip(other.text.chars())
            .take_while(|(a, b)| a == b)
            .count();
        let shorter = self.text.chars().count().min(other.text.chars().count());
        let longer = self.text.chars().count().max(other.text.chars().count());
        (shared >= shorter.min(5) && (shared >= 4 || longer - shared <= 1))
            || self.gear().is_some_and(|gear| other.gear() == Some(gear))
            || self
                .target()
                .is_some_and(|target| other.target() == Some(target))
    }
}

fn is_common(word: &str) -> bool {
    const COMMON: &str = "the and him them with into onto from for this that then over down off out \
        are was has have will use los las con una del les des une avec sur dans der die das den dem mit ich auf und ihn ihm";
    word.chars().count() < 3 || COMMON.split(' ').any(|common| common == word)
}

/// The words of `text`, in the language with this primary subtag.
///
/// The heads were fitted on this splitting, so it cannot follow `wordlight_language::words`.
pub(super) fn read(text: &str, language: &str) -> Vec<Word> {
    let index = INDEXES.get(language);
    let text = text.to_lowercase().replace('’', "'");
    let words = text
        .unicode_words()
        .map(|word| match word.split_once('\'') {
            Some((_, rest)) if language == "fr" => rest,
            _ => word,
        });
    words
        .map(|word| {
            let stems = word
                .char_indices()
                .map(|(at, c)| format!("{}*", &word[..at + c.len_utf8()]));
            let senses = stems
                .chain([word.to_owned()])
                .filter_map(|key| index?.get(key.as_str()));
            Word {
                text: word.to_owned(),
                senses: senses.flatten().copied().collect(),
            }
        })
        .collect()
}

/// How gear hurts, if it does by itself.
pub(super) fn harm_of(gear: &str) -> Option<Harm> {
    TABLES.gear.get(gear)?.harm
}

/// Whether `carried` gear will do for an action that names `wanted`.
pub(super) fn serves(carried: &str, wanted: &str) -> bool {
    carried == wanted
        || TABLES
            .gear
            .get(wanted)
            .is_some_and(|gear| gear.served_by.iter().any(|name| name == carried))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gear_is_served_only_by_gear_that_exists() {
        for name in TABLES.gear.values().flat_map(|gear| &gear.served_by) {
            assert!(TABLES.gear.contains_key(name), "{name}");
        }
    }

    #[test]
    fn a_word_means_what_it_does_in_its_own_language() {
        assert_eq!(read("red", "es")[0].gear(), Some("net"));
        assert_eq!(read("red", "en")[0].gear(), None);
        assert_eq!(read("L’Épée", "fr")[0].gear(), Some("sword"));
        assert_eq!(
            read("scorching", "en")[0].senses,
            [Sense::Element(Harm::Fire)]
        );
    }
}
