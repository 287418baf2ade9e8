//! A data set of rated recordings, split by speaker between fitting and measuring.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::Deserialize;
use wordlight_speech::{Clip, Phrase, Rated};

use crate::input::jsonl;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Speakers {
    /// Everyone's
    All,
    /// Those that `fit scorer` uses
    Fitted,
    /// Every third speaker's, in order of name, which `fit scorer` leaves out
    HeldOut,
}

#[derive(Deserialize)]
struct Line {
    audio: PathBuf,
    text: String,
    lang: String,
    #[serde(default)]
    speaker: String,
    /// From 0 to 10, as are the words'.
    total: Option<f32>,
    #[serde(default)]
    word_accuracy: Vec<f32>,
}

pub fn read(file: &Path, wanted: Speakers) -> anyhow::Result<Vec<Rated>> {
    let mut lines: Vec<Line> = jsonl::read_all(file)?;
    let speakers: BTreeSet<String> = lines.iter().map(|line| line.speaker.clone()).collect();
    let held_out: BTreeSet<&String> = speakers.iter().skip(2).step_by(3).collect();
    lines.retain(|line| {
        wanted == Speakers::All || held_out.contains(&line.speaker) == (wanted == Speakers::HeldOut)
    });
    ensure!(
        !lines.is_empty(),
        "{} has fewer than three speakers, so none is held out",
        file.display()
    );
    let load = |line: Line| {
        let audio = file.with_file_name("").join(line.audio);
        Ok(Rated {
            clip: Clip::open(&audio).with_context(|| audio.display().to_string())?,
            phrase: Phrase {
                text: line.text,
                lang: line.lang,
            },
            total: line.total.map(|total| total * 10.0),
            words: line
                .word_accuracy
                .iter()
                .map(|accuracy| accuracy * 10.0)
                .collect(),
        })
    };
    lines.into_iter().map(load).collect()
}
