//! Each true form's rule, with a host that deals the same hand for ever.

use wordlight_game::{Choice, DuelView, EventKind, Mode, Rulebook, Scene, SpeechReport};

use crate::table::{MIGHTY, Table, book, setup, speak};

/// At the start of the first lair's duel, where that lair has these keys.
fn duel_under(keys: &str) -> Table {
    let mut table = Table::campaign(&format!("{MIGHTY}[lairs.thorn-den]\n{keys}"));
    table.play_until(95, |event| matches!(event, EventKind::DuelBegan { .. }));
    table
}

fn view(table: &Table) -> DuelView {
    let Scene::Duel(duel) = table.game.view().scene else {
        panic!("no duel")
    };
    *duel
}

fn offered(table: &Table) -> Vec<i64> {
    view(table).hand.iter().map(|card| card.id).collect()
}

fn play(table: &mut Table, card: i64) -> SpeechReport {
    if view(table)
        .hand
        .iter()
        .any(|it| it.id == card && it.needs_study)
    {
        table.send(Choice::Study { card });
    }
    let EventKind::Spoke(report) = table.send(speak(card, 95)).remove(0) else {
        panic!("nothing was spoken")
    };
    *report
}

#[test]
fn an_echo_is_free_but_is_not_remembering() {
    let mut table = duel_under("");
    assert_eq!(view(&table).rule.unwrap().badge.name, "Listen and repeat");
    assert!(view(&table).hand.iter().all(|card| card.echo.is_none()));
    assert!(!play(&mut table, 1).echoed);

    let [card] = &view(&table).hand[..] else {
        panic!("the boss picks one card")
    };
    assert_eq!(card.echo.as_ref().unwrap().answer, "secret 6");
    assert!(!card.needs_study && !card.revealed);
    let report = play(&mut table, 6);
    assert!(report.echoed && report.breakdown.reveal_term.is_zero());
    assert_eq!(offered(&table), [1, 2, 3, 4, 5]);

    play(&mut table, 2);
    assert!(offered(&table) == [5] && table.game.may_hear(5));
    play(&mut table, 5);
    assert!(play(&mut table, 5).echoed, "it was heard a moment ago");
    assert_eq!(
        table.game.figures().phrases_mastered,
        ["secret 1", "secret 2"]
    );
}

#[test]
fn no_card_is_offered_twice_until_all_have_been_played() {
    let mut table = duel_under("duel = 'no_repeats'");
    for card in 1..=6 {
        assert_eq!(offered(&table), Vec::from_iter(card..=6));
        play(&mut table, card);
    }
    assert_eq!(offered(&table), [1, 2, 3, 4, 5, 6]);
    play(&mut table, 3);
    assert_eq!(offered(&table), [1, 2, 4, 5, 6]);
}

#[test]
fn hunger_eats_the_easiest_card_at_each_quarter_of_its_health() {
    let mut table = duel_under("duel = 'hunger'\nduel_cards_eaten = 3");
    let mut easiest = Vec::new();
    while let Scene::Duel(duel) = table.game.view().scene {
        assert_eq!(duel.hand.len() + duel.cards_eaten, 6);
        easiest.push(duel.hand[0].id);
        play(&mut table, 5);
    }
    // Each attack deals 88 of 700.
    assert_eq!(easiest, [1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4]);
}

#[test]
fn no_rule_is_shown_where_none_is_in_force() {
    let mode = Mode::QuickDuel {
        special_items: false,
        assist: false,
    };
    let quick = Table::new(book(""), setup(mode));
    for mut table in [
        quick,
        duel_under("duel = 'plain'"),
        duel_under("duel = 'theme'"),
    ] {
        play(&mut table, 5);
        assert!(view(&table).rule.is_none());
        assert_eq!(offered(&table).len(), 6);
    }
}

#[test]
fn a_designer_words_the_challenge_and_is_held_to_the_limits() {
    let table = duel_under("challenge = 'Say it like a bear.'");
    assert_eq!(view(&table).rule.unwrap().story, "Say it like a bear.");
    for file in ["[lairs.thorn-den]\nduel = 'hunger'", "[daily]\nboss_hp = 0"] {
        assert!(Rulebook::from_toml(file).0.is_none(), "{file}");
    }
}
