use std::collections::BTreeSet;

use wordlight_rules::{Finding, Harm};

use super::{Arena, BOOK, judged, strike};
use crate::EventKind;
use crate::wording::fill_names;

#[test]
fn a_low_judgement_says_why() {
    let missing = Finding::MissingItem {
        item: Some("axe".into()),
    };
    for (harm, percent, finding, reason) in [
        (
            Harm::Blade,
            0,
            missing,
            Some("You carry no axe. You have: torch and club."),
        ),
        (Harm::Fire, 0, Finding::Immune, Some("Fire only feeds it.")),
        (
            Harm::Poison,
            0,
            Finding::Immune,
            Some("Poison cannot hurt it."),
        ),
        (Harm::Blunt, 18, Finding::Vague, Some("Too vague: say how.")),
        (
            Harm::Blunt,
            15,
            Finding::Sound,
            Some("You can do that, but it does little harm."),
        ),
        (
            Harm::Missile,
            50,
            Finding::Sound,
            Some("It resists missiles."),
        ),
        (
            Harm::Water,
            75,
            Finding::Weakness,
            Some("You hit its weakness!"),
        ),
        (Harm::Blunt, 50, Finding::Sound, None),
    ] {
        let mut arena = Arena::new(&["Lesser Fire Elemental"]);
        arena.0.state.run.party.heroes[0].gear = vec!["torch".into(), "cudgel".into()];
        let events = arena
            .0
            .apply(&strike("act", judged(harm, percent, finding)))
            .unwrap();
        let EventKind::Struck(report) = &events[0].kind else {
            panic!("{events:?}")
        };
        assert_eq!(report.reason.as_deref(), reason);
    }
}

#[test]
fn no_line_comes_twice_in_a_fight_however_long() {
    let mut arena = Arena::new(&["Possessed Villager"]);
    let mut lines = BTreeSet::new();
    for _ in 0..100 {
        arena.0.state.run.party.heroes[0].hp = 100;
        for event in arena
            .0
            .apply(&strike("zzz", judged(Harm::Blunt, 0, Finding::Nonsense)))
            .unwrap()
        {
            assert!(lines.insert(event.text.clone()), "{}", event.text);
        }
    }
    assert_eq!(lines.len(), 200);
}

#[test]
fn the_line_fits_the_damage() {
    let (lines, says) = (&BOOK.content.narration, &BOOK.page("Zombie").says);
    for (hp, harm, percent, finding, results) in [
        (40, Harm::Blunt, 0, Finding::Nonsense, &lines.nothing),
        (40, Harm::Words, 0, Finding::Immune, &says.immune),
        (40, Harm::Words, 10, Finding::Immune, &lines.graze),
        (40, Harm::Blunt, 50, Finding::Sound, &says.hurt),
        (40, Harm::Blunt, 100, Finding::Sound, &lines.heavy),
        (40, Harm::Fire, 75, Finding::Weakness, &says.weak),
        (40, Harm::Trap, 75, Finding::Weakness, &lines.weak),
        (1, Harm::Blunt, 50, Finding::Sound, &lines.falls),
        (1, Harm::Fire, 75, Finding::Weakness, &says.falls),
    ] {
        let mut arena = Arena::new(&["Zombie"]);
        arena.fight().foes[0].hp = hp;
        let told = arena
            .0
            .apply(&strike("act", judged(harm, percent, finding)))
            .unwrap()
            .remove(0)
            .text;
        assert!(
            results
                .iter()
                .any(|result| told.ends_with(&fill_names(result, "Ada", "the Zombie"))),
            "{told}"
        );
    }
}

#[test]
fn a_heros_name_is_never_read_as_a_slot() {
    assert_eq!(
        fill_names("{foe} bites {hero}.", "{foe}", "the Imp"),
        "The Imp bites {foe}."
    );
}
