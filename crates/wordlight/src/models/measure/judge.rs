//! `wordlight measure judge`

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use indicatif::ProgressIterator;
use serde::Deserialize;
use wordlight_fit::{mean, median};
use wordlight_judge::{Assessment, Case, Lesson};
use wordlight_rules::{Decimal, Judgement, Ruleset, StrikeInput, WordTracker};
use wordlight_server::{ChosenEngines, Judge};

use super::agreement::{Judged, add_agreement};
use super::report::Report;
use crate::input::config::ConfigArgs;
use crate::input::jsonl;
use crate::models::judge::verdict;
use crate::output::Format;

/// The stats with which damage is worked out: those of a fight in the middle of a campaign.
const ATTACK_AND_DEFENSE: (u32, u32) = (15, 5);

#[derive(clap::Args)]
pub struct Args {
    /// Labelled cases as JSON Lines
    file: PathBuf,
    /// Also time the configured chat server on this many cases, as a baseline
    #[arg(long, value_name = "N")]
    against_chat: Option<usize>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(Deserialize)]
struct Line {
    id: Option<String>,
    /// The id of the case that this one is a variation on.
    twin: Option<String>,
    #[serde(flatten)]
    lesson: Lesson,
}

struct JudgedCase {
    line: Line,
    assessment: Assessment,
    damage: f64,
    situation_seconds: f64,
    action_seconds: f64,
}

impl JudgedCase {
    fn judged(&self) -> Judged<'_> {
        Judged {
            lesson: &self.line.lesson,
            assessment: &self.assessment,
        }
    }

    fn kind(&self) -> &str {
        self.judged().kind()
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let lines: Vec<Line> = jsonl::read_all(&args.file)?;
    let chosen = args.config.engines()?;
    let start = Instant::now();
    let mut judge = Judge::open(&chosen)?;
    let ready = start.elapsed().as_secs_f64();
    let rules = Ruleset::default();
    let judged = lines.into_iter().progress().zip(1..).map(|(line, number)| {
        try_case(&mut judge, line, &rules).with_context(|| format!("case {number}"))
    });
    let judged = judged.collect::<anyhow::Result<Vec<JudgedCase>>>()?;

    let mut report = Report::default();
    add_agreement(
        &mut report,
        &Vec::from_iter(judged.iter().map(JudgedCase::judged)),
        "",
    );
    add_twins(&mut report, &judged);
    report.add("seconds to get ready", [ready], mean);
    report.add(
        "median seconds for the action",
        judged.iter().map(|case| case.action_seconds),
        median,
    );
    let whole = judged
        .iter()
        .map(|case| case.situation_seconds + case.action_seconds);
    report.add(
        "median seconds for the situation and the action",
        whole,
        median,
    );
    if let Some(count) = args.against_chat {
        let cases = judged
            .iter()
            .take(count)
            .map(|case| &case.line.lesson.labelled.case);
        report.add(
            "median seconds for the chat server",
            time_chat(cases, &chosen)?,
            median,
        );
    }
    report.print(args.format)
}

fn try_case(judge: &mut Judge, line: Line, rules: &Ruleset) -> anyhow::Result<JudgedCase> {
    let case = &line.lesson.labelled.case;
    let start = Instant::now();
    judge.prepare(case)?;
    let prepared = Instant::now();
    let assessment = verdict(judge, &line.lesson.attempt())?.assessment;
    Ok(JudgedCase {
        action_seconds: prepared.elapsed().as_secs_f64(),
        situation_seconds: (prepared - start).as_secs_f64(),
        damage: damage_dealt(case, &assessment.judgement, rules)? as f64,
        assessment,
        line,
    })
}

/// The whole strike, creativity included.
fn damage_dealt(case: &Case, judgement: &Judgement, rules: &Ruleset) -> anyhow::Result<u64> {
    let mut tracker = WordTracker::new(&case.lang);
    for earlier in &case.history {
        tracker.record(&rules.read_words(&tracker, earlier));
    }
    let words = rules.read_words(&tracker, &case.action);
    let strike = rules.strike(&StrikeInput {
        attack: ATTACK_AND_DEFENSE.0,
        defense: ATTACK_AND_DEFENSE.1,
        random_factor: Decimal::ONE,
        feasibility: judgement.feasibility,
        potential_damage: judgement.potential_damage,
        new_words: words.new.len().try_into()?,
        overused_words: words.overused.len().try_into()?,
        bonus_multipliers: Vec::new(),
    })?;
    Ok(strike.total)
}

/// How the variations of each kind fare against the cases that they vary.
fn add_twins(report: &mut Report, judged: &[JudgedCase]) {
    let twin = |case: &JudgedCase| {
        let id = case.line.twin.as_ref()?;
        judged
            .iter()
            .find(|other| other.line.id.as_ref() == Some(id))
    };
    for kind in kinds(judged) {
        let pairs = || {
            judged
                .iter()
                .filter(|case| case.kind() == kind)
                .filter_map(|case| Some((case, twin(case)?)))
        };
        report.add(
            format!("mean of {kind} less its twin"),
            pairs().map(|(case, twin)| case.judged().product() - twin.judged().product()),
            mean,
        );
        report.add(
            format!("damage of {kind} less its twin"),
            pairs().map(|(case, twin)| case.damage - twin.damage),
            mean,
        );
    }
}

fn kinds(judged: &[JudgedCase]) -> BTreeSet<&str> {
    judged.iter().map(JudgedCase::kind).collect()
}

fn time_chat<'a>(
    cases: impl ExactSizeIterator<Item = &'a Case>,
    chosen: &ChosenEngines,
) -> anyhow::Result<Vec<f64>> {
    let mut chat = Judge::open_chat(chosen)?;
    let time = |case| {
        let start = Instant::now();
        verdict(&mut chat, &Case::clone(case).into()).map(|_| start.elapsed().as_secs_f64())
    };
    cases.progress().map(time).collect()
}
