use std::sync::Arc;

use wordlight_game::{Choice, EventKind, Game, Mode, Recruit, Refusal, Scene, Setup};
use wordlight_rules::{Ruleset, Stat};
use wordlight_world::{MIN_CELLS, World};

use crate::table::{MIGHTY, Table, WORLD, book, setup};

fn is_defeat(event: &EventKind) -> bool {
    matches!(event, EventKind::Defeated { .. })
}

fn is_duel(event: &EventKind) -> bool {
    matches!(event, EventKind::DuelBegan { .. })
}

#[test]
fn the_objectives_step_leads_through_four_ever_farther_lairs_to_the_finale() {
    let mut table = Table::campaign(MIGHTY);
    table.play_until(95, |event| *event == EventKind::Finished { won: true });

    let lairs = table.events.iter().filter_map(|event| match event.kind {
        EventKind::LairFound { cell } => Some(table.game.route(cell).unwrap().to.cr),
        _ => None,
    });
    let dangers: Vec<_> = lairs.collect();
    assert!(
        dangers.len() == 4 && dangers.is_sorted_by(|a, b| a < b),
        "{dangers:?}"
    );
    let view = table.game.view();
    assert!(matches!(view.scene, Scene::Finale { won: true, .. }));
    assert_eq!(
        (view.figures.duels_won, view.figures.best_strikes.len()),
        (4, 3)
    );
    assert_eq!(
        (view.figures.favourite_words, view.figures.phrases_mastered),
        (vec!["smite".to_owned()], vec!["secret 5".to_owned()])
    );
    assert_eq!(table.try_send(Choice::Explore), Err(Refusal::Over));
}

#[test]
fn the_smallest_world_holds_a_whole_campaign() {
    let world = Arc::new(World::generate(9, MIN_CELLS, &Ruleset::default()).unwrap());
    let game = Game::new(book(MIGHTY), Some(world), setup(Mode::Campaign)).unwrap();
    let mut table = Table {
        game,
        commands: Vec::new(),
        events: Vec::new(),
    };
    table.play_until(95, |event| *event == EventKind::Finished { won: true });
    assert_eq!(table.game.figures().duels_won, 4);
}

#[test]
fn a_steady_okay_wins_the_first_duel_with_what_the_trail_gives() {
    let mut table = Table::campaign(MIGHTY);
    table.play_until(60, |event| matches!(event, EventKind::DuelWon { .. }));
    assert_eq!(table.game.figures().defeats, 0);
}

#[test]
fn a_boss_is_scaled_to_the_party_and_brings_a_minion() {
    let mut table = Table::campaign(&format!("{MIGHTY}[lairs.thorn-den.fork]\nsign = 0"));
    table.play_until(95, |event| matches!(event, EventKind::LairFound { .. }));
    table.play_until(95, |event| matches!(event, EventKind::SkirmishBegan { .. }));
    let view = table.game.view();
    let Scene::Skirmish(fight) = view.scene else {
        panic!()
    };
    let (bear, cr) = (
        book("").stat_block("Dire Bear").unwrap(),
        view.party[0].level + 2,
    );
    assert_eq!(
        (fight.foes.len(), fight.foes[0].cr, fight.foes[0].max_hp),
        (2, cr.into(), bear.hp * cr / 3)
    );
    assert!(fight.foes[0].attack > bear.strength);
}

#[test]
fn a_defeat_costs_coin_and_ground_unless_it_is_practice() {
    for practice in [false, true] {
        let file = "[campaign]\nstarting_coin = 100\nchapters = ['throne']";
        let mut table = Table::new(
            book(file),
            Setup {
                practice,
                ..setup(Mode::Campaign)
            },
        );
        let coin_lost = if practice { 0 } else { 25 };
        assert_eq!(
            table.play_until(0, is_defeat),
            EventKind::Defeated {
                coin_lost,
                in_duel: false
            }
        );
        assert_eq!(table.map().here.cell == WORLD.city().cell.0, !practice);
        let view = table.game.view();
        assert_eq!(
            (view.coin, view.party[0].hp),
            (100 - coin_lost, view.party[0].max_hp)
        );
        assert_eq!(view.party[0].conditions[0].name, "Resolve");
    }
}

#[test]
fn a_lost_duel_is_retried_without_its_skirmish_and_the_second_loss_offers_the_assist() {
    let mut table = Table::campaign(MIGHTY);
    table.play_until(30, is_defeat);
    assert_eq!(table.map().rematch.unwrap().assist_offer, None);
    assert_eq!(
        table.try_send(Choice::SetAssist { on: true }),
        Err(Refusal::AssistNotOffered(2))
    );

    let events = table.send(Choice::RetryDuel);
    assert!(
        matches!(
            events[..],
            [EventKind::Travelled { .. }, EventKind::DuelBegan { .. }]
        ),
        "{events:?}"
    );
    table.play_until(30, is_defeat);
    assert!(table.map().rematch.unwrap().assist_offer.is_some());

    table.send(Choice::SetAssist { on: true });
    table.play_until(30, is_duel);
    let Scene::Duel(duel) = table.game.view().scene else {
        panic!()
    };
    assert!(duel.assist.is_some() && duel.boss_max_hp < 700.into());
    // With the assist, even speech that never reaches Okay gets through.
    table.play_until(30, |event| matches!(event, EventKind::DuelWon { .. }));
    let figures = table.game.figures();
    assert_eq!((figures.defeats, figures.assisted_duels), (2, 1));
}

#[test]
fn travel_lights_its_path_and_refuses_what_cannot_be_reached() {
    let mut table = Table::campaign("");
    assert_eq!(table.try_send(Choice::Explore), Err(Refusal::SafeGround));
    assert_eq!(
        table.try_send(Choice::Travel { cell: u32::MAX }),
        Err(Refusal::Unreachable)
    );
    let far = WORLD
        .reachable()
        .max_by_key(|&cell| WORLD.distance_from_city(cell))
        .unwrap()
        .0;
    let route = table.game.route(far).unwrap();
    assert!(route.to.warning.is_some() && !table.map().lit.contains(&far));
    assert_eq!(
        table.send(Choice::Travel { cell: far }),
        [EventKind::Travelled {
            path: route.path.clone()
        }]
    );
    assert!(route.path.iter().all(|cell| table.map().lit.contains(cell)));
}

#[test]
fn gear_that_is_bought_reaches_the_judge_and_can_be_sold_again() {
    let mut table = Table::campaign("[campaign]\nstarting_coin = 300\n[items.bow]\nprice = 200");
    let (bow, attack) = (|| "bow".to_owned(), table.game.view().party[0].attack);
    assert_eq!(
        table.try_send(Choice::Buy {
            item: "plate".into(),
            hero: None
        }),
        Err(Refusal::NotForSale)
    );
    table.send(Choice::Buy {
        item: bow(),
        hero: Some(0),
    });
    assert_eq!(
        (table.game.view().coin, table.game.view().party[0].attack),
        (100, attack + 2)
    );

    let mut away = Table {
        game: table.game.clone(),
        commands: Vec::new(),
        events: Vec::new(),
    };
    away.play_until(50, |event| matches!(event, EventKind::SkirmishBegan { .. }));
    assert!(away.game.situation(0).unwrap().items.contains(&bow()));

    table.send(Choice::Unequip {
        item: bow(),
        hero: 0,
    });
    assert_eq!(
        table.send(Choice::Sell { item: bow() }),
        [EventKind::Sold {
            item: bow(),
            price: 80
        }]
    );
    assert_eq!(
        table.try_send(Choice::Buy {
            item: bow(),
            hero: None
        }),
        Err(Refusal::TooDear {
            price: 200,
            coin: 180
        })
    );
}

#[test]
fn an_inn_takes_what_the_party_has_and_a_level_is_spent_once() {
    let mut table = Table::campaign("[campaign]\ninn_price = 100000\nrecovery = 0");
    table.play_until(30, |event| matches!(event, EventKind::LevelGained { .. }));
    table.go_to_city();
    let before = table.game.view();
    assert_eq!(
        table.send(Choice::Rest)[0],
        EventKind::Rested { price: before.coin }
    );
    assert_eq!(table.try_send(Choice::Rest), Err(Refusal::Rested));

    let train = Choice::Train {
        hero: 0,
        stat: Stat::Focus,
    };
    let levels = before.party[0].unspent_levels;
    (0..levels).for_each(|_| drop(table.send(train.clone())));
    assert_eq!(
        table.game.view().party[0].focus,
        before.party[0].focus + 30 * levels
    );
    assert_eq!(
        table.try_send(train),
        Err(Refusal::NoLevelToSpend("Ada".into()))
    );
}

#[test]
fn a_bad_party_is_refused() {
    let hero = |name: &str, class: &str| Recruit {
        name: name.into(),
        class: class.into(),
    };
    let known = "brawler, poet, warden".into();
    for (heroes, refusal) in [
        (vec![], Refusal::PartySize),
        (vec![hero("A", "poet"); 5], Refusal::PartySize),
        (vec![hero(" ", "poet")], Refusal::HeroName),
        (vec![hero("A\nB", "poet")], Refusal::HeroName),
        (vec![hero("A", "poet"); 2], Refusal::SameName("A".into())),
        (
            vec![hero("A", "bard")],
            Refusal::UnknownClass {
                class: "bard".into(),
                known,
            },
        ),
    ] {
        let setup = Setup {
            heroes,
            ..setup(Mode::Campaign)
        };
        assert_eq!(
            Game::new(Arc::default(), Some(Arc::clone(&WORLD)), setup).err(),
            Some(refusal)
        );
    }
}

#[test]
fn a_host_that_knows_only_commands_and_one_sentence_still_finishes() {
    let mut table = Table::campaign("");
    for _ in 0..5_000 {
        let Some(command) = table.obvious(90) else {
            break;
        };
        table.send(command);
    }
    assert_eq!(table.game.won(), Some(true));
    assert!(table.game.figures().defeats > 0);
}
