//! `wordlight measure scorer`

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, ensure};
use indicatif::ProgressIterator;
use serde::Deserialize;
use wordlight_fit::{mean, median, pearson};
use wordlight_speech::{Clip, EmbeddedScorer, Heard, Phrase, Rated};

use super::Report;
use crate::cli::jsonl;
use crate::cli::output::Format;
use crate::config::ConfigArgs;
use crate::engines::open;
use crate::models::Model;

const PASS_MARK: f64 = 60.0;
const RATED_GOOD: f64 = 70.0;
/// A card of no more words than this is short, and is not cut in half.
const SHORT_WORDS: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// Recordings as JSON Lines: audio, text and lang, and if known speaker, total and word_accuracy
    file: PathBuf,
    /// Whose recordings to use
    #[arg(long, value_enum, default_value_t = Speakers::All)]
    speakers: Speakers,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    config: ConfigArgs,
}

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

pub fn recordings(file: &Path, wanted: Speakers) -> anyhow::Result<Vec<Rated>> {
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

struct Outcome<'a> {
    rated: &'a Rated,
    score: f64,
    words: Vec<f64>,
    /// Its score as the phrase of the recording before it.
    as_another: Option<f64>,
    halved: Option<f64>,
    seconds: f64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let recordings = recordings(&args.file, args.speakers)?;
    let mut scorer = open::scorer(open::files(Model::Scorer, &args.config.load()?.settings())?)?;
    let mut outcomes: Vec<Outcome<'_>> = Vec::new();
    for rated in recordings.iter().progress() {
        let another = outcomes
            .last()
            .map(|before| &before.rated.phrase)
            .filter(|&phrase| *phrase != rated.phrase);
        outcomes.push(try_recording(&mut scorer, rated, another)?);
    }
    let mut report = Report::default();
    add_agreement(&mut report, &outcomes);
    add_passes(&mut report, &outcomes);
    report.add("median seconds", outcomes.iter().map(|o| o.seconds), median);
    let shares = outcomes
        .iter()
        .map(|o| o.seconds / f64::from(o.rated.clip.seconds()));
    report.add("median seconds for each second of sound", shares, median);
    report.print(args.format)
}

fn try_recording<'a>(
    scorer: &mut EmbeddedScorer,
    rated: &'a Rated,
    another: Option<&Phrase>,
) -> anyhow::Result<Outcome<'a>> {
    let Rated { clip, phrase, .. } = rated;
    scorer.prepare(phrase)?;
    let start = Instant::now();
    let heard = scorer.score(clip, phrase, None)?;
    let seconds = start.elapsed().as_secs_f64();
    let (score, words) = scores(heard);
    let as_another = another
        .map(|another| scorer.score(clip, another, None))
        .transpose()?;
    let halved = (words.len() > SHORT_WORDS)
        .then(|| scorer.score_first_half(clip, phrase))
        .transpose()?;
    let [as_another, halved] = [as_another, halved].map(|heard| heard.map(|heard| scores(heard).0));
    Ok(Outcome {
        rated,
        score,
        words,
        as_another,
        halved,
        seconds,
    })
}

/// The phrase's score and its words'. Speech that was not heard counts as 0.
fn scores(heard: Heard) -> (f64, Vec<f64>) {
    match heard {
        Heard::NoSpeech => (0.0, Vec::new()),
        Heard::Scored(assessment) => (
            assessment.score,
            assessment.words.iter().map(|word| word.score).collect(),
        ),
    }
}

fn add_agreement(report: &mut Report, outcomes: &[Outcome<'_>]) {
    let r = |pairs: Vec<(f64, f64)>| pearson(&pairs);
    let totals = || {
        outcomes
            .iter()
            .filter_map(|o| Some((o.score, f64::from(o.rated.total?))))
    };
    report.add("r with the raters' total", totals(), r);
    report.add(
        "mean error",
        totals().map(|(score, total)| (score - total).abs()),
        mean,
    );
    let good = totals().filter(|&(_, total)| total >= RATED_GOOD);
    report.add(
        "share passed of those rated 7 or more",
        good.map(|(score, _)| score),
        share_passed,
    );
    let aligned = outcomes
        .iter()
        .filter(|o| o.words.len() == o.rated.words.len());
    let words = aligned.flat_map(|o| {
        o.words
            .iter()
            .zip(&o.rated.words)
            .map(|(&score, &rated)| (score, rated.into()))
    });
    report.add("r with the raters' word accuracy", words, r);
}

fn add_passes(report: &mut Report, outcomes: &[Outcome<'_>]) {
    report.add(
        "share passed",
        outcomes.iter().map(|o| o.score),
        share_passed,
    );
    for (length, short) in [("short", true), ("long", false)] {
        let cards = outcomes
            .iter()
            .filter(|o| (o.words.len() <= SHORT_WORDS) == short);
        report.add(
            format!("median score of {length} cards"),
            cards.map(|o| o.score),
            median,
        );
    }
    report.add(
        "share passed as another phrase",
        outcomes.iter().filter_map(|o| o.as_another),
        share_passed,
    );
    report.add(
        "share passed when cut in half",
        outcomes.iter().filter_map(|o| o.halved),
        share_passed,
    );
}

fn share_passed(scores: Vec<f64>) -> Option<f64> {
    mean(
        scores
            .into_iter()
            .map(|score| f64::from(score >= PASS_MARK)),
    )
}
