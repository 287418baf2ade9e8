//! A written action before it is judged: whether it is allowed, and what its words are worth.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use utoipa::ToSchema;
use wordlight_rules::{Decimal, Harm, Ruleset, Stat, StrikeInput, WordReport, WordStatus};

use super::sum::mean_luck;
use super::{Foe, Skirmish};
use crate::refusal::require;
use crate::turn::Run;
use crate::{MAX_FOCUS, Refusal, Rulebook};

/// One grapheme can hold any number of accents, so Focus alone does not bound an action.
const MAX_ACTION_BYTES: usize = 16 * MAX_FOCUS as usize;
const MAX_DUE_WORDS: usize = 8;

/// All that a judge may know about an action, apart from its text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Situation {
    /// The language that the action is written in.
    pub lang: String,
    /// The hero's class.
    pub class: String,
    /// The hero's gear, in plain English nouns.
    pub items: Vec<String>,
    /// The kind of enemy.
    pub enemy: String,
    /// The enemy, in a sentence.
    pub description: String,
    /// What hurts it badly.
    pub weak_to: Vec<Harm>,
    /// What cannot hurt it.
    pub immune_to: Vec<Harm>,
    /// The party's earlier actions in this fight, oldest first.
    pub history: Vec<String>,
}

/// An action that is still being written.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Draft {
    /// Its length in graphemes.
    pub length: usize,
    /// The most that the acting hero may write.
    pub focus: u32,
    /// Its words.
    pub words: WordMarks,
    /// The share of its damage that they would add or take away.
    pub creativity: Decimal,
}

/// An action cut into pieces for display.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct WordMarks {
    /// The pieces, which join to make the action.
    pub pieces: Vec<Piece>,
    /// New words.
    pub new: u32,
    /// Uses of worn-out words.
    pub worn: u32,
    /// Due words from the deck.
    pub deck: u32,
}

/// A word, or what lies between words.
#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Piece {
    /// Its text, as written.
    pub text: String,
    /// What it is worth.
    pub mark: WordMark,
}

/// What a piece of an action is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ActionWordMark)]
pub enum WordMark {
    /// Spaces, punctuation and function words.
    Plain,
    /// New to this fight.
    New,
    /// Used before, but not worn out.
    Used,
    /// Overused.
    Worn,
    /// A due word from the deck.
    Deck,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct DueWord {
    pub shown: String,
    /// Folded as an action's words are. One Thai word may be cut into several.
    parts: Vec<String>,
}

impl DueWord {
    pub fn is_in(&self, report: &WordReport) -> bool {
        let mut runs = report.words.windows(self.parts.len().max(1));
        runs.any(|run| run.iter().map(|word| &word.word).eq(&self.parts))
    }
}

impl Skirmish {
    pub fn target(&self, index: usize) -> Result<&Foe, Refusal> {
        self.foes
            .get(index)
            .filter(|foe| foe.is_standing())
            .ok_or(Refusal::NoSuchTarget)
    }

    pub fn situation(
        &self,
        book: &Rulebook,
        run: &Run,
        target: usize,
    ) -> Result<Situation, Refusal> {
        let (hero, foe) = (run.party.hero(self.acting)?, self.target(target)?);
        Ok(Situation {
            lang: run.setup.lang.clone(),
            class: hero.class.name.clone(),
            items: book
                .content
                .items_of(&hero.gear)
                .map(|item| item.noun())
                .collect(),
            enemy: foe.kind.clone(),
            description: foe.page.description.clone(),
            weak_to: foe.page.weak_to.clone(),
            immune_to: foe.page.immune_to.clone(),
            history: self.history.clone(),
        })
    }

    pub fn check_text(&self, book: &Rulebook, run: &Run, text: &str) -> Result<(), Refusal> {
        let (length, focus) = self.measure(book, run, text)?;
        require(length > 0, Refusal::EmptyAction)?;
        require(
            length <= focus as usize,
            Refusal::OverFocus { length, focus },
        )
    }

    pub fn preview(&self, book: &Rulebook, run: &Run, text: &str) -> Result<Draft, Refusal> {
        let (length, focus) = self.measure(book, run, text)?;
        let words = self.mark_words(text, &book.rules.read_words(&self.words, text));
        let strike = book.rules.strike(&StrikeInput {
            new_words: words.new,
            overused_words: words.worn,
            random_factor: mean_luck(&book.rules),
            ..StrikeInput::default()
        })?;
        Ok(Draft {
            length,
            focus,
            words,
            creativity: strike.creativity_multiplier,
        })
    }

    /// An action's length, and the acting hero's Focus.
    fn measure(&self, book: &Rulebook, run: &Run, text: &str) -> Result<(usize, u32), Refusal> {
        let focus = run
            .party
            .hero(self.acting)?
            .stat(Stat::Focus, &book.content);
        require(
            text.len() <= MAX_ACTION_BYTES,
            Refusal::OversizedAction { focus },
        )?;
        Ok((text.trim().graphemes(true).count(), focus))
    }

    pub(super) fn offer_words(&mut self, rules: &Ruleset, words: &[String]) -> Result<(), Refusal> {
        require(self.due_words.is_none(), Refusal::AlreadyDealt)?;
        let due = |shown: &String| {
            let parts = rules
                .read_words(&self.words, shown)
                .words
                .into_iter()
                .map(|word| word.word);
            DueWord {
                shown: shown.clone(),
                parts: parts.collect(),
            }
        };
        let usable = words.iter().map(due).filter(|word| !word.parts.is_empty());
        self.due_words = Some(usable.take(MAX_DUE_WORDS).collect());
        Ok(())
    }

    pub(super) fn mark_words(&self, text: &str, report: &WordReport) -> WordMarks {
        let due: Vec<_> = self
            .due_words
            .iter()
            .flatten()
            .filter(|due| due.is_in(report))
            .collect();
        let mut pieces = Vec::new();
        let mut done = 0;
        let mut cut = |end: usize, mark| {
            if let Some(text) = text.get(done..end).filter(|text| !text.is_empty()) {
                pieces.push(Piece {
                    text: text.to_owned(),
                    mark,
                });
                done = end;
            }
        };
        for word in &report.words {
            let mark = match word.status {
                WordStatus::Overused => WordMark::Worn,
                _ if due.iter().any(|due| due.parts.contains(&word.word)) => WordMark::Deck,
                WordStatus::New => WordMark::New,
                WordStatus::Used => WordMark::Used,
                WordStatus::Ignored => continue,
            };
            cut(word.bytes.start, WordMark::Plain);
            cut(word.bytes.end, mark);
        }
        cut(text.len(), WordMark::Plain);
        let [new, worn, deck] =
            [report.new.len(), report.overused.len(), due.len()].map(|n| n as u32);
        WordMarks {
            pieces,
            new,
            worn,
            deck,
        }
    }
}
