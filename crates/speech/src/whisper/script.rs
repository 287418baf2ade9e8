//! A phrase as Whisper's tokens.

use std::ops::Range;

use wordlight_language::primary_language;

use super::network::MAX_TOKENS;
use super::vocabulary::{Class, PREAMBLE_TOKENS, Vocabulary};
use crate::ScoreError;

/// A text as the tokens that are forced on the decoder.
pub(crate) struct Script {
    pub(super) tokens: Vec<u32>,
    /// The tokens that are said aloud: the place of each in `tokens`, and its bytes in the text.
    pub spoken: Vec<(usize, Range<usize>)>,
    pub(super) has_digits: bool,
}

impl Script {
    pub(super) fn new(text: &str, lang: &str, vocabulary: &Vocabulary) -> Result<Self, ScoreError> {
        let preamble = vocabulary.preamble(&primary_language(lang));
        let preamble = preamble.ok_or_else(|| ScoreError::UnknownLanguage(lang.to_owned()))?;
        let mut script = Self {
            tokens: preamble.into(),
            spoken: Vec::new(),
            has_digits: false,
        };
        for (token, bytes) in vocabulary.encode(text).map_err(ScoreError::inference)? {
            match vocabulary.classes.get(token as usize) {
                Some(&class @ (Class::Letters | Class::Digits)) => {
                    script.has_digits |= class == Class::Digits;
                    script.spoken.push((script.tokens.len(), bytes));
                }
                Some(Class::Stop | Class::Mark) => {}
                None => continue,
            }
            script.tokens.push(token);
        }
        let (last_spoken, _) = script.spoken.last().ok_or(ScoreError::NothingToSay)?;
        script.tokens.truncate(last_spoken + 1);
        if script.tokens.len() > MAX_TOKENS {
            return Err(ScoreError::TextTooLong {
                limit: MAX_TOKENS - PREAMBLE_TOKENS,
                unit: "tokens",
            });
        }
        Ok(script)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// It spends a token on each character, as Whisper's does on much of Thai.
    fn vocabulary() -> Vocabulary {
        let vocab = json!({"ก": 0, ".": 1, "<|th|>": 50_289});
        let tokenizer = json!({"model": {"type": "BPE", "vocab": vocab, "merges": []}});
        Vocabulary::new(tokenizer.to_string().parse().unwrap()).unwrap()
    }

    #[test]
    fn a_phrase_may_take_444_tokens_before_its_last_marks_and_no_more() {
        let vocabulary = vocabulary();
        let script = |letters| Script::new(&("ก".repeat(letters) + "..."), "th", &vocabulary);
        assert_eq!(script(444).unwrap().tokens.len(), MAX_TOKENS);

        let refusal = script(445).err().unwrap();
        assert!(refusal.is_bad_input());
        assert_eq!(
            refusal.to_string(),
            "`text` is too long to say in one go: the limit is 444 tokens. \
             In scripts such as Thai, each character can take one or more"
        );
    }
}
