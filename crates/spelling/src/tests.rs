//! Checking against tiny dictionaries.

use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use crate::{Misspelling, Spellers};

const SPANISH_AFFIXES: &str = "SET UTF-8
NOSUGGEST !
SFX S Y 1
SFX S 0 s .
SFX V Y 4
SFX V ar o ar
SFX V ar a ar
SFX V ar ó ar
SFX V ar amos ar
";
const SPANISH: &str = "el la los mi con y uso lanza/S espada/S lobo/S tirar/V cortar/V atacar/V \
    también rápido vaca baca más mas México mierda/! marina antorcha/S";
const GERMAN_AFFIXES: &str = "SET UTF-8
SFX V Y 3
SFX V en e en
SFX V en st en
SFX V en t en
";
const GERMAN: &str = "ich mit dem den das dich weg Wolf Feuer Kugel Schwert Wald Leben \
    schämen/V locken/V werfen/V";
const FRENCH_AFFIXES: &str = "SET UTF-8
PFX L Y 1
PFX L 0 l' .
";
const NO_AFFIXES: &str = "SET UTF-8\n";

struct Fixture {
    spellers: Spellers,
    folder: TempDir,
}

/// Every word is one token of the same rarity, but for the misspelt, which is a token a letter.
fn tokenize(text: &str) -> Vec<u32> {
    let mut stems = [SPANISH, GERMAN]
        .into_iter()
        .flat_map(|words| words.split([' ', '/']));
    match stems.any(|stem| stem == text.trim()) {
        true => vec![1_000],
        false => text.chars().map(u32::from).collect(),
    }
}

impl Fixture {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        for (name, affixes, words) in [
            ("es", SPANISH_AFFIXES, SPANISH),
            ("es-ar", NO_AFFIXES, "tirás"),
            ("de", GERMAN_AFFIXES, GERMAN),
            ("fr", FRENCH_AFFIXES, "je lève épée/L cœur le"),
            ("pt", NO_AFFIXES, "golpe golezinho"),
            ("en", NO_AFFIXES, "the armor"),
            ("en-gb", NO_AFFIXES, "the armour"),
        ] {
            let words: Vec<_> = words.split(' ').collect();
            let entries = format!("{}\n{}\n", words.len(), words.join("\n"));
            let dictionary = folder.path().join(name);
            fs::create_dir(&dictionary).unwrap();
            fs::write(dictionary.join("index.aff"), affixes).unwrap();
            fs::write(dictionary.join("index.dic"), entries).unwrap();
        }
        Self {
            spellers: Spellers::new(folder.path()),
            folder,
        }
    }

    fn check(&mut self, text: &str, lang: &str) -> Vec<Misspelling> {
        let marks = self
            .spellers
            .check(text, lang, &["Lobbo the Grey"], &tokenize);
        marks.unwrap().unwrap()
    }

    fn near_forms(&mut self, word: &str) -> Vec<String> {
        self.spellers.near_forms(word, "es", &tokenize).unwrap()
    }
}

/// Each mark as `wrong>first candidate`, with a `!` if that is sure.
fn marks(text: &str, lang: &str) -> Vec<String> {
    let describe = |mark: Misspelling| {
        let sure = if mark.is_sure { "!" } else { "" };
        format!("{}>{}{sure}", &text[mark.range], mark.candidates[0])
    };
    Fixture::new()
        .check(text, lang)
        .into_iter()
        .map(describe)
        .collect()
}

#[track_caller]
fn assert_unmarked(text: &str, lang: &str) {
    assert_eq!(marks(text, lang), [""; 0]);
}

#[test]
fn slips_are_marked_in_order_with_what_was_meant() {
    assert_eq!(
        marks("¡uso mi lansa, rapido!", "es"),
        ["lansa>lanza!", "rapido>rápido!"]
    );
    assert_eq!(marks("Tambien uso mi espada", "es"), ["Tambien>También!"]);
    assert_eq!(marks("mit dem Schwerd", "de"), ["Schwerd>Schwert!"]);
    assert_eq!(marks("mit dem schwert", "de"), ["schwert>Schwert!"]);
    assert_eq!(marks("je lève l’epée", "fr"), ["epée>épée!"]);
}

#[test]
fn a_candidate_with_a_rival_or_another_ending_is_not_sure() {
    let mut fixture = Fixture::new();
    let rivals = &fixture.check("la daca", "es")[0];
    assert!(rivals.candidates.len() == 2 && !rivals.is_sure);
    assert!(!fixture.check("y atacò", "es")[0].is_sure);
}

#[test]
fn names_are_not_marked() {
    assert_unmarked("Marino ataca con Lansa y McLobo", "es");
    assert_unmarked("Mexico y mexico", "es");
    assert_unmarked("tiro el lobbo y los lobbos", "es");
    assert_unmarked("mit Waldi", "de");
}

#[test]
fn cries_codes_and_other_scripts_are_not_marked() {
    assert_unmarked("maaas bah argh grr jajaja l0bo @lansa лобо ดาบ", "es");
}

#[test]
fn regular_coinages_are_not_marked() {
    assert_unmarked("tirarle la espadita y córtalo", "es");
    assert_unmarked("schäm dich mit dem Feuerschwert wegzulocken", "de");
    assert_unmarked("golpezinho", "pt-BR");
    assert_unmarked("je lève l'épée, le coeur", "fr");
}

#[test]
fn attached_pronouns_need_their_accent() {
    assert_eq!(marks("y cortalo", "es"), ["cortalo>córtalo!"]);
}

#[test]
fn a_first_word_needs_no_capital() {
    assert_unmarked("feuer! schwert mit Feuer", "de");
}

#[test]
fn decomposed_accents_are_read_as_composed() {
    assert_unmarked("ra\u{301}pido", "es");
}

#[test]
fn a_rude_word_is_not_suggested() {
    assert_unmarked("la mierrda", "es");
}

#[test]
fn a_region_narrows_the_spellings_allowed() {
    assert_unmarked("the armor, the armour", "en");
    assert_eq!(marks("the armor", "en-GB"), ["armor>armour"]);
    assert_unmarked("tirás", "es-MX");
}

#[test]
fn a_text_of_nonsense_is_searched_only_so_far() {
    assert_eq!(marks(&"lansa ".repeat(200), "es").len(), 10);
}

#[test]
fn near_forms_are_inflections_accents_articles_and_look_alikes() {
    let mut fixture = Fixture::new();
    for (written, meant) in [
        ("tirar", "tiro"),
        ("Atacar", "Atacamos"),
        ("mas", "más"),
        ("el", "la"),
        ("el", "los"),
        ("baca", "vaca"),
    ] {
        let forms = fixture.near_forms(written);
        assert!(
            forms.iter().any(|form| form == meant),
            "{written}: {forms:?}"
        );
        assert!(forms.len() <= 12 && forms.iter().all(|form| form != written));
    }
}

#[test]
fn another_language_is_not_checked() {
    let mut spellers = Fixture::new().spellers;
    assert_eq!(spellers.check("lansa", "th", &[], &tokenize).unwrap(), None);
    assert!(
        spellers
            .near_forms("el", "th", &tokenize)
            .unwrap()
            .is_empty()
    );
}

#[test]
fn a_missing_or_empty_dictionary_is_named() {
    let mut fixture = Fixture::new();
    fs::write(fixture.folder.path().join("de/index.dic"), "0\n").unwrap();
    for lang in ["de", "it"] {
        let error = fixture.spellers.prepare(lang).unwrap_err().to_string();
        assert!(error.contains(&fixture.folder.path().join(lang).display().to_string()));
    }
}

proptest! {
    #[test]
    fn any_text_gives_whole_words_in_order(
        text in "(lansa|Feuer|épée|[a-zÀ-ſẞİ]|[ '’.-]|\u{301}|\\PC){0,20}",
        lang in "es|de|fr|en",
    ) {
        let mut fixture = Fixture::new();
        let mut end = 0;
        for mark in fixture.check(&text, &lang) {
            prop_assert!(end <= mark.range.start && !text[mark.range.clone()].is_empty());
            end = mark.range.end;
        }
        text.split(' ').for_each(|word| drop(fixture.near_forms(word)));
    }
}
