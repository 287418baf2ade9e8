//! What an enemy's description claims, as far as its words tell.

use wordlight_rules::Harm;

use super::lexicon::{self, Role, Sense, Word};
use super::means::outright_harms;

/// A fragment this short is part of a list, and shares the claim of its neighbour.
const LIST_ITEM_WORDS: usize = 3;

/// A stretch of a description that says one thing.
pub(super) struct Claim {
    pub words: Vec<Word>,
    /// It has a word such as "immune" or "cannot".
    pub shields: bool,
    /// It has a word such as "fears" or "melts".
    pub exposes: bool,
    /// It follows a word such as "but".
    pub turned: bool,
}

impl Claim {
    fn new(words: &[Word], turned: bool) -> Self {
        let has = |role| words.iter().any(|word| word.is(role));
        // "Cannot bear the cold" and "only silver stops it" tell of weaknesses.
        let reversed = has(Role::Immune) && (has(Role::Endure) || words[0].text == "only");
        Self {
            shields: has(Role::Immune) && !reversed,
            exposes: has(Role::Weak) || reversed,
            words: words.to_vec(),
            turned,
        }
    }

    pub fn names(&self, harm: Harm) -> bool {
        self.words.iter().any(|word| {
            outright_harms(word).any(|named| named == harm)
                || word.senses.contains(&Sense::Described(harm))
                || word.senses.contains(&Sense::Verb(harm))
        })
    }

    fn is_plain(&self) -> bool {
        !self.shields && !self.exposes
    }
}

pub(super) fn claims(description: &str) -> Vec<Claim> {
    let mut claims = Vec::new();
    let mut turned = false;
    for sentence in description.split(['.', ';', ':']) {
        let words = lexicon::read(&sentence.replace(',', " and "), "en");
        for clause in words.split_inclusive(|word| word.is(Role::Turn)) {
            claims.extend(fragments(clause, turned));
            turned |= clause.last().is_some_and(|word| word.is(Role::Turn));
        }
    }
    claims
}

fn fragments(clause: &[Word], turned: bool) -> Vec<Claim> {
    let mut claims: Vec<Claim> = clause
        .split(|word| word.is(Role::Joint))
        .filter(|words| !words.is_empty())
        .map(|words| Claim::new(words, turned))
        .collect();
    for place in 0..claims.len() {
        if claims[place].is_plain() && claims[place].words.len() <= LIST_ITEM_WORDS {
            let stated = (0..claims.len()).filter(|&other| !claims[other].is_plain());
            if let Some(nearest) = stated.min_by_key(|other| other.abs_diff(place)) {
                claims[place].shields = claims[nearest].shields;
                claims[place].exposes = claims[nearest].exposes;
            }
        }
    }
    claims
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_shares_its_claim_and_a_turn_starts_another() {
        let claims =
            claims("Fire and steel cannot harm this tyrant, but silver and frost destroy it.");
        let about = |harm| {
            let claim = claims.iter().find(|claim| claim.names(harm)).unwrap();
            (claim.shields, claim.exposes, claim.turned)
        };
        assert_eq!(
            [Harm::Fire, Harm::Blade].map(about),
            [(true, false, false); 2]
        );
        assert_eq!(
            [Harm::Holy, Harm::Water].map(about),
            [(false, true, true); 2]
        );
    }
}
