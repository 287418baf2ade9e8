//! Aims, strength and the scene, against an enemy that is weak to fire and immune to words.

use wordlight_rules::Aim;

use super::*;

const SCENE: &str = "A cart lies by a well.";

fn in_scene(action: &str) -> Attempt {
    Attempt {
        scene: Some(SCENE.into()),
        ..case(action).into()
    }
}

fn assessed(attempt: &Attempt, answer: Value) -> Assessment {
    let judge = client(&Mock::replying([Reply::completion(answer)]));
    judge.assess(attempt).unwrap().assessment
}

/// Both are an aim, a finding, a harm or `-`, feasibility, potential damage and strength.
#[track_caller]
fn check(action: &str, claim: &str, expected: &str) {
    let names = "aim finding harms feasibility potential_damage strength".split(' ');
    let mut answer: Value = names.zip(claim.split(' ')).collect();
    answer["harms"] = json!([answer["harms"]]);
    let found = assessed(&case(action).into(), answer);
    let judgement = &found.judgement;
    let found = [
        found.aim.name(),
        json!(judgement.finding)["kind"].as_str().unwrap(),
        judgement.harms.first().map_or("-", |harm| harm.name()),
        &numbers(judgement),
        &found.strength.normalize().to_string(),
    ]
    .join(" ");
    assert_eq!(found, expected);
}

#[test]
fn a_server_that_sends_only_the_scores_has_judged_a_plain_attack() {
    let odd = json!({ "feasibility": 0.9, "potential_damage": 0.5, "aim": "dance", "strength": 7, "uses_scene": "?" });
    for answer in [scores(), odd] {
        let found = assessed(&in_scene("I burn it with my torch"), answer);
        assert_eq!(
            (found.aim, found.strength, found.uses_scene),
            (Aim::Attack, Decimal::ZERO, false)
        );
        assert_eq!(numbers(&found.judgement), "0.9 0.5");
        assert_eq!(found.judgement.harms, []);
    }
}

#[test]
fn the_server_is_told_the_scene_and_another_scene_is_another_question() {
    let mock = Mock::replying([Reply::completion(scores())]);
    let judge = client(&mock);
    judge.assess(&in_scene("I push it")).unwrap();
    judge.judge(&case("I push it")).unwrap();
    let scenes = mock.requests().into_iter().map(|request| {
        let data = request.json()["messages"][1]["content"].take();
        serde_json::from_str::<Value>(data.as_str().unwrap()).unwrap()["scene"].take()
    });
    assert_eq!(scenes.collect::<Value>(), json!([SCENE, null]));
}

#[test]
fn only_an_action_with_an_aim_in_a_scene_uses_the_scene() {
    let uses_scene = |attempt: Attempt, aim: &str| {
        let mut answer = scores();
        (answer["aim"], answer["uses_scene"]) = (aim.into(), true.into());
        assessed(&attempt, answer).uses_scene
    };
    assert!(uses_scene(in_scene("I hide in the cart"), "protect"));
    assert!(!uses_scene(case("I hide in the cart").into(), "protect"));
    assert!(!uses_scene(in_scene("What a nice cart"), "none"));
}

#[test]
#[rustfmt::skip]
fn another_aim_keeps_its_feasibility_and_strength_though_it_hurts_nobody() {
    check("I bind my arm", "heal ordinary - 0.9 0 0.6", "heal harmless - 0.9 0 0.6");
    check("I raise my sword", "protect harmless blade 0.8 0.1 0.5", "protect harmless - 0.8 0 0.5");
    check("I kick dust up", "hinder ordinary blunt 0.9 0.2 0.7", "hinder sound blunt 0.9 0.2 0.7");
}

#[test]
#[rustfmt::skip]
fn another_aim_gains_nothing_by_a_weakness_and_does_no_harm_that_is_shrugged_off() {
    check("I wave my torch", "hinder weakness fire 0.9 0 0.7", "hinder harmless - 0.9 0 0.7");
    check("I shout 'look!'", "hinder ordinary words 0.9 0.4 0.5", "hinder harmless - 0.9 0 0.5");
}

#[test]
#[rustfmt::skip]
fn an_attack_has_no_strength_and_what_has_no_aim_does_nothing() {
    check("I kick it", "attack ordinary blunt 0.9 0.5 0.8", "attack sound blunt 0.9 0.5 0");
    check("It is hot today", "none weakness fire 1 1 1", "none harmless - 0 0 0");
    check("heal heal heal", "heal nonsense fire 1 1 1", "none nonsense - 0 0 0");
}

#[test]
fn another_aim_cannot_be_served_without_the_means() {
    for finding in ["missing_item", "no_magic", "far_fetched"] {
        let answer = json!({ "aim": "heal", "finding": finding, "feasibility": 0.9, "potential_damage": 0.5 });
        let judgement = assessed(&case("I mend my leg").into(), answer).judgement;
        assert_eq!(json!(judgement.finding)["kind"], finding);
        assert_eq!(numbers(&judgement), "0 0");
    }
}

#[test]
#[rustfmt::skip]
fn a_repeated_or_padded_aim_has_half_its_strength() {
    check("I stamp on its roots", "hinder ordinary - 0.9 0 0.6", "hinder repeat - 0.9 0 0.3");
    check("I duck, banana tuba", "protect padded - 0.9 0 0.6", "protect padded - 0.9 0 0.3");
}

#[test]
fn terms_mean_nothing_to_an_enemy_that_words_cannot_reach() {
    let answer =
        json!({ "aim": "parley", "feasibility": 1, "potential_damage": 0, "strength": 0.8 });
    let mut attempt = Attempt::from(case("Let us pass, and we will pay"));
    let unheard = assessed(&attempt, answer.clone());
    assert_eq!(json!(unheard.judgement.finding)["kind"], "immune");
    assert_eq!(unheard.strength, Decimal::ZERO);

    attempt.case.enemy.immune_to.clear();
    assert_eq!(assessed(&attempt, answer).strength, Decimal::new(8, 1));
}
