//! What an action says it uses, set against what the hero carries.

use std::collections::BTreeSet;

use wordlight_rules::Harm;

use super::lexicon::{self, Role, Sense, Word};
use crate::Case;

/// Gear that an action names and the hero lacks.
#[derive(Debug, PartialEq)]
pub(super) struct Lack {
    pub word: String,
    /// The action calls it "my ...", so it cannot be something lying about.
    pub claimed: bool,
}

#[derive(Debug)]
pub(super) struct Means {
    pub words: Vec<Word>,
    /// How the action hurts, the most telling first.
    pub harms: Vec<Harm>,
    /// Which of the hero's items it names.
    pub items: Vec<usize>,
    pub lack: Option<Lack>,
    /// It calls on fire, water, lightning, poison or holiness that nothing carried gives.
    pub conjures: bool,
    /// Every item that the hero carries is of a kind that the lexicon knows.
    pub knows_items: bool,
}

impl Means {
    /// Reads `action`, which is the case's own or one from its history.
    pub fn of(action: &str, case: &Case) -> Self {
        let words = lexicon::read(action, &case.language());
        let carried: Vec<_> = case
            .hero
            .items
            .iter()
            .map(|item| lexicon::read(item, "en"))
            .collect();
        let name = lexicon::read(&case.enemy.name, "en");
        let description = lexicon::read(&case.enemy.description, "en");
        let in_name = |word: &Word| name.iter().any(|part| part.text == word.text);

        let mut found = Found::default();
        for (place, word) in words.iter().enumerate() {
            let before = &words[place.saturating_sub(2)..place];
            let owner = before
                .iter()
                .rev()
                .find(|word| word.is(Role::Theirs) || word.is(Role::Mine));
            let claimed = owner.is_some_and(|owner| owner.is(Role::Mine));
            let theirs = before
                .last()
                .is_some_and(|last| last.is(Role::Theirs) || last.text.ends_with("'s"));
            let neighbours = &words[place.saturating_sub(1)..words.len().min(place + 2)];
            let is_name =
                in_name(word) && neighbours.iter().filter(|word| in_name(word)).count() > 1;
            let is_simile = before.iter().any(|word| word.text == "like");
            if !claimed && (theirs || is_name || is_simile || is_the_verb_fire(&words, place)) {
                continue;
            }
            let item = carried.iter().position(|item| names(word, item));
            let described = description.iter().any(|part| part.text == word.text);
            if item.is_none()
                && word.gear().is_some()
                && (claimed || (owner.is_none() && !described))
            {
                found.lack.get_or_insert(Lack {
                    word: word.text.clone(),
                    claimed,
                });
            }
            found.items.extend(item);
            found.note(word);
        }

        let at_hand: Vec<Harm> = carried.iter().flatten().flat_map(outright_harms).collect();
        let is_elemental = |harm: &&Harm| !matches!(harm, Harm::Words | Harm::Sound);
        let conjures = found
            .elements
            .iter()
            .filter(is_elemental)
            .any(|harm| !at_hand.contains(harm));
        let knows_items = carried
            .iter()
            .all(|item| item.iter().any(|word| word.gear().is_some()));
        found.items.dedup();
        for item in found.items.clone() {
            carried[item].iter().for_each(|word| found.note(word));
        }
        Self {
            harms: found.harms(),
            items: found.items,
            lack: found.lack,
            conjures,
            knows_items,
            words,
        }
    }

    pub fn targets(&self) -> impl Iterator<Item = &'static str> {
        self.words.iter().filter_map(Word::target)
    }
}

#[derive(Default)]
struct Found {
    items: Vec<usize>,
    lack: Option<Lack>,
    elements: Vec<Harm>,
    gear: Vec<Harm>,
    verbs: Vec<Harm>,
    addresses_enemy: bool,
}

impl Found {
    fn note(&mut self, word: &Word) {
        for &sense in &word.senses {
            match sense {
                Sense::Element(harm) => self.elements.push(harm),
                Sense::Gear(gear) => self.gear.extend(lexicon::harm_of(gear)),
                Sense::Verb(harm) => self.verbs.push(harm),
                Sense::Role(Role::Address) => self.addresses_enemy = true,
                _ => {}
            }
        }
    }

    fn harms(&self) -> Vec<Harm> {
        let mut harms: Vec<Harm> = self.elements.iter().chain(&self.gear).copied().collect();
        if self.gear.is_empty() && harms.iter().all(|&harm| harm == Harm::Sound) {
            match self.verbs.first() {
                Some(&verb) => harms.insert(0, verb),
                None if self.addresses_enemy => return vec![Harm::Words],
                None => {}
            }
        } else if harms.iter().any(|&harm| harm != Harm::Sound) && !self.gear.contains(&Harm::Sound)
        {
            // A shouted insult, or a war cry with a swing, is not an attack by noise.
            harms.retain(|&harm| harm != Harm::Sound);
        }
        let mut seen = BTreeSet::new();
        if harms.contains(&Harm::Holy) {
            // Nor is holy water an attack by water.
            seen.insert(Harm::Water);
        }
        harms.retain(|&harm| seen.insert(harm));
        harms
    }
}

/// In "fire an arrow" or "I fire at it", nothing burns.
fn is_the_verb_fire(words: &[Word], place: usize) -> bool {
    let follows = |next: &Word| {
        ["a", "an", "my", "the", "at", "straight", "two", "three"].contains(&next.text.as_str())
    };
    let opens = place == 0 || ["i", "and", "then"].contains(&words[place - 1].text.as_str());
    words[place].text == "fire" && opens && words.get(place + 1).is_some_and(follows)
}

/// The harms that a word names as an element or as gear.
pub(super) fn outright_harms(word: &Word) -> impl Iterator<Item = Harm> {
    word.senses.iter().filter_map(|sense| match *sense {
        Sense::Element(harm) => Some(harm),
        Sense::Gear(gear) => lexicon::harm_of(gear),
        _ => None,
    })
}

/// Whether `word` stands for the item with this name.
fn names(word: &Word, item: &[Word]) -> bool {
    item.iter()
        .filter(|part| part.has_content())
        .any(|part| match (part.gear(), word.gear()) {
            (Some(carried), Some(wanted)) => lexicon::serves(carried, wanted),
            _ => word.has_content() && word.resembles(part),
        })
}
