//! Fits the part that tells a wrong word from a right one.

use std::collections::{BTreeMap, HashSet};

use wordlight_fit::{Network, Training};

use super::first_stage::{BATCH, situation};
use super::lesson::Sentence;
use crate::embedded::reader::Decoder;
use crate::embedded::text::{Text, in_characters, overlap};
use crate::{Attempt, JudgeError};

const TRAINING: Training = Training {
    hidden: 32,
    passes: 4,
    rate: 5e-4,
};
/// Sentences that were not written in a fight are read in this many of the others' situations.
const BORROWED_SITUATIONS: usize = 16;

pub(super) fn fit(
    decoder: &mut Decoder,
    sentences: &[Sentence],
    mut progress: impl FnMut(usize),
) -> Result<Network, JudgeError> {
    let mut enemies = HashSet::new();
    let lenders = sentences.iter().filter_map(Sentence::attempt);
    let lenders: Vec<Attempt> = lenders
        .filter(|attempt| enemies.insert(attempt.case.enemy.name.clone()))
        .take(BORROWED_SITUATIONS)
        .collect();
    if lenders.is_empty() {
        return Err(JudgeError::Fit(
            "it needs some sentences with a `hero` and an `enemy`".to_owned(),
        ));
    }
    let mut situations = BTreeMap::<_, (Attempt, Vec<_>)>::new();
    for sentence in sentences
        .iter()
        .filter(|sentence| sentence.mistakes.is_some())
    {
        let attempt = sentence
            .attempt()
            .unwrap_or_else(|| lenders[sentence.text.len() % lenders.len()].clone());
        situations
            .entry(situation(&attempt))
            .or_insert((attempt, Vec::new()))
            .1
            .push(sentence);
    }

    let (mut words, mut is_wrong, mut read) = (Vec::new(), Vec::new(), 0);
    for (attempt, sentences) in situations.values() {
        for batch in sentences.chunks(BATCH) {
            let texts: Vec<_> = batch
                .iter()
                .map(|sentence| Text::new(&sentence.text))
                .collect();
            let summaries = decoder.read_words(attempt, &Vec::from_iter(&texts))?;
            for ((sentence, text), summaries) in batch.iter().zip(&texts).zip(summaries) {
                for (label, summary) in labels(sentence, text).zip(summaries) {
                    if let Some(summary) = summary {
                        is_wrong.push([f32::from(label)]);
                        words.push(summary);
                    }
                }
            }
            read += batch.len();
            progress(read);
        }
    }
    TRAINING
        .fit(&words, &is_wrong)
        .ok_or_else(|| JudgeError::Fit("no sentence has `mistakes`".to_owned()))
}

/// Whether each word is wrong.
fn labels(sentence: &Sentence, text: &Text) -> impl Iterator<Item = bool> {
    let restyled = if sentence.is_opening_restyled() { 2 } else { 0 };
    text.words.iter().enumerate().map(move |(at, word)| {
        let place = in_characters(&sentence.text, &word.written);
        let mut mistakes = sentence.mistakes.iter().flatten();
        at >= restyled && mistakes.any(|mistake| overlap(&place, &(mistake.start..mistake.end)))
    })
}
