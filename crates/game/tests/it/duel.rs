use std::sync::Arc;

use wordlight_game::{Choice, Command, DuelView, EventKind, Mode, Refusal, Scene, SpeechReport};
use wordlight_rules::Decimal;

use crate::table::{Table, hand, setup, speak};

fn quick_duel(special_items: bool) -> Table {
    Table::new(
        Arc::default(),
        setup(Mode::QuickDuel {
            special_items,
            assist: false,
        }),
    )
}

fn view(table: &Table) -> DuelView {
    let Scene::Duel(duel) = table.game.view().scene else {
        panic!("no duel")
    };
    *duel
}

fn spoken(table: &mut Table, command: Command) -> SpeechReport {
    let EventKind::Spoke(report) = table.send(command).remove(0) else {
        panic!("nothing was spoken")
    };
    *report
}

#[test]
fn turns_alternate_and_deal_what_the_card_promised() {
    let mut table = quick_duel(false);
    let promised: Vec<_> = view(&table).hand[4]
        .outlook
        .iter()
        .map(|outlook| outlook.damage)
        .collect();
    assert_eq!(promised, [88, 76, 68, 40].map(Decimal::from));
    assert_eq!(spoken(&mut table, speak(5, 95)).boss_hp, 612.into());
    table.send(Choice::Reveal { card: 5 });
    assert_eq!(
        spoken(&mut table, speak(5, 95)).player_hp,
        Decimal::new(925, 1)
    );
    assert!(!view(&table).hand[4].revealed);
}

#[test]
fn an_answer_stays_out_of_the_view_until_it_is_revealed() {
    let mut table = quick_duel(false);
    let shows_an_answer = |table: &Table| {
        serde_json::to_string(&table.game.view())
            .unwrap()
            .contains("secret")
    };
    table.send(Choice::Study { card: 6 });
    assert!(!shows_an_answer(&table) && !table.game.may_hear(2));
    table.send(Choice::Reveal { card: 2 });
    assert!(shows_an_answer(&table) && table.game.may_hear(2));
}

#[test]
fn a_new_card_is_taught_for_free_before_it_is_tested() {
    let mut table = quick_duel(false);
    assert_eq!(table.try_send(speak(6, 95)), Err(Refusal::NotStudied));
    assert_eq!(
        table.try_send(Choice::Study { card: 5 }),
        Err(Refusal::NotNew)
    );
    let taught = EventKind::CardTaught {
        card: 6,
        answer: "secret 6".into(),
        romanisation: Some("secret reading 6".into()),
    };
    assert_eq!(table.send(Choice::Study { card: 6 }), [taught]);
    assert_eq!(spoken(&mut table, speak(6, 95)).breakdown.damage, 88.into());
}

#[test]
fn typed_turns_are_labelled_and_stay_out_of_the_speech_figures() {
    let mut table = quick_duel(false);
    table.send(speak(1, 70));
    assert!(
        spoken(
            &mut table,
            Command::Speak {
                card: 2,
                score: 100.into(),
                typed: true
            }
        )
        .typed
    );
    assert!(table.events.last().unwrap().text.starts_with("Typed"));
    let figures = table.game.figures();
    assert_eq!(
        (
            figures.spoken_cards,
            figures.typed_cards,
            figures.mean_speech_score
        ),
        (1, 1, Some(70.into()))
    );
    assert!(figures.phrases_mastered.is_empty());
}

#[test]
fn a_steady_okay_needs_special_items() {
    for special in [false, true] {
        let end =
            quick_duel(special).play_until(65, |event| matches!(event, EventKind::Finished { .. }));
        assert_eq!(end, EventKind::Finished { won: special });
    }
}

#[test]
fn bad_cards_and_scores_are_refused() {
    let mut table = quick_duel(false);
    assert_eq!(table.try_send(speak(1, 101)), Err(Refusal::ScoreRange));
    assert_eq!(table.try_send(speak(9, 80)), Err(Refusal::NoSuchCard));
    assert_eq!(table.try_send(hand()), Err(Refusal::AlreadyDealt));
    table.game.apply(&speak(1, 80)).unwrap();
    assert_eq!(
        table.try_send(Command::Deal(Vec::new())),
        Err(Refusal::BadHand)
    );
}
