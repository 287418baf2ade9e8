//! Azure wants a language with its region, and a deck may name only the language.

use wordlight_language::{Language, primary_language};

/// The locales that Azure assesses. A language's first is its default.
const LOCALES: &str = "ar-SA ar-EG ca-ES da-DK de-DE en-US en-AU en-CA en-GB en-IN es-ES es-MX \
    fi-FI fr-FR fr-CA hi-IN it-IT ja-JP ko-KR ms-MY nb-NO nl-NL pl-PL pt-BR pt-PT ru-RU sv-SE \
    ta-IN th-TH vi-VN zh-CN zh-HK zh-TW";

/// The nearest locale. A language that is not listed goes as it is, since Azure adds new ones.
pub(super) fn for_language(tag: &str) -> &str {
    let parsed = tag.parse::<Language>();
    let has = |subtag: &str| parsed.as_ref().is_ok_and(|tag| tag.has_subtag(subtag));
    let language = primary_language(tag);
    let prefix = format!("{language}-");
    let of_language = || {
        LOCALES
            .split(' ')
            .filter(|locale| locale.starts_with(&prefix))
    };
    let same_region = of_language().find(|locale| has(&locale[prefix.len()..]));
    same_region.unwrap_or_else(|| match language.as_str() {
        "no" => "nb-NO",
        "yue" => "zh-HK",
        "zh" if has("Hant") => "zh-TW",
        "es" if has("419") => "es-MX",
        _ => of_language().next().unwrap_or(tag),
    })
}
