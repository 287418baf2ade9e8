//! `wordlight measure scorer`

use std::path::PathBuf;
use std::time::Instant;

use indicatif::ProgressIterator;
use wordlight_fit::{mean, median, pearson};
use wordlight_server::marks;
use wordlight_speech::{EmbeddedScorer, Heard, Phrase, Rated};

use super::report::Report;
use crate::input::config::ConfigArgs;
use crate::input::rules_file::RulesArg;
use crate::models::recordings::{self, Speakers};
use crate::output::Format;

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
    rules: RulesArg,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    config: ConfigArgs,
}

struct ScoredRecording<'a> {
    rated: &'a Rated,
    score: f64,
    words: Vec<f64>,
    /// Its score as the phrase of the recording before it.
    as_another: Option<f64>,
    halved: Option<f64>,
    seconds: f64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let pass_mark = marks(args.rules.load()?.rules()).fair;
    let recordings = recordings::read(&args.file, args.speakers)?;
    let mut scorer = args.config.engines()?.embedded_scorer()?;
    let mut takes: Vec<ScoredRecording<'_>> = Vec::new();
    for rated in recordings.iter().progress() {
        let another = takes
            .last()
            .map(|before| &before.rated.phrase)
            .filter(|&phrase| *phrase != rated.phrase);
        takes.push(try_recording(&mut scorer, rated, another)?);
    }
    let mut report = Report::default();
    add_agreement(&mut report, &takes, pass_mark);
    add_passes(&mut report, &takes, pass_mark);
    report.add(
        "median seconds",
        takes.iter().map(|take| take.seconds),
        median,
    );
    let shares = takes
        .iter()
        .map(|take| take.seconds / f64::from(take.rated.clip.seconds()));
    report.add("median seconds for each second of sound", shares, median);
    report.print(args.format)
}

fn try_recording<'a>(
    scorer: &mut EmbeddedScorer,
    rated: &'a Rated,
    another: Option<&Phrase>,
) -> anyhow::Result<ScoredRecording<'a>> {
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
    Ok(ScoredRecording {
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

fn add_agreement(report: &mut Report, takes: &[ScoredRecording<'_>], pass_mark: f64) {
    let r = |pairs: Vec<(f64, f64)>| pearson(&pairs);
    let totals = || {
        takes
            .iter()
            .filter_map(|take| Some((take.score, f64::from(take.rated.total?))))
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
        share_passed(pass_mark),
    );
    let aligned = takes
        .iter()
        .filter(|take| take.words.len() == take.rated.words.len());
    let words = aligned.flat_map(|take| {
        take.words
            .iter()
            .zip(&take.rated.words)
            .map(|(&score, &rated)| (score, rated.into()))
    });
    report.add("r with the raters' word accuracy", words, r);
}

fn add_passes(report: &mut Report, takes: &[ScoredRecording<'_>], pass_mark: f64) {
    report.add(
        "share passed",
        takes.iter().map(|take| take.score),
        share_passed(pass_mark),
    );
    for (length, short) in [("short", true), ("long", false)] {
        let cards = takes
            .iter()
            .filter(|take| (take.words.len() <= SHORT_WORDS) == short);
        report.add(
            format!("median score of {length} cards"),
            cards.map(|take| take.score),
            median,
        );
    }
    report.add(
        "share passed as another phrase",
        takes.iter().filter_map(|take| take.as_another),
        share_passed(pass_mark),
    );
    report.add(
        "share passed when cut in half",
        takes.iter().filter_map(|take| take.halved),
        share_passed(pass_mark),
    );
}

fn share_passed(pass_mark: f64) -> impl Fn(Vec<f64>) -> Option<f64> {
    move |scores| {
        mean(
            scores
                .into_iter()
                .map(|score| f64::from(score >= pass_mark)),
        )
    }
}
