//! What a player is told before a turn is what the turn does.

use wordlight_rules::{Decimal, Finding, Harm};

use super::{Arena, judged, strike};
use crate::facts::Event;
use crate::{Choice, Command, Tip};

#[test]
fn a_stagger_is_promised_exactly_when_defending_brings_one() {
    for (class, victim, tip) in [
        ("brawler", 0, Tip::Defend),
        ("brawler", 1, Tip::OutOfCover(1)),
        ("warden", 1, Tip::Defend),
    ] {
        let mut arena = Arena::with(&[class, "poet"], &["Possessed Villager"]);
        arena.0.state.run.tally.written_actions = 1;
        arena.wind_up(victim);
        let fight = arena.fight().clone();
        assert_eq!(arena.0.tip(&fight), Some(tip));
        let is_promised = !arena.0.staggered_by_defending(&fight).is_empty();
        assert_eq!(is_promised, tip == Tip::Defend);

        arena.send(Choice::Defend);
        let told = arena.send(strike("zzz", judged(Harm::Blunt, 0, Finding::Sound)));
        let came = told.iter().any(|line| line.contains("Staggered"));
        assert_eq!(came, is_promised, "{class}: {told:?}");
    }
}

#[test]
fn a_drafts_bonus_is_the_one_that_its_strike_gets() {
    let mut arena = Arena::new(&["Possessed Villager"]);
    arena.send(Command::OfferWords(vec!["bread".into()]));
    let text = "I hurl stale bread hard";
    let draft = arena.0.preview(text).unwrap();
    assert_eq!(draft.bonus, draft.creativity + Decimal::new(5, 1));

    let events = arena
        .0
        .apply(&strike(text, judged(Harm::Blunt, 50, Finding::Sound)));
    let Event::Struck(report) = events.unwrap().remove(0) else {
        panic!()
    };
    let from_items: Decimal = report
        .breakdown
        .bonuses
        .iter()
        .map(|bonus| bonus.multiplier)
        .sum();
    assert_eq!(
        draft.bonus,
        report.breakdown.creativity_multiplier + from_items
    );
}
