use proptest::prelude::*;
use proptest::sample::{Index, select};
use wordlight_rules::{
    Biome, Budget, DEFAULT_TOML, Decimal, DuelInput, EncounterInput, ItemGrade, Overlay, Party,
    Problem, Ruleset, StrikeInput, limits,
};

use crate::{dec, rng, seeded};

fn mistakes(text: &str) -> Vec<String> {
    Ruleset::from_toml(text)
        .unwrap_err()
        .problems
        .iter()
        .map(Problem::to_string)
        .collect()
}

fn warnings(text: &str) -> Vec<String> {
    let mut overlay = Overlay::new(text);
    overlay.ruleset().unwrap();
    overlay.finish().iter().map(Problem::to_string).collect()
}

#[test]
fn a_partial_file_changes_only_what_it_names() {
    let rules =
        Ruleset::from_toml("strike.new_word_bonus = 0.3\n[enemies.Imp]\nbiomes = [\"desert\"]")
            .unwrap();
    let mut expected = (*Ruleset::default()).clone();
    expected.strike.new_word_bonus = dec("0.3");
    expected.enemies.get_mut("Imp").unwrap().biomes = vec![Biome::Desert];
    assert_eq!(*rules, expected);
}

#[test]
fn the_defaults_survive_toml_as_windows_saves_it_and_json() {
    let rules = Ruleset::default();
    assert_eq!(
        Ruleset::from_toml(&format!("\u{feff}{}", DEFAULT_TOML.replace('\n', "\r\n"))).unwrap(),
        rules
    );
    let json = serde_json::to_string(&rules).unwrap();
    assert_eq!(serde_json::from_str::<Ruleset>(&json).unwrap(), rules);
    assert!(
        serde_json::from_str::<Ruleset>(&json.replace("\"xp_per_coin\":2", "\"xp_per_coin\":0"))
            .is_err()
    );
}

#[test]
fn every_mistake_comes_with_its_line_and_a_suggestion() {
    let file = r#"[strik]
[duel]
boss_hp = true
player_hp = 0
attack.reveal_penality = 0.1
attack.complexity_bonus = [1, 2]
[enemies."Frost Troll"]
cr = 4
category = "nature"
biomes = [
    "tundra",
    "mountain",
]
[enemies."Dire bear"]
cr = 2
[rewards]
xp = [
    { cr = 2, xp = 100 },
    { cr = 1, xp = 200 },
]
xp_per_coin = 1.5
[strike]
parity_damage = 0.33333
"#;
    assert_eq!(
        mistakes(file),
        [
            "line 1: strik: `strik` is unknown; did you mean `strike`?",
            "line 3: duel.boss_hp: `true` does not fit here; use a number, such as 1.5",
            "line 4: duel.player_hp: 0 is out of range; use a number from 1 to 100000",
            "line 5: duel.attack.reveal_penality: `reveal_penality` is unknown; did you mean `reveal_penalty`?",
            "line 6: duel.attack.complexity_bonus: length 2 does not fit here; use a list of length 5",
            "line 12: enemies.\"Frost Troll\".biomes[1]: `mountain` is unknown; did you mean `mountains`?",
            "line 14: enemies.\"Dire bear\": `category` is missing; add it, or did you mean `Dire Bear`?",
            "line 19: rewards.xp[1].cr: 1 is not above the row before (2); put the rows in rising order",
            "line 21: rewards.xp_per_coin: `1.5` does not fit here; use a whole number, 0 or more and not huge",
            "line 23: strike.parity_damage: 0.33333 has more than 4 decimals; round it to 0.3333",
        ]
    );
}

#[test]
fn a_key_outside_its_table_is_told_where_it_belongs() {
    assert_eq!(
        mistakes("boss_hp = 500\n[strike]\nreveal_penalty = 0.5"),
        [
            "line 1: boss_hp: `boss_hp` has no table; put it under `[duel]`",
            "line 3: strike.reveal_penalty: `reveal_penalty` is unknown; put it under `[duel.attack]`",
        ]
    );
}

#[test]
fn a_single_mistake_is_found_on_its_line() {
    for (file, line, words) in [
        ("[duel]\n\nboss_hp = 1,5", 3, "not TOML"),
        ("[duel]\nboss_hp = 1\nboss_hp = 2", 3, "once"),
        ("[duel]\nboss_hp =\u{a0}1", 2, "space (U+00A0)"),
        ("[duel]\n\u{3000}boss_hp = 1", 2, "space (U+3000)"),
        ("[duel]\nboss_hp = x # a\u{a0}note", 2, "straight quotes"),
        ("[duel]\nboss_hp = nan", 2, "use a number"),
        ("[duel]\nboss_hp = 1e300", 2, "use a number"),
        ("\nduel = 3", 2, "use a table"),
        (
            "[duel.ratings]\n\nokay = 80",
            3,
            "`okay` (80) is above `good` (75)",
        ),
        (
            "[duel.attack]\ncomplexity_bonus = [0, 0, 0, 0, 0, 0]",
            2,
            "length 6",
        ),
        ("[encounters]\n\nmax_share = 0.5", 3, "too little room"),
        (
            "[encounters]\nfallback_biome = \"desert\"",
            2,
            "no enemy lives",
        ),
        ("[encounters]\ngroup_multipliers = []", 2, "empty"),
        ("[cells]\nrolls = [{ up_to = 6, multiplier = 1 }]", 2, "d20"),
        (
            "[duel]\nattack.reveal_penalty = 2\ndefense.min_multiplier = 0\ndefense.base_multiplier = 0",
            1,
            "1000 rounds",
        ),
    ] {
        let found = mistakes(file);
        let is_right = found.len() == 1
            && found[0].starts_with(&format!("line {line}: "))
            && found[0].contains(words);
        assert!(is_right, "{file}: {found:?}");
    }
}

#[test]
fn files_past_the_limits_are_refused() {
    assert!(mistakes(&"#".repeat(limits::RULES_BYTES + 1))[0].contains("over 512 KiB"));
    assert!(mistakes(&format!("a = {}", "[".repeat(100_000)))[0].contains("not TOML"));
    let many: String = (0..500)
        .map(|number| format!("duel.key{number} = 1\n"))
        .collect();
    assert!(mistakes(&many).last().unwrap().contains("stopped after 50"));
}

#[test]
fn gaps_are_warned_of_until_they_are_filled() {
    let about_volcanoes = |text| {
        warnings(text)
            .into_iter()
            .filter(|line| line.contains("`volcanic`"))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        about_volcanoes("[enemies.Imp]\ncr = 2"),
        [
            "line 2: enemies.Imp.cr: the weakest enemy of `volcanic`, Imp (CR 2), is over a lone level 1 hero's Easy budget; \
          give `volcanic` an enemy of CR 0.3 or less"
        ]
    );
    assert!(about_volcanoes("[enemies.Imp]\ncr = 0.25").is_empty());
    assert!(warnings("duel.boss_hp = 9000")[0].contains("lose the duel"));
    assert!(warnings("enemies.Wraith.biomes = []")[0].contains("lives nowhere"));
}

#[test]
fn a_biome_that_the_file_empties_is_blamed_on_the_file() {
    let file: String = (Ruleset::default().natives(Biome::Swamp))
        .map(|(name, _)| format!("enemies.{name:?}.biomes = [\"plains\"]\n"))
        .collect();
    let found = warnings(&file);
    let about = |biome| found.iter().find(|line| line.contains(biome)).unwrap();
    assert!(
        about("no enemy lives in `swamp`").starts_with("line "),
        "{found:?}"
    );
    assert!(about("no enemy lives in `desert`").starts_with("encounters.fallback_biome"));
}

/// Runs every rule at its limits. Whatever a checked ruleset holds, none may panic.
fn exercise(rules: &Ruleset) {
    let (attack, new_words) = (limits::STAT, limits::WORDS);
    let random_factor = rules.random_factor(&mut rng(0));
    rules
        .strike(&StrikeInput {
            attack,
            new_words,
            random_factor,
            ..StrikeInput::default()
        })
        .unwrap()
        .steps();
    let card = DuelInput {
        score: 100.into(),
        complexity: 5,
        item: ItemGrade::Special,
        revealed: true,
    };
    rules.duel_attack(&card).unwrap().steps();
    rules.duel_defense(&card).unwrap().steps();
    let cell = rules
        .cell(limits::DISTANCE.into(), Decimal::new(1, 6))
        .unwrap();
    rules.roll(cell.cr, 20).unwrap().steps();
    for party in [
        Party { level: 1, size: 1 },
        Party {
            level: limits::PARTY_LEVEL,
            size: limits::PARTY_SIZE,
        },
    ] {
        rules.boss("Zombie", party, &mut rng(0)).unwrap().steps();
        for (biome, budget) in Biome::ALL.into_iter().zip(Budget::ALL.into_iter().cycle()) {
            rules
                .encounter(
                    &EncounterInput {
                        cr: cell.cr,
                        biome,
                        party,
                        budget,
                    },
                    &mut rng(0),
                )
                .unwrap()
                .steps();
        }
    }
}

fn assert_usable_or_explained(text: &str) {
    match Ruleset::from_toml(text) {
        Ok(rules) => exercise(&rules),
        Err(invalid) => {
            assert!(
                invalid
                    .problems
                    .iter()
                    .all(|problem| !problem.suggestion.is_empty()),
                "{invalid}"
            );
            assert!(
                invalid.problems[0]
                    .line
                    .is_some_and(|line| line <= text.split('\n').count()),
                "{invalid}"
            );
        }
    }
}

const ODD_VALUES: [&str; 22] = [
    "0",
    "-0.0",
    "1",
    "2",
    "10",
    "20",
    "100",
    "1000",
    "100000",
    "0.0001",
    "0.05",
    "-1",
    "4294967295",
    "7.9e28",
    "-7.9e28",
    "1e-30",
    "inf",
    "\"x\"",
    "[]",
    "{}",
    "[[1]]",
    "1979-05-27",
];

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn odd_values_anywhere_are_usable_or_explained(edits in prop::collection::vec((any::<Index>(), select(&ODD_VALUES)), 1..3)) {
        let mut text = DEFAULT_TOML.to_owned();
        for (which, value) in edits {
            let numbers: Vec<_> = text.match_indices("= ").map(|(at, _)| at + 2).filter(|&at| text.as_bytes()[at].is_ascii_digit()).collect();
            let start = *which.get(&numbers);
            let length = text[start..].find([',', ' ', '\n']).unwrap();
            text.replace_range(start..start + length, value);
        }
        assert_usable_or_explained(&text);
    }

    #[test]
    fn damaged_text_is_usable_or_explained(at: Index, cut in 0..40_usize, noise in "[\\[\\]{}\"'=.,#\n\\\\é0-9a-z]{0,6}") {
        let mut text: Vec<char> = DEFAULT_TOML.chars().collect();
        let start = at.index(text.len() - cut);
        text.splice(start..start + cut, noise.chars());
        assert_usable_or_explained(&String::from_iter(text));
    }
}

#[test]
fn naming_an_entry_that_has_a_mistake_is_no_second_mistake() {
    let mut overlay = Overlay::new("[enemies.Troll]\ncr = 4\ncategory = \"natur\"\nbiomes = []");
    let rules = overlay.ruleset().unwrap();
    for name in ["Troll", "Ogre"] {
        overlay.check(|checker| checker.known(&["lair"], name, rules.enemies.keys()));
    }
    let found: Vec<_> = overlay
        .finish()
        .into_iter()
        .map(|problem| problem.message)
        .collect();
    assert_eq!(found, ["`natur` is unknown", "`Ogre` is unknown"]);
}
