//! The language of a deck's answers.

use std::{fmt, str::FromStr};

/// A BCP 47 tag such as `es` or `pt-BR`, in its usual case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Language(String);

/// Text that is not a language tag.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a language tag: give one such as en, es, th or pt-BR")]
pub struct BadLanguage(String);

impl Language {
    /// The whole tag.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The language without its region or script: `pt` for `pt-BR`.
    pub fn primary(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }
}

impl FromStr for Language {
    type Err = BadLanguage;

    fn from_str(text: &str) -> Result<Self, BadLanguage> {
        let lower = text.trim().to_ascii_lowercase();
        let mut parts = lower.split(['-', '_']);
        let primary = parts.next().unwrap_or_default();
        let mut is_valid =
            matches!(primary.len(), 2 | 3) && primary.bytes().all(|b| b.is_ascii_alphabetic());
        let mut tag = primary.to_owned();
        for part in parts {
            is_valid &=
                matches!(part.len(), 1..=8) && part.bytes().all(|b| b.is_ascii_alphanumeric());
            // Regions are written in capitals, and scripts with one.
            let capitals = match part.len() {
                2 => 2,
                4 => 1,
                _ => 0,
            };
            let (upper, rest) = part.split_at_checked(capitals).unwrap_or_default();
            tag = format!("{tag}-{}{rest}", upper.to_ascii_uppercase());
            if tag.len() > 35 {
                return Err(BadLanguage(tag));
            }
        }
        if is_valid {
            Ok(Self(tag))
        } else {
            Err(BadLanguage(text.to_owned()))
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn tags_take_their_usual_case() {
        let tag: Language = "ZH_hant_tw".parse().unwrap();
        assert_eq!((tag.as_str(), tag.primary()), ("zh-Hant-TW", "zh"));
    }

    #[test]
    fn names_and_scraps_are_refused() {
        for text in ["", "Spanish", "e", "es-", "es-é", "../x"] {
            assert!(text.parse::<Language>().is_err(), "{text}");
        }
    }
}
