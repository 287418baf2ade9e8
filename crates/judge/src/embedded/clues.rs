//! What a case's words suggest, as numbers for the head to weigh beside the model's view.

use wordlight_rules::Harm;

use super::description::{Claim, claims};
use super::lexicon::{self, Word};
use super::means::Means;
use crate::Case;

pub(super) fn clues(case: &Case, means: &Means) -> Vec<f32> {
    let claims = claims(&case.enemy.description);
    let items: Vec<Vec<Word>> = case
        .hero
        .items
        .iter()
        .map(|item| lexicon::read(item, "en"))
        .collect();
    let name = lexicon::read(&case.enemy.name, "en");
    let used = means
        .words
        .iter()
        .chain(means.items.iter().flat_map(|&item| &items[item]));
    let telling: Vec<&Word> = used
        .filter(|word| word.has_content() && !name.iter().any(|part| part.resembles(word)))
        .collect();

    let mut flags = Vec::new();
    let first = means.harms.first().copied();
    flags.extend(stances(&claims, |claim| {
        first.is_some_and(|harm| claim.names(harm))
    }));
    flags.extend(stances(&claims, |claim| {
        means.harms.iter().skip(1).any(|&harm| claim.names(harm))
    }));
    flags.extend(stances(&claims, |claim| {
        claim
            .words
            .iter()
            .any(|said| said.has_content() && telling.iter().any(|word| word.resembles(said)))
    }));
    flags.extend(stances(&claims, |claim| {
        means
            .targets()
            .any(|target| claim.words.iter().any(|word| word.target() == Some(target)))
    }));
    let is_vital = |target| ["head", "neck", "eyes", "chest"].contains(&target);
    let is_physical = |harm| matches!(harm, Harm::Blunt | Harm::Blade | Harm::Missile);
    flags.extend([
        first.is_none(),
        first.is_some_and(is_physical),
        first == Some(Harm::Blade),
        first == Some(Harm::Blunt),
        means.targets().any(is_vital),
        first == Some(Harm::Words),
        first == Some(Harm::Trap),
        means.lack.is_some(),
        means.lack.as_ref().is_some_and(|lack| lack.claimed),
        means.lack.is_some() && means.knows_items,
        means.conjures,
        !means.items.is_empty(),
        means.targets().next().is_some(),
        case.language() == "en",
    ]);

    let runs = means.words.split(|word| !word.has_content());
    let longest_run = runs.map(<[Word]>::len).max().unwrap_or(0);
    let counts = [means.words.len(), longest_run].map(|count| (count as f32).ln_1p());
    flags.into_iter().map(f32::from).chain(counts).collect()
}

/// Whether the action touches a claim of each kind.
fn stances(claims: &[Claim], touches: impl Fn(&Claim) -> bool) -> [bool; 5] {
    let touched: Vec<&Claim> = claims.iter().filter(|claim| touches(claim)).collect();
    let stated = |shields, exposes| {
        touched
            .iter()
            .any(|c| (c.shields, c.exposes) == (shields, exposes))
    };
    [
        stated(true, false),
        stated(false, true),
        stated(true, true),
        stated(false, false),
        touched.iter().any(|claim| claim.turned),
    ]
}
