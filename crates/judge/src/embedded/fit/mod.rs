//! Fits a judge's heads, and tries a fit on enemies that it never saw.

mod first_stage;
mod grammar;
mod learner;
mod lesson;
mod second_stage;

use std::path::Path;

use rayon::prelude::*;
use wordlight_rules::Aim;

use super::head::{Head, Part};
use super::impression::Impression;
use super::opinion::Opinion;
use super::reader::Reader;
use super::stance::Stance;
use super::text::Text;
use super::vectors::best;
use super::verdict::verdict;
use crate::{Assessment, JudgeError, ModelFiles, Size};
use first_stage::Example;
use learner::{FOLDS, Recipe};
pub use lesson::{Labelled, Lesson, Sentence};

/// Fits heads for one model. Hidden states are kept on disk, so that a later fit reads only new
/// cases. Each `progress` is told how many cases have been read.
pub struct Fitter {
    size: Size,
    reader: Reader,
}

/// How a lesson is assessed by a head that was fitted without its enemy.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct HeldOut {
    /// The lesson's place in the list.
    pub index: usize,
    /// With the enemy's weaknesses and immunities given, as in play.
    pub listed: Assessment,
    /// From the enemy's description alone.
    pub described: Assessment,
}

/// Fits a head to cases that have only a kind and two numbers, as [`Fitter::head`] does.
pub fn fit_head(
    size: Size,
    files: &ModelFiles,
    cache_dir: &Path,
    labelled: &[Labelled],
    progress: impl FnMut(usize),
) -> Result<Vec<u8>, JudgeError> {
    let lessons: Vec<Lesson> = labelled.iter().cloned().map(Lesson::from).collect();
    for lesson in &lessons {
        lesson.attempt().check()?;
        lesson.kind()?;
    }
    Fitter::load(size, files, cache_dir)?.head(&lessons, progress)
}

impl Fitter {
    /// Loads the model, and keeps its states in `cache_dir`.
    pub fn load(size: Size, files: &ModelFiles, cache_dir: &Path) -> Result<Self, JudgeError> {
        Ok(Self {
            size,
            reader: Reader::load_for_fitting(size, files, cache_dir)?,
        })
    }

    /// The file of a head. What no lesson teaches, such as repeats, stays as the bundled head has it.
    pub fn head(
        &mut self,
        lessons: &[Lesson],
        progress: impl FnMut(usize),
    ) -> Result<Vec<u8>, JudgeError> {
        let lessons = self.completed(lessons)?;
        let (first, examples) =
            first_stage::fit(&mut self.reader, &Recipe::of(self.size), &lessons, progress)?;
        let mut head = second_stage::fit(&Vec::from_iter(&examples));
        head.0.extend(first.0);
        if !head.is_whole() {
            let bundled = self
                .bundled()?
                .0
                .into_iter()
                .filter(|(part, _)| *part != Part::Grammar);
            head = Head(bundled.chain(head.0).collect());
        }
        head.to_file(self.reader.identity())
    }

    /// Assesses each lesson whose enemy has lists, with whole enemies left out of the fit.
    pub fn cross_validate(
        &mut self,
        lessons: &[Lesson],
        progress: impl FnMut(usize),
    ) -> Result<Vec<HeldOut>, JudgeError> {
        let lessons = self.completed(lessons)?;
        let (first, examples) =
            first_stage::fit(&mut self.reader, &Recipe::of(self.size), &lessons, progress)?;
        let try_fold = |fold: usize| {
            let (held, kept): (Vec<_>, Vec<_>) =
                examples.iter().partition(|example| example.fold == fold);
            let mut head = second_stage::fit(&kept);
            head.0.extend(first.0.clone());
            if !head.is_whole() {
                return Err(JudgeError::Fit(
                    "cross-validation needs every sort of label, against many enemies".to_owned(),
                ));
            }
            Ok(held
                .into_iter()
                .filter_map(|example| held_out(&head, example))
                .collect::<Vec<_>>())
        };
        Ok((0..FOLDS)
            .into_par_iter()
            .map(try_fold)
            .collect::<Result<Vec<_>, _>>()?
            .concat())
    }

    /// The file of the head that marks grammar, which only the standard judge has.
    pub fn grammar(
        &mut self,
        sentences: &[Sentence],
        progress: impl FnMut(usize),
    ) -> Result<Vec<u8>, JudgeError> {
        let Reader::Standard(decoder) = &mut self.reader else {
            return Err(JudgeError::Fit(
                "the lite judge marks only spelling".to_owned(),
            ));
        };
        let network = grammar::fit(decoder, sentences, progress)?;
        Head([(Part::Grammar, network)].into()).to_file(decoder.identity())
    }

    fn bundled(&self) -> Result<Head, JudgeError> {
        Head::bundled(self.size, &self.reader.identity())
    }

    /// The lessons, with the bundled head's aim, harms and strength for those that have no aim.
    fn completed(&mut self, lessons: &[Lesson]) -> Result<Vec<Lesson>, JudgeError> {
        let mut lessons = lessons.to_vec();
        if lessons.iter().all(|lesson| lesson.aim.is_some()) {
            return Ok(lessons);
        }
        let head = self.bundled()?;
        for lesson in lessons.iter_mut().filter(|lesson| lesson.aim.is_none()) {
            let attempt = lesson.attempt();
            attempt.check()?;
            for reading in self
                .reader
                .read(&attempt, &[&Text::new(&attempt.case.action)])?
            {
                let opinion = Opinion::new(
                    &head,
                    &Impression::new(&head, reading),
                    &Stance::described([]),
                );
                lesson.aim = best(Aim::ALL, |aim| opinion.aims[aim as usize]);
                lesson.harms = opinion.harms;
                if !matches!(lesson.aim, Some(Aim::Attack | Aim::None)) {
                    [_, lesson.strength] = opinion.as_aid;
                }
            }
        }
        Ok(lessons)
    }
}

fn held_out(head: &Head, example: &Example) -> Option<HeldOut> {
    let mut attempt = example.lesson.attempt();
    let opinion = |stance| Opinion::new(head, &example.impression, stance);
    let listed = Stance::listed(example.enemy())?;
    let listed = verdict(&attempt, opinion(&listed), 0, None);
    attempt.case.enemy.weak_to.clear();
    attempt.case.enemy.immune_to.clear();
    let described = verdict(
        &attempt,
        Opinion::new(head, &example.impression, example.stance.as_ref()?),
        0,
        None,
    );
    Some(HeldOut {
        index: example.index,
        listed,
        described,
    })
}
