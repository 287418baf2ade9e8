//! The mistakes that make tables unusable. The ranges here, with [`limits`], keep every
//! product within the 28 digits of a decimal.

use std::ops::RangeInclusive;

use rust_decimal::Decimal;

use super::tables::{ByRating, MultiplierRow, Tables};
use crate::boss::MIN_CR;
use crate::{Checker, Rating, limits};

const LARGEST_GROUP: u32 = 20;
const LONGEST_NAME: usize = 60;
const HUNDREDTH: Decimal = Decimal::from_parts(1, 0, 0, false, 2);

/// Checks fields of one table against their ranges, each under its own name.
macro_rules! ranges {
    ($checker:ident, $path:expr, $table:expr; $($($field:ident),+ in $range:expr;)+) => {
        $({
            let range = $range;
            $($checker.range(&[&$path[..], &[stringify!($field)]].concat(), $table.$field, range.clone());)+
        })+
    };
}

/// Checks that fields of one table never fall, in the order given.
macro_rules! rising {
    ($checker:ident, $path:expr, $table:expr; $($field:ident),+) => {
        in_order($checker, &$path, &[$((stringify!($field), $table.$field.into())),+])
    };
}

pub(super) fn tables(tables: &Tables, checker: &mut Checker) {
    strike(tables, checker);
    duel(tables, checker);
    cells(tables, checker);
    encounters(tables, checker);
    rewards(tables, checker);
    enemies(tables, checker);
}

fn strike(tables: &Tables, c: &mut Checker) {
    ranges!(c, ["strike"], tables.strike;
        parity_damage, min_base_damage in 0..=1000;
        damage_per_point in 0..=100;
        min_random_factor, max_random_factor in 0..=2;
        judgement_impact, new_word_bonus, overused_word_penalty in 0..=10;
        new_words_before_bonus in 0..=1000;
    );
    rising!(c, ["strike"], tables.strike; min_random_factor, max_random_factor);
    ranges!(c, ["words"], tables.words; overused_after in 1..=1000;);
    for lang in tables.words.function_words.keys() {
        if !(2..=3).contains(&lang.len()) || !lang.bytes().all(|letter| letter.is_ascii_lowercase())
        {
            let suggestion = "use the first part of its BCP 47 tag, in lower case, such as `pt`";
            c.error(
                &["words", "function_words", lang],
                "this is not a language",
                suggestion,
            );
        }
    }
    ranges!(c, ["abilities"], tables.abilities;
        attack_base, defense_base, initiative_base in -1000..=1000;
        attack_per_strength, defense_per_ac, defense_per_constitution, initiative_per_dexterity in 0..=100;
    );
}

fn duel(tables: &Tables, c: &mut Checker) {
    let duel = &tables.duel;
    ranges!(c, ["duel"], duel;
        player_hp, boss_hp, boss_attack in 1..=limits::STAT;
        complexity_gate in 0..=100;
    );
    ranges!(c, ["duel", "ratings"], duel.ratings; okay, good, excellent in 0..=100;);
    rising!(c, ["duel", "ratings"], duel.ratings; okay, good, excellent);
    ranges!(c, ["duel", "attack"], duel.attack;
        regular_base, special_base in 1..=limits::STAT;
        base_multiplier in HUNDREDTH..=Decimal::TEN;
        reveal_penalty in 0..=10;
    );
    ranges!(c, ["duel", "defense"], duel.defense;
        base_multiplier, max_reveal_penalty, min_multiplier, max_multiplier in 0..=10;
    );
    rising!(c, ["duel", "defense"], duel.defense; min_multiplier, max_multiplier);
    by_rating(
        c,
        ["duel", "attack", "rating_bonus"],
        &duel.attack.rating_bonus,
    );
    by_rating(
        c,
        ["duel", "defense", "regular_reduction"],
        &duel.defense.regular_reduction,
    );
    by_rating(
        c,
        ["duel", "defense", "special_reduction"],
        &duel.defense.special_reduction,
    );
    for (side, key, levels) in [
        ("attack", "complexity_bonus", &duel.attack.complexity_bonus),
        (
            "defense",
            "complexity_reduction",
            &duel.defense.complexity_reduction,
        ),
    ] {
        for (index, &amount) in levels.iter().enumerate() {
            c.range(&["duel", side, key, &index.to_string()], amount, 0..=10);
        }
    }
}

fn by_rating(c: &mut Checker, path: [&str; 3], amounts: &ByRating) {
    ranges!(c, path, amounts; needs_improvement, okay, good, excellent in 0..=10;);
    if !Rating::ALL.map(|rating| amounts.of(rating)).is_sorted() {
        c.warn(
            &path,
            "a better rating earns less than a worse one",
            "let the amounts rise from `needs_improvement` to `excellent`",
        );
    }
}

fn cells(tables: &Tables, c: &mut Checker) {
    let cells = &tables.cells;
    ranges!(c, ["cells"], cells;
        max_cr in 1..=100;
        cr_step in HUNDREDTH..=Decimal::ONE;
    );
    ranges!(c, ["cells", "threats"], cells.threats; safe, trivial, low, moderate, high in 0..=limits::CR;);
    rising!(c, ["cells", "threats"], cells.threats; safe, trivial, low, moderate, high);
    let path = ["cells", "rolls"];
    column(
        c,
        path,
        "up_to",
        &cells.rolls,
        |row| row.up_to,
        1..=20,
        Order::Rising,
    );
    column(
        c,
        path,
        "multiplier",
        &cells.rolls,
        |row| row.multiplier,
        0..=10,
        Order::Any,
    );
    if cells.rolls.iter().all(|row| row.up_to < 20) {
        c.error(
            &path,
            "the rows do not cover the d20",
            "end with a row that has `up_to = 20`",
        );
    }
}

fn encounters(tables: &Tables, c: &mut Checker) {
    let rules = &tables.encounters;
    ranges!(c, ["encounters"], rules;
        xp_per_extra_cr in 1..=100_000;
        min_share, max_share in 0..=10;
        extra_enemy_chance in 0..=1;
    );
    // In a narrower window, finding a group becomes a subset-sum problem.
    if rules.min_share > rules.max_share.saturating_mul(Decimal::new(9, 1)) {
        let message = "`min_share` leaves groups too little room below `max_share`".to_owned();
        let suggestion = "keep `min_share` at most 0.9 × `max_share`".to_owned();
        c.conflict(
            &["encounters"],
            ["min_share", "max_share"],
            message,
            suggestion,
        );
    }
    ranges!(c, ["encounters", "tiers"], rules.tiers; easy, medium, hard in 0..=limits::CR;);
    rising!(c, ["encounters", "tiers"], rules.tiers; easy, medium, hard);
    ranges!(c, ["encounters", "xp_per_level"], rules.xp_per_level; easy, medium, hard, deadly in 1..=10_000;);

    let path = ["encounters", "xp_to_cr"];
    has_rows(c, path, &rules.xp_to_cr);
    column(
        c,
        path,
        "below",
        &rules.xp_to_cr,
        |row| row.below,
        1..=1_000_000,
        Order::Rising,
    );
    column(
        c,
        path,
        "cr",
        &rules.xp_to_cr,
        |row| row.cr,
        0..=limits::CR,
        Order::NeverFalling,
    );

    let (path, rows) = (
        ["encounters", "group_multipliers"],
        &rules.group_multipliers,
    );
    has_rows(c, path, rows);
    column(
        c,
        path,
        "up_to",
        rows,
        |row| row.up_to,
        1..=LARGEST_GROUP,
        Order::Rising,
    );
    let multiplier = |row: &MultiplierRow| row.multiplier;
    column(
        c,
        path,
        "multiplier",
        rows,
        multiplier,
        HUNDREDTH..=Decimal::ONE_HUNDRED,
        Order::NeverFalling,
    );

    if tables.natives(rules.fallback_biome).next().is_none() {
        let message = format!(
            "no enemy lives in the fallback biome, `{}`",
            rules.fallback_biome
        );
        c.error(
            &["encounters", "fallback_biome"],
            message,
            "add it to an enemy's `biomes`, or choose another",
        );
    }
}

fn rewards(tables: &Tables, c: &mut Checker) {
    let (path, rows) = (["rewards", "xp"], &tables.rewards.xp);
    has_rows(c, path, rows);
    column(
        c,
        path,
        "cr",
        rows,
        |row| row.cr,
        0..=limits::CR,
        Order::Rising,
    );
    column(
        c,
        path,
        "xp",
        rows,
        |row| row.xp,
        1..=1_000_000,
        Order::NeverFalling,
    );
    ranges!(c, ["rewards"], tables.rewards;
        xp_per_extra_cr in 0..=100_000;
        xp_per_coin in 1..=100_000;
    );
}

fn enemies(tables: &Tables, c: &mut Checker) {
    ranges!(c, ["boss"], tables.boss;
        cr_above_party, ac_per_scale in 0..=100;
        heroes_per_minion, minion_kinds in 1..=100;
        min_minions, max_minions in 0..=LARGEST_GROUP;
    );
    rising!(c, ["boss"], tables.boss; min_minions, max_minions);
    if tables.enemies.len() > limits::ENEMIES {
        let message = format!("there are {} enemies", tables.enemies.len());
        c.error(
            &["enemies"],
            message,
            format!("keep at most {}", limits::ENEMIES),
        );
    }
    for (name, kind) in &tables.enemies {
        if name.trim().is_empty()
            || name.chars().count() > LONGEST_NAME
            || name.chars().any(char::is_control)
        {
            let suggestion = format!("use 1 to {LONGEST_NAME} characters on one line");
            c.error(
                &["enemies", name],
                "this cannot be an enemy's name",
                suggestion,
            );
        }
        c.range(
            &["enemies", name, "cr"],
            kind.cr,
            MIN_CR..=limits::CR.into(),
        );
    }
}

fn in_order(c: &mut Checker, path: &[&str], fields: &[(&str, Decimal)]) {
    for [(low, low_value), (high, high_value)] in fields.array_windows() {
        if low_value > high_value {
            let message = format!("`{low}` ({low_value}) is above `{high}` ({high_value})");
            c.conflict(
                path,
                [high, low],
                message,
                format!("lower `{low}` or raise `{high}`"),
            );
        }
    }
}

fn has_rows<Row>(c: &mut Checker, path: [&str; 2], rows: &[Row]) {
    if rows.is_empty() {
        c.error(
            &path,
            "the table is empty",
            "give it a row, or leave it out to keep the default",
        );
    }
}

#[derive(Clone, Copy)]
enum Order {
    Any,
    NeverFalling,
    Rising,
}

/// Checks one key of every row of a table.
fn column<Row, Value: Into<Decimal>>(
    c: &mut Checker,
    [section, table]: [&str; 2],
    key: &str,
    rows: &[Row],
    value_of: impl Fn(&Row) -> Value,
    range: RangeInclusive<impl Into<Decimal> + Copy>,
    order: Order,
) {
    let mut previous = None;
    for (index, row) in rows.iter().enumerate() {
        let path = [section, table, &index.to_string(), key];
        let value: Decimal = value_of(row).into();
        c.range(&path, value, range.clone());
        let (before, relation) = match (order, previous.replace(value)) {
            (Order::NeverFalling, Some(before)) if value < before => (before, "below"),
            (Order::Rising, Some(before)) if value <= before => (before, "not above"),
            _ => continue,
        };
        c.error(
            &path,
            format!("{value} is {relation} the row before ({before})"),
            "put the rows in rising order",
        );
    }
}
