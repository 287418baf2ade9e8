//! The scorer that runs on this machine.

mod card;
mod take;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use candle_core::Tensor;

use crate::whisper::Whisper;
use crate::{Assessment, Clip, Heard, Phrase, ScoreError, WordScore};
use card::Card;
pub use card::MAX_PHRASE_CHARS;
use take::Take;

/// Enough for the hands of several players.
const CARDS_KEPT: usize = 64;

/// Scores pronunciation with Whisper base.
pub struct EmbeddedScorer {
    whisper: Whisper,
    silence: Tensor,
    cards: VecDeque<Arc<Card>>,
}

impl EmbeddedScorer {
    /// Loads the publisher's `tokenizer.json` and `model.safetensors`.
    pub fn load(tokenizer: &Path, weights: &Path) -> Result<Self, ScoreError> {
        let whisper = Whisper::load(tokenizer, weights)?;
        Ok(Self {
            silence: whisper.listen(&[])?,
            whisper,
            cards: VecDeque::new(),
        })
    }

    /// Does the phrase's fixed work now, so that scoring it later is quicker.
    pub fn prepare(&mut self, phrase: &Phrase) -> Result<(), ScoreError> {
        self.card(phrase).map(drop)
    }

    /// How well `clip` says `phrase`. A `reference` is a model recording of the same phrase.
    pub fn score(
        &mut self,
        clip: &Clip,
        phrase: &Phrase,
        _reference: Option<&Clip>,
    ) -> Result<Heard, ScoreError> {
        let card = self.card(phrase)?;
        let Some(take) = Take::find(&clip.samples) else {
            return Ok(Heard::NoSpeech);
        };
        let heard = self
            .whisper
            .follow(&card.script, &self.whisper.listen(&take.samples)?)?;
        let rate = |tokens: &[f32]| {
            95.0 + 15.0 * f64::from(tokens.iter().sum::<f32>()) / tokens.len().max(1) as f64
        };
        let words = card
            .words
            .iter()
            .map(|(word, tokens)| WordScore::new(word, rate(&heard.tokens[tokens.clone()])));
        Ok(Heard::Scored(Assessment::new(
            rate(&heard.tokens),
            words.collect(),
        )))
    }

    #[doc(hidden)]
    pub fn dump(&mut self, clip: &Clip, phrases: &[Phrase], half: bool) -> serde_json::Value {
        let Some(mut take) = Take::find(&clip.samples) else {
            return serde_json::Value::Null;
        };
        if half {
            let Some(t) = Take::find(&take.samples[..take.samples.len() / 2]) else {
                return serde_json::Value::Null;
            };
            take = t;
        }
        let sound = self.whisper.listen(&take.samples).unwrap();
        let n = (take.samples.len() / 320).min(sound.dim(0).unwrap());
        let pooled: Vec<f32> = sound
            .narrow(0, 0, n)
            .unwrap()
            .mean(0)
            .unwrap()
            .to_vec1()
            .unwrap();
        let r: Vec<_> = phrases.iter().map(|p| { let c = self.card(p).unwrap(); serde_json::json!({"text": p.text, "heard": self.whisper.follow(&c.script, &sound).unwrap(), "unheard": c.unheard, "words": c.words}) }).collect();
        serde_json::json!({"seconds": take.seconds, "pauses": take.pauses, "pooled": pooled, "texts": r})
    }

    fn card(&mut self, phrase: &Phrase) -> Result<Arc<Card>, ScoreError> {
        if let Some(card) = self.cards.iter().find(|card| card.phrase == *phrase) {
            return Ok(Arc::clone(card));
        }
        let card = Arc::new(Card::new(phrase, &self.whisper, &self.silence)?);
        self.cards.truncate(CARDS_KEPT - 1);
        self.cards.push_front(Arc::clone(&card));
        Ok(card)
    }
}
