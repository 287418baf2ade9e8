//! What a preview needs to help the user pick the right fields.

use std::collections::HashSet;

use super::{
    Field, Import,
    columns::label,
    header::{Role, role},
    limits,
    table::{Table, excerpt},
};
use crate::{Card, Language};

/// How many rows are searched for samples.
const SAMPLE_ROWS: usize = 2_000;
/// Widely learnt languages that are not written in Latin letters.
const OTHER_SCRIPTS: [&str; 12] = [
    "ar", "bg", "el", "fa", "he", "hi", "ja", "ko", "ru", "th", "uk", "zh",
];

/// Every field that has text in it, once for each name.
pub(super) fn fields(table: &Table) -> Vec<Field> {
    let mut fields = Vec::new();
    let mut seen = HashSet::new();
    let rows = table
        .rows
        .chunk_by(|a, b| a.layout == b.layout)
        .flat_map(|run| run.iter().take(SAMPLE_ROWS));
    for row in rows {
        let Some(names) = table.layouts.get(row.layout) else {
            continue;
        };
        for column in 0..names.len().min(row.width()) {
            let name = label(names, column);
            if seen.contains(&name) || fields.len() == limits::FIELDS.most {
                continue;
            }
            let sample = excerpt(row.cell(column));
            if !sample.is_empty() {
                seen.insert(name.clone());
                fields.push(Field { name, sample });
            }
        }
    }
    fields
}

/// Signs that the cards are not what the user meant.
pub(super) fn warnings(import: &Import, lang: &Language) -> Vec<String> {
    let all = |test: fn(&Card) -> bool| !import.cards.is_empty() && import.cards.iter().all(test);
    let is_spoken_language =
        |name: &str| matches!(role(name), Some(Role::Language(tag)) if tag == lang.primary());
    let named_for_language = import
        .fields
        .iter()
        .find(|field| is_spoken_language(&field.name));
    let mut warnings = Vec::new();
    if let Some(field) = named_for_language.filter(|_| !is_spoken_language(&import.answer_field)) {
        warnings.push(format!(
            "The spoken field is {:?}. Should it be {:?}?",
            import.answer_field, field.name
        ));
    } else if OTHER_SCRIPTS.contains(&lang.primary()) && all(|card| card.answer.is_ascii()) {
        warnings.push(format!(
            "The answers are in Latin letters, but {lang} is not. Check which field is spoken."
        ));
    }
    if all(|card| card.cue.parse::<u32>().is_ok()) && import.fields.len() > 2 {
        warnings
            .push("Every cue is a number. If those are row numbers, choose other fields.".into());
    }
    if all(|card| card.complexity == 1) {
        warnings.push(
            "Every card is level 1, so a duel needs Excellent speech or special items.".into(),
        );
    }
    warnings
}
