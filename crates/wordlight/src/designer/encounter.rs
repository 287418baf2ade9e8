//! `wordlight encounter`

use rand::RngExt;
use rust_decimal::Decimal;
use wordlight_rules::{Biome, Budget, EncounterInput, Party};
use wordlight_server::eval::{self, RuleResult};

use super::arithmetic::{self, one_of};
use crate::input::rules_file::RulesArg;
use crate::output::Format;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(group = clap::ArgGroup::new("what").args(["cr", "distance", "enemy", "boss"]).required(true))]
pub struct Args {
    /// Draw a group for this CR, taken as after the d20
    #[arg(long, value_name = "N")]
    cr: Option<Decimal>,
    /// Explore a cell this far from the City of Light
    #[arg(long, value_name = "N")]
    distance: Option<Decimal>,
    /// Price a group of your own; repeat for each enemy
    #[arg(long, value_name = "NAME")]
    enemy: Vec<String>,
    /// Scale this enemy up to a boss, and draw its minions
    #[arg(long, value_name = "NAME")]
    boss: Option<String>,
    /// The distance to the map's edge
    #[arg(long, value_name = "N", default_value = "1000")]
    max_distance: Decimal,
    /// The d20 for --distance [default: drawn from the seed]
    #[arg(long, value_name = "N", conflicts_with_all = ["cr", "enemy", "boss"])]
    roll: Option<u8>,
    /// Where the enemies live
    #[arg(long, default_value = "plains", value_parser = one_of::<Biome>(Biome::ALL.map(Biome::name)))]
    biome: Biome,
    /// The heroes' mean level
    #[arg(long, value_name = "N", default_value_t = 1)]
    party_level: u32,
    /// How many heroes there are
    #[arg(long, value_name = "N", default_value_t = 1)]
    party_size: u32,
    /// How the target is set and the group is costed
    #[arg(long, default_value = "land", value_parser = one_of::<Budget>(Budget::ALL.map(Budget::name)))]
    budget: Budget,
    /// The same seed gives the same draw
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rulebook = args.rules.load()?;
    let rules = rulebook.rules();
    let party = Party {
        level: args.party_level,
        size: args.party_size,
    };
    let mut rng = eval::seeded(args.seed);
    let mut results = Vec::new();
    let mut cr = args.cr;
    if let Some(distance) = args.distance {
        let cell = rules.cell(distance, args.max_distance)?;
        let roll = rules.roll(
            cell.cr,
            args.roll.unwrap_or_else(|| rng.random_range(1..=20)),
        )?;
        cr = roll.rolled_cr;
        results.push(("cell", RuleResult::explored(cell, roll)));
    }
    if let Some(cr) = cr {
        let input = EncounterInput {
            cr,
            biome: args.biome,
            party,
            budget: args.budget,
        };
        results.push((
            "encounter",
            RuleResult::Encounter(rules.encounter(&input, &mut rng)?),
        ));
    }
    if !args.enemy.is_empty() {
        results.push(("group", RuleResult::Group(rules.group(&args.enemy)?)));
    }
    if let Some(name) = &args.boss {
        let boss = rules.boss(name, party, &mut rng)?;
        if let Some(template) = rulebook.stat_block(name) {
            results.push((
                "boss_scale",
                RuleResult::BossScale(rules.scale_boss(&template, party.level)?),
            ));
        }
        results.push(("boss", RuleResult::Boss(boss)));
    }
    arithmetic::print(args.format, results)
}
