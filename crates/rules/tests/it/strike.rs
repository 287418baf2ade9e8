use proptest::prelude::*;
use wordlight_rules::{
    Circumstances, Condition, Decimal, Effect, Ruleset, Stat, StrikeInput, limits,
};

use crate::{dec, lines, rng, seeded};

fn total(input: &StrikeInput) -> u64 {
    Ruleset::default().strike(input).unwrap().total
}

prop_compose! {
    fn any_strike()(
        attack in 0..10_000_u32, defense in 0..10_000_u32, luck in 9_500..=10_500_i64,
        feasibility in 0..=10_000_i64, potential in 0..=10_000_i64,
        new_words in 0..30_u32, overused_words in 0..12_u32,
        bonuses in prop::collection::vec(-10_000..=10_000_i64, 0..4),
    ) -> StrikeInput {
        StrikeInput {
            attack,
            defense,
            random_factor: Decimal::new(luck, 4),
            feasibility: Decimal::new(feasibility, 4).normalize(),
            potential_damage: Decimal::new(potential, 4).normalize(),
            new_words,
            overused_words,
            bonus_multipliers: bonuses.into_iter().map(|bonus| Decimal::new(bonus, 4)).collect(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_strike_matches_the_formula_written_plainly(input in any_strike()) {
        let lead = Decimal::from(input.attack) - Decimal::from(input.defense);
        let base = ((dec("1.25") + dec("0.5") * lead) * input.random_factor).max(Decimal::ONE);
        let scaled = (base * Decimal::TWO * input.feasibility * input.potential_damage).ceil();
        let share = |by: Decimal| if by < Decimal::ZERO { (scaled * by).floor() } else { (scaled * by).ceil() };
        let creativity = (Decimal::from(input.new_words.max(2) - 2) - Decimal::from(input.overused_words)) * dec("0.1");
        let sum = scaled + share(creativity) + input.bonus_multipliers.iter().copied().map(share).sum::<Decimal>();

        let strike = Ruleset::default().strike(&input).unwrap();
        prop_assert_eq!((strike.base_damage, strike.creativity_multiplier), (base, creativity));
        prop_assert_eq!(Decimal::from(strike.total), sum.max(Decimal::ZERO));
    }

    /// With two penalties, each rounded down on its own, one more scaled point can cost two.
    #[test]
    fn a_better_judgement_never_hurts_without_a_cursed_item(mut input in any_strike(), gain in 0..=10_000_i64) {
        input.bonus_multipliers.retain(|bonus| bonus.is_sign_positive());
        input.overused_words = input.overused_words.min(10);
        let better = |score: Decimal| (score + Decimal::new(gain, 4)).min(Decimal::ONE);
        let likelier = StrikeInput { feasibility: better(input.feasibility), ..input.clone() };
        let harder = StrikeInput { potential_damage: better(input.potential_damage), ..input.clone() };
        prop_assert!(total(&likelier) >= total(&input) && total(&harder) >= total(&input));
    }

    #[test]
    fn a_new_word_never_hurts_and_an_overused_one_never_helps(input in any_strike()) {
        let fresher = StrikeInput { new_words: input.new_words + 1, ..input.clone() };
        let staler = StrikeInput { overused_words: input.overused_words + 1, ..input.clone() };
        prop_assert!((total(&staler)..=total(&fresher)).contains(&total(&input)));
    }
}

#[test]
fn scores_are_rounded_to_four_decimals_before_they_count() {
    let judged = |feasibility| StrikeInput {
        feasibility: dec(feasibility),
        ..StrikeInput::default()
    };
    assert_eq!(total(&judged("0.00004")), 0);
    assert_eq!(total(&judged("0.00005")), 1);
    assert_eq!(total(&judged("0.40000000000000002")), 1);
}

#[test]
fn the_largest_constants_and_inputs_lose_no_digit() {
    let rules = "[strike]\nparity_damage = 999.9999\ndamage_per_point = 99.9999\nmax_random_factor = 2\njudgement_impact = 9.9999";
    let almost_one = dec("0.9999");
    let input = StrikeInput {
        attack: limits::STAT,
        random_factor: dec("1.9999"),
        feasibility: almost_one,
        potential_damage: almost_one,
        bonus_multipliers: vec![dec("0.0000000000000000000000000001")],
        ..StrikeInput::default()
    };
    let strike = Ruleset::from_toml(rules).unwrap().strike(&input).unwrap();
    let exact: u128 = (9_999_999 + 999_999 * 100_000) * 19_999 * 99_999 * 9_999 * 9_999;
    assert_eq!(
        u128::from(strike.scaled_damage),
        exact.div_ceil(10_u128.pow(20))
    );
    assert_eq!(strike.bonus_damage, 1);
}

#[test]
fn input_out_of_range_is_refused_by_name() {
    let plain = StrikeInput::default;
    for (input, message) in [
        (
            StrikeInput {
                attack: 100_001,
                ..plain()
            },
            "attack: must be from 0 to 100000, not 100001",
        ),
        (
            StrikeInput {
                feasibility: dec("-0.1"),
                ..plain()
            },
            "feasibility: must be from 0 to 1, not -0.1",
        ),
        (
            StrikeInput {
                potential_damage: Decimal::MAX,
                ..plain()
            },
            "potential_damage: must be from 0 to 1",
        ),
        (
            StrikeInput {
                random_factor: dec("1.06"),
                ..plain()
            },
            "random_factor: must be from 0.95 to 1.05",
        ),
        (
            StrikeInput {
                bonus_multipliers: vec![dec("-1.01")],
                ..plain()
            },
            "bonus_multipliers: must be from -1 to 1",
        ),
        (
            StrikeInput {
                bonus_multipliers: vec![Decimal::ONE; 101],
                ..plain()
            },
            "bonus_multipliers: must be at most 100",
        ),
    ] {
        let error = Ruleset::default().strike(&input).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn the_random_factor_covers_its_range() {
    let (rules, mut rng) = (Ruleset::default(), rng(1));
    let mut drawn: Vec<_> = (0..10_000).map(|_| rules.random_factor(&mut rng)).collect();
    drawn.sort();
    assert_eq!((drawn[0], drawn[9_999]), (dec("0.95"), dec("1.05")));
}

#[test]
fn steps_fill_in_the_formula() {
    let input = StrikeInput {
        attack: 5,
        defense: 5,
        overused_words: 8,
        bonus_multipliers: vec![dec("-1")],
        ..StrikeInput::default()
    };
    assert_eq!(
        lines(Ruleset::default().strike(&input).unwrap().steps()),
        [
            "Base damage: max(1, (1.25 + 0.5 × (5 − 5)) × 1) = 1.25",
            "Judged damage: 1.25 × 2 × 1 × 1, rounded up = 3",
            "Creativity: max(0, 0 new − 2) × 0.1 − 8 overused × 0.1 = −0.8",
            "Creativity damage: 3 × −0.8, rounded down = −3",
            "Item bonus: 3 × −1, rounded down = −3",
            "Total: max(0, 3 − 3 − 3) = 0",
        ]
    );
}

#[test]
fn adjustments_apply_in_order_and_clamp_at_each_step() {
    let after = |changes: [&str; 2]| {
        let mut input = StrikeInput {
            feasibility: dec("0.9"),
            ..StrikeInput::default()
        };
        for change in changes {
            input.apply(&Effect::Feasibility(dec(change)), &Circumstances::default());
        }
        input.feasibility
    };
    assert_eq!(after(["0.3", "-0.2"]), dec("0.8"));
    assert_eq!(after(["-0.2", "0.3"]), dec("1"));
}

#[test]
fn each_condition_procs_up_to_its_boundary() {
    use Condition::*;
    let procs = |when, circumstances| {
        let mut input = StrikeInput {
            new_words: 4,
            overused_words: 1,
            ..StrikeInput::default()
        };
        let applied = input.apply(
            &Effect::Proc {
                when,
                multiplier: dec("0.5"),
            },
            &circumstances,
        );
        assert_eq!(input.bonus_multipliers.len(), usize::from(applied));
        applied
    };
    let timed = Circumstances {
        answer_ms: Some(10_000),
        used_deck_word: true,
    };
    for (holds, fails) in [
        (AnsweredWithin(10), AnsweredWithin(9)),
        (AnsweredAfter(9), AnsweredAfter(10)),
        (NewWordsAtLeast(4), NewWordsAtLeast(5)),
        (NewWordsAtMost(4), NewWordsAtMost(3)),
        (OverusedWordsAtLeast(1), OverusedWordsAtLeast(2)),
        (OverusedWordsAtMost(1), OverusedWordsAtMost(0)),
    ] {
        assert!(procs(holds, timed) && !procs(fails, timed), "{holds}");
    }
    assert!(procs(DeckWord, timed));
    for untimed in [AnsweredWithin(99), AnsweredAfter(0), DeckWord] {
        assert!(!procs(untimed, Circumstances::default()), "{untimed}");
    }
}

#[test]
fn items_raise_only_their_own_stat_and_never_below_zero() {
    let effects = [Effect::Attack(3), Effect::Defense(-9), Effect::Attack(-1)];
    assert_eq!(Stat::ALL.map(|stat| stat.raised(5, &effects)), [7, 0, 5, 5]);
}
