use proptest::prelude::*;
use wordlight_rules::{Ruleset, WordReport, WordStatus, WordTracker};

use crate::seeded;

fn read(lang: &str, earlier: &[&str], action: &str) -> WordReport {
    let rules = Ruleset::default();
    let mut battle = WordTracker::new(lang);
    for action in earlier {
        battle.record(&rules.read_words(&battle, action));
    }
    rules.read_words(&battle, action)
}

#[test]
fn words_are_found_in_any_script() {
    for (lang, action, new) in [
        (
            "en-GB",
            "I stab 3 wolves, 2.5 times… ™ 🔥 ½",
            &["stab", "wolves", "times"][..],
        ),
        ("fr", "J’attaque avec l'épée", &["attaque", "épée"]),
        ("ru", "Я бью ВОЛКА мечом", &["бью", "волка", "мечом"]),
        ("th", "ฉันดื่มน้ำ", &["ดื่ม", "น้ำ"]),
        ("zh-Hans", "我攻击敌人", &["攻击", "敌人"]),
        ("ja", "剣で狼を攻撃", &["剣", "狼", "攻撃"]),
        ("ar", "أضرب الذئب", &["أضرب", "الذئب"]),
        ("hi", "तलवार चलाओ", &["तलवार", "चलाओ"]),
        ("tr", "KILIÇ İNDİR", &["kılıç", "indir"]),
    ] {
        assert_eq!(read(lang, &[], action).new, new, "{action}");
    }
}

#[test]
fn another_spelling_of_a_word_is_not_new() {
    for (first, again) in [
        ("bastón", "BASTO\u{301}N"),
        ("Straße", "STRASSE"),
        ("fire", "ｆｉｒｅ"),
        ("fire", "ﬁre"),
        ("fire", "fi\u{ad}r\u{200d}e"),
        ("wolf's", "wolf’s"),
        ("ガード", "ｶﾞｰﾄﾞ"),
        ("ΞΙΦΟΣ", "ξιφος"),
    ] {
        let report = read("und", &[first, first], again);
        assert_eq!((report.new.len(), report.overused.len()), (0, 1), "{again}");
    }
}

#[test]
fn each_word_has_a_status_and_a_span() {
    use WordStatus::*;
    let action = "🔥 The ÉPÉE cuts, cuts fire-fire wolf";
    let report = read("en", &["fire fire wolf"], action);
    let marks: Vec<_> = report
        .words
        .iter()
        .map(|word| (&action[word.bytes.start..word.bytes.end], word.status))
        .collect();
    assert_eq!(
        marks,
        [
            ("The", Ignored),
            ("ÉPÉE", New),
            ("cuts", New),
            ("cuts", Used),
            ("fire", Overused),
            ("fire", Overused),
            ("wolf", Used)
        ]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_has_sound_spans_and_nothing_new_the_second_time(
        action in prop_oneof![any::<String>(), "[ al'İßำํานｶﾞ中ﷺ\u{301}\u{ad}\u{200d}\u{feff}\r\n]{0,20}"],
        lang in "fr|th|tr",
    ) {
        let utf16: Vec<_> = action.encode_utf16().collect();
        for word in read(&lang, &[], &action).words {
            let written = String::from_utf16(&utf16[word.utf16.start..word.utf16.end]).unwrap();
            prop_assert!(!written.is_empty());
            prop_assert_eq!(written, &action[word.bytes.start..word.bytes.end]);
        }
        prop_assert!(read(&lang, &[&action], &action).new.is_empty());
    }
}
