//! When two texts are the same phrase.

use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup};

use crate::{Language, fold};

/// What a learner's memory of a phrase is filed under, so that tidying a deck loses no progress:
/// the phrase folded, with single spaces and no punctuation. Accents and tones still count.
///
/// A key is its own key. So that stored keys can be brought up to date, a phrase also has the same
/// key as its lower case without ASCII symbols, except for a capital `I` in Turkish and Azeri.
pub fn phrase_key(text: &str, lang: &Language) -> String {
    let mut key = without(text, is_punctuation);
    // Folding can uncover punctuation, and removing that can leave an accent beside a new letter.
    loop {
        // The lower case of `İ` carries a second dot.
        let folded = fold(&key, lang.as_str()).replace("i\u{307}", "i");
        let next = without(&folded, is_punctuation);
        if next == key {
            break;
        }
        key = next;
    }
    // A card may teach a mark such as `§`, and must not share its memory with every other mark.
    if key.is_empty() {
        return without(text, is_everyday_punctuation);
    }
    key
}

fn without(text: &str, is_dropped: fn(char) -> bool) -> String {
    let kept = text.replace(is_dropped, "");
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Punctuation of any script, and the symbols of ASCII.
fn is_punctuation(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    c.is_ascii_punctuation() || GeneralCategoryGroup::Punctuation.contains(category)
}

/// The marks that no stored key has ever held.
fn is_everyday_punctuation(c: char) -> bool {
    c.is_ascii_punctuation() || "¿¡…“”‘’«»。、，！？".contains(c)
}
