//! Fits a calibration to rated recordings.

use std::sync::Arc;

use wordlight_fit::{Ridge, classifier};

use super::EmbeddedScorer;
use super::calibration::Calibration;
use super::card::Card;
use super::evidence::Evidence;
use super::take::Take;
use crate::assessment::INTELLIGIBLE;
use crate::{Clip, Heard, Phrase, ScoreError, is_calibrated};

const IDENTITY_PENALTY: f32 = 0.0003;
const PENALTY: f32 = 1.0;
/// The share of the expected time that the quickest learners take.
const BRISK_LEARNER: f32 = 0.75;
/// One recording in this many is also cut in half, as an example of a bluff.
const HALVED_EVERY: usize = 2;

/// A recording, and what raters made of it on a scale from 0 to 100.
#[derive(Debug)]
pub struct Rated {
    /// The recording.
    pub clip: Clip,
    /// What it says.
    pub phrase: Phrase,
    /// The score of the whole, if it was rated.
    pub total: Option<f32>,
    /// The score of each word, if they were rated.
    pub words: Vec<f32>,
}

struct Said<'a> {
    rated: &'a Rated,
    total: f32,
    card: Arc<Card>,
    evidence: Evidence,
}

impl EmbeddedScorer {
    /// The score of only the first half of the speech in `clip`, which should fail.
    pub fn score_first_half(&mut self, clip: &Clip, phrase: &Phrase) -> Result<Heard, ScoreError> {
        self.score(&first_half(clip), phrase, None)
    }

    /// Fits a calibration, and gives its file's text. The bluffs that it must fail are made from
    /// the same recordings: each against the phrase before it, and some cut in half.
    pub fn calibrate<'a>(
        &mut self,
        recordings: impl Iterator<Item = &'a Rated>,
    ) -> Result<String, ScoreError> {
        let (mut said, mut bluffs): (Vec<Said<'_>>, Vec<Evidence>) = Default::default();
        for rated in recordings.filter(|rated| is_calibrated(&rated.phrase.lang)) {
            let (Some(total), Some(take)) = (rated.total, Take::find(&rated.clip.samples)) else {
                continue;
            };
            let (card, sound) = (
                self.card(&rated.phrase)?,
                self.whisper.listen(&take.samples)?,
            );
            if let Some(before) = said
                .last()
                .filter(|before| before.card.phrase != card.phrase)
            {
                bluffs.push(self.weigh(&take, &sound, &before.card)?);
            }
            if said.len() % HALVED_EVERY == 0 {
                bluffs.extend(self.evidence(&first_half(&rated.clip), &card)?);
            }
            said.push(Said {
                rated,
                total,
                evidence: self.weigh(&take, &sound, &card)?,
                card,
            });
        }
        let calibration = solve(&said, &bluffs).ok_or(ScoreError::TooFewRatings)?;
        Ok(serde_json::to_string_pretty(&calibration).map_err(ScoreError::inference)? + "\n")
    }
}

fn first_half(clip: &Clip) -> Clip {
    let mut samples = Take::find(&clip.samples)
        .map(|take| take.samples)
        .unwrap_or_default();
    samples.truncate(samples.len() / 2);
    Clip { samples }
}

fn solve(said: &[Said<'_>], bluffs: &[Evidence]) -> Option<Calibration> {
    said.get(1)?;
    // Unintelligible speech may fail the identity check or not: it teaches it nothing.
    let genuine = said
        .iter()
        .filter(|one| one.total >= INTELLIGIBLE)
        .map(|one| (one.evidence.of_identity(BRISK_LEARNER), 1));
    let (inputs, labels): (Vec<_>, Vec<usize>) = bluffs
        .iter()
        .map(|bluff| (bluff.of_identity(BRISK_LEARNER), 0))
        .chain(genuine)
        .unzip();
    let (qualities, totals): (Vec<_>, Vec<_>) = said
        .iter()
        .map(|one| (one.evidence.of_quality(1.0, 1.0), [one.total]))
        .unzip();
    let mut calibration = Calibration {
        identity: classifier(&inputs, &labels, 2, IDENTITY_PENALTY),
        quality: Ridge::new(&qualities, &totals, PENALTY).fit()?,
        ..Calibration::bundled()
    };

    let (mut inputs, mut accuracies) = (Vec::new(), Vec::new());
    for one in said
        .iter()
        .filter(|one| one.rated.words.len() == one.card.words.len())
    {
        let score = calibration.score(&one.evidence, None, &one.card.phrase.lang);
        inputs.extend(
            one.card
                .words
                .iter()
                .map(|(_, tokens)| one.evidence.of_word(tokens.clone(), score, 1.0)),
        );
        accuracies.extend(one.rated.words.iter().map(|&accuracy| [accuracy]));
    }
    calibration.word = Ridge::new(&inputs, &accuracies, PENALTY).fit()?;
    Some(calibration)
}
