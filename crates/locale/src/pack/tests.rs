use std::borrow::Cow;
use std::sync::Arc;

use serde_json::{Value, json};
use wordlight_core::{
    Choice, Command, DuelCard, Game, Mode, Phase, Recruit, Refusal, Rulebook, Setup,
};
use wordlight_rules::{Decimal, Finding, Harm, Judgement};
use wordlight_world::World;

use super::*;
use crate::default_rules_file;

const GERMAN: &str = "
item-torch = Fackel
    .gender = feminine
item-torch-description = Sie brennt.
refusal-already-owned =
    Du hast { $item-gender ->
        [feminine] die
       *[masculine] den
    } { $item } schon.
";

fn german() -> Pack {
    Pack::new("de", vec![GERMAN.into()])
}

/// English with a dot for every letter.
fn dotted() -> Pack {
    let mut pack = Pack::new("xx", game_sources(ENGLISH));
    pack.bundle.set_transform(Some(|text| {
        Cow::Owned(text.replace(char::is_alphabetic, "·"))
    }));
    pack
}

fn book(file: &str) -> Arc<Rulebook> {
    let (book, problems) = Rulebook::from_toml(file);
    Arc::new(book.unwrap_or_else(|| panic!("{problems:#?}")))
}

#[test]
fn a_name_brings_its_gender_and_english_fills_the_gaps() {
    let (pack, book) = (german(), book(""));
    let told = |refusal| pack.refusal(&refusal, Some(&book));
    assert_eq!(
        told(Refusal::AlreadyOwned("torch".into())),
        "Du hast die Fackel schon."
    );
    assert_eq!(
        told(Refusal::AlreadyOwned("bow".into())),
        "Du hast den Hunter's Bow schon."
    );
    assert_eq!(told(Refusal::Over), "This game is over.");
}

#[test]
fn a_designers_text_is_shown_in_every_language_unless_it_is_the_default() {
    for (name, english, in_german) in [
        ("Lamp", "Lamp", "Lamp"),
        ("Pitch Torch", "Pitch Torch", "Fackel"),
    ] {
        let book = book(&format!("[items.torch]\nname = '{name}'"));
        assert_eq!(Pack::english().item_name(&book, "torch"), english);
        assert_eq!(german().item_name(&book, "torch"), in_german);
    }
}

/// Fields that hold an id, or a name that the world was given.
const NOT_WORDS: [&str; 29] = [
    "aim",
    "twist",
    "craft",
    "type",
    "id",
    "kind",
    "item",
    "class",
    "icon",
    "figure",
    "backdrop",
    "biome",
    "biomes",
    "threat",
    "category",
    "stat",
    "side",
    "stance",
    "phase",
    "rating",
    "mark",
    "harm",
    "harms",
    "reaction",
    "change",
    "weak_to",
    "resists",
    "immune_to",
    "favourite_words",
];

fn assert_no_letters(value: &Value, towns: &[&str]) {
    match value {
        Value::String(text) => {
            let rest = towns
                .iter()
                .fold(text.clone(), |text, town| text.replace(town, ""));
            assert!(!rest.contains(|c: char| c.is_ascii_alphabetic()), "{text}");
        }
        Value::Array(items) => items.iter().for_each(|item| assert_no_letters(item, towns)),
        Value::Object(fields) => {
            for (key, field) in fields {
                if key == "formula" {
                    assert_no_letters(field, &["max", "min"]);
                } else if field.is_object() || !NOT_WORDS.contains(&key.as_str()) {
                    assert_no_letters(field, towns);
                }
            }
        }
        _ => {}
    }
}

/// A careless player's next command, in no Latin letters.
fn next_command(game: &Game, turn: usize) -> Option<Command> {
    let card = DuelCard {
        id: 1,
        cue: "1".into(),
        answer: "2".into(),
        romanisation: None,
        complexity: 5,
        new: false,
    };
    Some(match game.phase() {
        Phase::Over { .. } => return None,
        Phase::Map => game.journey().unwrap().0.next_choice().into(),
        Phase::Duel(duel) if duel.hand.is_empty() => Command::Deal(vec![card]),
        Phase::Duel(_) => Command::Speak {
            card: 1,
            score: 95.into(),
            typed: turn.is_multiple_of(3),
        },
        Phase::Skirmish(_) if turn.is_multiple_of(5) => Choice::Defend.into(),
        Phase::Skirmish(skirmish) => Command::Strike {
            target: skirmish.foes.iter().position(|foe| foe.is_standing())?,
            text: "бью его".into(),
            judgement: Judgement {
                feasibility: Decimal::ONE,
                potential_damage: Decimal::ONE,
                harms: vec![Harm::ALL[turn % Harm::ALL.len()]],
                finding: Finding::Sound,
            },
            answer_ms: None,
        },
    })
}

#[test]
fn every_word_of_a_campaign_comes_from_the_pack() {
    // The exported defaults hold all of the English text, as a save from release 0.1.0 does.
    for file in [String::new(), default_rules_file()] {
        let (pack, book) = (dotted(), book(&file));
        let world = Arc::new(World::generate(1, 300, book.rules()).unwrap());
        let towns: Vec<_> = world
            .towns()
            .iter()
            .map(|town| town.name.as_str())
            .collect();
        let heroes = [("Ада", "brawler"), ("Бо", "warden")];
        let setup = Setup {
            seed: 1,
            mode: Mode::Campaign,
            heroes: heroes
                .map(|(name, class)| Recruit {
                    name: name.into(),
                    class: class.into(),
                })
                .into(),
            lang: "ru".into(),
            deck_words: false,
            practice: true,
        };
        assert_no_letters(&json!(pack.classes(&book)), &[]);
        let mut game = Game::new(book, Some(Arc::clone(&world)), setup).unwrap();
        for turn in 0..1000 {
            let Some(command) = next_command(&game, turn) else {
                break;
            };
            let events = game.apply(&command).unwrap();
            let teller = pack.tell(&game);
            assert_no_letters(&json!(teller.events(&events)), &towns);
            if turn.is_multiple_of(7) || game.won().is_some() {
                assert_no_letters(&json!(teller.view()), &towns);
            }
        }
        assert_eq!(game.won(), Some(true));
    }
}
