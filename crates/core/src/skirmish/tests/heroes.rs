use wordlight_rules::{Decimal, Finding, Harm};

use super::{Arena, judged, strike};
use crate::facts::Entry;
use crate::{Choice, Command, Refusal, Want};

const PLAIN: &str = "Possessed Villager";

#[test]
fn guarding_a_heavy_move_staggers_the_enemy_and_earns_a_riposte() {
    let mut arena = Arena::new(&[PLAIN]);
    arena.wind_up(0);
    let game = &arena.0;
    assert_eq!(
        game.skirmish()
            .unwrap()
            .foresee(game.book(), game.party(), 0),
        11
    );
    assert_eq!(
        arena.send(Choice::Defend),
        [
            "Defended { hero: 0 }",
            "hero 0 takes 3, has 97 [Guard: PotentialTimes(0.25)]",
            "foe 0 Staggered at 40",
        ]
    );
    assert_eq!(
        arena.hit(Harm::Blade),
        [
            "foe 0 takes 14, has 26 [Riposte: MoreAttack(6)]",
            "foe 0 Waited at 26"
        ]
    );
    assert_eq!(
        arena.hit(Harm::Blade),
        ["foe 0 takes 11, has 15", "hero 0 takes 6, has 91"]
    );
}

#[test]
fn a_brawler_overpowers_resistance() {
    assert_eq!(
        Arena::with(&["brawler"], &[PLAIN]).hit(Harm::Blunt),
        [
            "foe 0 takes 12, has 28 [Class(brawler): MoreAttack(2)]",
            "hero 0 takes 6, has 94",
        ]
    );
}

#[test]
fn a_poets_words_shake_a_mind() {
    assert_eq!(
        Arena::with(&["poet"], &["Imp"]).hit(Harm::Words),
        [
            "foe 0 takes 13, has 27 [Class(poet): MoreAttack(4)]",
            "foe 0 Shaken at 27",
            "hero 0 takes 4, has 96 [Shaken: PotentialTimes(0.7)]",
        ]
    );
}

#[test]
fn a_wardens_trap_snares_each_enemy_once() {
    let mut arena = Arena::with(&["warden"], &[PLAIN]);
    assert_eq!(
        arena.hit(Harm::Trap),
        [
            "foe 0 takes 12, has 28 [Class(warden): MoreAttack(3)]",
            "foe 0 Staggered at 28",
            "foe 0 Waited at 28",
        ]
    );
    assert_eq!(
        arena.hit(Harm::Trap),
        [
            "foe 0 takes 12, has 16 [Class(warden): MoreAttack(3)]",
            "hero 0 takes 6, has 94"
        ]
    );
}

#[test]
fn only_a_warden_guards_the_others() {
    for (class, blow) in [
        (
            "warden",
            "hero 1 takes 3, has 97 [Guard: PotentialTimes(0.25)]",
        ),
        ("brawler", "hero 1 takes 11, has 89"),
    ] {
        let mut arena = Arena::with(&[class, "plain"], &[PLAIN]);
        arena.wind_up(1);
        assert_eq!(arena.send(Choice::Defend), ["Defended { hero: 0 }"]);
        assert_eq!(arena.hit(Harm::Blade)[1], blow);
    }
}

#[test]
fn resolve_and_the_assist_soften_blows() {
    let mut arena = Arena::new(&[PLAIN]);
    let party = &mut arena.0.state.run.party;
    (party.resolve, party.assisted) = (3, true);
    assert_eq!(
        arena.hit(Harm::Blade)[1],
        "hero 0 takes 3, has 97 [Resolve: MoreDefense(3)] [Assist: PotentialTimes(0.7)]"
    );
}

#[test]
fn fleeing_gets_easier_until_it_works() {
    let mut arena = Arena::new(&[PLAIN]);
    for percent in [65, 85, 100] {
        let Ok(skirmish) = arena.0.skirmish() else {
            break;
        };
        assert_eq!(skirmish.flee_percent(&arena.0.book.content.combat), percent);
        arena.send(Choice::Flee);
    }
    assert_eq!((arena.0.won(), arena.0.defeats()), (Some(false), 0));
}

#[test]
fn each_proc_fires_on_its_condition_and_never_on_junk() {
    let first_event = |gear: &str, text: &str, percent, answer_ms| {
        let mut arena = Arena::new(&[PLAIN]);
        arena.0.state.run.party.heroes[0].gear = vec![gear.into()];
        let judgement = judged(Harm::Blade, percent, Finding::Sound);
        arena
            .send(Command::Strike {
                target: 0,
                text: text.into(),
                judgement,
                answer_ms,
            })
            .remove(0)
    };
    let hourglass = |ms| first_event("hourglass", "stab", 50, ms);
    assert_eq!(
        hourglass(Some(15_000)),
        "foe 0 takes 17, has 23 [Item(hourglass): Effect(Proc { when: AnsweredWithin(15), multiplier: 0.5 })]"
    );
    assert_eq!(
        hourglass(Some(40_001)),
        "foe 0 takes 8, has 32 [Item(hourglass): Effect(Proc { when: AnsweredAfter(40), multiplier: -0.25 })]"
    );
    assert_eq!(
        [hourglass(Some(20_000)), hourglass(None)],
        ["foe 0 takes 11, has 29"; 2]
    );
    assert_eq!(
        first_event("quill", "duck low, twist, stab deep, laugh", 50, None),
        "foe 0 takes 19, has 21 [Item(quill): Effect(Proc { when: NewWordsAtLeast(6), multiplier: 0.25 })]"
    );
    assert_eq!(
        first_event("venom", "qwzx", 0, None),
        "foe 0 takes 0, has 40"
    );
}

#[test]
fn worn_words_cost_damage() {
    let mut arena = Arena::new(&[PLAIN]);
    let mut stab = || {
        arena
            .send(strike("I stab", judged(Harm::Blade, 50, Finding::Sound)))
            .remove(0)
    };
    assert_eq!(
        [stab(), stab(), stab()],
        [
            "foe 0 takes 11, has 29",
            "foe 0 takes 11, has 18",
            "foe 0 takes 9, has 9"
        ]
    );
    let draft = arena.0.preview(" I STAB, quickly").unwrap();
    let pieces: Vec<_> = draft
        .words
        .pieces
        .iter()
        .map(|piece| format!("{}={:?}", piece.text, piece.mark))
        .collect();
    assert_eq!(
        pieces,
        [" I =Plain", "STAB=Worn", ", =Plain", "quickly=New"]
    );
    assert_eq!((draft.length, draft.creativity), (15, Decimal::new(-1, 1)));
}

#[test]
fn a_due_word_pays_once() {
    let mut arena = Arena::new(&[PLAIN]);
    assert_eq!(arena.0.wants(), Some(Want::DueWords));
    arena.send(Command::OfferWords(vec!["Bread".into(), "!".into()]));
    assert_eq!(arena.0.wants(), None);
    let mut throw = || {
        arena
            .send(strike(
                "throw BREAD",
                judged(Harm::Missile, 50, Finding::Sound),
            ))
            .remove(0)
    };
    assert_eq!(
        throw(),
        "foe 0 takes 17, has 23 [Item(bookmark): Effect(Proc { when: DeckWord, multiplier: 0.5 })]"
    );
    assert_eq!(throw(), "foe 0 takes 11, has 12");
}

#[test]
fn an_invented_move_is_told_but_is_no_stronger() {
    let mut arena = Arena::new(&[PLAIN]);
    let text = "He hurls a plough.".to_owned();
    arena.send(Command::Invent {
        foe: 0,
        text: text.clone(),
        feasibility: Decimal::ONE,
        potential_damage: Decimal::ONE,
    });
    assert_eq!(arena.hit(Harm::Blade)[1], "hero 0 takes 6, has 94");
    let told = arena.0.journal().entries().last().unwrap();
    assert!(matches!(told, Entry::Blow(scene) if scene.invented == Some(text)));
}

#[test]
fn focus_counts_graphemes() {
    let arena = Arena::new(&[PLAIN]);
    assert!(arena.0.check_action(0, &"e\u{301}".repeat(120)).is_ok());
    assert_eq!(
        arena.0.check_action(0, &"e".repeat(121)),
        Err(Refusal::OverFocus {
            length: 121,
            focus: 120
        })
    );
    assert_eq!(arena.0.check_action(0, " \n"), Err(Refusal::EmptyAction));
    assert_eq!(arena.0.check_action(1, "stab"), Err(Refusal::NoSuchTarget));
}
