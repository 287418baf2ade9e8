//! The rules in JSON, for `wordlight eval` and the API.

mod answer;
mod number;
mod request;

use anyhow::ensure;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::value::RawValue;
use wordlight_language::has_tag_syntax;
use wordlight_rules::{
    DuelInput, EncounterInput, Party, Ruleset, StatBlock, StrikeInput, WordReport, WordTracker,
};

pub use self::answer::{Answer, RuleResult};
pub(crate) use self::request::EvalRequest;
use self::request::{
    BossRequest, BossScaleRequest, BudgetRequest, CardRequest, CellRequest, EncounterRequest,
    GroupRequest, Rule, RuleName, StrikeRequest, WordsRequest,
};
use crate::json::parse;
use crate::limits;

/// Answers one request. An error names the field at fault.
pub fn answer(rules: &Ruleset, request: &RawValue) -> anyhow::Result<Answer> {
    let json = request.get().as_bytes();
    ensure!(
        json.starts_with(b"{"),
        "a request must be a JSON object with a `rule`"
    );
    let result = match parse::<RuleName>(json)?.rule {
        Rule::Strike => RuleResult::Strike(rules.strike(&strike(parse(json)?))?),
        Rule::Words => {
            let WordsRequest {
                lang,
                earlier,
                action,
                ..
            } = parse(json)?;
            RuleResult::Words(words(rules, &lang, &earlier, &action)?)
        }
        Rule::DuelAttack => RuleResult::Card(rules.duel_attack(&card(parse(json)?))?),
        Rule::DuelDefense => RuleResult::Card(rules.duel_defense(&card(parse(json)?))?),
        Rule::Cell => {
            let CellRequest {
                distance,
                max_distance,
                roll,
                ..
            } = parse(json)?;
            let cell = rules.cell(distance.0, max_distance.0)?;
            RuleResult::explored(cell, rules.roll(cell.cr, roll)?)
        }
        Rule::Budget => {
            let BudgetRequest {
                tier,
                party_level: level,
                party_size: size,
                ..
            } = parse(json)?;
            RuleResult::Budget(rules.xp_budget(tier, Party { level, size })?)
        }
        Rule::Group => RuleResult::Group(rules.group(&parse::<GroupRequest>(json)?.enemies)?),
        Rule::Encounter => encounter(rules, parse(json)?)?,
        Rule::BossScale => boss_scale(rules, parse(json)?)?,
        Rule::Boss => {
            let BossRequest {
                name,
                party_level: level,
                party_size: size,
                seed,
                ..
            } = parse(json)?;
            RuleResult::Boss(rules.boss(&name, Party { level, size }, &mut seeded(seed))?)
        }
    };
    Ok(result.into())
}

/// The generator behind every `seed`, the same on every machine.
pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Reads `action` in a battle that has seen the `earlier` actions.
pub fn words(
    rules: &Ruleset,
    lang: &str,
    earlier: &[String],
    action: &str,
) -> anyhow::Result<WordReport> {
    ensure!(
        has_tag_syntax(lang),
        "lang: must be a BCP 47 tag, such as `en` or `pt-BR`"
    );
    let mut battle = WordTracker::new(lang);
    let read = |battle: &WordTracker, field, text: &str| {
        let most = limits::EVAL_ACTION_CHARS;
        ensure!(
            text.chars().count() <= most,
            "{field}: an action may have at most {most} characters"
        );
        Ok(rules.read_words(battle, text))
    };
    for text in earlier {
        battle.record(&read(&battle, "earlier", text)?);
    }
    read(&battle, "action", action)
}

fn strike(request: StrikeRequest) -> StrikeInput {
    StrikeInput {
        attack: request.attack,
        defense: request.defense,
        random_factor: request.random_factor.0,
        feasibility: request.feasibility.0,
        potential_damage: request.potential_damage.0,
        new_words: request.new_words,
        overused_words: request.overused_words,
        bonus_multipliers: request.bonus_multipliers.iter().map(|by| by.0).collect(),
    }
}

fn card(request: CardRequest) -> DuelInput {
    DuelInput {
        score: request.score.0,
        complexity: request.complexity,
        item: request.item,
        revealed: request.revealed,
    }
}

fn encounter(rules: &Ruleset, request: EncounterRequest) -> anyhow::Result<RuleResult> {
    let input = EncounterInput {
        cr: request.cr.0,
        biome: request.biome,
        party: Party {
            level: request.party_level,
            size: request.party_size,
        },
        budget: request.budget,
    };
    Ok(RuleResult::Encounter(
        rules.encounter(&input, &mut seeded(request.seed))?,
    ))
}

fn boss_scale(rules: &Ruleset, request: BossScaleRequest) -> anyhow::Result<RuleResult> {
    let given = request.template;
    let template = StatBlock {
        cr: given.cr.0,
        hp: given.hp,
        strength: given.strength,
        dexterity: given.dexterity,
        constitution: given.constitution,
        intelligence: given.intelligence,
        wisdom: given.wisdom,
        charisma: given.charisma,
        ac: given.ac,
    };
    Ok(RuleResult::BossScale(
        rules.scale_boss(&template, request.party_level)?,
    ))
}
