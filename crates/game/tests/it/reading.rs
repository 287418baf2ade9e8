//! What is read in an action, and how the telling takes it up.

use std::sync::Arc;

use wordlight_game::{
    Action, EventKind, Game, Means, Misspelt, Mode, Recruit, Rulebook, Scene, Setup, SkirmishView,
    Understanding, Written,
};
use wordlight_rules::{Aim, Biome, Decimal, Finding, Harm, Judgement};

/// Ada the Brawler acts first, beside Bo the Poet, among a beehive, a rope bridge and a boulder.
fn fight(lang: &str, rules: &str) -> Game {
    let everywhere = Biome::ALL.map(|it| format!("'{it}'")).join(",");
    let defaults = serde_json::json!(Rulebook::default());
    let placed = defaults["content"]["props"]
        .as_object()
        .unwrap()
        .keys()
        .map(|id| {
            let is_here = ["beehive", "bridge", "boulder"].contains(&id.as_str());
            format!(
                "{id}.biomes = [{}]\n",
                if is_here { &everywhere } else { "" }
            )
        });
    let file = format!(
        "{rules}\n[scenery]\nfewest = 3\n[classes.brawler]\ninitiative = 100\ngear = ['cudgel', 'torch', 'rope']\n[props]\n{}",
        placed.collect::<String>()
    );
    let (book, problems) = Rulebook::from_toml(&file);
    let book = Arc::new(book.unwrap_or_else(|| panic!("{problems:?}")));
    let recruit = |(name, class): (&str, &str)| Recruit {
        name: name.into(),
        class: class.into(),
    };
    let start = |seed| {
        let setup = Setup {
            seed,
            mode: Mode::QuickSkirmish { level: 6, cr: None },
            heroes: [("Ada", "brawler"), ("Bo", "poet")].map(recruit).into(),
            lang: lang.into(),
            deck_words: false,
            practice: false,
        };
        Game::new(Arc::clone(&book), None, setup).unwrap()
    };
    let is_mixed = |game: &Game| {
        skirmish(game)
            .foes
            .windows(2)
            .take(1)
            .any(|it| it[0].kind != it[1].kind)
    };
    (0..).map(start).find(is_mixed).unwrap()
}

fn skirmish(game: &Game) -> SkirmishView {
    let Scene::Skirmish(skirmish) = game.view().scene else {
        panic!("no skirmish")
    };
    *skirmish
}

fn understood(aim: Aim) -> Understanding {
    Understanding {
        aim,
        strength: Decimal::new(6, 1),
        uses_scene: false,
        misspelt: Vec::new(),
        friend: None,
    }
}

fn read(game: &Game, text: &str, harm: Option<Harm>, understood: Understanding) -> Action {
    let judgement = Judgement {
        feasibility: Decimal::new(9, 1),
        potential_damage: Decimal::new(harm.map_or(0, |_| 3), 1),
        harms: Vec::from_iter(harm),
        finding: harm.map_or(Finding::Harmless, |_| Finding::Sound),
    };
    let strike = Written {
        target: 0,
        text: text.into(),
        judgement,
        answer_ms: None,
    };
    game.read(strike, understood).unwrap()
}

#[test]
fn the_means_is_what_the_action_names_and_the_judge_bears_out() {
    let game = fight("en", "");
    for (text, harm, uses_scene, means) in [
        (
            "I throw the hive at it",
            Harm::Poison,
            false,
            r#"Prop("beehive")"#,
        ),
        (
            "I cut the rope bridge",
            Harm::Trap,
            false,
            r#"Prop("bridge")"#,
        ),
        (
            "I trip it with my rope",
            Harm::Trap,
            false,
            r#"Gear("rope")"#,
        ),
        (
            "Beside the boulder, I swing my club",
            Harm::Blunt,
            false,
            r#"Gear("cudgel")"#,
        ),
        (
            "I lever the boulder down with my club",
            Harm::Blunt,
            true,
            r#"Prop("boulder")"#,
        ),
        (
            "I drop my torch and punch it",
            Harm::Blunt,
            false,
            r#"Everyday("fist")"#,
        ),
        (
            "I push it off the cliff",
            Harm::Blunt,
            true,
            r#"Prop("cliff")"#,
        ),
        (
            "I kick the bridge of its nose",
            Harm::Blunt,
            false,
            r#"Everyday("foot")"#,
        ),
        (
            "I kick its chain mail",
            Harm::Blunt,
            false,
            r#"Everyday("foot")"#,
        ),
        (
            "I kick it into the mud",
            Harm::Blunt,
            false,
            r#"Everyday("foot")"#,
        ),
    ] {
        let action = read(
            &game,
            text,
            Some(harm),
            Understanding {
                uses_scene,
                ..understood(Aim::Attack)
            },
        );
        assert_eq!(
            format!("{:?}", action.reading.means.unwrap()),
            means,
            "{text}"
        );
    }
    let unlike = read(
        &game,
        "I punch it",
        Some(Harm::Words),
        understood(Aim::Attack),
    );
    assert_eq!(unlike.reading.means, None);
}

#[test]
fn a_prop_is_known_through_a_slip_in_another_language_or_by_its_harm() {
    let beehive = Some(Means::Prop("beehive".into()));
    let mut slipped = understood(Aim::Attack);
    slipped.misspelt.push(Misspelt {
        start: 12,
        end: 18,
        meant: Some("beehive".into()),
    });
    let by_the_judge = Understanding {
        uses_scene: true,
        ..understood(Aim::Attack)
    };
    for (lang, text, understood) in [
        ("en", "I throw the behive at it", slipped),
        ("es", "Le tiro la colmena", understood(Aim::Attack)),
        ("zh", "我把蜂巢扔过去", understood(Aim::Attack)),
        ("it", "Gli lancio l'alveare", by_the_judge),
    ] {
        let action = read(&fight(lang, ""), text, Some(Harm::Poison), understood);
        assert_eq!(action.reading.means, beehive, "{text}");
    }
}

#[test]
fn a_name_picks_the_friend_unless_the_player_has_chosen_one() {
    let game = fight("en", "");
    for (text, chosen, friend) in [
        ("I shield Bo", None, Some(1)),
        ("Ada stands before bo's enemy", None, Some(1)),
        ("I duck while Bo fights", Some(0), Some(0)),
        ("I guard the poet", None, Some(1)),
        ("I cover my friend", None, Some(1)),
        ("I cover her", Some(1), Some(1)),
        ("I duck below the blow", None, None),
    ] {
        let action = read(
            &game,
            text,
            None,
            Understanding {
                friend: chosen,
                ..understood(Aim::Protect)
            },
        );
        assert_eq!(action.reading.friend, friend, "{text}");
    }
}

#[test]
fn a_name_picks_the_enemy_unless_the_rules_say_no() {
    let game = fight("en", "");
    let [first, second] = [0, 1].map(|foe| skirmish(&game).foes[foe].name.clone());
    assert_eq!(game.aimed_at(0, &format!("I kick the {second}")), 1);
    assert_eq!(
        game.aimed_at(0, &format!("I push the {first} into the {second}")),
        0
    );
    assert_eq!(game.aimed_at(1, "I kick it"), 1);
    let as_released = fight("en", "aims.names_pick_target = false");
    assert_eq!(as_released.aimed_at(0, &format!("I kick the {second}")), 0);
}

#[test]
fn the_telling_takes_up_the_means_the_friend_and_the_prop() {
    for (text, harm, aim, word) in [
        ("I swing my club", Some(Harm::Blunt), Aim::Attack, "club"),
        (
            "I roll the boulder",
            Some(Harm::Blunt),
            Aim::Attack,
            "boulder",
        ),
        (
            "I hide Bo behind the boulder",
            None,
            Aim::Protect,
            "boulder",
        ),
        ("I stand before Bo", None, Aim::Protect, "Bo"),
        ("I fling sand in its eyes", None, Aim::Hinder, "and "),
    ] {
        let mut game = fight("en", "");
        let action = read(&game, text, harm, understood(aim));
        let events = game.obey(&action.into()).unwrap();
        assert!(events[0].text.contains(word), "{text}: {}", events[0].text);
        assert!(game.view().log.contains(&events[0].text));
    }
}

#[test]
fn a_forecast_says_what_the_turn_then_does_with_its_arithmetic() {
    let mut game = fight("en", "aims.protect.share = 1.5");
    assert!(game.scene().unwrap().contains("a rope bridge"));
    let action = read(
        &game,
        "I hide Bo under the bridge",
        None,
        understood(Aim::Protect),
    );
    let forecast = game.forecast(&action).unwrap();
    assert_eq!(
        (forecast.aim, forecast.friend, forecast.prop.as_deref()),
        (Aim::Protect, Some(1), Some("bridge"))
    );
    let EventKind::Struck(report) = game.obey(&action.into()).unwrap().remove(0).kind else {
        panic!("no strike")
    };
    let aid = report.aid.unwrap();
    assert_eq!((&aid.text, report.damage), (&forecast.text, 0));
    assert_eq!(
        Vec::from_iter(aid.steps.iter().map(ToString::to_string)),
        [
            "Power: 0.9 × 0.6 × 1.2 × 1.5 = 0.97",
            "Share stopped: 1.5 × 0.97, at most 1 = 1"
        ]
    );
    assert!(!game.scene().unwrap().contains("bridge"));
    assert_eq!(skirmish(&game).props.iter().filter(|it| it.used).count(), 1);
}

#[test]
fn a_forecast_warns_of_what_is_not_there_and_gives_away_no_immunity() {
    let game = fight("en", "");
    let forecast = |action| game.forecast(&action).unwrap();
    let absent = forecast(read(
        &game,
        "I push it off the cliff",
        Some(Harm::Blunt),
        understood(Aim::Attack),
    ));
    assert_eq!(
        (absent.works, absent.warnings),
        (
            false,
            vec!["There is no cliff edge within reach.".to_owned()]
        )
    );

    let mut games = (0..).map(|seed| {
        let setup = Setup {
            seed,
            ..game.setup().clone()
        };
        Game::new(Arc::default(), None, setup).unwrap()
    });
    let game = games
        .find(|it| !it.situation(0).unwrap().immune_to.is_empty())
        .unwrap();
    let harm = game.situation(0).unwrap().immune_to[0];
    let mut action = read(&game, "I try it", Some(harm), understood(Aim::Attack));
    let sound = game.forecast(&action).unwrap();
    (
        action.strike.judgement.finding,
        action.strike.judgement.potential_damage,
    ) = (Finding::Immune, Decimal::ZERO);
    assert_eq!(game.forecast(&action).unwrap(), sound);
}

#[test]
fn rules_without_an_aim_leave_it_idle() {
    let mut game = fight("en", "aims.hinder.share = 0");
    let action = read(&game, "I blind it", None, understood(Aim::Hinder));
    let EventKind::Struck(report) = game.obey(&action.into()).unwrap().remove(0).kind else {
        panic!("no strike")
    };
    assert!(report.aid.is_none() && report.reason.unwrap().contains("changes nothing"));
    assert!(
        skirmish(&game)
            .ideas
            .iter()
            .all(|idea| idea.aim != Aim::Hinder)
    );
}
