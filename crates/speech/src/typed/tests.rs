use super::*;
use crate::WordMark::{self, Fair, Good, Poor};

fn assess(typed: &str, text: &str, lang: &str) -> Result<Assessment, TypedError> {
    let (text, lang) = (text.to_owned(), lang.to_owned());
    score_typed(typed, &Phrase { text, lang })
}

fn score(typed: &str, text: &str) -> f64 {
    assess(typed, text, "en").unwrap().score
}

fn marks(typed: &str, text: &str) -> Vec<WordMark> {
    let words = assess(typed, text, "en").unwrap().words;
    words.iter().map(|word| word.mark).collect()
}

#[test]
fn case_punctuation_spacing_and_encoding_cost_nothing() {
    let same = [
        ("  dónde ESTÁ   el baño", "¿Dónde está el baño?", "es"),
        ("cafe\u{301}", "café", "fr"),
        ("jai faim", "J’ai faim !", "fr"),
        ("STRASSE", "Straße", "de"),
        ("ılık istanbul", "ILIK İstanbul", "tr"),
        ("สวัสดี ครับ", "สวัสดีครับ", "th"),
        ("ｺｰﾋｰをください", "コーヒーをください。", "ja"),
        ("你好 ＡＢＣ", "你好，abc", "zh"),
        ("नमस्ते दोस्त", "नमस्ते, दोस्त।", "hi"),
        ("مرحبا", "مَرْحَبًا", "ar"),
        ("안녕 하세요", "안녕하세요", "ko"),
    ];
    for (typed, text, lang) in same {
        assert_eq!(assess(typed, text, lang).unwrap().score, 100.0, "{text}");
    }
}

#[test]
fn an_accent_costs_less_than_a_letter_and_a_swap_is_one_mistake() {
    assert_eq!(score("buenos dias", "buenos días"), 95.1);
    assert_eq!(score("buenos díaz", "buenos días"), 80.5);
    assert_eq!(score("buenso días", "buenos días"), 80.5);
    assert!(
        score("ไม่", "ไม้") < 60.0,
        "a Thai tone mark makes another word"
    );
}

#[test]
fn another_phrase_half_the_phrase_and_a_list_of_guesses_fail() {
    let wrong = [
        ("car", "cat"),
        ("buenas noches", "buenos días"),
        ("where is the station", "where is the bathroom"),
        ("ขอบคุณครับ", "สวัสดีครับ"),
        ("I would like", "I would like some coffee"),
        ("red green blue", "green"),
    ];
    for (typed, text) in wrong {
        assert!(score(typed, text) < 60.0, "{typed}");
    }
}

#[test]
fn each_mistake_marks_its_own_word() {
    let text = "The brown horse eats apples.";
    assert_eq!(
        marks("the brawn horse drinks apples", text),
        [Good, Fair, Good, Poor, Good]
    );
    assert_eq!(marks("the brown", text), [Good, Good, Poor, Poor, Poor]);
    let thai = assess("ขอบคุณ", "ขอบคุณครับ", "th").unwrap().words;
    let thai: Vec<_> = thai
        .iter()
        .map(|word| (word.word.as_str(), word.mark))
        .collect();
    assert_eq!(thai, [("ขอบคุณ", Good), ("ครับ", Poor)]);
}

#[test]
fn empty_and_overlong_texts_are_refused() {
    assert_eq!(assess(" ?! ", "cat", "en"), Err(TypedError::Empty));
    assert_eq!(assess("cat", "…", "en"), Err(TypedError::NothingToType));
    let longest = "a".repeat(MAX_TYPED_CHARS);
    assert_eq!(score(&longest, &longest), 100.0);
    assert_eq!(
        assess(&format!("{longest}a"), "a", "en"),
        Err(TypedError::TooLong)
    );
}
