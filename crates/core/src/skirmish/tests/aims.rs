//! Healing, protecting, hindering and parleys.

use wordlight_rules::{Aim, Decimal, Harm};

use super::{Arena, harmless};
use crate::{Action, Choice, Intent, Reading, Refusal, Written};

const BLOW: &str = "hero 0 takes 6, has 94";
/// It understands words, is not weak to them and has no trait that bears on them.
const SOLDIER: &str = "Corrupted Soldier";

impl Arena {
    fn wound(&mut self, hero: usize, hp: u32) {
        self.0.state.run.party.heroes[hero].hp = hp;
    }

    fn aim_at(&mut self, hero: usize) {
        if let Intent::Attack { target, .. } = &mut self.fight().foes[0].intent {
            *target = hero;
        }
    }
}

#[test]
fn healing_goes_to_the_friend_and_fades_for_each_hero_apart() {
    let mut arena = Arena::with(&["plain", "plain"], &[SOLDIER]);
    arena.wound(0, 10);
    arena.wound(1, 0);
    assert_eq!(
        arena.aid(Aim::Heal, |it| it.friend = Some(1)),
        [
            "Healed { amount: 20 }",
            "Healed { hero: 1, amount: 20, hp: 20 }"
        ]
    );
    assert_eq!(
        arena.aid(Aim::Heal, |_| {})[0],
        "Healed { amount: 10 } [Fading: PowerTimes(0.5)]"
    );
    assert_eq!(arena.aid(Aim::Heal, |_| {})[0], "Healed { amount: 20 }");
    assert_eq!(arena.fight().foes[0].hp, 40);
}

#[test]
fn healing_stops_at_full_health_and_is_wasted_on_the_unhurt() {
    let mut arena = Arena::new(&[SOLDIER]);
    assert_eq!(
        arena.aid(Aim::Heal, |_| {}),
        ["wasted: Some(Unhurt(Ada))", BLOW]
    );
    assert_eq!(arena.aid(Aim::Heal, |_| {})[0], "Healed { amount: 6 }");
}

#[test]
fn an_aim_used_over_and_over_comes_to_nothing() {
    let mut arena = Arena::new(&[SOLDIER]);
    arena.wound(0, 40);
    let results = [(); 5].map(|()| arena.aid(Aim::Heal, |_| {}).remove(0));
    assert_eq!(results[4], "wasted: Some(Feeble)", "{results:?}");
}

#[test]
fn a_protection_meets_one_move_and_staggers_a_heavy_one() {
    let mut arena = Arena::new(&[SOLDIER]);
    arena.wind_up(0);
    assert_eq!(
        arena.aid(Aim::Protect, |_| {}),
        [
            "Warded { stops: 0.75, steps_in: false, firm: true }",
            "hero 0 takes 3, has 97 [Ward: PotentialTimes(0.25)]",
            "foe 0 Staggered at 40"
        ]
    );
    assert_eq!(
        arena.hit(Harm::Fire)[0],
        "foe 0 takes 14, has 26 [Riposte: MoreAttack(6)]"
    );
    assert_eq!(arena.hit(Harm::Fire)[1], "hero 0 takes 6, has 91");
}

#[test]
fn a_stronger_protector_takes_the_blow_for_a_friend() {
    let mut arena = Arena::with(&["plain", "plain"], &[SOLDIER]);
    arena.wound(1, 3);
    arena.aim_at(1);
    arena.aid(Aim::Protect, |it| it.friend = Some(1));
    assert_eq!(
        arena.hit(Harm::Fire)[1],
        "hero 0 takes 2, has 98 [Ward: PotentialTimes(0.25)]"
    );
    assert_eq!(arena.0.party().heroes[1].hp, 3);
}

#[test]
fn a_hindered_enemy_misses_once_and_is_open_to_one_strike() {
    let mut arena = Arena::new(&[SOLDIER]);
    assert_eq!(
        arena.aid(Aim::Hinder, |_| {}),
        [
            "Hindered { opening: 0.3, misses: true }",
            "foe 0 Missed 0 at 40"
        ]
    );
    assert_eq!(
        arena.hit(Harm::Fire),
        ["foe 0 takes 14, has 26 [Opening: MoreAttack(6)]", BLOW]
    );
    assert_eq!(arena.hit(Harm::Fire)[0], "foe 0 takes 11, has 15");
    assert_eq!(
        arena.aid(Aim::Hinder, |_| {}),
        [
            "Hindered { opening: 0.15, misses: false } [Fading: PowerTimes(0.5)]",
            "hero 0 takes 6, has 82"
        ]
    );
}

#[test]
fn an_enemy_whose_will_is_gone_yields_its_coin_and_its_weaknesses() {
    let mut arena = Arena::new(&[SOLDIER, SOLDIER]);
    assert_eq!(
        arena.aid(Aim::Parley, |_| {})[0],
        "Swayed { by: 10, will: 30 }"
    );
    arena.hit(Harm::Fire);
    arena.hit(Harm::Fire);
    let events = arena.aid(Aim::Parley, |_| {});
    assert_eq!(
        events[..2],
        [
            "Swayed { by: 8, will: 0 } [Fading: PowerTimes(0.8)]",
            "foe 0 Yielded 0 at 18"
        ]
    );
    assert!(
        events[2].contains("Blunt") && events[3].contains("Lightning"),
        "{events:?}"
    );
    assert!(arena.fight().foes[0].leaves_coin());
    assert_eq!(arena.fight().target(0), Err(Refusal::NoSuchTarget));
}

#[test]
fn a_badly_hurt_enemy_is_spared_and_gives_a_gift() {
    let mut arena = Arena::new(&[SOLDIER]);
    arena.fight().foes[0].hp = 9;
    let events = arena.aid(Aim::Parley, |_| {});
    assert_eq!(
        events[1..3],
        ["foe 0 Spared 0 at 9", "Looted { item: tonic, hero: None }"]
    );
    assert_eq!(arena.0.won(), Some(true));
}

#[test]
fn a_bribe_counts_double_if_the_party_can_pay_and_is_then_paid() {
    let offer = |coin| {
        let mut arena = Arena::new(&["Bandit"]);
        arena.0.state.run.party.coin = coin;
        arena.fight().foes[0].hp = 30;
        (
            arena.aid(Aim::Parley, |it| it.offers_coin = true),
            arena.0.party().coin,
        )
    };
    let (events, coin) = offer(0);
    assert_eq!(
        (&*events[0], coin),
        ("Swayed { by: 15, will: 15 } [Weakness: WearTimes(1.5)]", 0)
    );
    let price = Arena::new(&["Bandit"]).fight().foes[0].bribe(&super::BOOK);
    let (events, coin) = offer(1000);
    assert_eq!(events[1], format!("foe 0 Bribed {price} at 30"));
    assert!(
        price > 0 && coin == 1000 - price && events[2].ends_with("coin: 0 }"),
        "{events:?}"
    );
}

#[test]
fn one_purse_is_not_promised_twice() {
    let mut arena = Arena::new(&[SOLDIER, SOLDIER]);
    arena.0.state.run.party.coin = arena.fight().foes[0].bribe(&super::BOOK);
    arena.fight().foes[1].marks.promised = true;
    assert_eq!(
        arena.aid(Aim::Parley, |it| it.offers_coin = true)[0],
        "Swayed { by: 10, will: 30 }"
    );
}

#[test]
fn a_weaker_protection_or_hindrance_is_told_as_wasted() {
    for aim in [Aim::Protect, Aim::Hinder] {
        let mut arena = Arena::with(&["plain", "plain"], &[SOLDIER]);
        arena.aid(aim, |_| {});
        assert_eq!(
            arena.aid(aim, |it| it.friend = Some(0))[0],
            "wasted: Some(Feeble)"
        );
    }
}

#[test]
fn a_beast_understands_no_parley() {
    let mut arena = Arena::new(&["Corrupted Wolf"]);
    assert_eq!(arena.aid(Aim::Parley, |_| {}), ["wasted: Some(Deaf)", BLOW]);
}

#[test]
fn a_rehearsal_gives_the_turns_report_and_changes_nothing() {
    let mut arena = Arena::new(&[SOLDIER]);
    arena.send(Choice::Defend);
    let reading = Reading {
        aim: Some(Aim::Parley),
        strength: Decimal::new(7, 1),
        ..Reading::default()
    };
    let action = Action {
        strike: Written::new(0, "lay down those weary arms", &harmless(), None),
        reading,
    };
    let before = arena.0.state().clone();
    let report = arena.0.rehearse(&action).unwrap();
    assert_eq!(*arena.0.state(), before);
    let events = arena.0.obey(&action.into()).unwrap();
    assert_eq!(events[0], crate::facts::Event::Struck(Box::new(report)));
}

#[test]
fn a_reading_out_of_range_is_refused() {
    let mut arena = Arena::new(&[SOLDIER]);
    for (friend, strength, refusal) in [
        (Some(1), 1, Refusal::NoSuchHero),
        (None, 2, Refusal::JudgementRange),
    ] {
        let reading = Reading {
            aim: Some(Aim::Heal),
            friend,
            strength: strength.into(),
            ..Reading::default()
        };
        let action = Action {
            strike: Written::new(0, "mend", &harmless(), None),
            reading,
        };
        assert_eq!(arena.0.obey(&action.into()), Err(refusal));
    }
}
