//! What becomes of a head's opinion.

use rust_decimal::Decimal;
use wordlight_rules::{Aim, Finding, Harm};

use super::impression::Kind;
use super::opinion::Opinion;
use super::text::Text;
use super::verdict::{lacked, verdict};
use crate::{Assessment, Attempt, Case, Enemy, Hero};

/// Against an enemy that is weak to water and immune to fire.
pub(super) fn attempt(lang: &str, action: &str) -> Attempt {
    Attempt::from(Case {
        lang: lang.into(),
        hero: Hero {
            class: "Warden".into(),
            items: vec!["torch".into()],
        },
        enemy: Enemy {
            name: "Fire Drake".into(),
            description: "A lizard with one horn.".into(),
            weak_to: vec![Harm::Water],
            immune_to: vec![Harm::Fire],
        },
        history: vec!["I wait".into()],
        action: action.into(),
    })
}

fn sure_of(kind: Kind, aim: Aim, harms: &[Harm]) -> Opinion {
    Opinion {
        kinds: Kind::ALL.map(|other| f32::from(other == kind)).into(),
        aims: Aim::ALL.map(|other| f32::from(other == aim)).into(),
        harms: harms.into(),
        as_attack: [0.9, 0.45],
        as_aid: [0.8, 0.6],
        uses_scene: false,
    }
}

fn assessed(opinion: Opinion, repeats: usize) -> Assessment {
    verdict(
        &attempt("en", "I lunge with my axe"),
        opinion,
        repeats,
        None,
    )
}

fn percent(assessment: &Assessment) -> i32 {
    let judgement = &assessment.judgement;
    let product = judgement.feasibility * judgement.potential_damage;
    (product * Decimal::ONE_HUNDRED).floor().try_into().unwrap()
}

#[test]
fn every_kind_that_does_not_work_is_exactly_nothing() {
    for kind in Kind::ALL {
        for aim in [Aim::Attack, Aim::Heal] {
            let assessment = assessed(sure_of(kind, aim, &[]), 0);
            let is_nothing = percent(&assessment) == 0 && assessment.strength.is_zero();
            assert_eq!(is_nothing, !kind.works(), "{kind:?}, {aim:?}");
        }
    }
}

#[test]
fn the_enemys_lists_overrule_the_head() {
    for (kind, harm, expected) in [
        (Kind::Immune, Harm::Water, (76, Finding::Weakness)),
        (Kind::Sound, Harm::Water, (76, Finding::Weakness)),
        (Kind::Weakness, Harm::Fire, (0, Finding::Immune)),
        (Kind::Weakness, Harm::Blunt, (40, Finding::Sound)),
        (Kind::Immune, Harm::Blunt, (40, Finding::Sound)),
    ] {
        let assessment = assessed(sure_of(kind, Aim::Attack, &[harm]), 0);
        assert_eq!(
            (percent(&assessment), assessment.judgement.finding),
            expected,
            "{kind:?}, {harm:?}"
        );
    }
}

#[test]
fn naming_a_weakness_is_not_hitting_it() {
    for (kind, most) in [
        (Kind::Vague, 30),
        (Kind::Nonsense, 0),
        (Kind::Harmless, 0),
        (Kind::NoMagic, 0),
    ] {
        let assessment = assessed(sure_of(kind, Aim::Attack, &[Harm::Water]), 0);
        assert!(percent(&assessment) <= most, "{kind:?}");
        assert_ne!(assessment.judgement.finding, Finding::Weakness);
    }
}

#[test]
fn a_vague_attack_does_a_little_however_it_is_rated() {
    let percents = [0.0, 1.0].map(|damage| {
        let opinion = Opinion {
            as_attack: [0.9, damage],
            ..sure_of(Kind::Vague, Aim::Attack, &[])
        };
        percent(&assessed(opinion, 0))
    });
    assert_eq!(percents, [13, 22]);
}

#[test]
fn each_repeat_does_less() {
    let repeated = |aim| [0, 1, 2].map(|repeats| assessed(sure_of(Kind::Sound, aim, &[]), repeats));
    assert_eq!(repeated(Aim::Attack).each_ref().map(percent), [40, 20, 14]);
    let strengths = repeated(Aim::Heal).map(|heal| heal.strength.normalize().to_string());
    assert_eq!(strengths, ["0.6", "0.3", "0.21"]);
}

#[test]
fn doubt_costs_a_little_before_it_costs_everything() {
    let with_chance = |works: f32| {
        let mut opinion = sure_of(Kind::FarFetched, Aim::Attack, &[Harm::Blunt]);
        opinion.kinds[Kind::Sound as usize] = works;
        opinion.kinds[Kind::FarFetched as usize] = 1.0 - works;
        percent(&assessed(opinion, 0))
    };
    assert_eq!([0.9, 0.6, 0.2].map(with_chance), [40, 34, 0]);
}

#[test]
fn another_aim_has_a_strength_and_does_no_damage() {
    let heal = assessed(sure_of(Kind::Sound, Aim::Heal, &[Harm::Water]), 0);
    assert_eq!(
        (heal.aim, heal.strength, percent(&heal)),
        (Aim::Heal, Decimal::new(6, 1), 0)
    );
    assert_eq!(heal.judgement.feasibility, Decimal::new(8, 1));
}

#[test]
fn what_is_lacked_is_named_in_the_players_own_words_or_not_at_all() {
    let text = Text::new("Le tiro mi hacha  grande ya");
    assert_eq!(
        lacked(&text, &[0.6, 0.0, 0.1, 0.9, 0.7, 0.0]).unwrap(),
        "hacha grande"
    );
    assert_eq!(lacked(&text, &[0.4; 6]), None);
    assert_eq!(lacked(&Text::new("?!"), &[]), None);
}
