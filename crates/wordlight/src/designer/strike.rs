//! `wordlight strike`

use rust_decimal::Decimal;
use wordlight_rules::StrikeInput;
use wordlight_server::eval::{self, RuleResult};

use super::arithmetic;
use crate::input::rules_file::RulesArg;
use crate::output::Format;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The attacker's Attack
    #[arg(long, value_name = "N")]
    attack: u32,
    /// The defender's Defense
    #[arg(long, value_name = "N")]
    defense: u32,
    /// How possible the action is, from 0 to 1
    #[arg(long, value_name = "N", default_value = "1")]
    feasibility: Decimal,
    /// How much it would hurt, from 0 to 1
    #[arg(long, value_name = "N", default_value = "1")]
    potential_damage: Decimal,
    /// Luck, from 0.95 to 1.05 under the default rules
    #[arg(long, value_name = "N", default_value = "1")]
    random_factor: Decimal,
    /// Words that are new to the battle
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "action")]
    new_words: u32,
    /// Uses of words that the battle has worn out
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "action")]
    overused_words: u32,
    /// Count the words of this action instead
    #[arg(long, value_name = "TEXT")]
    action: Option<String>,
    /// An earlier action of the battle; repeat for more
    #[arg(long, value_name = "TEXT", requires = "action")]
    earlier: Vec<String>,
    /// The language of the actions
    #[arg(long, value_name = "TAG", default_value = "en")]
    lang: String,
    /// The multiplier of an item that procs, from -1 to 1; repeat for more
    #[arg(long, value_name = "N")]
    bonus: Vec<Decimal>,
    #[command(flatten)]
    rules: RulesArg,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rulebook = args.rules.load()?;
    let rules = rulebook.rules();
    let mut input = StrikeInput {
        attack: args.attack,
        defense: args.defense,
        random_factor: args.random_factor,
        feasibility: args.feasibility,
        potential_damage: args.potential_damage,
        new_words: args.new_words,
        overused_words: args.overused_words,
        bonus_multipliers: args.bonus,
    };
    let mut results = Vec::new();
    if let Some(action) = &args.action {
        let words = eval::words(rules, &args.lang, &args.earlier, action)?;
        input.new_words = words.new.len().try_into()?;
        input.overused_words = words.overused.len().try_into()?;
        results.push(("words", RuleResult::Words(words)));
    }
    results.push(("strike", RuleResult::Strike(rules.strike(&input)?)));
    arithmetic::print(args.format, results)
}
