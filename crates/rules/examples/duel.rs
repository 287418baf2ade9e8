//! Which steady scores win a duel, under the default rules and under a gentler boss.

use wordlight_rules::{DuelInput, DuelState, ItemGrade, RuleError, Ruleset};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let gentle = Ruleset::from_toml("[duel]\nboss_hp = 450")?;
    for (name, rules) in [("Default", Ruleset::default()), ("Gentle", gentle)] {
        println!("{name} rules, with level 3 cards and regular items:");
        for score in [50, 65, 80, 95] {
            let card = DuelInput {
                score: score.into(),
                complexity: 3,
                item: ItemGrade::Regular,
                revealed: false,
            };
            let end = play_out(&rules, &card)?;
            let outcome = if end.is_won() { "wins" } else { "loses" };
            let (player, boss) = (end.player_hp.normalize(), end.boss_hp.normalize());
            println!("  a steady {score} {outcome}: {player} HP against {boss}");
        }
    }
    Ok(())
}

fn play_out(rules: &Ruleset, card: &DuelInput) -> Result<DuelState, RuleError> {
    let mut duel = DuelState::new(rules);
    while !duel.is_won() && !duel.is_lost() {
        duel.play(rules, card)?;
    }
    Ok(duel)
}
