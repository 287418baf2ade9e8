use proptest::prelude::*;
use wordlight_language::{fold, phrase_key};

use crate::seeded;

fn key(text: &str, lang: &str) -> String {
    phrase_key(text, &lang.parse().unwrap())
}

/// The key that version 0.1 stored.
fn stored_key(answer: &str) -> String {
    let is_punctuation = |c: char| c.is_ascii_punctuation() || "¿¡…“”‘’«»。、，！？".contains(c);
    let bare = answer.to_lowercase().replace(is_punctuation, "");
    bare.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn case_spacing_encoding_and_punctuation_of_any_script_do_not_count() {
    for (text, lang, expected) in [
        ("¿Qué  hora es ?", "es", "qué hora es"),
        ("„Straße“ – cafe\u{301}", "de", "strasse café"),
        ("Jʼai faim\u{a0}!", "fr", "jai faim"),
        ("नमस्ते, दोस्त।", "hi", "नमस्ते दोस्त"),
        ("كيف حالك؟", "ar", "كيف حالك"),
        ("「ｺｰﾋｰ」：", "ja", "コーヒー"),
        ("ILIK İstanbul", "tr", "ılık istanbul"),
        ("İstanbul", "en", "istanbul"),
    ] {
        assert_eq!(key(text, lang), expected);
    }
}

#[test]
fn accents_tones_and_symbols_count() {
    for (one, other, lang) in [
        ("sí", "si", "es"),
        ("ข้าว", "ขาว", "th"),
        ("mā", "mǎ", "zh"),
        ("kır", "kir", "tr"),
        ("5 €", "5 £", "en"),
    ] {
        assert_ne!(key(one, lang), key(other, lang));
    }
}

#[test]
fn a_card_of_one_mark_keeps_a_key_of_its_own() {
    let keys = ["§", "(§)", "।", "؟", "€", "?"].map(|mark| key(mark, "und"));
    assert_eq!(keys, ["§", "§", "।", "؟", "€", ""]);
}

#[test]
fn a_stored_key_has_lost_the_turkish_capital_i() {
    assert_eq!(key(&stored_key("Irmak"), "tr"), "irmak");
    assert_eq!(key("Irmak", "tr"), "ırmak");
}

fn awkward_text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[ \t\u{a0}aeIİıiΣςẞŀŉʼ’'.+§—।ำํานｶﾞﷺ\u{301}\u{307}\u{323}\u{ad}\u{200d}]{0,8}",
    ]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_key_is_its_own_key(text in awkward_text(), lang in "en|tr") {
        let once = key(&text, &lang);
        prop_assert_eq!(key(&once, &lang), once);
    }

    /// It follows that phrases which shared a stored key still share one.
    #[test]
    fn a_stored_key_has_the_key_of_its_phrase(text in awkward_text(), lang in "en|tr") {
        let is_turkish_capital_i = |c: char| fold(&c.to_string(), &lang).contains('ı');
        let text = text.replace(is_turkish_capital_i, "ı");
        prop_assert_eq!(key(&stored_key(&text), &lang), key(&text, &lang));
    }

    #[test]
    fn a_key_is_empty_only_if_the_stored_key_was(text in awkward_text()) {
        prop_assert_eq!(key(&text, "en").is_empty(), stored_key(&text).is_empty());
    }
}
