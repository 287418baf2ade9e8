use wordlight_language::{Language, has_tag_syntax, primary_language};

#[test]
fn tags_take_their_usual_case() {
    for (text, tag, primary) in [
        ("ZH_hant_tw", "zh-Hant-TW", "zh"),
        (" pt_br\n", "pt-BR", "pt"),
        ("es-419", "es-419", "es"),
        ("zh-YUE", "zh-yue", "zh"),
        ("sl-ROZAJ-biske", "sl-rozaj-biske", "sl"),
        ("en-x-ab-1abc", "en-x-AB-1abc", "en"),
    ] {
        let language: Language = text.parse().unwrap();
        assert_eq!((language.as_str(), language.primary()), (tag, primary));
    }
}

#[test]
fn names_and_scraps_are_refused() {
    for text in ["", "Spanish", "e", "e5", "es-", "es-é", "../x", "x-elvish"] {
        assert!(text.parse::<Language>().is_err(), "{text}");
    }
}

#[test]
fn a_tag_has_at_most_35_characters() {
    let longest = format!("en{}", "-abc-abcdef".repeat(3));
    assert_eq!(longest.parse::<Language>().unwrap().as_str().len(), 35);
    assert!(format!("{longest}g").parse::<Language>().is_err());
}

#[test]
fn the_language_itself_is_not_a_subtag() {
    let language: Language = "pt-Latn-BR".parse().unwrap();
    let found = ["br", "LATN", "PT"].map(|subtag| language.has_subtag(subtag));
    assert_eq!(found, [true, true, false]);
}

#[test]
fn any_text_has_a_primary_language() {
    let primary = ["PT_br", "en-", "English", ""].map(primary_language);
    assert_eq!(primary, ["pt", "en", "english", ""]);
}

#[test]
fn tag_syntax_asks_for_no_language_code() {
    let valid = ["x-elvish", "english", "pt_BR", "", "en-", "portuguese"].map(has_tag_syntax);
    assert_eq!(valid, [true, true, true, false, false, false]);
}
