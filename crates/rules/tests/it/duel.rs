use proptest::prelude::*;
use wordlight_rules::{Decimal, DuelInput, DuelState, ItemGrade, RuleError, Ruleset};

use crate::{dec, lines, seeded};

fn card(score: u8, complexity: u8) -> DuelInput {
    DuelInput {
        score: score.into(),
        complexity,
        item: ItemGrade::Regular,
        revealed: false,
    }
}

/// The damage dealt and taken.
fn damage(card: DuelInput) -> (Decimal, Decimal) {
    let rules = Ruleset::default();
    (
        rules.duel_attack(&card).unwrap().damage,
        rules.duel_defense(&card).unwrap().damage,
    )
}

fn is_no_worse(better: DuelInput, worse: DuelInput) -> bool {
    damage(better).0 >= damage(worse).0 && damage(better).1 <= damage(worse).1
}

prop_compose! {
    fn any_card()(tenths in 0..=1000_i64, complexity in 1..=5_u8, grade in 0..2_usize, revealed: bool) -> DuelInput {
        DuelInput { score: Decimal::new(tenths, 1), complexity, item: ItemGrade::ALL[grade], revealed }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_better_score_never_hurts(card in any_card(), gain in 0..100_u8) {
        let score = (card.score + Decimal::from(gain)).min(Decimal::ONE_HUNDRED);
        let better = DuelInput { score, ..card };
        prop_assert!(is_no_worse(better, card));
    }

    #[test]
    fn harder_cards_and_special_items_never_hurt_and_a_reveal_never_helps(card in any_card()) {
        for better in [
            DuelInput { complexity: 5, ..card },
            DuelInput { item: ItemGrade::Special, ..card },
            DuelInput { revealed: false, ..card },
        ] {
            prop_assert!(is_no_worse(better, card));
        }
    }

    #[test]
    fn a_duellist_takes_from_a_tenth_to_all_of_the_base_damage(card in any_card()) {
        prop_assert!((dec("1.5")..=dec("15")).contains(&damage(card).1));
    }
}

#[test]
fn a_duel_alternates_keeps_fractions_and_ends() {
    let rules = Ruleset::default();
    let mut duel = DuelState::new(&rules);
    let mut cards = 0;
    while duel.play(&rules, &card(80, 4)).is_ok() {
        cards += 1;
    }
    // Ten attacks of 70 fell the boss, after nine blows of 8.25.
    assert_eq!(
        (cards, duel.player_hp, duel.is_won()),
        (19, dec("25.75"), true)
    );
    assert_eq!(duel.play(&rules, &card(80, 4)), Err(RuleError::DuelOver));
}

#[test]
fn a_bad_card_costs_no_turn() {
    let rules = Ruleset::default();
    let mut duel = DuelState::new(&rules);
    for (bad, field) in [
        (card(101, 1), "score"),
        (card(50, 0), "complexity"),
        (card(50, 6), "complexity"),
    ] {
        assert!(
            duel.play(&rules, &bad)
                .unwrap_err()
                .to_string()
                .starts_with(field)
        );
    }
    assert_eq!(duel, DuelState::new(&rules));
}

#[test]
fn steps_name_each_term_and_show_the_clamp() {
    let rules = Ruleset::from_toml("duel.defense.min_multiplier = 0.6").unwrap();
    assert_eq!(
        lines(
            rules
                .duel_defense(&DuelInput {
                    revealed: true,
                    ..card(95, 5)
                })
                .unwrap()
                .steps()
        ),
        [
            "Rating: score 95 = excellent",
            "Multiplier: max(0.6, 1 − 0.5 (excellent) − 0.2 (level 5) + 0.2 (reveal)) = 0.6",
            "Damage taken: 15 × 0.6 = 9",
        ]
    );
}
