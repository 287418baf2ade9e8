//! Lays a designer's partial TOML file over defaults, and finds every mistake in it.

mod deserialize_error;
mod misplaced;
mod problem;
mod source;

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use toml::{Table, Value};

pub use problem::{Checker, InvalidRules, Problem, Severity};

use crate::UnknownName;
use deserialize_error::DeserializeError;
use source::Source;

/// Reading stops after this many mistakes of shape, since each costs another pass.
const MOST_MISTAKES: usize = 50;

/// A designer's file, read over one or more sets of defaults.
///
/// Tables merge key by key, and anything else replaces its default. A game can keep its own
/// content in the same file as the rules, under other top-level names.
///
/// ```
/// use wordlight_rules::Overlay;
///
/// #[derive(serde::Deserialize)]
/// #[serde(deny_unknown_fields)]
/// struct Content { inn: Inn }
///
/// #[derive(serde::Deserialize)]
/// #[serde(deny_unknown_fields)]
/// struct Inn { price: u32, beds: u32 }
///
/// let mut overlay = Overlay::new("[duel]\nboss_hp = 500\n\n[inn]\nprice = 0");
/// let rules = overlay.ruleset().unwrap();
/// let content: Content = overlay.read("[inn]\nprice = 10\nbeds = 4").unwrap();
/// overlay.check(|checker| checker.range(&["inn", "price"], content.inn.price, 1..=999));
///
/// assert_eq!((rules.duel.boss_hp, content.inn.beds), (500.into(), 4));
/// let mistake = overlay.finish().into_iter().find(|problem| problem.is_error()).unwrap();
/// assert_eq!(mistake.to_string(), "line 5: inn.price: 0 is out of range; use a number from 1 to 999");
/// ```
#[derive(Debug)]
pub struct Overlay<'a> {
    source: Source<'a>,
    /// The file's sections that no defaults have claimed yet. None if it is not TOML.
    unclaimed: Option<Table>,
    /// The sections of all the defaults that it was read over.
    known: Table,
    pub(crate) checker: Checker,
}

impl<'a> Overlay<'a> {
    /// Parses a file. Mistakes of syntax come out of [`finish`](Self::finish) with the rest.
    pub fn new(text: &'a str) -> Self {
        let mut checker = Checker::default();
        let (source, unclaimed) = Source::parse(text, &mut checker);
        Self {
            source,
            unclaimed,
            known: Table::new(),
            checker,
        }
    }

    /// Lays the file's sections that `defaults` has over it, and reads the result.
    ///
    /// A part with a mistake is reported and left out, so that later checks can find more. Use
    /// the value only if [`finish`](Self::finish) gives no error.
    pub fn read<T: DeserializeOwned>(&mut self, defaults: &str) -> Option<T> {
        let defaults: Table = match defaults.parse() {
            Ok(defaults) => defaults,
            Err(error) => {
                self.checker.error(
                    &[],
                    format!("the defaults are not TOML: {error}"),
                    "mend the program's defaults",
                );
                return None;
            }
        };
        self.known.extend(defaults.clone());
        let unclaimed = self.unclaimed.as_mut()?;
        let claimed = defaults
            .keys()
            .filter_map(|section| unclaimed.remove_entry(section));
        let mut changes = Value::Table(claimed.collect());
        let mut dropped: Vec<Vec<String>> = Vec::new();
        let defaults = Value::Table(defaults);
        while dropped.len() < MOST_MISTAKES {
            let error = match serde_path_to_error::deserialize(merged(defaults.clone(), &changes)) {
                Ok(value) => return Some(value),
                Err(error) => error,
            };
            let path: Vec<String> = error.path().iter().filter_map(key_of).collect();
            let mistake = DeserializeError::from_serde(error.inner().message());
            let is_incomplete = matches!(mistake, DeserializeError::Missing(_));
            if is_incomplete {
                self.checker.dropped_entries.extend(path.last().cloned());
            }
            // A table that lacks a key because a mistake in it was dropped has been reported.
            if !(is_incomplete && dropped.iter().any(|earlier| earlier.starts_with(&path))) {
                self.report(&path, &mistake, &defaults);
            }
            dropped.push(drop_mistake(&mut changes, &path)?);
        }
        self.checker.error(
            &[],
            format!("reading stopped after {MOST_MISTAKES} mistakes"),
            "mend these and check again",
        );
        None
    }

    /// Runs further checks on what was read.
    pub fn check(&mut self, checks: impl FnOnce(&mut Checker)) {
        checks(&mut self.checker);
    }

    /// Every mistake or, if there is none, every warning, in the order of the file.
    pub fn finish(mut self) -> Vec<Problem> {
        for (key, value) in self.unclaimed.iter().flatten() {
            match misplaced::advice(&self.known, key).filter(|_| !value.is_table()) {
                Some(advice) => self
                    .checker
                    .error(&[key], format!("`{key}` has no table"), advice),
                None => self.checker.known(&[key], key, self.known.keys()),
            }
        }
        let Checker {
            mut problems,
            other_keys,
            ..
        } = self.checker;
        for (index, other) in other_keys {
            if self.source.line_of(&problems[index].path, false).is_none() {
                problems[index].path = other;
            }
        }
        for problem in problems.iter_mut().filter(|problem| problem.line.is_none()) {
            problem.line = self.source.line_of(&problem.path, problem.is_error());
        }
        // What is left once mistakes are dropped can have gaps that the designer never made.
        if problems.iter().any(Problem::is_error) {
            problems.retain(Problem::is_error);
        }
        problems.sort_by_key(|problem| problem.line.unwrap_or(usize::MAX));
        problems
    }

    fn report(&mut self, path: &[String], mistake: &DeserializeError, defaults: &Value) {
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let mut suggestion = mistake.suggestion();
        if let DeserializeError::Unknown(unknown) = mistake
            && path.last() == Some(&unknown.name.as_str())
            && let Some(advice) = misplaced::advice(&self.known, &unknown.name)
        {
            suggestion = advice;
        }
        // An entry with keys missing may be a misspelt change to one of the defaults.
        if let (DeserializeError::Missing(_), Some((name, parents))) = (mistake, path.split_last())
            && let Some(Value::Table(siblings)) = parents
                .iter()
                .try_fold(defaults, |value, key| value.get(key))
            && let Some(nearest) = UnknownName::nearest(name, siblings.keys().map(String::as_str))
        {
            suggestion = format!("{suggestion}, or did you mean `{nearest}`?");
        }
        self.checker.error(&path, mistake.message(), suggestion);
    }
}

fn key_of(segment: &Segment) -> Option<String> {
    match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone()),
        Segment::Unknown => None,
    }
}

fn merged(base: Value, changes: &Value) -> Value {
    let (Value::Table(mut base), Value::Table(changes)) = (base, changes) else {
        return changes.clone();
    };
    for (key, change) in changes {
        let value = base
            .remove(key)
            .map_or_else(|| change.clone(), |old| merged(old, change));
        base.insert(key.clone(), value);
    }
    Value::Table(base)
}

/// Removes the key that holds `path`, and gives that key's path. A list goes as a whole, since
/// removing one item would shift the others' indices.
fn drop_mistake(changes: &mut Value, path: &[String]) -> Option<Vec<String>> {
    let (key, rest) = path.split_first()?;
    let table = changes.as_table_mut()?;
    let mut dropped = vec![key.clone()];
    match drop_mistake(table.get_mut(key)?, rest) {
        Some(deeper) => dropped.extend(deeper),
        None => drop(table.remove(key)),
    }
    Some(dropped)
}
