//! Splits text in any script into folded words, and remembers where each came from.

use std::ops::Range;

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;
use icu_segmenter::{GraphemeClusterSegmenter, WordSegmenter};
use serde::{Deserialize, Serialize};

/// A stretch of text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct TextSpan {
    /// Where it starts.
    pub start: usize,
    /// Just past where it ends.
    pub end: usize,
}

pub(super) struct Piece {
    pub word: String,
    pub bytes: TextSpan,
    pub utf16: TextSpan,
}

/// The words of `text`. An elided function word, such as the `l'` of `l'épée`, is a word of its own.
pub(super) fn words(text: &str, lang: &str, is_function_word: impl Fn(&str) -> bool) -> Vec<Piece> {
    // Folding comes first, because the dictionaries of Thai and Japanese know only the usual forms.
    let folded = Folded::new(text, lang);
    let segmenter = WordSegmenter::new_dictionary(Default::default());
    let mut pieces = Vec::new();
    for mut range in between(segmenter.segment_str(&folded.text)) {
        let word = &folded.text[range.clone()];
        if !word.chars().any(char::is_alphabetic) {
            continue;
        }
        let elision = word.find('\'').map(|at| at + 1);
        if let Some(length) =
            elision.filter(|&length| length < word.len() && is_function_word(&word[..length]))
        {
            pieces.push(folded.piece(range.start..range.start + length));
            range.start += length;
        }
        pieces.push(folded.piece(range));
    }
    pieces
}

/// `text` with every difference removed that does not make a different word.
pub(super) fn fold(text: &str, lang: &str) -> String {
    Folded::new(text, lang).text
}

/// The ranges between a segmenter's boundaries, the first of which is 0.
fn between(boundaries: impl Iterator<Item = usize>) -> impl Iterator<Item = Range<usize>> {
    boundaries
        .skip(1)
        .scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

/// Where one grapheme starts in the folded text and in the original.
#[derive(Clone, Copy, Default)]
struct Origin {
    folded: usize,
    byte: usize,
    utf16: usize,
}

struct Folded {
    text: String,
    /// One for each grapheme, and one for the end.
    origins: Vec<Origin>,
}

impl Folded {
    fn new(original: &str, lang: &str) -> Self {
        let has_dotless_i = matches!(lang, "tr" | "az");
        let mut text = String::with_capacity(original.len());
        let mut origins = vec![Origin::default()];
        let mut utf16 = 0;
        for range in between(GraphemeClusterSegmenter::new().segment_str(original)) {
            let grapheme = &original[range.clone()];
            push_folded(&mut text, grapheme, has_dotless_i);
            utf16 += grapheme.encode_utf16().count();
            origins.push(Origin {
                folded: text.len(),
                byte: range.end,
                utf16,
            });
        }
        Self { text, origins }
    }

    fn piece(&self, range: Range<usize>) -> Piece {
        let start = self.origins[self
            .origins
            .partition_point(|origin| origin.folded <= range.start)
            - 1];
        let end = self.origins[self
            .origins
            .partition_point(|origin| origin.folded < range.end)];
        Piece {
            word: self.text[range].to_owned(),
            bytes: TextSpan {
                start: start.byte,
                end: end.byte,
            },
            utf16: TextSpan {
                start: start.utf16,
                end: end.utf16,
            },
        }
    }
}

fn push_folded(text: &mut String, grapheme: &str, has_dotless_i: bool) {
    if grapheme.is_ascii() && !has_dotless_i {
        return text.extend(grapheme.chars().map(|letter| letter.to_ascii_lowercase()));
    }
    let visible: String = grapheme.chars().filter(|&c| !is_invisible(c)).collect();
    if matches!(visible.as_str(), "’" | "ʼ") {
        return text.push('\'');
    }
    // Normalising symbols would make words of them: ™ is "TM".
    if !visible.chars().any(char::is_alphabetic) {
        return text.push_str(&visible);
    }
    let (nfkc, case) = (ComposingNormalizer::new_nfkc(), CaseMapper::new());
    let plain = nfkc.normalize(&visible);
    let caseless = if has_dotless_i {
        case.fold_turkic_string(&plain)
    } else {
        case.fold_string(&plain)
    };
    for letter in nfkc.normalize(&caseless).chars() {
        // NFKC takes apart the vowel "am" of Thai and Lao, which nobody writes in two parts.
        let joined = match (text.chars().next_back(), letter) {
            (Some('\u{e4d}'), '\u{e32}') => Some('\u{e33}'),
            (Some('\u{ecd}'), '\u{eb2}') => Some('\u{eb3}'),
            _ => None,
        };
        if joined.is_some() {
            text.pop();
        }
        text.push(joined.unwrap_or(letter));
    }
}

/// Characters that can sit unseen inside a word, and would pass a worn word off as new.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e0fff}')
}
