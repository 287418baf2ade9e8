//! What the real `lite` judge makes of a learner's actions. `measure` gives the shares; these must hold.

use serde_json::{Value, json};

use crate::harness::Home;

/// The answers to actions against a wolf, each as its language, its words and the one before it.
fn judged(actions: &[(&str, &str, Option<&str>)]) -> Vec<Value> {
    let request = |(lang, action, earlier): &(&str, &str, Option<&str>)| {
        let request = json!({"lang": lang, "action": action, "history": Vec::from_iter(earlier),
            "hero": {"class": "Warden", "items": ["club", "torch"]},
            "enemy": {"name": "Corrupted Wolf", "weak_to": ["fire"], "immune_to": ["words"],
                "description": "A gaunt pack wolf whose tar-black fur catches fire easily."}});
        format!("{request}\n")
    };
    let requests: String = actions.iter().map(request).collect();
    let answers = Home::new()
        .with_fetched_models()
        .pipe(&["judge"], requests)
        .json_lines();
    assert_eq!(answers.len(), actions.len());
    answers
}

#[test]
#[ignore = "needs `wordlight models fetch lite`, and a release build in WORDLIGHT_BIN"]
fn a_weakness_is_found_in_every_language() {
    let actions = [
        ("en", "I burn the wolf with my torch"),
        ("es", "Yo poner fuego en el lobo con mi antorcha"),
        ("fr", "Je brûle le loup avec ma torche"),
        ("de", "Ich verbrenne den Wolf mit meiner Fackel"),
        ("pt", "Eu queimo o lobo com minha tocha"),
        ("it", "Brucio il lupo con la mia torcia"),
        ("ru", "Я поджигаю волка факелом"),
        ("zh", "我用火把烧狼"),
        ("ja", "たいまつでオオカミを燃やします"),
        ("th", "ฉันใช้คบเพลิงเผาหมาป่า"),
    ];
    let answers = judged(&actions.map(|(lang, action)| (lang, action, None)));
    for (answer, (_, action)) in answers.iter().zip(actions) {
        assert_eq!(answer["finding"]["kind"], "weakness", "{action}");
    }
}

#[test]
#[ignore = "needs `wordlight models fetch lite`, and a release build in WORDLIGHT_BIN"]
fn the_idea_counts_and_not_a_word_in_it() {
    let club = Some("I hit the wolf with my club");
    let cases = [
        ("It is hot today", None, ["harmless", "none"]),
        ("fire", None, ["vague", "attack"]),
        ("I laugh and kick the wolf", None, ["sound", "attack"]),
        ("I throw a rock at the wolf", club, ["sound", "attack"]),
        ("I strike the wolf with my club", club, ["repeat", "attack"]),
        ("I bandage Mo's wounds", None, ["harmless", "heal"]),
    ];
    let answers = judged(&cases.map(|(action, earlier, _)| ("en", action, earlier)));
    for (answer, (action, _, expected)) in answers.iter().zip(cases) {
        assert_eq!(
            [&answer["finding"]["kind"], &answer["aim"]],
            expected,
            "{action}"
        );
    }
}

#[test]
#[ignore = "needs `wordlight models fetch lite`, and a release build in WORDLIGHT_BIN"]
fn each_aim_is_found_in_a_plain_sentence() {
    let cases = [
        ("en", "I bandage my arm", "heal"),
        ("en", "I stand in front of Bo to protect him", "protect"),
        ("en", "I throw sand in its eyes", "hinder"),
        ("es", "Le vendo la herida a Leo", "heal"),
        ("de", "Ich werfe ihm Sand in die Augen", "hinder"),
        ("zh", "我保护我的朋友", "protect"),
    ];
    let answers = judged(&cases.map(|(lang, action, _)| (lang, action, None)));
    for (answer, (_, action, aim)) in answers.iter().zip(cases) {
        assert!(
            answer["aim"] == aim && answer["strength"].as_f64() > Some(0.2),
            "{action}: {answer}"
        );
    }
}

#[test]
#[ignore = "needs `wordlight models fetch lite`, and a release build in WORDLIGHT_BIN"]
fn spelling_is_marked_only_where_it_is_checked() {
    let answers = judged(&[
        ("es", "Golpeo la cabesa del lobo", None),
        ("es", "Golpeo la cabeza del lobo", None),
        ("th", "ฉันตีหัวหมาป่า", None),
    ]);
    let places = |answer: &Value| {
        let marks = answer["mistakes"].as_array()?.iter();
        Some(Vec::from_iter(
            marks.map(|mark| json!([mark["start"], mark["end"]])),
        ))
    };
    let marked = Vec::from_iter(answers.iter().map(places));
    assert_eq!(json!(marked), json!([[[10, 16]], [], null]));
}
