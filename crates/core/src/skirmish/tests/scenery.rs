//! Props, and sentences that grow stale.

use wordlight_rules::{Aim, Finding, Harm};

use super::{Arena, BOOK, judged};
use crate::facts::Reason;
use crate::skirmish::{Gist, Memory};
use crate::{Action, Means, Reading, SceneProp, Written};

fn with_a_log() -> Arena {
    let mut arena = Arena::new(&["Dark Cultist"]);
    arena.fight().props = vec![SceneProp {
        id: "log".into(),
        used: false,
    }];
    arena
}

fn using(id: &str) -> impl FnOnce(&mut Reading) {
    move |it| it.means = Some(Means::Prop(id.into()))
}

#[test]
fn a_prop_is_strong_once() {
    let mut arena = with_a_log();
    let events = arena.act(judged(Harm::Blunt, 50, Finding::Sound), using("log"));
    assert_eq!(
        events[0],
        "foe 0 takes 16, has 24 [Prop(log): MoreAttack(10)]"
    );
    for (id, reason) in [
        ("log", Reason::UsedUp("log".into())),
        ("cliff", Reason::NotHere("cliff".into())),
    ] {
        let strike = Written::new(0, "again", &judged(Harm::Blunt, 90, Finding::Sound), None);
        let mut reading = Reading::default();
        using(id)(&mut reading);
        let report = arena.0.rehearse(&Action { strike, reading }).unwrap();
        assert_eq!(
            (report.damage, report.reason, report.scene.means),
            (0, Some(reason), None)
        );
    }
}

#[test]
fn a_prop_helps_any_aim_and_is_kept_if_the_action_fails() {
    let mut arena = with_a_log();
    arena.act(judged(Harm::Blunt, 0, Finding::FarFetched), using("log"));
    assert_eq!(
        arena.aid(Aim::Hinder, using("log"))[0],
        "Hindered { opening: 0.45, misses: true } [Prop(log): PowerTimes(1.5)]"
    );
    assert_eq!(arena.fight().unused_props().count(), 0);
}

/// The share that `sentence` keeps after fights in which these were written.
fn keeps(fights: &[&str], sentence: &str) -> String {
    let (mut memory, gist) = (Memory::default(), |text| Gist::of(&BOOK, "en", text));
    for text in fights {
        memory.begin_fight(&BOOK);
        memory.note(gist(text));
    }
    memory.begin_fight(&BOOK);
    memory.note(gist(sentence));
    memory
        .staleness(&BOOK, &gist(sentence))
        .map_or("1".into(), |it| it.keeps.to_string())
}

#[test]
fn a_sentence_grows_stale_fight_by_fight_and_recovers_with_rest() {
    let stock = "I thrust my blazing torch deep into its oily fur";
    let shares = [1, 2, 3, 4, 5].map(|fights| keeps(&vec![stock; fights], stock));
    assert_eq!(shares, ["1", "0.8", "0.6", "0.5", "0.5"]);
    assert_eq!(
        keeps(
            &[stock; 2],
            "Into its oily FUR I thrust my blazing torch, deep and hard!"
        ),
        "0.8"
    );
    assert_eq!(keeps(&[stock, stock, "kick", "bite", "spit"], stock), "1");
}

#[test]
fn simple_sentences_that_differ_by_one_word_stay_fresh() {
    for varied in [
        "I hit it with my torch",
        "I beat it with my club",
        "I hit it hard with my club",
    ] {
        assert_eq!(
            keeps(&["I hit it with my club"; 4], varied),
            "1",
            "{varied}"
        );
    }
}

#[test]
fn a_stale_sentence_loses_potential_damage_whoever_it_names() {
    let mut arena = with_a_log();
    let memory = &mut arena.0.state.run.memory;
    for _ in 0..3 {
        memory.note(Gist::of(&BOOK, "en", "I kick the"));
        memory.begin_fight(&BOOK);
    }
    let events = arena.act(judged(Harm::Blunt, 50, Finding::Sound), |it| {
        it.nameless = Some("I kick the    ".into())
    });
    assert_eq!(
        events[0],
        "foe 0 takes 7, has 33 [Stale: PotentialTimes(0.6)]"
    );
}
