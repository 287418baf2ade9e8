//! A model's claims against what the game knows: weak to fire, immune to words, no axe.

use wordlight_rules::Finding;

use super::*;

/// `claim` is the model's finding, harm, feasibility, potential damage and any missing item.
#[track_caller]
fn check(action: &str, claim: &str, finding: Finding, expected: &str) {
    let names = [
        "finding",
        "harms",
        "feasibility",
        "potential_damage",
        "missing_item",
    ];
    let mut answer: Value = names.into_iter().zip(claim.split(' ')).collect();
    answer["harms"] = answer["harms"].as_str().unwrap().split('+').collect();
    let verdict = answer::assessment(&answer, &case(action).into()).unwrap();
    let judgement = verdict.assessment.judgement;
    assert_eq!(
        (&judgement.finding, numbers(&judgement).as_str()),
        (&finding, expected)
    );
}

#[test]
fn a_product_below_a_tenth_is_exactly_nothing_with_a_reason() {
    check(
        "I kick it",
        "ordinary blunt 0.5 0.2",
        Finding::Sound,
        "0.5 0.2",
    );
    check(
        "I poke it",
        "ordinary blunt 0.9 0.1",
        Finding::Harmless,
        "0 0",
    );
    check(
        "I lift the hill",
        "ordinary blunt 0.1 0.9",
        Finding::FarFetched,
        "0 0",
    );
    check("zzz", "nonsense fire 1 1", Finding::Nonsense, "0 0");
}

#[test]
fn known_weaknesses_and_immunities_outweigh_the_model() {
    check(
        "I burn it",
        "ordinary fire 0.9 0.3",
        Finding::Weakness,
        "0.9 0.85",
    );
    check(
        "I burn it",
        "immune fire 0.9 0",
        Finding::Weakness,
        "0.9 0.85",
    );
    check("I mock it", "weakness words 1 1", Finding::Immune, "0 0");
    check(
        "I kick it",
        "weakness blunt 0.9 0.5",
        Finding::Sound,
        "0.9 0.5",
    );
    check(
        "I kick it",
        "ordinary blunt+blade+fire 0.9 0.5",
        Finding::Sound,
        "0.9 0.5",
    );
    check(
        "I breathe fire",
        "no_magic fire 0.8 1",
        Finding::NoMagic,
        "0 0",
    );
}

#[test]
fn a_missing_item_is_named_only_if_that_is_true() {
    let missing = |item: Option<&str>| Finding::MissingItem {
        item: item.map(Into::into),
    };
    check(
        "I swing my Axe",
        "missing_item blade 0.9 0.6 axe",
        missing(Some("axe")),
        "0 0",
    );
    check(
        "I chop it",
        "missing_item blade 0.9 0.6 axe",
        missing(None),
        "0 0",
    );
    check(
        "I swing my sword",
        "missing_item blade 0.9 0.6 sword",
        Finding::Sound,
        "0.9 0.6",
    );
}

#[test]
fn a_repeated_or_padded_action_does_half() {
    check(
        "i stamp on its roots!",
        "ordinary blunt 0.9 0.6",
        Finding::Repeat,
        "0.9 0.3",
    );
    check(
        "I tread on its roots",
        "repeat blunt 0.9 0.6",
        Finding::Repeat,
        "0.9 0.3",
    );
    check(
        "I burn it, banana tuba",
        "padded fire 0.9 0.8",
        Finding::Padded,
        "0.9 0.4",
    );
}
