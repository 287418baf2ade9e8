//! From evidence to a score on the raters' scale.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use wordlight_fit::Linear;

use super::evidence::Evidence;
use crate::assessment::INTELLIGIBLE;
use crate::{Assessment, Heard, WordScore, is_calibrated};

/// Raters hardly ever give full marks, so the scale is stretched until flawless speech gets this.
const FLAWLESS: f32 = 96.0;
/// Points lost below [`INTELLIGIBLE`] for each step of doubt that the phrase was said.
const POINTS_PER_DOUBT: f32 = 3.0;
/// A failed take in which Whisper thinks silence this likely was only noise.
const NO_SPEECH_CHANCE: f32 = 0.6;
/// The share of the expected time under which a take looks cut short. It is less than the fit's,
/// since fluent speakers are quicker than any of the learners in it.
const BRISK: f32 = 0.68;
/// An end less likely than this, as a logarithm, means that the phrase only began a longer one.
const RUNS_ON: f32 = -5.0;
/// A card that takes less than this is a word or two.
const SHORT_CARD_SECONDS: f32 = 1.3;

/// Fitted to English. Whisper is less sure of every other language, however well it is spoken.
struct Allowance {
    strictness: f32,
    patience: f32,
    /// Added to the log-odds that the phrase was said.
    benefit_of_doubt: f32,
    /// How steeply the highest score rises from [`INTELLIGIBLE`] with those odds.
    points_per_odds: f32,
}

impl Allowance {
    fn new(lang: &str, evidence: &Evidence) -> Self {
        if is_calibrated(lang) {
            return Self {
                strictness: 1.0,
                patience: 1.0,
                benefit_of_doubt: 0.0,
                points_per_odds: 1e4,
            };
        }
        let benefit_of_doubt = if evidence.expected_seconds < SHORT_CARD_SECONDS {
            2.2
        } else {
            0.8
        };
        Self {
            strictness: 0.25,
            patience: 1.55,
            benefit_of_doubt,
            points_per_odds: 20.0,
        }
    }
}

/// Three linear maps of [`Evidence`].
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Calibration {
    /// To the logits of "something else" and of "this phrase".
    pub identity: Linear,
    /// To the raters' total, from 0 to 100.
    pub quality: Linear,
    /// To the raters' accuracy for a word, from 0 to 100.
    pub word: Linear,
}

impl Calibration {
    pub fn bundled() -> Self {
        serde_json::from_str(include_str!("../../data/calibration.json"))
            .expect("the embedded calibration is valid")
    }

    /// The log-odds that the take is of this phrase.
    fn odds(&self, evidence: &Evidence, lang: &str) -> f32 {
        let logits = self.identity.apply(&evidence.of_identity(BRISK));
        let odds = logits[1] - logits[0] + Allowance::new(lang, evidence).benefit_of_doubt;
        odds.min(evidence.heard.end - RUNS_ON)
    }

    /// The phrase's score. A `reference` that does not itself say the phrase forgives nothing.
    pub fn score(&self, evidence: &Evidence, reference: Option<&Evidence>, lang: &str) -> f32 {
        let allowance = Allowance::new(lang, evidence);
        let inputs = self
            .forgiven(evidence, reference, lang)
            .of_quality(allowance.strictness, allowance.patience);
        let [rated, flawless] = [inputs, [0.0; 3]].map(|inputs| self.quality.apply(&inputs)[0]);
        let stretched = INTELLIGIBLE
            + (rated - INTELLIGIBLE) * (FLAWLESS - INTELLIGIBLE) / (flawless - INTELLIGIBLE);
        let ceiling = match self.odds(evidence, lang) {
            odds @ 0.0.. => INTELLIGIBLE + odds * allowance.points_per_odds,
            odds => INTELLIGIBLE - 1.0 + odds * POINTS_PER_DOUBT,
        };
        stretched.min(ceiling).max(0.0)
    }

    fn forgiven(&self, evidence: &Evidence, reference: Option<&Evidence>, lang: &str) -> Evidence {
        match reference.filter(|reference| self.odds(reference, lang) >= 0.0) {
            Some(reference) => evidence.clone().beside(reference),
            None => evidence.clone(),
        }
    }

    pub fn assess(
        &self,
        evidence: &Evidence,
        reference: Option<&Evidence>,
        words: &[(String, Range<usize>)],
        lang: &str,
    ) -> Heard {
        let was_said = self.odds(evidence, lang) >= 0.0;
        if !was_said && evidence.heard.no_speech.exp() >= NO_SPEECH_CHANCE {
            return Heard::NoSpeech;
        }
        let score = self.score(evidence, reference, lang);
        // A mark is only a hint, so it may be stricter than the score.
        let strictness = if was_said {
            Allowance::new(lang, evidence).strictness.sqrt()
        } else {
            1.0
        };
        let evidence = self.forgiven(evidence, reference, lang);
        let words = words.iter().map(|(word, tokens)| {
            let rated = self
                .word
                .apply(&evidence.of_word(tokens.clone(), score, strictness));
            WordScore::new(word, rated[0].into())
        });
        Heard::Scored(Assessment::new(score.into(), words.collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::WordMark;
    use crate::whisper::Likelihoods;

    /// A take of one-syllable words, each a token that Whisper would doubt by 5 nats on silence.
    fn take(heard: &[f32], pace: f32) -> Evidence {
        let expected_seconds = 0.23 * (heard.len() + 1) as f32;
        Evidence {
            heard: Likelihoods {
                tokens: heard.to_vec(),
                end: -0.05,
                no_speech: -4.0,
            },
            unheard: vec![-5.0; heard.len()],
            seconds: expected_seconds * pace,
            expected_seconds,
        }
    }

    fn score(heard: &[f32], pace: f32) -> f32 {
        Calibration::bundled().score(&take(heard, pace), None, "en")
    }

    #[test]
    fn clear_speech_is_excellent_at_any_length() {
        for length in [1, 4, 12, 40] {
            assert!(score(&vec![-0.2; length], 1.0) >= 90.0, "{length} words");
        }
    }

    #[test]
    fn doubt_and_dawdling_each_cost_points() {
        let clear = score(&[-0.1; 6], 1.0);
        assert!((60.0..clear - 5.0).contains(&score(&[-1.5; 6], 1.0)));
        assert!((60.0..clear - 5.0).contains(&score(&[-0.1; 6], 2.0)));
    }

    #[test]
    fn another_phrase_and_half_a_phrase_fail_in_any_language() {
        for lang in ["en", "th"] {
            for bluff in [
                take(&[-6.0; 6], 1.0),
                take(&[-0.1, -0.1, -0.1, -7.0, -4.0, -4.0], 0.5),
            ] {
                assert!(Calibration::bundled().score(&bluff, None, lang) < 60.0);
            }
        }
    }

    #[test]
    fn a_longer_phrase_that_begins_with_the_card_fails() {
        let mut longer = take(&[-0.1; 3], 1.5);
        longer.heard.end = -7.0;
        assert!(Calibration::bundled().score(&longer, None, "es") < 60.0);
    }

    #[test]
    fn only_a_reference_that_says_the_phrase_forgives() {
        let beside = |reference| {
            Calibration::bundled().score(&take(&[-1.0; 6], 1.5), Some(&reference), "en")
        };
        assert!((beside(take(&[-1.0; 6], 1.5)) - FLAWLESS).abs() < 0.01);
        assert_eq!(beside(take(&[-7.0; 6], 1.5)), score(&[-1.0; 6], 1.5));
    }

    #[test]
    fn the_doubted_word_is_the_one_marked_down() {
        let words: Vec<_> = (0..5)
            .map(|token| (token.to_string(), token..token + 1))
            .collect();
        let take = take(&[-0.1, -6.0, -0.1, -0.1, -0.1], 1.0);
        let Heard::Scored(assessment) = Calibration::bundled().assess(&take, None, &words, "en")
        else {
            panic!("no speech");
        };
        let good: Vec<bool> = assessment
            .words
            .iter()
            .map(|word| word.mark == WordMark::Good)
            .collect();
        assert_eq!(good, [true, false, true, true, true]);
    }
}
