//! Warnings about rules that work, but maybe not as their designer means.

use crate::step::num;
use crate::{Biome, Checker, DuelInput, DuelState, ItemGrade, Party, Ruleset, Tier};

pub(super) fn warn(rules: &Ruleset, checker: &mut Checker) {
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
    if !flawless_player_wins(rules) {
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
        return checker.warn(
            &["enemies"],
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
        checker.warn(
            &["enemies", name, "cr"],
            message,
            format!("give `{biome}` an enemy of CR {affordable} or less"),
        );
    }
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
    let start = DuelState::new(rules);
    let blows_taken = (start.boss_hp / attack.damage).ceil() - rust_decimal::Decimal::ONE;
    blows_taken * defense.damage < start.player_hp
}
