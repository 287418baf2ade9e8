//! Figures about a learner's progress, for them and for their teacher.

use std::collections::HashSet;

use rust_decimal::prelude::ToPrimitive;
use wordlight_decks::Standing;
use wordlight_rules::Ruleset;
use wordlight_store::{DeckRow, ReadTransaction, StudiedCard};

use super::hands;
use crate::error::Result;

use crate::wire::learners::{PhraseProgress, Progress, Standings};

const DAY: i64 = 86_400;
const FORECAST_DAYS: usize = 14;
/// The length of a list of phrases, and of a drill.
const LISTED: usize = 8;

/// `utc_offset` is the learner's time zone, in seconds east.
pub fn of_deck(
    db: &ReadTransaction,
    rules: &Ruleset,
    profile: i64,
    row: DeckRow,
    now: i64,
    utc_offset: i64,
) -> Result<Progress> {
    let deck = row.id.as_str();
    let met = db.met_cards(profile, deck)?;
    let count = |standing| {
        met.iter()
            .filter(|card| card.standing(now) == standing)
            .count()
    };
    let due = hands::due(met.clone(), now);
    let days = db.day_tallies(profile, deck, utc_offset)?;
    Ok(Progress {
        standings: Standings {
            new: (row.cards as usize).saturating_sub(met.len()),
            weak: count(Standing::Weak),
            due: count(Standing::Due),
            learning: count(Standing::Learning),
            mastered: count(Standing::Mastered),
        },
        days: days.into_iter().map(Into::into).collect(),
        forecast: forecast(&met, now, utc_offset),
        due: of_cards(db, profile, due.into_iter().take(LISTED), now)?,
        weakest: weakest(db, rules, profile, &met, now)?,
        deck: row.into(),
    })
}

/// The cards for a drill: the weakest, then the due, then those met last, and only then new ones.
pub fn drill(
    db: &ReadTransaction,
    rules: &Ruleset,
    profile: i64,
    deck: &str,
    now: i64,
) -> Result<Vec<PhraseProgress>> {
    let mut met = db.met_cards(profile, deck)?;
    let mut drill = weakest(db, rules, profile, &met, now)?;
    let due = hands::due(met.clone(), now);
    met.retain(|card| card.standing(now) != Standing::Mastered);
    met.sort_by_key(|card| std::cmp::Reverse(card.memory.map(|memory| memory.reviewed_at)));
    let mut chosen: HashSet<_> = drill.iter().map(|phrase| phrase.id).collect();
    let others = [due, met, hands::next_new(db, profile, deck)?]
        .into_iter()
        .flatten()
        .filter(|card| chosen.insert(card.id))
        .take(LISTED - drill.len());
    drill.extend(of_cards(db, profile, others, now)?);
    Ok(drill)
}

/// A card with the tally of its reviews.
pub fn of_card(
    db: &ReadTransaction,
    profile: i64,
    studied: StudiedCard,
    now: i64,
) -> Result<PhraseProgress> {
    let tally = db.phrase_tally(profile, studied.id)?;
    Ok(PhraseProgress {
        id: studied.id,
        standing: studied.standing(now),
        card: studied.card,
        reviews: tally.reviews,
        misses: tally.misses,
        reveals: tally.reveals,
        typed: tally.typed,
        mean_score: tally.mean_score,
    })
}

fn of_cards(
    db: &ReadTransaction,
    profile: i64,
    cards: impl IntoIterator<Item = StudiedCard>,
    now: i64,
) -> Result<Vec<PhraseProgress>> {
    let progress = |card| of_card(db, profile, card, now);
    cards.into_iter().map(progress).collect()
}

/// The phrases that have been missed, or that average less than good.
///
/// Those missed last time lead, then those missed most often, then the lowest scores.
fn weakest(
    db: &ReadTransaction,
    rules: &Ruleset,
    profile: i64,
    met: &[StudiedCard],
    now: i64,
) -> Result<Vec<PhraseProgress>> {
    let unmastered = met
        .iter()
        .filter(|card| card.standing(now) != Standing::Mastered);
    let mut phrases = of_cards(db, profile, unmastered.cloned(), now)?;
    let good = rules.duel.ratings.good.to_f64().unwrap_or_default();
    let score = |phrase: &PhraseProgress| phrase.mean_score.unwrap_or(good);
    let miss_rate =
        |phrase: &PhraseProgress| f64::from(phrase.misses) / f64::from(phrase.reviews.max(1));
    phrases.retain(|phrase| {
        phrase.standing == Standing::Weak || phrase.misses > 0 || score(phrase) < good
    });
    phrases.sort_by(|a, b| {
        let is_weak = |phrase: &PhraseProgress| phrase.standing == Standing::Weak;
        (is_weak(b).cmp(&is_weak(a)))
            .then(miss_rate(b).total_cmp(&miss_rate(a)))
            .then(score(a).total_cmp(&score(b)))
    });
    phrases.truncate(LISTED);
    Ok(phrases)
}

fn forecast(met: &[StudiedCard], now: i64, utc_offset: i64) -> Vec<u32> {
    let day = |time: i64| time.saturating_add(utc_offset).div_euclid(DAY);
    let mut counts = vec![0; FORECAST_DAYS];
    for memory in met.iter().filter_map(|card| card.memory) {
        let days_ahead = usize::try_from(day(memory.due_at()) - day(now)).unwrap_or_default();
        if let Some(count) = counts.get_mut(days_ahead) {
            *count += 1;
        }
    }
    counts
}
