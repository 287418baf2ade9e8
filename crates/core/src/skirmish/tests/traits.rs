use wordlight_rules::{Finding, Harm};

use super::{Arena, judged, strike};
use crate::Choice;

#[test]
fn pack_hunters_hit_harder_only_while_an_ally_stands() {
    let mut arena = Arena::new(&["Corrupted Wolf", "Corrupted Wolf"]);
    assert_eq!(
        arena.hit(Harm::Blunt),
        [
            "foe 0 takes 11, has 29",
            "hero 0 takes 7, has 93 [Trait(PackHunter { attack: 3 }): MoreAttack(3)]",
            "hero 0 takes 7, has 86 [Trait(PackHunter { attack: 3 }): MoreAttack(3)]",
        ]
    );
    arena.fight().foes[0].hp = 1;
    assert_eq!(
        arena.hit(Harm::Blunt),
        [
            "foe 0 takes 11, has 0",
            "foe 0 Fell at 0",
            "hero 0 takes 6, has 80"
        ]
    );
}

#[test]
fn the_bear_rages_at_half_health() {
    let mut arena = Arena::new(&["Dire Bear"]);
    assert_eq!(
        arena.hit(Harm::Blade),
        ["foe 0 takes 11, has 29", "hero 0 takes 6, has 94"]
    );
    assert_eq!(
        arena.hit(Harm::Blade),
        [
            "foe 0 takes 11, has 18",
            "foe 0 Enraged at 18",
            "hero 0 takes 8, has 86 [Trait(Rage { below: 0.5, attack: 4 }): MoreAttack(4)]",
        ]
    );
}

#[test]
fn a_hurt_bandit_gives_a_turn_of_warning_and_flees_with_his_coin() {
    let mut arena = Arena::new(&["Bandit"]);
    arena.fight().foes[0].hp = 27;
    assert_eq!(
        arena.hit(Harm::Blunt),
        ["foe 0 takes 11, has 16", "hero 0 takes 6, has 94"]
    );
    assert_eq!(
        arena.hit(Harm::Blunt),
        [
            "foe 0 takes 11, has 5",
            "foe 0 Fled at 5",
            "SkirmishWon { xp: 100, coin: 0 }",
            "Finished { won: true }",
        ]
    );
}

#[test]
fn the_zombie_attacks_every_other_round_and_gets_up_once() {
    let mut arena = Arena::new(&["Zombie"]);
    arena.fight().foes[0].hp = 5;
    assert_eq!(
        arena.hit(Harm::Blunt),
        [
            "foe 0 takes 11, has 0",
            "foe 0 Rose at 16",
            "hero 0 takes 6, has 94"
        ]
    );
    assert_eq!(
        arena.hit(Harm::Blunt),
        ["foe 0 takes 11, has 5", "foe 0 Waited at 5"]
    );
    assert_eq!(
        arena.hit(Harm::Blunt),
        [
            "foe 0 takes 11, has 0",
            "foe 0 Fell at 0",
            "SkirmishWon { xp: 50, coin: 25 }",
            "Finished { won: true }",
        ]
    );
}

#[test]
fn its_weakness_keeps_the_zombie_down() {
    let mut arena = Arena::new(&["Zombie"]);
    arena.fight().foes[0].hp = 5;
    assert_eq!(
        arena.hit(Harm::Holy),
        [
            "foe 0 takes 11, has 0",
            "Discovered { foe: 0, kind: zombie, harm: Holy, reaction: Weak }",
            "foe 0 Fell at 0",
            "SkirmishWon { xp: 50, coin: 25 }",
            "Finished { won: true }",
        ]
    );
}

#[test]
fn the_thornling_resists_blows() {
    assert_eq!(
        Arena::new(&["Thornling"]).hit(Harm::Blunt),
        [
            "foe 0 takes 6, has 34 [Resistance: PotentialTimes(0.5)]",
            "Discovered { foe: 0, kind: thornling, harm: Blunt, reaction: Resists }",
            "hero 0 takes 6, has 94",
        ]
    );
}

#[test]
fn the_elemental_is_immune_to_fire() {
    let mut arena = Arena::new(&["Lesser Fire Elemental"]);
    assert_eq!(
        arena.send(strike("burn", judged(Harm::Fire, 0, Finding::Immune))),
        [
            "foe 0 takes 0, has 40",
            "Discovered { foe: 0, kind: lesser-fire-elemental, harm: Fire, reaction: Immune }",
            "hero 0 takes 6, has 94",
        ]
    );
}

#[test]
fn spells_ignore_half_of_defense() {
    assert_eq!(
        Arena::new(&["Dark Cultist"]).hit(Harm::Blunt),
        [
            "foe 0 takes 11, has 29",
            "hero 0 takes 7, has 93 [Trait(Spellcaster { pierce: 0.5 }): LessDefense(2)]",
        ]
    );
}

#[test]
fn armour_turns_blades_until_the_weakness_is_hit() {
    let mut arena = Arena::new(&["Corrupted Soldier"]);
    assert_eq!(
        arena.hit(Harm::Blade),
        [
            "foe 0 takes 8, has 32 [Trait(Armoured { defense: 5 }): MoreDefense(5)]",
            "hero 0 takes 6, has 94"
        ]
    );
    assert_eq!(
        arena.hit(Harm::Blunt),
        [
            "foe 0 takes 11, has 21",
            "Discovered { foe: 0, kind: corrupted-soldier, harm: Blunt, reaction: Weak }",
            "foe 0 ArmourBroken at 21",
            "foe 0 Staggered at 21",
            "foe 0 Waited at 21",
        ]
    );
    assert_eq!(
        arena.hit(Harm::Blade),
        ["foe 0 takes 11, has 10", "hero 0 takes 6, has 88"]
    );
}

#[test]
fn the_captain_attacks_twice() {
    assert_eq!(
        Arena::new(&["Mercenary Captain"]).hit(Harm::Blunt),
        [
            "foe 0 takes 11, has 29",
            "hero 0 takes 6, has 94",
            "hero 0 takes 6, has 88",
        ]
    );
}

#[test]
fn the_hounds_bite_brings_a_fever_that_a_guard_keeps_from_lasting() {
    let mut arena = Arena::new(&["Corrupted Hound"]);
    assert_eq!(
        arena.hit(Harm::Blunt),
        [
            "foe 0 takes 11, has 29",
            "hero 0 takes 6, has 94",
            "Infected { hero: 0 }",
            "Sickened { hero: 0, damage: 1, hp: 93 }",
        ]
    );
    arena.send(Choice::Defend);
    assert_eq!(
        arena.send(Choice::Defend)[2],
        "Sickened { hero: 0, damage: 1, hp: 87 }"
    );
    assert_eq!(
        arena.send(Choice::Defend),
        [
            "Defended { hero: 0 }",
            "hero 0 takes 2, has 85 [Guard: PotentialTimes(0.25)]",
        ]
    );
}

#[test]
fn the_wraith_heals_by_what_it_drains() {
    assert_eq!(
        Arena::new(&["Wraith"]).hit(Harm::Fire),
        [
            "foe 0 takes 11, has 29",
            "hero 0 takes 6, has 94",
            "foe 0 Drained at 32",
        ]
    );
}

#[test]
fn the_imp_is_hard_to_reach_until_it_is_grounded() {
    let mut arena = Arena::new(&["Imp"]);
    assert_eq!(
        arena.hit(Harm::Blade),
        [
            "foe 0 takes 6, has 34 [Trait(Flying { feasibility: 0.5 }): FeasibilityTimes(0.5)]",
            "hero 0 takes 6, has 94"
        ]
    );
    assert_eq!(
        arena.hit(Harm::Trap),
        [
            "foe 0 takes 11, has 23",
            "foe 0 Grounded at 23",
            "hero 0 takes 6, has 88"
        ]
    );
    assert_eq!(
        arena.hit(Harm::Blade),
        ["foe 0 takes 11, has 12", "hero 0 takes 6, has 82"]
    );
}

#[test]
fn the_reckless_beast_deals_more_and_takes_more() {
    assert_eq!(
        Arena::new(&["Demon Beast"]).hit(Harm::Blunt),
        [
            "foe 0 takes 12, has 28 [Trait(Reckless { attack: 4, defense: 4 }): LessDefense(2)]",
            "hero 0 takes 8, has 92 [Trait(Reckless { attack: 4, defense: 4 }): MoreAttack(4)]",
        ]
    );
}
