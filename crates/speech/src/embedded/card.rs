//! The work that depends only on a phrase, done while the player is still reading it.

use std::ops::Range;

use candle_core::Tensor;
use icu_normalizer::ComposingNormalizer;
use wordlight_language::{primary_language, word_ranges};

use super::pace::expected_seconds;
use crate::whisper::{Likelihoods, Script, Whisper};
use crate::{Phrase, ScoreError};

/// The most characters in a phrase.
pub const MAX_PHRASE_CHARS: usize = 600;
const LONGEST_ABBREVIATION: usize = 4;
/// Languages that Whisper writes without a leading space.
const UNSPACED: [&str; 6] = ["th", "zh", "ja", "lo", "km", "my"];

pub(super) struct Card {
    pub phrase: Phrase,
    pub script: Script,
    /// Each word, and which of the script's spoken tokens spell it.
    pub words: Vec<(String, Range<usize>)>,
    /// What Whisper would guess without hearing anything.
    pub unheard: Likelihoods,
    /// How long a fluent speaker takes.
    pub seconds: f32,
}

impl Card {
    pub fn new(phrase: &Phrase, whisper: &Whisper, silence: &Tensor) -> Result<Self, ScoreError> {
        if phrase.text.chars().count() > MAX_PHRASE_CHARS {
            return Err(ScoreError::TextTooLong {
                limit: MAX_PHRASE_CHARS,
                unit: "characters",
            });
        }
        let shown = ComposingNormalizer::new_nfc().normalize(&phrase.text);
        let text = as_transcript(&shown, &phrase.lang);
        let script = whisper.script(&text, &phrase.lang)?;
        let words = word_ranges(&shown)
            .zip(word_ranges(&text))
            .map(|(as_shown, span)| {
                let first = script
                    .spoken
                    .partition_point(|(_, bytes)| bytes.end <= span.start);
                let last = script
                    .spoken
                    .partition_point(|(_, bytes)| bytes.start < span.end);
                (shown[as_shown].to_owned(), first..last)
            });
        Ok(Self {
            phrase: phrase.clone(),
            words: words.collect(),
            unheard: whisper.follow(&script, silence)?,
            seconds: expected_seconds(&text, &phrase.lang),
            script,
        })
    }
}

/// The text as Whisper would write it: in sentence case, with plain spaces and apostrophes.
fn as_transcript(text: &str, lang: &str) -> String {
    let mut text = text
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace('’', "'");
    // A word in capitals may be an abbreviation, but a phrase in capitals is only loud.
    if (text.contains(' ') || text.len() > LONGEST_ABBREVIATION) && text == text.to_uppercase() {
        text = text.to_lowercase();
    }
    if let Some((start, first)) = text.char_indices().find(|(_, c)| c.is_alphanumeric()) {
        text.replace_range(
            start..start + first.len_utf8(),
            &first.to_uppercase().to_string(),
        );
    }
    if UNSPACED.contains(&primary_language(lang).as_str()) {
        text
    } else {
        format!(" {text}")
    }
}

#[cfg(test)]
mod tests {
    use super::as_transcript;

    #[test]
    fn a_card_is_written_as_whisper_would_write_it() {
        for (card, lang, transcript) in [
            ("good\u{a0} morning", "en", " Good morning"),
            ("WHERE’S THE BANK", "en", " Where's the bank"),
            ("BBC", "en", " BBC"),
            ("¿él viene?", "es-MX", " ¿Él viene?"),
            ("สวัสดี", "th", "สวัสดี"),
        ] {
            assert_eq!(as_transcript(card, lang), transcript);
        }
    }
}
