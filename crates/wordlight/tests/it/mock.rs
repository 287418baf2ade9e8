//! Mock servers in the parts of a chat server and of Azure, and a recording to send them.

use std::sync::{Arc, Barrier};

use serde_json::json;
use wordlight_mock::{Mock, Reply};

pub const NARRATION: [&str; 2] = ["Glass sings ", "as the blow lands."];
pub const CORRECTION: &str = "I throw a rock at it.";
pub const INVENTED_MOVE: &str = "It kicks grit at your eyes.";

/// A chat server that thinks well of every action.
pub fn chat() -> Mock {
    chat_in_batches(1)
}

/// The same, but no one is answered until `size` requests are waiting.
pub fn chat_in_batches(size: usize) -> Mock {
    let gate = Arc::new(Barrier::new(size));
    let answer = json!({"feasibility": 0.9, "potential_damage": 0.8, "harms": ["blunt"], "finding": "sound",
        "correction": CORRECTION, "text": INVENTED_MOVE});
    Mock::answering(move |request| match request.json()["stream"].as_bool() {
        Some(true) => Reply::stream(&NARRATION).finished("stop"),
        _ => Reply::completion(&answer).held_by(gate.clone()),
    })
}

/// Azure, giving every recording this score.
pub fn azure(score: f64) -> Mock {
    let scores = json!({"PronScore": score, "AccuracyScore": score, "FluencyScore": score, "CompletenessScore": 100,
        "Words": [{"Word": "hello", "AccuracyScore": score, "ErrorType": "None"}]});
    Mock::replying([Reply::json(
        200,
        &json!({"RecognitionStatus": "Success", "NBest": [scores]}),
    )])
}

pub fn refusing(status: u16) -> Mock {
    Mock::replying([Reply::error(status, "no")])
}

/// The flags that make a mock the judge.
pub fn as_judge(mock: &Mock) -> [&str; 6] {
    [
        "--judge",
        "chat",
        "--chat-url",
        &mock.url,
        "--chat-model",
        "mock",
    ]
}

/// The flags that make a mock the scorer.
pub fn as_scorer(mock: &Mock) -> [&str; 4] {
    ["--scorer", "azure", "--azure-endpoint", &mock.url]
}

/// A second of a tone that swells and fades, as a 16 kHz WAV file.
pub fn recording() -> Vec<u8> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: 16_000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for time in (0..16_000_u16).map(f32::from) {
        writer
            .write_sample(((time / 12.0).sin() * (time / 1_700.0).sin() * 9_000.0) as i16)
            .unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner()
}
