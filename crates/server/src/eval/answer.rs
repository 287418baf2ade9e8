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
pub enum Outcome {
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
    outcome: Outcome,
    pub steps: Vec<Step>,
}

impl Outcome {
    pub fn explored(cell: Cell, roll: Roll) -> Self {
        Self::Cell(Explored { cell, roll })
    }
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        let steps = match &outcome {
            Outcome::Strike(strike) => strike.steps(),
            Outcome::Words(report) => report.steps(),
            Outcome::Card(turn) => turn.steps(),
            Outcome::Cell(Explored { cell, roll }) => [cell.steps(), roll.steps()].concat(),
            Outcome::Budget(budget) => budget.steps(),
            Outcome::Encounter(encounter) => encounter.steps(),
            Outcome::Group(group) => group.steps(),
            Outcome::BossScale(boss) => boss.steps(),
            Outcome::Boss(boss) => boss.steps(),
        };
        Self { outcome, steps }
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
