//! The run's figures, counted as it goes and shown at its end.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use wordlight_rules::{Decimal, Rating};

use super::lore::Bestiary;
use crate::facts::{Opponent, SpeechReport};

/// No game counts this far, so a save that does is damaged.
pub(crate) const MAX_COUNT: u32 = 1 << 30;
const BEST_STRIKES: usize = 3;
const FAVOURITE_WORDS: usize = 8;

/// What a run has come to so far.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Figures {
    /// Actions written in skirmishes.
    pub written_actions: u32,
    /// Cards said aloud.
    pub spoken_cards: u32,
    /// Cards typed instead. They count in no other figure.
    pub typed_cards: u32,
    /// The mean score of the cards said aloud.
    pub mean_speech_score: Option<Decimal>,
    /// Different words used in actions that worked.
    pub words_used: usize,
    /// The most used of them.
    pub favourite_words: Vec<String>,
    /// The hardest strikes, best first.
    pub best_strikes: Vec<BestStrike>,
    /// Phrases said aloud from memory, and rated Good or better the last time.
    pub phrases_mastered: Vec<String>,
    /// Skirmishes won.
    pub skirmishes_won: u32,
    /// Duels won.
    pub duels_won: u32,
    /// Duels won with the assist.
    pub assisted_duels: u32,
    /// Skirmishes and duels lost.
    pub defeats: u32,
    /// Enemies beaten.
    pub enemies_beaten: u32,
    /// Weaknesses in the bestiary.
    pub weaknesses_found: usize,
    /// Searches made.
    pub cells_explored: u32,
}

/// A strike worth remembering.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BestStrike {
    /// What the player wrote.
    pub action: String,
    /// Who struck.
    pub hero: String,
    /// Who was struck.
    pub enemy: String,
    /// The damage dealt.
    pub damage: u32,
}

/// A [`BestStrike`] as it is kept.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hit {
    pub action: String,
    pub hero: String,
    pub enemy: Opponent,
    pub damage: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tally {
    pub written_actions: u32,
    pub skirmishes_won: u32,
    pub duels_won: u32,
    pub assisted_duels: u32,
    pub defeats: u32,
    pub cells_explored: u32,
    spoken_cards: u32,
    typed_cards: u32,
    speech_total: Decimal,
    words: BTreeMap<String, u32>,
    best_strikes: Vec<Hit>,
    mastered: BTreeSet<String>,
}

impl Tally {
    pub fn count_words(&mut self, words: impl IntoIterator<Item = String>) {
        for word in words {
            *self.words.entry(word).or_default() += 1;
        }
    }

    pub fn count_hit(&mut self, strike: Hit) {
        self.best_strikes.push(strike);
        self.best_strikes
            .sort_by_key(|strike| Reverse(strike.damage));
        self.best_strikes.truncate(BEST_STRIKES);
    }

    pub fn count_card(&mut self, report: &SpeechReport) {
        if report.typed {
            self.typed_cards += 1;
            return;
        }
        self.spoken_cards += 1;
        self.speech_total += report.score;
        // Repeating the boss shows neither that a phrase is known nor that it is not.
        if report.echoed {
            return;
        }
        if !report.revealed && report.breakdown.rating >= Rating::Good {
            self.mastered.insert(report.card.answer.clone());
        } else {
            self.mastered.remove(&report.card.answer);
        }
    }

    /// Whether its counts are small enough to go on counting.
    pub fn is_sound(&self) -> bool {
        let counts = [
            self.written_actions,
            self.skirmishes_won,
            self.duels_won,
            self.assisted_duels,
            self.defeats,
            self.cells_explored,
            self.spoken_cards,
            self.typed_cards,
        ];
        let most_speech = Decimal::ONE_HUNDRED * Decimal::from(self.spoken_cards);
        counts
            .iter()
            .chain(self.words.values())
            .all(|&count| count <= MAX_COUNT)
            && (Decimal::ZERO..=most_speech).contains(&self.speech_total)
    }

    pub fn figures(&self, bestiary: &Bestiary, name: impl Fn(&Opponent) -> String) -> Figures {
        let named = |hit: &Hit| BestStrike {
            action: hit.action.clone(),
            hero: hit.hero.clone(),
            enemy: name(&hit.enemy),
            damage: hit.damage,
        };
        let mut by_use: Vec<_> = self.words.iter().collect();
        by_use.sort_by_key(|&(_, uses)| Reverse(uses));
        let favourites = by_use.into_iter().take(FAVOURITE_WORDS);
        let mean_score = self.speech_total.checked_div(self.spoken_cards.into());
        Figures {
            written_actions: self.written_actions,
            spoken_cards: self.spoken_cards,
            typed_cards: self.typed_cards,
            mean_speech_score: mean_score.map(|mean| mean.round_dp(1)),
            words_used: self.words.len(),
            favourite_words: favourites.map(|(word, _)| word.clone()).collect(),
            best_strikes: self.best_strikes.iter().map(named).collect(),
            phrases_mastered: self.mastered.iter().cloned().collect(),
            skirmishes_won: self.skirmishes_won,
            duels_won: self.duels_won,
            assisted_duels: self.assisted_duels,
            defeats: self.defeats,
            enemies_beaten: bestiary.enemies_beaten(),
            weaknesses_found: bestiary.weaknesses_found(),
            cells_explored: self.cells_explored,
        }
    }
}
