//! The balance targets, on samples small enough for a debug build.

use std::sync::Arc;

use wordlight_game::sim::{
    self, CampaignPlan, CampaignSummary, DangerPlan, DuelPlan, Manner, RandomDealer, Skill,
};
use wordlight_rules::{Aim, Ruleset};

const DUELS: DuelPlan = DuelPlan {
    score: 78.0,
    spread: 10.0,
    complexity: 3,
    special_attack: false,
    special_defense: false,
    reveal: 0.0,
    runs: 3000,
    seed: 1,
};

fn play(plan: CampaignPlan) -> CampaignSummary {
    sim::campaigns(&Arc::default(), &plan).unwrap()
}

#[test]
fn the_average_player_finishes_in_good_time_with_any_class() {
    let by_class = ["brawler", "poet", "warden"].map(|class| {
        play(CampaignPlan {
            classes: vec![class.into()],
            ..CampaignPlan::new(Skill::Average, 24, 1)
        })
    });
    for summary in &by_class {
        let targets = [
            summary.win_rate >= 0.9,
            (80.0..=160.0).contains(&summary.written_actions),
            (1.0..=5.0).contains(&summary.defeats_per_run),
            summary
                .skirmish_actions
                .iter()
                .all(|actions| (2..=8).contains(actions)),
            summary.late_skirmish_actions[0] >= 3,
            (summary.mean_score - 78.0).abs() < 2.0,
            summary.enemies_seen.len() == 17,
            (by_class.iter()).all(|other| summary.defeats_per_run <= 1.5 * other.defeats_per_run),
        ];
        assert_eq!(targets, [true; 8], "{by_class:#?}");
    }
    let mean = |rate: fn(&CampaignSummary) -> f64| by_class.iter().map(rate).sum::<f64>() / 3.0;
    assert!(
        (0.4..=0.62).contains(&mean(|it| it.first_try_rate)),
        "{by_class:#?}"
    );
    assert!(mean(|it| it.three_tries_rate) >= 0.95, "{by_class:#?}");
}

#[test]
fn mixed_play_beats_any_one_aim_and_pasting() {
    let defeats = |manner, runs| {
        let plan = CampaignPlan::new(Skill::Average, runs, 5);
        let summary = sim::campaigns_in(manner, &Arc::default(), &plan, RandomDealer::default);
        summary.unwrap().defeats_per_run
    };
    let mixed = defeats(Manner::Mixed, 12);
    assert!(defeats(Manner::Only(Aim::Attack), 12) > mixed);
    let aids = [Aim::Heal, Aim::Protect, Aim::Hinder, Aim::Parley].map(Manner::Only);
    for manner in aids.into_iter().chain([Manner::Paster]) {
        assert!(defeats(manner, 3) > mixed, "{manner:?}");
    }
}

#[test]
fn four_heroes_are_defeated_about_as_often_as_one() {
    let [one, four] = [1, 4].map(|party_size| {
        let plan = CampaignPlan::new(Skill::Average, 12, 6);
        play(CampaignPlan { party_size, ..plan }).defeats_per_run
    });
    assert!((0.5..=2.0).contains(&(four / one)), "{four} against {one}");
}

#[test]
fn the_expert_is_seldom_defeated() {
    let summary = play(CampaignPlan::new(Skill::Expert, 12, 2));
    assert!(
        summary.defeats_per_run <= 1.0 && (summary.mean_score - 92.0).abs() < 2.0,
        "{summary:?}"
    );
}

#[test]
fn the_novice_is_defeated_more_but_finishes_with_the_assist() {
    let summary = play(CampaignPlan::new(Skill::Novice, 24, 3));
    assert!(
        summary.defeats_per_run > 3.0 && summary.win_rate >= 0.7,
        "{summary:?}"
    );
    assert!((summary.mean_score - 62.0).abs() < 2.0, "{summary:?}");
}

#[test]
fn damage_rises_with_distance_for_a_lone_level_3_hero() {
    let book = Arc::default();
    let damage = [0.0, 0.05, 0.15, 0.3, 0.5].map(|distance| {
        let plan = DangerPlan {
            distance,
            level: 3,
            party_size: 1,
            player: Skill::Average,
            runs: 100,
            seed: 4,
        };
        sim::danger(&book, &plan).unwrap().damage_taken
    });
    assert!(damage.is_sorted_by(|a, b| a < b), "{damage:?}");
}

#[test]
fn steady_duels_match_the_rubric_worked_by_hand() {
    let steady = |score, complexity| {
        let summary = sim::duels(
            &Ruleset::default(),
            &DuelPlan {
                score,
                complexity,
                spread: 0.0,
                runs: 10,
                ..DUELS
            },
        )
        .unwrap();
        (summary.win_rate, summary.mean_turns, summary.mean_cards)
    };
    // Eight attacks of 88 pass 700, and ten blows of 10.5 pass 100.
    assert_eq!(steady(95.0, 5), (1.0, 8.0, 15.0));
    assert_eq!(steady(65.0, 5), (0.0, 10.0, 20.0));
}

#[test]
fn a_seed_gives_the_same_result_at_any_thread_count() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| {
            (
                play(CampaignPlan::new(Skill::Expert, 4, 7)),
                sim::duels(&Ruleset::default(), &DUELS).unwrap(),
            )
        })
    };
    assert_eq!(on(1), on(3));
}
