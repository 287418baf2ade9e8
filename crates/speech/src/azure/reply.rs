//! Reads Azure's detailed result.

use serde::Deserialize;
use wordlight_language::find_folded;

use super::AzureError;
use crate::{Assessment, Heard, Phrase, WordScore};

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Reply {
    recognition_status: String,
    display_text: Option<String>,
    n_best: Option<Vec<Candidate>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Candidate {
    display: Option<String>,
    lexical: Option<String>,
    pron_score: Option<f64>,
    #[serde(default)]
    words: Vec<Word>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Word {
    word: String,
    accuracy_score: Option<f64>,
    error_type: Option<String>,
}

impl Reply {
    /// Azure can call silence a success, with a transcript of no words and nothing scored.
    fn is_silence(&self) -> bool {
        let best = self.n_best.iter().flatten().next();
        let transcripts = (best.iter())
            .flat_map(|best| [&best.display, &best.lexical])
            .chain([&self.display_text]);
        let has_words = transcripts
            .flatten()
            .map(|text| text.contains(char::is_alphanumeric));
        let score = best.and_then(|best| best.pron_score);
        has_words.max() == Some(false) && score.is_none_or(|score| score == 0.0)
    }
}

pub(super) fn read(body: &[u8], phrase: &Phrase) -> Result<Heard, AzureError> {
    let reply: Reply = serde_json::from_slice(body)
        .map_err(|_| AzureError::BadReply("it is not a recognition result in JSON"))?;
    match reply.recognition_status.as_str() {
        "Success" if reply.is_silence() => return Ok(Heard::NoSpeech),
        "Success" => {}
        "NoMatch" | "InitialSilenceTimeout" | "BabbleTimeout" => return Ok(Heard::NoSpeech),
        "Error" => return Err(AzureError::Recognition),
        _ => return Err(AzureError::BadReply("its `RecognitionStatus` is unknown")),
    }
    let best = reply.n_best.into_iter().flatten().next();
    let best = best.ok_or(AzureError::BadReply("it has no `NBest` result"))?;
    let score = checked(best.pron_score)?;
    let words = word_scores(&best.words, phrase)?;
    Ok(Heard::Scored(Assessment::new(score, words)))
}

/// The phrase's words only: what the speaker added has already lowered the total.
fn word_scores(words: &[Word], phrase: &Phrase) -> Result<Vec<WordScore>, AzureError> {
    let mut unread = phrase.text.as_str();
    let mut scores = Vec::new();
    for word in words {
        let score = match word.error_type.as_deref() {
            Some("Insertion") => continue,
            Some("Omission") => 0.0,
            _ => checked(word.accuracy_score)?,
        };
        // Azure sends words in lower case, and the player is shown the card's own spelling.
        let mut written = word.word.as_str();
        if let Some(range) = find_folded(unread, written, &phrase.lang) {
            (written, unread) = (&unread[range.clone()], &unread[range.end..]);
        }
        scores.push(WordScore::new(written, score));
    }
    Ok(scores)
}

fn checked(score: Option<f64>) -> Result<f64, AzureError> {
    match score {
        Some(score @ 0.0..=100.0) => Ok(score),
        Some(_) => Err(AzureError::BadReply("a score is not from 0 to 100")),
        None => Err(AzureError::BadReply("a pronunciation score is missing")),
    }
}
