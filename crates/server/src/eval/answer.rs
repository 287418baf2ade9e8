//! A rule's result with its arithmetic.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use wordlight_rules::{
    Boss, Cell, DuelTurn, Encounter, Group, Roll, ScaledBoss, Step, Strike, WordReport, XpBudget,
};

/// What a rule gave.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = EvalOutcome)]
#[allow(missing_docs, reason = "each variant's content describes it")]
pub enum RuleResult {
    Strike(Strike),
    Words(WordReport),
    Card(DuelTurn),
    Cell(Explored),
    Budget(XpBudget),
    Encounter(Encounter),
    Group(Group),
    BossScale(ScaledBoss),
    Boss(Boss),
}

/// A cell, and the roll made in it.
#[derive(Serialize, ToSchema)]
#[schema(as = ExploredCell)]
pub struct Explored {
    #[serde(flatten)]
    cell: Cell,
    #[serde(flatten)]
    roll: Roll,
}

/// The fields of the rule's result, and its arithmetic written out.
#[derive(Serialize, ToSchema)]
#[schema(as = EvalAnswer)]
pub struct Answer {
    #[serde(flatten)]
    result: RuleResult,
    /// The arithmetic, a line at a time.
    pub steps: Vec<Step>,
}

impl RuleResult {
    /// A cell with the roll made in it.
    pub fn explored(cell: Cell, roll: Roll) -> Self {
        Self::Cell(Explored { cell, roll })
    }
}

impl From<RuleResult> for Answer {
    fn from(result: RuleResult) -> Self {
        let steps = match &result {
            RuleResult::Strike(strike) => strike.steps(),
            RuleResult::Words(report) => report.steps(),
            RuleResult::Card(turn) => turn.steps(),
            RuleResult::Cell(Explored { cell, roll }) => [cell.steps(), roll.steps()].concat(),
            RuleResult::Budget(budget) => budget.steps(),
            RuleResult::Encounter(encounter) => encounter.steps(),
            RuleResult::Group(group) => group.steps(),
            RuleResult::BossScale(boss) => boss.steps(),
            RuleResult::Boss(boss) => boss.steps(),
        };
        Self { result, steps }
    }
}

impl Answer {
    /// As JSON in which whole numbers have no `.0`.
    pub fn to_json(&self) -> serde_json::Result<Value> {
        let mut json = serde_json::to_value(self)?;
        shorten_whole_numbers(&mut json);
        Ok(json)
    }
}

fn shorten_whole_numbers(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(shorten_whole_numbers),
        Value::Object(fields) => fields.values_mut().for_each(shorten_whole_numbers),
        _ => {
            if let Some(whole) = json
                .as_f64()
                .filter(|number| json.is_f64() && number.fract() == 0.0)
            {
                *json = Value::from(whole as i64);
            }
        }
    }
}
