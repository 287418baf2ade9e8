//! Mistakes and warnings about a designer's file.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::UnknownName;
use crate::exact::PLACES;

named_enum! {
    /// How much a problem matters.
    Severity {
        /// The file cannot be used.
        Error = "error",
        /// The file works, but maybe not as meant.
        Warning = "warning",
    }
}

/// One mistake or gap in a designer's file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = RulesProblem))]
#[non_exhaustive]
pub struct Problem {
    /// Whether it stops the file from being used.
    pub severity: Severity,
    /// Its line in the file, from 1. None if it lies in the defaults.
    pub line: Option<usize>,
    /// The keys that lead to it. A list's items go by their index, from 0.
    pub path: Vec<String>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub suggestion: String,
}

impl Problem {
    /// Whether it stops the file from being used.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The path as TOML writes it, such as `enemies."Dire Bear".biomes[1]`.
    pub fn key(&self) -> String {
        let is_bare = |key: &str| {
            !key.is_empty()
                && key
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
        };
        let parts = self.path.iter().map(|key| match key.parse::<usize>() {
            Ok(index) => format!("[{index}]"),
            Err(_) if is_bare(key) => format!(".{key}"),
            Err(_) => format!(".{key:?}"),
        });
        parts.collect::<String>().trim_start_matches('.').to_owned()
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.key())?;
        }
        write!(f, "{}; {}", self.message, self.suggestion)
    }
}

/// Rules that cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", problems.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct InvalidRules {
    /// Every mistake, in the order of the file.
    pub problems: Vec<Problem>,
}

impl InvalidRules {
    /// The errors among `problems`, without the warnings.
    pub fn among(mut problems: Vec<Problem>) -> Self {
        problems.retain(Problem::is_error);
        Self { problems }
    }
}

/// Collects problems by their path. An [`Overlay`](crate::Overlay) then finds their lines.
#[derive(Debug, Default)]
pub struct Checker {
    pub(super) problems: Vec<Problem>,
    /// For a problem between two keys: its index, and the other key's path.
    pub(super) other_keys: Vec<(usize, Vec<String>)>,
    /// Entries left out for a mistake inside them. To name one is no further mistake.
    pub(super) dropped_entries: Vec<String>,
}

impl Checker {
    /// Reports a mistake.
    pub fn error(
        &mut self,
        path: &[&str],
        message: impl Into<String>,
        suggestion: impl Into<String>,
    ) {
        self.report(Severity::Error, path, message.into(), suggestion.into());
    }

    /// Reports a gap.
    pub fn warn(
        &mut self,
        path: &[&str],
        message: impl Into<String>,
        suggestion: impl Into<String>,
    ) {
        self.report(Severity::Warning, path, message.into(), suggestion.into());
    }

    /// Reports a number that is outside `range` or has more than four decimals.
    pub fn range(
        &mut self,
        path: &[&str],
        value: impl Into<Decimal>,
        range: RangeInclusive<impl Into<Decimal>>,
    ) {
        let (min, max) = range.into_inner();
        let (value, min, max): (Decimal, Decimal, Decimal) = (value.into(), min.into(), max.into());
        if !(min..=max).contains(&value) {
            self.error(
                path,
                format!("{value} is out of range"),
                format!("use a number from {min} to {max}"),
            );
        } else if value.normalize().scale() > PLACES {
            let suggestion = format!("round it to {}", value.round_dp(PLACES).normalize());
            self.error(
                path,
                format!("{value} has more than {PLACES} decimals"),
                suggestion,
            );
        }
    }

    /// Reports a name that is not among `known`, with the nearest that is.
    pub fn known(
        &mut self,
        path: &[&str],
        name: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) {
        let known: Vec<_> = known.into_iter().collect();
        let is_dropped = self.dropped_entries.iter().any(|entry| entry == name);
        if !is_dropped && !known.iter().any(|other| other.as_ref() == name) {
            let unknown = UnknownName::new(name, known.iter().map(AsRef::as_ref));
            self.error(
                path,
                format!("`{}` is unknown", unknown.name),
                unknown.suggestion,
            );
        }
    }

    /// Everything that was reported.
    pub fn into_problems(self) -> Vec<Problem> {
        self.problems
    }

    /// Reports two keys of one table that do not go together. Either may be the one in the file.
    pub(crate) fn conflict(
        &mut self,
        table: &[&str],
        [key, other]: [&str; 2],
        message: String,
        suggestion: String,
    ) {
        let other = table.iter().chain([&other]).map(|&key| key.to_owned());
        self.other_keys.push((self.problems.len(), other.collect()));
        self.error(&[table, &[key]].concat(), message, suggestion);
    }

    /// Reports a gap at the first of `paths` that is in the file, or else at the first of all.
    pub(crate) fn warn_at_cause(
        &mut self,
        paths: &[Vec<&str>],
        message: String,
        suggestion: String,
    ) {
        for path in paths.iter().chain(paths.first()) {
            let path = path.iter().map(|&key| key.to_owned());
            self.other_keys.push((self.problems.len(), path.collect()));
        }
        self.warn(&paths[0], message, suggestion);
    }

    pub(crate) fn error_count(&self) -> usize {
        self.problems
            .iter()
            .filter(|problem| problem.is_error())
            .count()
    }

    fn report(&mut self, severity: Severity, path: &[&str], message: String, suggestion: String) {
        let path = path.iter().map(|&key| key.to_owned()).collect();
        self.problems.push(Problem {
            severity,
            line: None,
            path,
            message,
            suggestion,
        });
    }
}
