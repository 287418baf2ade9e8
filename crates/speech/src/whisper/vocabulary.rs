//! Whisper's tokens, sorted by what matters to a listener.

use std::collections::HashMap;
use std::ops::Range;

use tokenizers::Tokenizer;

/// Ids below this are text.
pub(super) const END_OF_TEXT: u32 = 50_257;
const START: u32 = 50_258;
const TRANSCRIBE: u32 = 50_359;
const NO_TIMESTAMPS: u32 = 50_363;
pub(super) const NO_SPEECH: u32 = 50_362;
pub(super) const PREAMBLE_TOKENS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Letters,
    Digits,
    /// A mark that ends a sentence.
    Stop,
    /// Any other mark, or a space.
    Mark,
}

pub(super) struct Vocabulary {
    tokenizer: Tokenizer,
    pub classes: Vec<Class>,
    /// Tokens with the same number differ only in case or a leading space.
    pub spellings: Vec<u32>,
}

impl Vocabulary {
    pub fn new(tokenizer: Tokenizer) -> tokenizers::Result<Self> {
        let (mut classes, mut spellings) = (Vec::new(), Vec::new());
        let mut first_with_spelling = HashMap::new();
        for id in 0..END_OF_TEXT {
            let text = tokenizer.decode(&[id], false)?.trim().to_lowercase();
            // A token may hold only some of a character's bytes.
            let partial = text.contains(char::REPLACEMENT_CHARACTER);
            classes.push(if partial {
                Class::Letters
            } else {
                classify(&text)
            });
            spellings.push(if partial {
                id
            } else {
                *first_with_spelling.entry(text).or_insert(id)
            });
        }
        Ok(Self {
            tokenizer,
            classes,
            spellings,
        })
    }

    /// The tokens that ask for a transcript in this language, if Whisper knows it.
    pub fn preamble(&self, language: &str) -> Option<[u32; PREAMBLE_TOKENS]> {
        let code = match language {
            "nb" => "no",
            "jv" => "jw",
            "fil" => "tl",
            "iw" => "he",
            "cmn" => "zh",
            code => code,
        };
        let id = self.tokenizer.token_to_id(&format!("<|{code}|>"))?;
        (START + 1..TRANSCRIBE - 1)
            .contains(&id)
            .then_some([START, id, TRANSCRIBE, NO_TIMESTAMPS])
    }

    /// The tokens of `text`, each with the bytes that it covers.
    pub fn encode(&self, text: &str) -> tokenizers::Result<Vec<(u32, Range<usize>)>> {
        let encoding = self.tokenizer.encode(text, false)?;
        let spans = encoding
            .get_offsets()
            .iter()
            .map(|&(start, end)| start..end);
        Ok(encoding.get_ids().iter().copied().zip(spans).collect())
    }
}

fn classify(text: &str) -> Class {
    let is_mark = |c: char| c.is_ascii_punctuation() || "¿¡«»“”„‘’…–—。、，！？「」♪".contains(c);
    if text.chars().any(|c| c.is_ascii_digit()) {
        Class::Digits
    } else if !text.chars().all(is_mark) {
        Class::Letters
    } else if text.contains(['.', '!', '?', '。', '！', '？']) {
        Class::Stop
    } else {
        Class::Mark
    }
}
