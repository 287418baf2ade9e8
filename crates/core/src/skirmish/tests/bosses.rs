//! Each boss's rule, and the riddle that ends it.

use wordlight_rules::{Aim, Finding, Harm};

use super::{Arena, harmless, judged, strike};
use crate::facts::Opponent;

/// The boss of a chapter, in a body that has no trait to get in the way.
fn lair(chapter: usize, kinds: &[&str]) -> Arena {
    let mut arena = Arena::new(kinds);
    arena.fight().foes[0].name = Opponent::Boss { chapter };
    arena
}

#[test]
fn a_boss_regrows_unless_it_has_just_been_burnt() {
    let mut arena = lair(0, &["Dark Cultist"]);
    assert_eq!(arena.hit(Harm::Blunt)[2], "foe 0 Regrew 4 at 33");
    assert_eq!(arena.hit(Harm::Fire).len(), 2);
    assert_eq!(arena.hit(Harm::Blunt)[2], "foe 0 Regrew 4 at 15");
}

#[test]
fn a_lair_adds_to_both_sides_of_its_boss_until_it_relents() {
    let mut arena = lair(1, &["Dark Cultist"]);
    let events = arena.hit(Harm::Blunt);
    assert_eq!(events[0], "foe 0 takes 8, has 32 [Lair(1): MoreDefense(6)]");
    assert!(
        events[1].ends_with("[Lair(1): MoreAttack(4)]"),
        "{events:?}"
    );
    arena.fight().foes[0].marks.relents = true;
    assert_eq!(arena.hit(Harm::Blunt)[0], "foe 0 takes 11, has 21");
    assert_eq!(arena.0.preview("xx").unwrap().words.worn, 0);
}

#[test]
fn a_boss_that_buys_words_wears_each_out_at_once() {
    let worn_after_one_use = |chapter| {
        let mut arena = lair(chapter, &["Dark Cultist"]);
        arena.send(strike("kick", judged(Harm::Blunt, 50, Finding::Sound)));
        arena.0.preview("kick").unwrap().words.worn
    };
    assert_eq!([0, 1].map(worn_after_one_use), [0, 1]);
}

#[test]
fn a_boss_that_has_seen_it_all_takes_half_of_the_same_harm_twice_running() {
    let mut arena = lair(2, &["Dark Cultist"]);
    let hits = [Harm::Fire, Harm::Fire, Harm::Blunt].map(|harm| arena.hit(harm).remove(0));
    assert_eq!(
        hits[1],
        "foe 0 takes 6, has 23 [Rule(Forgets { share: 0.5 }): PotentialTimes(0.5)]"
    );
    assert_eq!(hits[2], "foe 0 takes 11, has 12");
}

#[test]
fn gathered_attack_is_lost_to_noise_or_a_hindrance() {
    let mut arena = lair(3, &["Corrupted Soldier"]);
    assert_eq!(arena.hit(Harm::Fire)[2], "foe 0 Gathered 2 at 29");
    assert!(arena.hit(Harm::Fire)[1].starts_with("hero 0 takes 7,"));
    assert_eq!(arena.hit(Harm::Sound)[1], "foe 0 Scattered 4 at 7");
    assert_eq!(arena.aid(Aim::Hinder, |_| {})[1], "foe 0 Scattered 2 at 7");
}

#[test]
fn the_answer_ends_the_rule_and_lets_even_a_beast_be_talked_down() {
    let mut arena = lair(0, &["Thornling", "Thornling"]);
    assert_eq!(arena.aid(Aim::Parley, |_| {})[0], "wasted: Some(Riddle)");
    let events = arena.act(harmless(), |it| it.answers_riddle = true);
    assert_eq!(
        events[1..3],
        ["foe 0 Answered 10 at 40", "foe 0 Waited at 40"]
    );
    let again = arena.act(harmless(), |it| it.answers_riddle = true);
    assert!(
        again.iter().all(|event| !event.contains("Answered")),
        "{again:?}"
    );

    let events = arena.hit(Harm::Poison);
    assert!(
        events.iter().all(|event| !event.contains("Regrew")),
        "{events:?}"
    );
    arena.hit(Harm::Poison);
    let events = arena.aid(Aim::Parley, |_| {});
    assert_eq!(
        events[..3],
        [
            "Swayed { by: 8, will: 0 }",
            "foe 0 Yielded 0 at 18",
            "foe 1 Fled at 40"
        ]
    );
    assert_eq!(arena.0.won(), Some(true));
}
