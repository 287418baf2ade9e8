//! Decides which field goes where on a card.

use super::{
    ImportError, ReadOptions,
    header::{Role, role},
};
use crate::Language;

/// Where a card's parts are in a row, from 0.
#[derive(Debug, Clone, Copy)]
pub(super) struct Columns {
    pub cue: usize,
    pub answer: usize,
    pub reading: Option<usize>,
    pub complexity: Option<usize>,
    pub theme: Option<usize>,
}

/// What to call a field: its name, or its number if it has none.
pub(super) fn label(names: &[String], column: usize) -> String {
    let name = names.get(column).filter(|name| !name.is_empty());
    name.cloned().unwrap_or_else(|| (column + 1).to_string())
}

impl Columns {
    /// Follows the user's choice, then the header, and then the order of the fields.
    pub fn choose(
        names: &[String],
        is_header: bool,
        lang: &Language,
        options: &ReadOptions,
    ) -> Result<Self, ImportError> {
        let roles: Vec<_> = names.iter().map(|name| role(name)).collect();
        let with_role = |wanted: Role| roles.iter().position(|&role| role == Some(wanted));
        let chosen = |choice: &Option<String>| {
            choice
                .as_deref()
                .map(|choice| find(names, choice))
                .transpose()
        };
        let (mut cue, mut answer) = (chosen(&options.cue)?, chosen(&options.answer)?);
        if is_header {
            (cue, answer) = by_header(&roles, lang, cue, answer);
            if cue.is_none() || answer.is_none() {
                return Err(ImportError::OneSide(names.join(", ")));
            }
        }
        let first_other_than = |taken| usize::from(taken == Some(0));
        let cue = cue.unwrap_or_else(|| first_other_than(answer));
        let answer = answer.unwrap_or_else(|| first_other_than(Some(cue)));
        for (column, choice) in [(cue, &options.cue), (answer, &options.answer)] {
            if choice.is_none() && is_header {
                find(names, &label(names, column))?;
            }
        }
        let spare = |role| with_role(role).filter(|&column| column != cue && column != answer);
        Ok(Self {
            cue,
            answer,
            reading: spare(Role::Reading),
            complexity: spare(Role::Complexity),
            theme: spare(Role::Theme),
        })
    }
}

/// Fills in whichever of the cue and the answer the user left open.
fn by_header(
    roles: &[Option<Role>],
    lang: &Language,
    cue: Option<usize>,
    answer: Option<usize>,
) -> (Option<usize>, Option<usize>) {
    let first = |taken: Option<usize>, fits: &dyn Fn(Option<Role>) -> bool| {
        (0..)
            .zip(roles)
            .find(|&(column, &role)| Some(column) != taken && fits(role))
            .map(|(column, _)| column)
    };
    let is_spoken = |role| matches!(role, Some(Role::Language(tag)) if tag == lang.primary());
    let is_language = |role| matches!(role, Some(Role::Language(_)));
    let is_text = |role| {
        matches!(
            role,
            None | Some(Role::Cue | Role::Answer | Role::Language(_))
        )
    };

    let answer = answer
        .or_else(|| first(cue, &is_spoken))
        .or_else(|| first(cue, &|role| role == Some(Role::Answer)));
    // Under "Word, English" in a Spanish list, the word is what is spoken.
    let cue = cue
        .or_else(|| first(answer, &is_language).filter(|_| answer.is_none()))
        .or_else(|| first(answer, &|role| role == Some(Role::Cue)))
        .or_else(|| first(answer, &|role| role.is_some() && is_text(role)))
        .or_else(|| first(answer, &is_text));
    (cue, answer.or_else(|| first(cue, &is_text)))
}

/// The column with a name, or with a number from 1.
fn find(names: &[String], choice: &str) -> Result<usize, ImportError> {
    let wanted = choice.trim().to_lowercase();
    let mut named = (0..)
        .zip(names)
        .filter(|(_, name)| name.to_lowercase() == wanted);
    match (named.next(), named.next()) {
        (Some((column, _)), None) => Ok(column),
        (Some(_), Some(_)) => Err(ImportError::AmbiguousField(choice.to_owned())),
        (None, _) => (1..=names.len())
            .position(|number| wanted.parse() == Ok(number))
            .ok_or_else(|| ImportError::NoSuch {
                kind: "field",
                name: choice.to_owned(),
                choices: (0..names.len())
                    .map(|column| label(names, column))
                    .collect(),
            }),
    }
}
