//! What shows only once the rules run: gaps in the world, and duels that cannot be won or ended.

use std::sync::LazyLock;

use rust_decimal::Decimal;

use crate::step::num;
use crate::{
    Biome, Checker, DEFAULT_TOML, DuelInput, DuelTurn, ItemGrade, Party, Ruleset, Tables, Tier,
};

/// The most rounds that any duel may take.
const LONGEST_DUEL: u32 = 1000;

/// Not `Ruleset::default()`, which runs these checks as it is made.
static DEFAULT_TABLES: LazyLock<Tables> = LazyLock::new(|| {
    toml::from_str(DEFAULT_TOML).expect("the default rules are valid, as a test shows")
});

pub(super) fn check(rules: &Ruleset, checker: &mut Checker) {
    for biome in Biome::ALL {
        biome_gaps(rules, biome, checker);
    }
    for (name, kind) in &rules.enemies {
        if kind.biomes.is_empty() && !kind.boss {
            let suggestion = "list where it lives, or set `boss = true`";
            checker.warn(
                &["enemies", name, "biomes"],
                format!("{name} lives nowhere, so it is never met at random"),
                suggestion,
            );
        }
    }
    if !every_duel_ends(rules) {
        let message = format!("a duel could go on for over {LONGEST_DUEL} rounds");
        checker.error(
            &["duel"],
            message,
            "lower the HP of one side, or raise the least damage to it",
        );
    } else if !flawless_player_wins(rules) {
        let suggestion = "lower `boss_hp` or `boss_attack`, or raise `player_hp`";
        checker.warn(
            &["duel"],
            "even perfect scores on level 5 cards with special items lose the duel",
            suggestion,
        );
    }
}

fn biome_gaps(rules: &Ruleset, biome: Biome, checker: &mut Checker) {
    let Some((name, weakest)) = rules.natives(biome).min_by_key(|(_, kind)| kind.cr) else {
        let message = format!(
            "no enemy lives in `{biome}`, so it borrows those of `{}`",
            rules.encounters.fallback_biome
        );
        let mut causes = vec![vec!["encounters", "fallback_biome"]];
        causes.extend(lost_natives(rules, biome, Decimal::MAX));
        return checker.warn_at_cause(
            &causes,
            message,
            format!("add `{biome}` to an enemy's `biomes`"),
        );
    };
    let Ok(easy) = rules.xp_budget(Tier::Easy, Party { level: 1, size: 1 }) else {
        return;
    };
    let affordable = easy.cr * rules.encounters.max_share;
    if weakest.cr > affordable {
        let (cr, affordable) = (num(weakest.cr), num(affordable));
        let message = format!(
            "the weakest enemy of `{biome}`, {name} (CR {cr}), is over a lone level 1 hero's Easy budget"
        );
        let mut causes = vec![vec!["enemies", name, "cr"]];
        causes.extend(lost_natives(rules, biome, weakest.cr));
        causes.push(vec!["enemies", name, "biomes"]);
        causes.push(vec!["encounters", "max_share"]);
        checker.warn_at_cause(
            &causes,
            message,
            format!("give `{biome}` an enemy of CR {affordable} or less"),
        );
    }
}

/// The keys that took from a biome the enemies under a CR that it has by default.
fn lost_natives(rules: &Ruleset, biome: Biome, under: Decimal) -> Vec<Vec<&'static str>> {
    let natives = DEFAULT_TABLES
        .natives(biome)
        .filter(|(_, kind)| kind.cr < under);
    let paths = natives.map(|(name, _)| {
        let stays = rules.natives(biome).any(|(native, _)| native == name);
        vec!["enemies", name, if stays { "cr" } else { "biomes" }]
    });
    paths.collect()
}

fn flawless_player_wins(rules: &Ruleset) -> bool {
    let card = DuelInput {
        score: 100.into(),
        complexity: 5,
        item: ItemGrade::Special,
        revealed: false,
    };
    let (Ok(attack), Ok(defense)) = (rules.duel_attack(&card), rules.duel_defense(&card)) else {
        return false;
    };
    let blows_taken = (rules.duel.boss_hp / attack.damage).ceil() - Decimal::ONE;
    blows_taken * defense.damage < rules.duel.player_hp
}

/// Whether one side falls within [`LONGEST_DUEL`] rounds, whatever cards are played.
fn every_duel_ends(rules: &Ruleset) -> bool {
    let (duel, from) = (&rules.duel, &rules.duel.ratings);
    let mut cards = Vec::new();
    for score in [
        Decimal::ZERO,
        duel.complexity_gate,
        from.okay,
        from.good,
        from.excellent,
    ] {
        for (complexity, item) in (1..=5).flat_map(|level| ItemGrade::ALL.map(|item| (level, item)))
        {
            cards.extend([false, true].map(|revealed| DuelInput {
                score,
                complexity,
                item,
                revealed,
            }));
        }
    }
    let fells = |turn: DuelTurn, hp| turn.damage * Decimal::from(LONGEST_DUEL) >= hp;
    cards
        .iter()
        .flat_map(|card| rules.duel_attack(card))
        .all(|turn| fells(turn, duel.boss_hp))
        || cards
            .iter()
            .flat_map(|card| rules.duel_defense(card))
            .all(|turn| fells(turn, duel.player_hp))
}
