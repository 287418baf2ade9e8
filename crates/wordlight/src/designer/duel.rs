//! `wordlight duel`

use rust_decimal::Decimal;
use wordlight_rules::{DuelInput, ItemGrade};
use wordlight_server::eval::RuleResult;

use super::arithmetic::{self, one_of};
use crate::input::rules_file::RulesArg;
use crate::output::Format;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The pronunciation score, from 0 to 100
    #[arg(long, value_name = "N")]
    score: Decimal,
    /// The card's complexity, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = 1)]
    complexity: u8,
    /// The grade of the weapon and the shield
    #[arg(long, default_value = "regular", value_parser = one_of::<ItemGrade>(ItemGrade::ALL.map(ItemGrade::name)))]
    item: ItemGrade,
    /// The card was turned over first
    #[arg(long)]
    revealed: bool,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rulebook = args.rules.load()?;
    let rules = rulebook.rules();
    let card = DuelInput {
        score: args.score,
        complexity: args.complexity,
        item: args.item,
        revealed: args.revealed,
    };
    let results = vec![
        ("duel_attack", RuleResult::Card(rules.duel_attack(&card)?)),
        ("duel_defense", RuleResult::Card(rules.duel_defense(&card)?)),
    ];
    arithmetic::print(args.format, results)
}
