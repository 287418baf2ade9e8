//! Whether an action has been tried before, in these words or in others.
//!
//! The model never sees the history. Nearly every turn in play has one, so reading it would cost
//! time on each, and would teach the head that having a history is what makes a repeat.

use wordlight_rules::Harm;

use super::lexicon::{Role, Word};
use super::means::Means;
use crate::Case;

/// How far back the enemy remembers.
const REMEMBERED: usize = 12;
/// Sharing this much of their telling words makes two actions one, whatever their means.
const SAME_WORDS: f32 = 0.7;
/// With the same means and no aim, an action needs this many fresh words to be a new idea.
const FRESH_WORDS: usize = 4;

/// How many recent actions this one repeats.
pub(super) fn count(case: &Case, means: &Means) -> usize {
    let name = super::lexicon::read(&case.enemy.name, "en");
    let recent = case.history.iter().rev().take(REMEMBERED).enumerate();
    recent
        .filter(|(age, earlier)| repeats(means, &Means::of(earlier, case), *age, &name))
        .count()
}

fn repeats(now: &Means, then: &Means, age: usize, enemy_name: &[Word]) -> bool {
    let is_telling =
        |word: &&Word| word.has_content() && !enemy_name.iter().any(|part| part.resembles(word));
    let telling: Vec<&Word> = now.words.iter().filter(is_telling).collect();
    let fresh = telling
        .iter()
        .filter(|word| !then.words.iter().any(|old| old.resembles(word)))
        .count();
    let same_aim = now
        .targets()
        .any(|target| then.targets().any(|old| old == target));
    if now.targets().next().is_some() && then.targets().next().is_some() && !same_aim {
        return false;
    }
    let same_means = now.harms.iter().any(|harm| then.harms.contains(harm));
    let means_unknown = now.harms.is_empty() || then.harms.is_empty();
    let shares_words = (telling.len() - fresh) as f32 >= SAME_WORDS * telling.len().max(1) as f32;
    let says_so = age == 0 && now.words.iter().any(|word| word.is(Role::Again));
    let adds_aim = now.targets().next().is_some() && !same_aim;
    // Any two insults have the same means, so only their words can tell them apart.
    let fresh_limit = if now.harms.first() == Some(&Harm::Words) {
        2
    } else {
        FRESH_WORDS
    };
    let same_item = now.items.iter().any(|item| then.items.contains(item));
    ((same_means || means_unknown) && (shares_words || says_so || same_aim))
        || ((same_means || same_item) && !adds_aim && fresh < fresh_limit)
}
