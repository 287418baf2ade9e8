//! Finds a phrase's words, in scripts with spaces and without.

use std::ops::Range;

use icu_segmenter::WordSegmenter;

/// Where each word of `text` is, in bytes.
pub(crate) fn word_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    WordSegmenter::new_dictionary(Default::default())
        .segment_str(text)
        .scan(0, |start, end| Some(std::mem::replace(start, end)..end))
        .filter(|span| text[span.clone()].chars().any(char::is_alphanumeric))
}
