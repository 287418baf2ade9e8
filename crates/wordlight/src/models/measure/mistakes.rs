//! `wordlight measure mistakes`

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use indicatif::ProgressIterator;
use wordlight_fit::median;
use wordlight_judge::{Attempt, Case, Enemy, Hero, Mistake, Sentence};
use wordlight_server::Judge;

use super::report::{Report, share};
use crate::input::config::ConfigArgs;
use crate::models::judge::verdict;
use crate::models::sentences::{self, Sentences};
use crate::output::Format;

#[derive(clap::Args)]
pub struct Args {
    /// Sentences with their `mistakes`, as JSON Lines
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Which of them to measure on
    #[arg(long, value_enum, default_value = "all")]
    sentences: Sentences,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    config: ConfigArgs,
}

/// Whether each case of each figure came out true.
#[derive(Default)]
struct Tally {
    marks_right: Vec<bool>,
    mistakes_found: Vec<bool>,
    correct_sentences_marked: Vec<bool>,
    suggestions_right: Vec<bool>,
    marks_mended: Vec<bool>,
}

impl Tally {
    fn count(&mut self, text: &str, labels: &[Mistake], marks: &[Mistake]) {
        let overlap = |a: &Mistake, b: &Mistake| a.start < b.end && b.start < a.end;
        self.marks_right.extend(
            marks
                .iter()
                .map(|mark| labels.iter().any(|label| overlap(label, mark))),
        );
        self.mistakes_found.extend(
            labels
                .iter()
                .map(|label| marks.iter().any(|mark| overlap(label, mark))),
        );
        self.correct_sentences_marked
            .extend(labels.is_empty().then_some(!marks.is_empty()));
        for label in labels.iter().filter(|label| label.suggestion.is_some()) {
            let is_one_word = !text
                .chars()
                .take(label.end)
                .skip(label.start)
                .any(char::is_whitespace);
            if let Some(mark) = marks
                .iter()
                .find(|mark| is_one_word && overlap(label, mark))
            {
                self.marks_mended.push(mark == label);
                self.suggestions_right
                    .extend(mark.suggestion.as_ref().map(|_| mark == label));
            }
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let sentences = sentences::read(&args.files, args.sentences)?;
    let mut judge = Judge::open(&args.config.engines()?)?;
    let mut tallies = BTreeMap::<&str, Tally>::new();
    let mut seconds = Vec::new();
    for sentence in sentences.iter().progress() {
        let Some(labels) = &sentence.mistakes else {
            continue;
        };
        let attempt = sentence
            .attempt()
            .unwrap_or_else(|| in_a_plain_fight(sentence));
        judge.prepare(&attempt.case)?;
        let start = Instant::now();
        let marks = verdict(&mut judge, &attempt)?.assessment.mistakes;
        seconds.push(start.elapsed().as_secs_f64());
        if let Some(marks) = marks {
            tallies
                .entry(&sentence.lang)
                .or_default()
                .count(&sentence.text, labels, &marks);
        }
    }
    let mut report = Report::default();
    for (lang, tally) in tallies {
        report.add(format!("precision in {lang}"), tally.marks_right, share);
        report.add(format!("recall in {lang}"), tally.mistakes_found, share);
        report.add(
            format!("correct sentences marked in {lang}"),
            tally.correct_sentences_marked,
            share,
        );
        report.add(
            format!("marked words with the right suggestion in {lang}"),
            tally.marks_mended,
            share,
        );
        report.add(
            format!("suggestions right in {lang}"),
            tally.suggestions_right,
            share,
        );
    }
    report.add("median seconds for a sentence", seconds, median);
    report.print(args.format)
}

fn in_a_plain_fight(sentence: &Sentence) -> Attempt {
    Attempt::from(Case {
        lang: sentence.lang.clone(),
        hero: Hero {
            class: "Warden".into(),
            items: vec!["club".into(), "torch".into()],
        },
        enemy: Enemy {
            name: "Bandit".into(),
            description: "A road thief.".into(),
            weak_to: Vec::new(),
            immune_to: Vec::new(),
        },
        history: Vec::new(),
        action: sentence.text.clone(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_counted_against_labels() {
        let read = |json| serde_json::from_str::<Vec<Mistake>>(json).unwrap();
        let mut tally = Tally::default();
        let labels = read(r#"[[2, 6, "hit"], [7, 9, "him"], [10, 15, "with"]]"#);
        tally.count(
            "I hits he whith it",
            &labels,
            &read(r#"[[0, 1], [2, 6, "hit"], [7, 9]]"#),
        );
        tally.count("I hit him", &[], &[]);
        assert_eq!(tally.marks_right, [false, true, true]);
        assert_eq!(tally.mistakes_found, [true, true, false]);
        assert_eq!(tally.correct_sentences_marked, [false]);
        assert_eq!(tally.marks_mended, [true, false]);
        assert_eq!(tally.suggestions_right, [true]);
    }
}
