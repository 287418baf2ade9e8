//! Reads the lessons, and fits the parts that look at hidden states.

use std::collections::{BTreeMap, BTreeSet};

use wordlight_rules::{Aim, Harm};

use super::learner::{FOLDS, Learner, Recipe};
use super::lesson::Lesson;
use crate::embedded::head::{Head, Part};
use crate::embedded::impression::{Guesses, Impression, Kind};
use crate::embedded::reader::Reader;
use crate::embedded::stance::Stance;
use crate::embedded::text::{Text, overlap};
use crate::{Attempt, Enemy, JudgeError};

/// The most actions in one pass, which bounds its memory.
pub(super) const BATCH: usize = 16;

/// A lesson, with what a first stage that never saw its enemy makes of it.
pub(super) struct Example<'a> {
    pub lesson: &'a Lesson,
    /// Its place among the lessons.
    pub index: usize,
    pub fold: usize,
    pub kind: Kind,
    pub aim: Aim,
    pub impression: Impression,
    /// The enemy's, going by its description.
    pub stance: Option<Stance>,
}

impl<'a> Example<'a> {
    pub fn enemy(&self) -> &'a Enemy {
        &self.lesson.labelled.case.enemy
    }

    fn ideal(&self, recipe: &Recipe) -> Guesses {
        let Lesson {
            labelled,
            harms,
            strength,
            uses_scene,
            ..
        } = self.lesson;
        let (feasibility, damage) = (labelled.feasibility, labelled.potential_damage);
        let kind = match self.kind {
            Kind::Weakness | Kind::Immune if !recipe.sees_enemy => Kind::Sound,
            kind => kind,
        };
        let numbers = [
            feasibility,
            damage,
            feasibility * damage,
            *strength,
            f32::from(*uses_scene),
        ];
        Guesses::ideal(kind, self.aim, harms, &numbers)
    }
}

/// What comes before the action in a prompt. Sorted by it, lessons share the most.
pub(super) fn situation(attempt: &Attempt) -> impl Ord + use<> {
    let (enemy, hero) = (attempt.case.enemy.clone(), attempt.case.hero.clone());
    (
        enemy.name,
        enemy.description,
        attempt.scene.clone(),
        hero.class,
        hero.items,
    )
}

/// The examples come with each situation's together. `progress` is told how many have been read.
pub(super) fn fit<'a>(
    reader: &mut Reader,
    recipe: &Recipe,
    lessons: &'a [Lesson],
    progress: impl FnMut(usize),
) -> Result<(Head, Vec<Example<'a>>), JudgeError> {
    let (mut examples, lacks) = read(reader, lessons, progress)?;
    let mut head = Head::default();
    let (words, is_lacked): (Vec<&[f32]>, Vec<&[f32]>) = lacks
        .iter()
        .map(|(word, label)| (&word[..], &label[..]))
        .unzip();
    head.0.extend(
        recipe
            .lack
            .fit(&words, &is_lacked)
            .map(|network| (Part::Lack, network)),
    );

    let views: Vec<_> = examples
        .iter()
        .map(|example| example.impression.views.concat())
        .collect();
    let ideals: Vec<_> = examples
        .iter()
        .map(|example| example.ideal(recipe).0)
        .collect();
    let folds: Vec<_> = examples.iter().map(|example| example.fold).collect();
    let fitted = recipe
        .probe
        .fit_and_try(&rows(&views), &rows(&ideals), &folds);
    let (probe, guesses) = fitted
        .ok_or_else(|| JudgeError::Fit("it needs cases against several enemies".to_owned()))?;
    head.0.insert(Part::Probe, probe);
    for (example, guesses) in examples.iter_mut().zip(guesses) {
        example.impression.guesses = Guesses(guesses);
    }
    fit_stances(reader, recipe.stance, &mut head, &mut examples)?;
    Ok((head, examples))
}

/// A word's summary, and whether it names what the hero lacks.
type Lack = (Vec<f32>, [f32; 1]);

fn read<'a>(
    reader: &mut Reader,
    lessons: &'a [Lesson],
    mut progress: impl FnMut(usize),
) -> Result<(Vec<Example<'a>>, Vec<Lack>), JudgeError> {
    let mut situations = BTreeMap::<_, Vec<_>>::new();
    for (index, lesson) in lessons.iter().enumerate() {
        let attempt = lesson.attempt();
        attempt.check()?;
        if let (Some(kind), Some(aim)) = (lesson.kind()?, lesson.aim) {
            situations
                .entry(situation(&attempt))
                .or_default()
                .push((index, kind, aim));
        }
    }
    let enemies: BTreeSet<_> = lessons
        .iter()
        .map(|lesson| &lesson.labelled.case.enemy.name)
        .collect();
    let (mut examples, mut lacks) = (Vec::new(), Vec::new());
    for batch in situations
        .values()
        .flat_map(|lessons| lessons.chunks(BATCH))
    {
        let texts: Vec<_> = batch
            .iter()
            .map(|&(index, ..)| Text::new(&lessons[index].labelled.case.action))
            .collect();
        let readings = reader.read(&lessons[batch[0].0].attempt(), &Vec::from_iter(&texts))?;
        for ((&(index, kind, aim), text), reading) in batch.iter().zip(&texts).zip(readings) {
            let lesson = &lessons[index];
            lacks.extend(labelled_words(lesson, text, reading.words));
            examples.push(Example {
                lesson,
                index,
                fold: enemies
                    .range::<&String, _>(..&lesson.labelled.case.enemy.name)
                    .count()
                    % FOLDS,
                kind,
                aim,
                impression: Impression {
                    guesses: Guesses(Vec::new()),
                    clues: reading.clues,
                    views: reading.views,
                    lacks: Vec::new(),
                    faults: Vec::new(),
                },
                stance: None,
            });
        }
        progress(examples.len());
    }
    Ok((examples, lacks))
}

fn labelled_words(lesson: &Lesson, text: &Text, summaries: Vec<Option<Vec<f32>>>) -> Vec<Lack> {
    let found = lesson
        .missing
        .as_ref()
        .and_then(|name| lesson.labelled.case.action.match_indices(name).next());
    let Some((start, name)) = found else {
        return Vec::new();
    };
    let is_named = text
        .words
        .iter()
        .map(|word| overlap(&word.written, &(start..start + name.len())));
    (summaries.into_iter().zip(is_named))
        .filter_map(|(summary, is_named)| Some((summary?, [f32::from(is_named)])))
        .collect()
}

/// Learns to read a description from the enemies that also have lists.
fn fit_stances(
    reader: &mut Reader,
    learner: Learner,
    head: &mut Head,
    examples: &mut [Example],
) -> Result<(), JudgeError> {
    let (mut inputs, mut targets, mut folds, mut listed) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for against_one in examples.chunk_by_mut(|a, b| a.enemy() == b.enemy()) {
        if let Some(stance) = Stance::listed(against_one[0].enemy()) {
            inputs.extend(reader.read_enemy(against_one[0].enemy())?);
            targets.extend(stance.chances);
            folds.extend([against_one[0].fold; Harm::ALL.len()]);
            listed.push(against_one);
        }
    }
    if let Some((network, guesses)) = learner.fit_and_try(&rows(&inputs), &rows(&targets), &folds) {
        head.0.insert(Part::Stance, network);
        for (against_one, guesses) in listed.into_iter().zip(guesses.chunks(Harm::ALL.len())) {
            against_one
                .iter_mut()
                .for_each(|example| example.stance = Some(Stance::described(guesses.to_vec())));
        }
    }
    Ok(())
}

fn rows(rows: &[impl AsRef<[f32]>]) -> Vec<&[f32]> {
    rows.iter().map(AsRef::as_ref).collect()
}
