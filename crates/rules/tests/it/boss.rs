use std::collections::BTreeSet;

use proptest::prelude::*;
use wordlight_rules::{CombatStats, Decimal, Party, Ruleset, StatBlock, limits};

use crate::{dec, rng, seeded};

fn template(cr: Decimal, stat: u32) -> StatBlock {
    StatBlock {
        cr,
        hp: stat,
        strength: stat,
        dexterity: stat,
        constitution: stat,
        intelligence: stat,
        wisdom: stat,
        charisma: stat,
        ac: stat,
    }
}

/// Every minion that a boss brings over many draws.
fn minions(name: &str, level: u32) -> Vec<String> {
    let draw = |seed| {
        Ruleset::default()
            .boss(name, Party { level, size: 4 }, &mut rng(seed))
            .unwrap()
            .minions
    };
    (0..30)
        .flat_map(draw)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn scaled_stats_are_the_exact_floors(eighths in 1..200_u64, stat in 0..=10_000_u64, level in 1..=100_u32) {
        let block = template(Decimal::new(eighths as i64 * 125, 3), stat as u32);
        let scaled = Ruleset::default().scale_boss(&block, level).unwrap().stats;
        let target = (u64::from(level + 2) * 8).max(eighths);
        let strength = u64::from(scaled.strength);
        prop_assert!(strength.pow(2) * eighths <= stat.pow(2) * target);
        prop_assert!((strength + 1).pow(2) * eighths > stat.pow(2) * target);
        prop_assert_eq!(u64::from(scaled.hp), stat * target / eighths);
        prop_assert_eq!(u64::from(scaled.ac), stat + target / eighths - 1);
        prop_assert_eq!(scaled.wisdom, block.wisdom);
    }
}

#[test]
fn a_root_with_no_decimal_form_still_gives_a_whole_stat() {
    // 9 × √(16/9) is 12, though 16/9 is 1.777…
    let scaled = Ruleset::default()
        .scale_boss(&template(dec("9"), 9), 14)
        .unwrap()
        .stats;
    assert_eq!((scaled.strength, scaled.hp), (12, 16));
}

#[test]
fn the_weakest_template_scales_to_the_highest_level() {
    let rules = Ruleset::from_toml("boss.cr_above_party = 100").unwrap();
    let scaled = rules.scale_boss(&template(dec("0.05"), limits::STAT), limits::PARTY_LEVEL);
    assert_eq!(scaled.unwrap().stats.hp, 2_200_000_000);
    let error = rules
        .scale_boss(&template(Decimal::ZERO, 1), 1)
        .unwrap_err();
    assert!(error.to_string().starts_with("template.cr"));
}

#[test]
fn minions_are_the_strongest_lesser_kin_or_else_the_weakest() {
    assert_eq!(
        minions("Corrupted Arch-Demon", 1),
        ["Demon Beast", "Hell Knight"]
    );
    assert_eq!(minions("Imp", 4), ["Possessed Villager"]);
    assert_eq!(minions("Imp", 1), ["Possessed Villager"]);
    assert_eq!(
        minions("Hell Knight", 50),
        ["Demon Beast", "Possessed Villager"]
    );
    assert_eq!(
        minions("Zombie", 1),
        ["Corrupted Hound", "Skeleton Warrior"]
    );
}

#[test]
fn minions_are_half_the_party_from_one_to_three() {
    let count = |size| {
        Ruleset::default()
            .boss("Wraith", Party { level: 5, size }, &mut rng(0))
            .unwrap()
            .minions
            .len()
    };
    assert_eq!([1, 3, 4, 5, 6, 20].map(count), [1, 1, 2, 2, 3, 3]);
}

#[test]
fn ability_scores_reach_the_fight() {
    let mapping = "[abilities]\nattack_base = -4\nattack_per_strength = 1\ndefense_base = -15\ndefense_per_ac = 1\n\
        defense_per_constitution = 0.5\ninitiative_base = -5\ninitiative_per_dexterity = 0.5";
    let stats = |stat| {
        Ruleset::from_toml(mapping)
            .unwrap()
            .combat_stats(&template(Decimal::ONE, stat))
    };
    assert_eq!(
        stats(15),
        CombatStats {
            attack: 11,
            defense: 7,
            initiative: 2
        }
    );
    assert_eq!(
        stats(3),
        CombatStats {
            attack: 0,
            defense: 0,
            initiative: -4
        }
    );
}

#[test]
fn a_boss_with_no_kin_comes_alone() {
    let rules = Ruleset::from_toml("[enemies]\nImp.boss = true\n\"Possessed Villager\".boss = true\n\"Demon Beast\".boss = true").unwrap();
    let boss = rules
        .boss("Hell Knight", Party { level: 1, size: 4 }, &mut rng(0))
        .unwrap();
    assert_eq!((boss.minions.len(), boss.xp), (0, 2900));
}
