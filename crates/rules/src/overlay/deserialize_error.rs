//! Serde's error messages, reworded for people who write TOML or JSON and not Rust.

use crate::UnknownName;

pub(super) enum DeserializeError {
    /// A key or a name that is not one of those allowed.
    Unknown(UnknownName),
    /// A key that must be there.
    Missing(String),
    /// A value of the wrong kind.
    Mismatch {
        found: String,
        expected: String,
    },
    Other(String),
}

impl DeserializeError {
    /// Serde hands every format its errors as text, in the few fixed wordings that are read here.
    pub fn from_serde(message: &str) -> Self {
        let after = |prefixes: &[&str]| {
            prefixes
                .iter()
                .find_map(|prefix| message.strip_prefix(prefix))
        };
        if let Some(rest) = after(&["unknown field `", "unknown variant `"]) {
            let (name, allowed) = rest.rsplit_once("`, expected ").unwrap_or((rest, ""));
            return Self::Unknown(UnknownName::new(
                name,
                allowed.split('`').skip(1).step_by(2),
            ));
        }
        if let Some(key) = after(&["missing field `"]) {
            return Self::Missing(key.trim_end_matches('`').to_owned());
        }
        let mismatch = after(&["invalid type: ", "invalid value: ", "invalid "]);
        match mismatch.and_then(|rest| rest.rsplit_once(", expected ")) {
            Some((found, expected)) => Self::Mismatch {
                found: plain_found(found),
                expected: plain_expected(expected),
            },
            None => Self::Other(message.to_owned()),
        }
    }

    pub fn message(&self) -> String {
        match self {
            Self::Unknown(unknown) => format!("`{}` is unknown", unknown.name),
            Self::Missing(key) => format!("`{key}` is missing"),
            Self::Mismatch { found, .. } => format!("{found} does not fit here"),
            Self::Other(message) => message.clone(),
        }
    }

    pub fn suggestion(&self) -> String {
        match self {
            Self::Unknown(unknown) => unknown.suggestion.clone(),
            Self::Missing(_) => "add it".to_owned(),
            Self::Mismatch { expected, .. } => format!("use {expected}"),
            Self::Other(_) => "compare it with the defaults".to_owned(),
        }
    }
}

fn plain_found(found: &str) -> String {
    const LONGEST_ECHO: usize = 60;
    let found = match found {
        "sequence" => "a list",
        "map" => "a table",
        "unit variant" => "a bare name",
        _ => ["floating point ", "integer ", "boolean "]
            .iter()
            .find_map(|kind| found.strip_prefix(kind))
            .unwrap_or(found),
    };
    found.chars().take(LONGEST_ECHO).collect()
}

fn plain_expected(expected: &str) -> String {
    let plain = match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" | "u32" | "u64" | "usize" => "a whole number, 0 or more and not huge",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "f32" | "f64" => "a number",
        "a sequence" => "a list in [brackets]",
        "a map" => "a table",
        "a boolean" => "true or false",
        "a string" | "string or table" | "string only" => "text in \"quotes\"",
        _ if expected.starts_with("a Decimal") => "a number, such as 1.5",
        _ if expected.starts_with("struct ") => "a table",
        _ => return expected.replace("an array", "a list"),
    };
    plain.to_owned()
}
