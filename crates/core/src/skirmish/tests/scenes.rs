use wordlight_rules::{Finding, Harm};

use super::{Arena, judged, strike};
use crate::content::Beat;
use crate::facts::{Entry, Event, Journal};

#[test]
fn the_scene_fits_the_damage() {
    let opening = Beat::Opening;
    for (hp, harm, percent, finding, expected) in [
        (
            40,
            Harm::Blunt,
            0,
            Finding::Nonsense,
            (Beat::Fumble, Beat::Nothing, false),
        ),
        (
            40,
            Harm::Words,
            0,
            Finding::Immune,
            (opening(Harm::Words), Beat::Immune, true),
        ),
        (
            40,
            Harm::Words,
            10,
            Finding::Immune,
            (opening(Harm::Words), Beat::Graze, false),
        ),
        (
            40,
            Harm::Blunt,
            50,
            Finding::Sound,
            (opening(Harm::Blunt), Beat::Hit, true),
        ),
        (
            40,
            Harm::Blunt,
            100,
            Finding::Sound,
            (opening(Harm::Blunt), Beat::Heavy, false),
        ),
        (
            40,
            Harm::Fire,
            75,
            Finding::Weakness,
            (opening(Harm::Fire), Beat::Weak, true),
        ),
        (
            40,
            Harm::Trap,
            75,
            Finding::Weakness,
            (opening(Harm::Trap), Beat::Weak, false),
        ),
        (
            1,
            Harm::Blunt,
            50,
            Finding::Sound,
            (opening(Harm::Blunt), Beat::Falls, false),
        ),
        (
            1,
            Harm::Fire,
            75,
            Finding::Weakness,
            (opening(Harm::Fire), Beat::Falls, true),
        ),
    ] {
        let mut arena = Arena::new(&["Zombie"]);
        arena.fight().foes[0].hp = hp;
        let events = arena
            .0
            .apply(&strike("act", judged(harm, percent, finding)))
            .unwrap();
        let Event::Struck(report) = &events[0] else {
            panic!("{events:?}")
        };
        let scene = &report.scene;
        assert_eq!(
            (scene.opening, scene.result, scene.sayings_of.is_some()),
            expected
        );
    }
}

#[test]
fn the_journal_keeps_a_fight_from_its_start_unless_it_has_no_end() {
    let mut arena = Arena::new(&["Possessed Villager"]);
    let mut play = |rounds| {
        for _ in 0..rounds {
            arena.0.state.run.party.heroes[0].hp = 100;
            arena.send(strike("zzz", judged(Harm::Blunt, 0, Finding::Nonsense)));
        }
        arena.0.journal().clone()
    };
    let journal = play(100);
    assert_eq!((journal.entries().len(), journal.serial(0)), (201, 1));
    assert!(journal.entries()[0].begins_skirmish());

    let journal = play(401);
    assert_eq!(journal.entries().len(), Journal::SHOWN + 2);
    assert!(journal.entries().iter().all(Entry::is_narrated));
}
