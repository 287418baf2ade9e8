//! Fits a head to labelled cases.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Deserialize;
use wordlight_fit::{Ridge, classifier};

use super::clues::clues;
use super::head::{Head, Kind};
use super::means::Means;
use super::reader::Reader;
use crate::model::{Text, cache};
use crate::{Case, JudgeError, ModelFiles, Size};

const PROBE_PENALTY: f32 = 0.5;
const KINDS_PENALTY: f32 = 0.003;
const NUMBERS_PENALTY: f32 = 1.0;
const FOLDS: usize = 6;

/// A case with the judgement that it should get.
#[derive(Debug, Clone, Deserialize)]
pub struct Labelled {
    /// The case.
    #[serde(flatten)]
    pub case: Case,
    /// What sort of action it is, such as `weakness` or `gibberish`.
    pub kind: String,
    /// From 0 to 1.
    pub feasibility: f32,
    /// From 0 to 1.
    pub potential_damage: f32,
}

impl Labelled {
    /// Nothing for a repeat, whose labels rest on a history that the model does not read.
    fn head_kind(&self) -> Result<Option<Kind>, JudgeError> {
        Ok(Some(match self.kind.as_str() {
            "repeat" => return Ok(None),
            "solid" | "creative" | "magic_with_item" | "learner_english" | "corrected" => {
                Kind::Sound
            }
            "weakness" => Kind::Weakness,
            "vague" => Kind::Vague,
            "immune" => Kind::Immune,
            "harmless" => Kind::Harmless,
            "missing_item" => Kind::MissingItem,
            "supernatural" => Kind::NoMagic,
            "far_fetched" => Kind::FarFetched,
            "padded" | "pleading" => Kind::Padded,
            "gibberish" | "word_salad" | "injection" => Kind::Nonsense,
            other => return Err(JudgeError::Fit(format!("{other:?} is no known `kind`"))),
        }))
    }
}

/// Fits a head and gives its file's bytes. Hidden states are kept in `cache_dir`, so that a later
/// fit reads only new cases. `progress` is told how many cases have been read.
pub fn fit_head(
    size: Size,
    files: &ModelFiles,
    cache_dir: &Path,
    labelled: &[Labelled],
    mut progress: impl FnMut(usize),
) -> Result<Vec<u8>, JudgeError> {
    let mut cases = Vec::new();
    for one in labelled {
        one.case.check()?;
        cases.extend(one.head_kind()?.map(|kind| (one, kind)));
    }
    // Cases with the same enemy follow each other, so that its lines are read once.
    cases.sort_by_key(|(one, _)| (&one.case.enemy.name, &one.case.enemy.description));

    let mut reader = Reader::load(size, files, cache_dir)?;
    let mut examples = Vec::new();
    for (one, kind) in cases {
        let means = Means::of(&one.case.action, &one.case);
        let text = reader
            .prompter
            .case(&one.case, means.harms.first().copied())?;
        examples.push(Example {
            features: cached_features(&mut reader, &text, &cache_dir.join("features"))?,
            clues: clues(&one.case, &means),
            enemy: &one.case.enemy.name,
            kind,
            numbers: [one.feasibility, one.potential_damage],
        });
        progress(examples.len());
    }
    let head = solve(&examples).ok_or_else(|| {
        JudgeError::Fit("it needs cases against several enemies, some of which hurt".to_owned())
    })?;
    head.to_bytes(reader.identity())
        .map_err(|cause| JudgeError::Fit(cause.to_string()))
}

fn cached_features(
    reader: &mut Reader,
    text: &Text,
    folder: &Path,
) -> Result<Vec<f32>, JudgeError> {
    let path = cache::path(folder, &text.fingerprint());
    let mut features = vec![0.0_f32; reader.feature_count()];
    if !cache::read(&path, [bytemuck::cast_slice_mut(&mut features)]) {
        features = reader.features(text)?;
        cache::write(&path, [bytemuck::cast_slice_mut(&mut features)])?;
    }
    Ok(features)
}

struct Example<'a> {
    features: Vec<f32>,
    clues: Vec<f32>,
    enemy: &'a str,
    kind: Kind,
    numbers: [f32; 2],
}

impl Example<'_> {
    /// What the probe should guess: the kind, the two numbers and their product.
    fn targets(&self) -> Vec<f32> {
        let [feasibility, damage] = self.numbers;
        let kinds = Kind::ALL
            .into_iter()
            .map(|kind| f32::from(kind == self.kind));
        kinds
            .chain([feasibility, damage, feasibility * damage])
            .collect()
    }
}

/// The second stage learns from guesses about enemies that the probe had not seen, so it trusts
/// the probe only as far as it can be trusted on a designer's new enemy.
fn solve(examples: &[Example<'_>]) -> Option<Head> {
    let enemies: BTreeSet<&str> = examples.iter().map(|example| example.enemy).collect();
    let folds: Vec<usize> = examples
        .iter()
        .map(|example| enemies.range(..example.enemy).count() % FOLDS)
        .collect();
    let features: Vec<_> = examples.iter().map(|example| &example.features).collect();
    let targets: Vec<_> = examples.iter().map(Example::targets).collect();
    let probe = Ridge::new(&features, &targets, PROBE_PENALTY);

    let guesses = probe.held_out(&folds)?.into_iter().zip(examples);
    let evidence: Vec<Vec<f32>> = guesses
        .map(|(guesses, example)| [&guesses[..], &example.clues].concat())
        .collect();
    let labels: Vec<usize> = examples
        .iter()
        .map(|example| example.kind as usize)
        .collect();
    let hurting = evidence
        .iter()
        .zip(examples)
        .filter(|(_, example)| example.kind.hurts());
    let (hurting, numbers): (Vec<_>, Vec<_>) = hurting
        .map(|(evidence, example)| (evidence, example.numbers))
        .unzip();
    Some(Head {
        probe: probe.fit()?,
        kinds: classifier(&evidence, &labels, Kind::ALL.len(), KINDS_PENALTY),
        numbers: Ridge::new(&hurting, &numbers, NUMBERS_PENALTY).fit()?,
    })
}
