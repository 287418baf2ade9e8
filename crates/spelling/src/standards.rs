//! Which dictionaries hold the spellings that a language tag allows.

use wordlight_language::{Language, primary_language};

/// The names of the dictionaries, of which any one makes a word right. The fullest comes first.
pub(crate) fn dictionaries_for(tag: &str) -> &'static [&'static str] {
    let language = tag.parse::<Language>().ok();
    let is_in = |regions: &[&str]| {
        (language.iter()).any(|language| regions.iter().any(|region| language.has_subtag(region)))
    };
    match primary_language(tag).as_str() {
        "en" if is_in(&["US"]) => &["en"],
        "en" if is_in(&["GB"]) => &["en-gb"],
        "en" => &["en", "en-gb"],
        "es" => &["es", "es-ar"],
        "fr" => &["fr"],
        "de" if is_in(&["CH", "LI"]) => &["de-ch", "de"],
        "de" => &["de"],
        "pt" if is_in(&["BR"]) => &["pt"],
        "pt" if is_in(&["PT"]) => &["pt-pt"],
        "pt" => &["pt", "pt-pt"],
        "it" => &["it"],
        _ => &[],
    }
}
