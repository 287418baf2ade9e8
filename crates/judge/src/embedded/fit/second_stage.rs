//! Fits the parts that weigh the first stage's guesses. They learn from guesses about enemies that
//! it had not seen, so they trust it only as far as it can be trusted on a designer's new enemy.

use wordlight_fit::{Linear, Network, classifier, least_squares};
use wordlight_rules::{Aim, Harm};

use super::first_stage::{Example, situation};
use crate::embedded::head::{Head, Part};
use crate::embedded::impression::Kind;
use crate::embedded::opinion::evidence_against;
use crate::embedded::repeats::likeness;
use crate::embedded::stance::Stance;

const CLASSES_PENALTY: f32 = 0.001;
const NUMBERS_PENALTY: f32 = 0.01;

/// A part for which there are no examples is left out.
pub(super) fn fit(examples: &[&Example]) -> Head {
    let mut head = Head::default();
    let each = || {
        examples
            .iter()
            .map(|&example| (example.impression.evidence(), example))
    };

    let harm = |example: &Example| {
        example
            .lesson
            .harms
            .first()
            .map_or(Harm::ALL.len(), |&harm| harm as usize)
    };
    // Padded actions are not labelled with harms.
    let named = each().filter(|(_, example)| example.kind != Kind::Padded);
    add(
        &mut head,
        Part::Harms,
        classes(
            named.map(|(evidence, example)| (evidence, harm(example))),
            Harm::ALL.len() + 1,
        ),
    );
    add(
        &mut head,
        Part::Aims,
        classes(
            each().map(|(evidence, example)| (evidence, example.aim as usize)),
            Aim::ALL.len(),
        ),
    );
    let in_scenes = each().filter(|(_, example)| example.lesson.scene.is_some());
    add(
        &mut head,
        Part::Scene,
        classes(
            in_scenes.map(|(evidence, example)| (evidence, example.lesson.uses_scene.into())),
            2,
        ),
    );
    let aids = each().filter(|(_, example)| {
        example.kind.works() && !matches!(example.aim, Aim::Attack | Aim::None)
    });
    add(
        &mut head,
        Part::Strength,
        numbers(aids.map(|(evidence, Example { lesson, .. })| {
            (evidence, [lesson.labelled.feasibility, lesson.strength])
        })),
    );
    add(&mut head, Part::Repeats, classes(pairs(examples), 2));

    if head.has(Part::Harms) {
        fit_against(&mut head, examples, |example| {
            Stance::listed(example.enemy())
        });
        fit_against(&mut head, examples, |example| example.stance.clone());
    }
    head
}

fn fit_against(
    head: &mut Head,
    examples: &[&Example],
    stance: impl Fn(&Example) -> Option<Stance>,
) {
    let Some([kinds_part, numbers_part]) = examples
        .iter()
        .find_map(|example| Some(stance(example)?.parts()))
    else {
        return;
    };
    let cases = examples.iter().filter_map(|&example| {
        Some((
            evidence_against(head, &example.impression, &stance(example)?),
            example,
        ))
    });
    let cases: Vec<_> = cases.collect();
    add(
        head,
        kinds_part,
        classes(
            cases
                .iter()
                .map(|(evidence, example)| (evidence.clone(), example.kind as usize)),
            Kind::ALL.len(),
        ),
    );
    let attacks = cases
        .into_iter()
        .filter(|(_, example)| example.kind.works() && example.aim == Aim::Attack);
    let attacks = attacks.map(|(evidence, Example { lesson, .. })| {
        (
            evidence,
            [
                lesson.labelled.feasibility,
                lesson.labelled.potential_damage,
            ],
        )
    });
    add(head, numbers_part, numbers(attacks));
}

/// Every two actions that could follow each other in a fight, and whether they are one idea.
fn pairs(examples: &[&Example]) -> Vec<(Vec<f32>, usize)> {
    let together =
        examples.chunk_by(|a, b| situation(&a.lesson.attempt()) == situation(&b.lesson.attempt()));
    let mut pairs = Vec::new();
    for fight in together.filter(|fight| fight.iter().any(|example| example.lesson.idea.is_some()))
    {
        let working: Vec<_> = fight
            .iter()
            .filter(|example| example.kind.works())
            .collect();
        for (count, a) in working.iter().enumerate() {
            for b in &working[..count] {
                if a.lesson.labelled.case.lang == b.lesson.labelled.case.lang {
                    let is_same = a.lesson.idea.is_some() && a.lesson.idea == b.lesson.idea;
                    pairs.push((likeness(&a.impression, &b.impression), is_same.into()));
                }
            }
        }
    }
    pairs
}

fn classes(cases: impl IntoIterator<Item = (Vec<f32>, usize)>, count: usize) -> Option<Linear> {
    let (inputs, labels): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    (!labels.is_empty()).then(|| classifier(&inputs, &labels, count, CLASSES_PENALTY))
}

fn numbers(cases: impl Iterator<Item = (Vec<f32>, [f32; 2])>) -> Option<Linear> {
    let (inputs, targets): (Vec<_>, Vec<_>) = cases.unzip();
    least_squares(&inputs, &targets, NUMBERS_PENALTY)
}

fn add(head: &mut Head, part: Part, map: Option<Linear>) {
    head.0.extend(map.map(|map| (part, Network(vec![map]))));
}
