use wordlight_language::{find_folded, fold, word_ranges, words};

#[test]
fn folding_removes_only_what_makes_no_different_word() {
    for (text, lang, folded) in [
        ("BASTO\u{301}N", "es", "bastón"),
        ("Straße", "de", "strasse"),
        ("ｆｉ\u{ad}ｒｅ™", "en", "fire™"),
        ("L’Épée", "fr", "l'épée"),
        ("น\u{e49}\u{e4d}า", "th", "น้ำ"),
        ("ILIK İÇ", "TR_tr", "ılık iç"),
        ("ILIK", "", "ilik"),
    ] {
        assert_eq!(fold(text, lang), folded);
    }
}

#[test]
fn a_word_is_found_as_it_was_written() {
    let text = "Die STRAẞE, 你好";
    let find = |word| find_folded(text, word, "de").map(|range| &text[range]);
    assert_eq!(find("strasse"), Some("STRAẞE"));
    assert_eq!(find("好"), Some("好"));
    assert_eq!((find("weg"), find("\u{ad}")), (None, None));
}

#[test]
fn ranges_cover_words_and_numbers_as_written() {
    let text = "2 Wolves… ขอบคุณครับ!";
    let found: Vec<_> = word_ranges(text).map(|range| &text[range]).collect();
    assert_eq!(found, ["2", "Wolves", "ขอบคุณ", "ครับ"]);
}

#[test]
fn words_are_folded_and_know_where_they_were_written() {
    let words = words("🔥 L’ÉPÉE 2 d'or", "fr", |opening| opening == "l'");
    let found: Vec<_> = words
        .iter()
        .map(|word| {
            let (bytes, utf16) = (word.bytes, word.utf16);
            let spans = (bytes.start..bytes.end, utf16.start..utf16.end);
            (word.folded.as_str(), spans)
        })
        .collect();
    let expected = [
        ("l'", (5..9, 3..5)),
        ("épée", (9..15, 5..9)),
        ("d'or", (18..22, 12..16)),
    ];
    assert_eq!(found, expected);
}
