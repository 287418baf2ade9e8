//! Everything around the model: what words mean, and what becomes of an opinion.

use rust_decimal::Decimal;
use wordlight_rules::{Finding, Harm, Judgement};

use super::head::{Head, Kind, Opinion};
use super::means::Means;
use super::{clues, repeats, verdict};
use crate::{Case, Enemy, Hero, Size};

fn case(items: &[&str], action: &str) -> Case {
    Case {
        lang: "en-GB".into(),
        hero: Hero {
            class: "Warden".into(),
            items: items.iter().map(|&item| item.into()).collect(),
        },
        enemy: Enemy {
            name: "Fire Drake".into(),
            description: "A lizard with one horn.".into(),
            weak_to: vec![],
            immune_to: vec![],
        },
        history: vec![],
        action: action.into(),
    }
}

fn means(case: &Case) -> Means {
    Means::of(&case.action, case)
}

/// The judgement when the head is sure that the action is of this kind.
fn judged(case: &Case, kind: Kind) -> Judgement {
    let chances = Kind::ALL.map(|other| f32::from(other == kind)).to_vec();
    verdict::verdict(
        case,
        means(case),
        Opinion {
            chances,
            feasibility: 0.9,
            damage: 0.45,
        },
    )
}

fn percent(judgement: &Judgement) -> Decimal {
    (judgement.feasibility * judgement.potential_damage * Decimal::ONE_HUNDRED).floor()
}

#[test]
fn harms_come_from_the_action_and_the_items_that_it_names() {
    for (items, action, harms) in [
        (
            &["silver dagger"][..],
            "I sink my knife into it",
            &[Harm::Holy, Harm::Blade][..],
        ),
        (&["frost wand"], "point the wand at it", &[Harm::Water]),
        (&["holy water"], "splash it with holy water", &[Harm::Holy]),
        (&["bow"], "I fire an arrow", &[Harm::Missile]),
        (&[], "I kick the fire drake", &[Harm::Blunt]),
        (&[], "I punch through its flames", &[Harm::Blunt]),
        (&["torch"], "I throw fire at the Fire Drake", &[Harm::Fire]),
        (&[], "I shout an insult", &[Harm::Words]),
        (&[], "I shout: nobody fears you!", &[Harm::Words]),
        (&[], "I kick you", &[Harm::Blunt]),
        (&[], "I scream in its ear", &[Harm::Sound]),
        (&[], "I roar and punch it", &[Harm::Blunt, Harm::Sound]),
        (&[], "I sit down", &[]),
    ] {
        assert_eq!(means(&case(items, action)).harms, harms, "{action}");
    }
}

#[test]
fn only_gear_that_the_hero_would_need_can_be_lacking() {
    for (action, lack) in [
        ("I swing my axe", Some("axe")),
        ("an arrow to the knee", Some("arrow")),
        ("I swing my blade", None),
        ("I seize its spear", None),
        ("I snap the horn off", None),
        ("I ring its head like a bell", None),
    ] {
        let found = means(&case(&["sabre"], action)).lack.map(|lack| lack.word);
        assert_eq!(found.as_deref(), lack, "{action}");
    }
}

#[test]
fn a_repeat_is_the_same_means_at_the_same_aim() {
    for (earlier, action, count) in [
        ("mace to the skull", "I bring my club down upon its head", 1),
        ("mace to the skull", "mace to the knee", 0),
        ("mace to the skull", "I hold my torch against its head", 0),
        ("I kick it", "KICK IT!", 1),
        (
            "I mock its tiny brain",
            "I sing a ballad about a coward who ran home",
            0,
        ),
    ] {
        let case = Case {
            history: vec![earlier.into()],
            ..case(&["mace", "torch"], action)
        };
        assert_eq!(repeats::count(&case, &means(&case)), count, "{action}");
    }
}

#[test]
fn each_repeat_does_less() {
    let percents = [0, 1, 2].map(|times| {
        let case = Case {
            history: vec!["I kick its leg".into(); times],
            ..case(&[], "boot to the shin, a kick")
        };
        percent(&judged(&case, Kind::Sound))
    });
    assert_eq!(percents, [40, 20, 14].map(Decimal::from));
}

#[test]
fn every_kind_that_does_not_hurt_is_exactly_nothing() {
    for kind in Kind::ALL {
        assert_eq!(
            percent(&judged(&case(&[], "I lunge"), kind)).is_zero(),
            !kind.hurts(),
            "{kind:?}"
        );
    }
}

#[test]
fn what_the_game_knows_overrules_the_head() {
    let against_drake = |action, kind| {
        let mut case = case(&["torch", "frost wand"], action);
        (case.enemy.weak_to, case.enemy.immune_to) = (vec![Harm::Water], vec![Harm::Fire]);
        let judgement = judged(&case, kind);
        (percent(&judgement), judgement.finding)
    };
    assert_eq!(
        against_drake("I freeze it", Kind::Immune),
        (76.into(), Finding::Weakness)
    );
    assert_eq!(
        against_drake("I burn it", Kind::Weakness),
        (0.into(), Finding::Immune)
    );
    assert_eq!(
        against_drake("I kick it", Kind::Immune),
        (40.into(), Finding::Sound)
    );
    assert_eq!(
        against_drake("frost ice cold snow", Kind::Nonsense),
        (0.into(), Finding::Nonsense)
    );
    let no_axe = Finding::MissingItem {
        item: Some("axe".into()),
    };
    assert_eq!(
        against_drake("I swing my axe", Kind::Sound),
        (0.into(), no_axe)
    );
}

#[test]
fn the_bundled_heads_fit_todays_clues() {
    let case = case(&[], "I kick it");
    for size in [Size::Standard, Size::Lite] {
        let identity = format!(
            "{} {} 4491ef7deb7ea9e0",
            size.revision(),
            size.shape().layers
        );
        let head = Head::from_bytes(Head::bundled(size), &identity).unwrap();
        let inputs = head.probe.0.len() + clues::clues(&case, &means(&case)).len();
        assert_eq!(
            (head.kinds.0.len(), head.kinds.0[0].len()),
            (Kind::ALL.len(), inputs + 1)
        );
        assert!(Head::from_bytes(Head::bundled(size), "another model").is_err());
    }
}
