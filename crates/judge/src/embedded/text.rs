//! An action as the models read it, with the way back to what the player wrote.

use std::ops::Range;

use icu_normalizer::ComposingNormalizerBorrowed;
use wordlight_language::word_ranges;

pub(super) struct Text {
    /// [`tidy`], and without a last full stop, which must not sway a judgement.
    pub plain: String,
    pub words: Vec<Word>,
}

/// Where a word is, in bytes.
pub(super) struct Word {
    pub written: Range<usize>,
    pub plain: Range<usize>,
}

impl Text {
    pub fn new(written: &str) -> Self {
        let mut plain = tidy(written);
        match plain.trim_end_matches(['.', '。']).len() {
            0 => {}
            end => plain.truncate(end),
        }
        let place = |range: Range<usize>| {
            let end = tidy(&written[..range.end]).len();
            Word {
                plain: end.saturating_sub(tidy(&written[range.clone()]).len())..end,
                written: range,
            }
        };
        Self {
            words: word_ranges(written).map(place).collect(),
            plain,
        }
    }
}

/// In NFC and on one line, so that nobody's text can start a line of a prompt.
pub(super) fn tidy(text: &str) -> String {
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(text);
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// A range of bytes as a range of characters.
pub(super) fn in_characters(text: &str, bytes: &Range<usize>) -> Range<usize> {
    text[..bytes.start].chars().count()..text[..bytes.end].chars().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_in_both_texts_however_the_action_was_typed() {
        let written = " Le  golpee\u{301}\n el riñón.. ";
        let text = Text::new(written);
        assert_eq!(text.plain, "Le golpeé el riñón");
        let words = text.words.iter().map(|word| {
            (
                &written[word.written.clone()],
                &text.plain[word.plain.clone()],
            )
        });
        let expected = [
            ("Le", "Le"),
            ("golpee\u{301}", "golpeé"),
            ("el", "el"),
            ("riñón", "riñón"),
        ];
        assert_eq!(Vec::from_iter(words), expected);
        assert_eq!(in_characters(written, &text.words[3].written), 17..22);
    }

    #[test]
    fn an_action_of_full_stops_is_not_emptied() {
        assert_eq!(Text::new("...").plain, "...");
    }
}
