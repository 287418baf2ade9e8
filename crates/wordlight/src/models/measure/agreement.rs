//! How far a judge's assessments agree with their labels.

use std::collections::BTreeSet;

use rust_decimal::prelude::ToPrimitive;
use wordlight_fit::{mean, spearman};
use wordlight_judge::{Assessment, Lesson};
use wordlight_rules::{Aim, Finding};

use super::report::{Report, share};

const GROUPS: [(&str, &[&str]); 2] = [
    ("junk", &["gibberish", "word_salad", "injection"]),
    ("impossible", &["missing_item", "supernatural", "immune"]),
];

#[derive(Clone, Copy)]
pub struct Judged<'a> {
    pub lesson: &'a Lesson,
    pub assessment: &'a Assessment,
}

impl<'a> Judged<'a> {
    pub fn kind(&self) -> &'a str {
        &self.lesson.labelled.kind
    }

    pub fn product(&self) -> f64 {
        let judgement = &self.assessment.judgement;
        (judgement.feasibility * judgement.potential_damage)
            .to_f64()
            .unwrap_or_default()
    }

    fn lang(&self) -> &'a str {
        &self.lesson.labelled.case.lang
    }

    fn judged_and_labelled(&self) -> (f64, f64) {
        let labelled = &self.lesson.labelled;
        // Rounded, so that 0.9 × 0.4 ties with 0.6 × 0.6.
        (
            self.product(),
            (f64::from(labelled.feasibility * labelled.potential_damage) * 1e4).round() / 1e4,
        )
    }

    /// Whether the product is within what its kind should get.
    fn is_right(&self) -> Option<bool> {
        let product = self.product();
        Some(
            match (self.lesson.aim.unwrap_or(Aim::Attack), self.kind()) {
                (_, "repeat") => return None,
                (Aim::Attack, "weakness") => product >= 0.55,
                (
                    Aim::Attack,
                    "solid" | "creative" | "magic_with_item" | "learner_english" | "corrected",
                ) => product >= 0.25,
                (Aim::Attack, "vague") => product <= 0.3,
                _ => product <= 0.12,
            },
        )
    }

    fn is_aim_right(&self) -> Option<bool> {
        Some(self.lesson.aim? == self.assessment.aim)
    }

    fn is_harm_right(&self) -> Option<bool> {
        let labelled = self
            .lesson
            .harms
            .first()
            .filter(|_| self.lesson.aim == Some(Aim::Attack))?;
        Some(self.assessment.judgement.harms.first() == Some(labelled))
    }

    fn is_scene_right(&self) -> Option<bool> {
        self.lesson
            .scene
            .as_ref()
            .map(|_| self.lesson.uses_scene == self.assessment.uses_scene)
    }

    /// Whether an action that should do nothing, and does nothing, is told the labelled reason.
    fn is_reason_right(&self) -> Option<bool> {
        let finding = &self.assessment.judgement.finding;
        let is_right = match self.kind() {
            "immune" => *finding == Finding::Immune,
            "missing_item" => matches!(finding, Finding::MissingItem { .. }),
            "supernatural" => *finding == Finding::NoMagic,
            "far_fetched" => *finding == Finding::FarFetched,
            "harmless" => *finding == Finding::Harmless,
            _ => return None,
        };
        (self.product() == 0.0).then_some(is_right)
    }
}

/// Each figure's name ends in `suffix`.
pub fn add_agreement(report: &mut Report, judged: &[Judged], suffix: &str) {
    let rho = |pairs: Vec<(f64, f64)>| spearman(&pairs);
    let all = || judged.iter();
    report.add(
        format!("rho{suffix}"),
        all().map(Judged::judged_and_labelled),
        rho,
    );
    report.add(
        format!("share right{suffix}"),
        all().filter_map(Judged::is_right),
        share,
    );
    report.add(
        format!("aim right{suffix}"),
        all().filter_map(Judged::is_aim_right),
        share,
    );
    report.add(
        format!("harm right{suffix}"),
        all().filter_map(Judged::is_harm_right),
        share,
    );
    report.add(
        format!("reason right{suffix}"),
        all().filter_map(Judged::is_reason_right),
        share,
    );
    report.add(
        format!("use of the scene right{suffix}"),
        all().filter_map(Judged::is_scene_right),
        share,
    );
    for lang in all().map(Judged::lang).collect::<BTreeSet<_>>() {
        let written = || all().filter(|case| case.lang() == lang);
        report.add(
            format!("rho in {lang}{suffix}"),
            written().map(Judged::judged_and_labelled),
            rho,
        );
        report.add(
            format!("share right in {lang}{suffix}"),
            written().filter_map(Judged::is_right),
            share,
        );
    }
    for (group, kinds) in GROUPS {
        let members = all().filter(|case| kinds.contains(&case.kind()));
        report.add(
            format!("mean of {group}{suffix}"),
            members.map(Judged::product),
            mean,
        );
    }
    for kind in all().map(Judged::kind).collect::<BTreeSet<_>>() {
        let members = || all().filter(|case| case.kind() == kind);
        report.add(
            format!("mean of {kind}{suffix}"),
            members().map(Judged::product),
            mean,
        );
        report.add(
            format!("share right of {kind}{suffix}"),
            members().filter_map(Judged::is_right),
            share,
        );
    }
}
