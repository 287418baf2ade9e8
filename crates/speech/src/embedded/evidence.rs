//! What one take shows about one card, as the numbers that a calibration weighs.
//!
//! Each is a share or a ratio, and 0 for flawless speech, so a long card costs nothing by its length.

use std::ops::Range;

use crate::whisper::Likelihoods;

/// Doubt, in nats, that Whisper has about any speech. It matters most to a single word.
const FREE_DOUBT: f32 = 0.7;
/// Dawdling on a longer card counts in proportion, as if the card took this many seconds.
const USUAL_SECONDS: f32 = 3.0;

#[derive(Clone)]
pub(super) struct Evidence {
    pub heard: Likelihoods,
    /// The log-probability of each token on silence.
    pub unheard: Vec<f32>,
    pub seconds: f32,
    pub expected_seconds: f32,
}

impl Evidence {
    /// The share of Whisper's doubt about these tokens that is left after it has listened.
    fn unexplained(&self, tokens: Range<usize>, forgiven: f32) -> f32 {
        let surprise = -self.unheard[tokens.clone()].iter().sum::<f32>();
        ((self.doubt(tokens) - forgiven).max(0.0) / surprise.max(1.0)).min(2.0)
    }

    fn doubt(&self, tokens: Range<usize>) -> f32 {
        -self.heard.tokens[tokens].iter().sum::<f32>().min(0.0)
    }

    /// For the whole phrase, and for its second half, where a bluff runs out.
    fn unexplained_parts(&self, forgiven: f32) -> [f32; 2] {
        let count = self.unheard.len();
        [0..count, count / 2..count].map(|tokens| self.unexplained(tokens, forgiven))
    }

    /// What tells whether this phrase was said at all, whole and alone. A take looks cut short
    /// if it lasts less than the `brisk` share of its expected time.
    pub fn of_identity(&self, brisk: f32) -> [f32; 5] {
        let [whole, ending] = self.unexplained_parts(0.0);
        let gain = self.heard.tokens.iter().sum::<f32>() - self.unheard.iter().sum::<f32>();
        let haste = (brisk * self.expected_seconds / self.seconds).ln().max(0.0);
        // The time that a word or two should take is too unsure to hold against anyone.
        let sureness = (self.expected_seconds - 0.5).clamp(0.0, 1.0);
        [
            whole,
            ending,
            gain.abs().ln_1p().copysign(gain),
            (-self.heard.end).max(0.0).ln_1p(),
            haste * sureness,
        ]
    }

    /// What tells how well it was said. `strictness` scales doubt, and `patience` the time allowed.
    pub fn of_quality(&self, strictness: f32, patience: f32) -> [f32; 3] {
        let [whole, ending] = self.unexplained_parts(FREE_DOUBT);
        let allowed = self.expected_seconds * patience;
        let dawdling = (self.seconds - allowed).max(0.0) * (USUAL_SECONDS / allowed).min(1.0);
        [whole * strictness, ending * strictness, dawdling.ln_1p()]
    }

    /// What tells how well one word was said, in a phrase that got `score`.
    pub fn of_word(&self, tokens: Range<usize>, score: f32, strictness: f32) -> [f32; 3] {
        let unexplained = self.unexplained(tokens.clone(), 0.0);
        [
            score,
            unexplained * strictness,
            (self.doubt(tokens) * strictness).ln_1p(),
        ]
    }

    /// Forgives whatever doubt and time a model recording of the same phrase also needs.
    pub fn beside(mut self, reference: &Self) -> Self {
        for (token, model) in self.heard.tokens.iter_mut().zip(&reference.heard.tokens) {
            *token = (*token - model).min(0.0);
        }
        self.expected_seconds = self.expected_seconds.max(reference.seconds);
        self
    }
}
