use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use wordlight_game::sim::{self, CampaignPlan, RandomDealer, Skill};
use wordlight_game::{Choice, Command, Game, Mode, Record, Recruit, ReplayError, Setup};
use wordlight_rules::{Decimal, Stat};

use crate::table::{Table, WORLD, hand, setup, speak, strike};

/// Any command, sensible or not.
fn command() -> impl Strategy<Value = Command> {
    let items =
        select(&["torch", "tonic", "bow", "jerkin", "bookmark", "nothing"]).prop_map(String::from);
    (
        0..19,
        items,
        0..5usize,
        0..700u32,
        -1..8i64,
        -10..111i64,
        ".{0,20}",
    )
        .prop_map(|(kind, item, hero, cell, card, percent, text)| {
            let share = Decimal::new(percent, 2);
            let choice = match kind {
                0 => return strike(hero, &text, percent),
                1 => return speak(card, percent),
                2 => return hand(),
                3 => return Command::OfferWords(vec![text]),
                4 => {
                    return Command::Invent {
                        foe: hero,
                        text,
                        feasibility: share,
                        potential_damage: share,
                    };
                }
                5 => Choice::Travel { cell },
                6 => Choice::Buy {
                    item,
                    hero: Some(hero),
                },
                7 => Choice::Sell { item },
                8 => Choice::Equip { item, hero },
                9 => Choice::Unequip { item, hero },
                10 => Choice::Drink { item, hero },
                11 => Choice::Train {
                    hero,
                    stat: Stat::Hp,
                },
                12 => Choice::Study { card },
                13 => Choice::Reveal { card },
                14 => Choice::Defend,
                _ => [
                    Choice::Explore,
                    Choice::EnterLair,
                    Choice::RetryDuel,
                    Choice::Rest,
                    Choice::Flee,
                ][hero]
                    .clone(),
            };
            choice.into()
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..<_>::default() })]

    /// Stray commands are mixed into ordinary play, so that they reach every scene.
    #[test]
    fn a_refusal_changes_nothing_and_whatever_is_accepted_replays(
        seed: u64,
        party_size in 1..=4usize,
        strays in prop::collection::vec(command(), 100),
    ) {
        let classes = ["poet", "warden", "brawler", "poet"].into_iter().take(party_size).enumerate();
        let heroes = classes.map(|(place, class)| Recruit { name: place.to_string(), class: class.into() }).collect();
        let mut table = Table::new(Arc::default(), Setup { seed, heroes, deck_words: true, ..setup(Mode::Campaign) });
        for stray in strays {
            let before = table.game.state().clone();
            if table.try_send(stray).is_err() {
                prop_assert_eq!(table.game.state(), &before);
            }
            table.obvious(80).map(|command| table.send(command));
            prop_assert!(table.game.view().party.iter().all(|hero| hero.hp <= hero.max_hp));
        }
        let replayed = table.game.record(table.commands).replay().unwrap();
        prop_assert_eq!(replayed.state(), table.game.state());
    }
}

#[test]
fn a_game_that_is_stored_after_every_command_plays_the_same() {
    let mut table = Table::campaign("");
    let mut stored = serde_json::to_string(table.game.state()).unwrap();
    table.play_until(90, |event| {
        matches!(event, wordlight_game::EventKind::DuelWon { .. })
    });
    let (book, mut events) = (Arc::default(), Vec::new());
    for command in &table.commands {
        let mut game = Game::resume(
            Arc::clone(&book),
            Some(Arc::clone(&WORLD)),
            serde_json::from_str(&stored).unwrap(),
        );
        events.extend(game.apply(command).unwrap());
        stored = serde_json::to_string(game.state()).unwrap();
    }
    assert_eq!(events, table.events);
}

#[test]
fn a_record_replays_from_json_and_an_altered_one_does_not() {
    let record = sim::record_campaign(
        &Arc::default(),
        &CampaignPlan::new(Skill::Average, 1, 5),
        RandomDealer::default(),
    )
    .unwrap();
    let record: Record = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
    assert_eq!(record.replay().unwrap().won(), Some(true));

    let altered = |alter: fn(&mut Record)| {
        let mut record = record.clone();
        alter(&mut record);
        record.replay().unwrap_err()
    };
    assert_eq!(
        altered(|record| record.outcome.coin += 1),
        ReplayError::Outcome
    );
    assert_eq!(
        altered(|record| record.version = 99),
        ReplayError::Newer(99)
    );
    assert!(matches!(
        altered(|record| record.commands[0] = Choice::Defend.into()),
        ReplayError::Command { number: 1, .. }
    ));
    assert!(matches!(
        altered(|record| record.world = None),
        ReplayError::Setup(_)
    ));
}
