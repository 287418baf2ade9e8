//! Language tags.
//!
//! Stored deck ids hold a tag's text, so this does not go through `icu_locale_core`, which refuses
//! tags such as `zh-yue` and reorders the variants of others.

use std::{fmt, str::FromStr};

/// BCP 47 has hyphens, and operating systems write `pt_BR`.
const SEPARATORS: [char; 2] = ['-', '_'];
const MAX_TAG_CHARS: usize = 35;

/// A BCP 47 tag such as `es` or `pt-BR`, in its usual case.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language(String);

/// Text that is not a language tag.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a language tag: give one such as en, es, th or pt-BR")]
pub struct BadLanguage(String);

impl Language {
    /// `und`, the tag of text whose language is not known.
    pub fn undetermined() -> Self {
        Self("und".to_owned())
    }

    /// The whole tag.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The language without its region or script: `pt` for `pt-BR`.
    pub fn primary(&self) -> &str {
        first_subtag(&self.0)
    }

    /// Whether the language is narrowed by this region, script or variant, written in any case.
    pub fn has_subtag(&self, subtag: &str) -> bool {
        let mut narrowing = self.0.split(SEPARATORS).skip(1);
        narrowing.any(|own| own.eq_ignore_ascii_case(subtag))
    }
}

impl FromStr for Language {
    type Err = BadLanguage;

    fn from_str(text: &str) -> Result<Self, BadLanguage> {
        let tag = text.trim();
        let primary = primary_language(tag);
        let is_language_code =
            matches!(primary.len(), 2 | 3) && primary.bytes().all(|b| b.is_ascii_alphabetic());
        if !is_language_code || tag.len() > MAX_TAG_CHARS || !has_tag_syntax(tag) {
            return Err(BadLanguage(text.chars().take(MAX_TAG_CHARS + 1).collect()));
        }
        let mut subtags = vec![primary];
        subtags.extend(tag.split(SEPARATORS).skip(1).map(in_usual_case));
        Ok(Self(subtags.join("-")))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// [`Language::primary`] for text that need not be a valid tag.
pub fn primary_language(tag: &str) -> String {
    first_subtag(tag).to_ascii_lowercase()
}

/// Whether `text` is subtags of 1 to 8 letters or digits, joined by `-` or `_`. Unlike a
/// [`Language`], it need not begin with a language's code: `x-elvish` will do.
pub fn has_tag_syntax(text: &str) -> bool {
    text.split(SEPARATORS).all(|subtag| {
        matches!(subtag.len(), 1..=8) && subtag.bytes().all(|b| b.is_ascii_alphanumeric())
    })
}

fn first_subtag(tag: &str) -> &str {
    tag.split(SEPARATORS).next().unwrap_or_default()
}

/// Regions are written in capitals, and scripts with one.
fn in_usual_case(subtag: &str) -> String {
    let (upper, lower) = subtag.split_at(match subtag.len() {
        2 => 2,
        4 => 1,
        _ => 0,
    });
    upper.to_ascii_uppercase() + &lower.to_ascii_lowercase()
}
