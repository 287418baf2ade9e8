//! A data set of learners' sentences, split between fitting and measuring.

use std::path::PathBuf;

use wordlight_judge::Sentence;

use crate::input::jsonl;

const HELD_OUT_EVERY: usize = 5;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Sentences {
    /// Every line
    All,
    /// Those that `fit grammar` uses
    Fitted,
    /// The first of every five lines that name no enemy, which `fit grammar` leaves out
    HeldOut,
}

pub fn read(files: &[PathBuf], wanted: Sentences) -> anyhow::Result<Vec<Sentence>> {
    let mut sentences = Vec::new();
    for file in files {
        for (index, sentence) in jsonl::read_all::<Sentence>(file)?.into_iter().enumerate() {
            let is_held_out = sentence.enemy.is_none() && index % HELD_OUT_EVERY == 0;
            if wanted == Sentences::All || is_held_out == (wanted == Sentences::HeldOut) {
                sentences.push(sentence);
            }
        }
    }
    Ok(sentences)
}
