use wordlight_rules::{Finding, Harm};

use super::{Arena, judged, strike};
use crate::Choice;
use crate::facts::Journal;

impl Arena {
    fn write(&mut self, text: &str) {
        self.send(strike(text, judged(Harm::Blunt, 0, Finding::Harmless)));
    }

    fn own_actions(&self) -> Vec<String> {
        self.0.own_actions(self.0.skirmish().unwrap())
    }
}

#[test]
fn each_hero_has_a_history_of_their_own() {
    let mut arena = Arena::with(&["plain", "plain"], &["Bandit"]);
    arena.write("Ada kicks");
    assert!(arena.own_actions().is_empty());
    arena.send(Choice::Defend);
    arena.write("Ada bites");
    arena.write("Bo shoves");
    assert_eq!(arena.own_actions(), ["Ada kicks", "Ada bites"]);
    arena.send(Choice::Defend);
    assert_eq!(arena.own_actions(), ["Bo shoves"]);
}

#[test]
fn a_history_outlasts_the_lines_that_are_shown() {
    let mut arena = Arena::with(&["plain", "plain"], &["Bandit"]);
    arena.fight().foes[0].stats.attack = 0;
    arena.write("first");
    for _ in 0..Journal::SHOWN + 1 {
        arena.send(Choice::Defend);
    }
    assert_eq!(arena.own_actions(), ["first"]);
}

#[test]
fn an_action_whose_writer_was_not_saved_belongs_only_to_a_lone_hero() {
    for (classes, expected) in [
        (&["plain"][..], &["old", "new", "new"][..]),
        (&["plain", "plain"], &["new"]),
    ] {
        let mut arena = Arena::with(classes, &["Bandit"]);
        arena.fight().history.push("old".into());
        arena.write("new");
        arena.write("new");
        assert_eq!(arena.own_actions(), expected);
    }
}
