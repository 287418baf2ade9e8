//! A designer's file as text: its syntax, and the line of each key.

use toml::Table;
use toml::de::{DeTable, DeValue};

use super::{Checker, MOST_MISTAKES};
use crate::limits;

#[derive(Debug)]
pub(super) struct Source<'a> {
    root: DeValue<'a>,
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    /// Gives no table if the text is too long or is not TOML, and tells `checker` why.
    pub fn parse(text: &'a str, checker: &mut Checker) -> (Self, Option<Table>) {
        let mut source = Self {
            root: DeValue::Table(DeTable::new()),
            line_starts: vec![0],
        };
        if text.len() > limits::RULES_BYTES {
            let message = format!("the file is over {} KiB", limits::RULES_BYTES / 1024);
            checker.error(&[], message, "keep only what differs from the defaults");
            return (source, None);
        }
        source
            .line_starts
            .extend(text.match_indices('\n').map(|(at, _)| at + 1));
        let (root, mut errors) = DeTable::parse_recoverable(text);
        source.root = DeValue::Table(root.into_inner());
        if errors.is_empty() {
            match text.parse() {
                Ok(table) => return (source, Some(table)),
                Err(error) => errors.push(error),
            }
        }
        let line_of = |error: &toml::de::Error| error.span().map(|span| source.line_at(span.start));
        errors.sort_by_key(line_of);
        errors.dedup_by_key(|error| line_of(error));
        for error in errors.iter().take(MOST_MISTAKES) {
            let line = line_of(error).and_then(|line| text.lines().nth(line - 1));
            let (fault, advice) = match line.and_then(invisible_outside_quotes) {
                Some(found) => (
                    format!(
                        "it has a non-breaking or invisible space (U+{:04X})",
                        u32::from(found)
                    ),
                    "type an ordinary space in its place",
                ),
                None => (error.message().to_owned(), syntax_advice(error.message())),
            };
            checker.error(&[], format!("this is not TOML: {fault}"), advice);
            if let Some(problem) = checker.problems.last_mut() {
                problem.line = line_of(error);
            }
        }
        (source, None)
    }

    /// The line of `path`. If the file lacks it and `or_parent` is set, the line of the nearest
    /// table above it that the file has.
    pub fn line_of(&self, path: &[String], or_parent: bool) -> Option<usize> {
        let mut value = &self.root;
        let mut line = None;
        for key in path {
            let child = match value {
                DeValue::Array(_) => key.parse::<usize>().ok().and_then(|index| value.get(index)),
                _ => value.get(key.as_str()),
            };
            let Some(child) = child else {
                return line.filter(|_| or_parent);
            };
            line = Some(self.line_at(child.span().start));
            value = child.get_ref();
        }
        line
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }
}

/// Word processors and web pages leave these in pasted text, where they look like spaces or nothing.
fn invisible_outside_quotes(line: &str) -> Option<char> {
    let unquoted = line.split(['"', '\'']).step_by(2).flat_map(str::chars);
    unquoted
        .take_while(|&c| c != '#')
        .find(|&c| !c.is_ascii() && c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}'))
}

fn syntax_advice(message: &str) -> &'static str {
    if message.contains("duplicate") {
        "give each key and [table] once"
    } else {
        "write `key = value` or `[table]`, with text and names that have spaces in \"straight quotes\", and decimals as 0.5"
    }
}
