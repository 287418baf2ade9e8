//! Servers on loopback that stand in for a chat server, Azure and the model hub.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

pub const NARRATION: [&str; 2] = ["Glass sings ", "as the blow lands."];
pub const CORRECTION: &str = "I throw a rock at it.";
pub const INVENTED_MOVE: &str = "It kicks grit at your eyes.";

#[derive(Clone)]
pub struct Request {
    /// The request line and the headers.
    pub head: String,
    pub body: Vec<u8>,
}

pub struct Mock {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Mock {
    /// Answers each request, on a thread of its own, with a status and a body.
    pub fn start(answer: impl Fn(&Request) -> (u16, String) + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            requests: Arc::default(),
        };
        let (requests, answer) = (mock.requests.clone(), Arc::new(answer));
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (requests, answer) = (requests.clone(), answer.clone());
                thread::spawn(move || {
                    let request = read_request(&stream)?;
                    requests.lock().unwrap().push(request.clone());
                    let (status, body) = answer(&request);
                    let kind = if body.starts_with("data:") {
                        "text/event-stream"
                    } else {
                        "application/json"
                    };
                    let head = format!(
                        "content-type: {kind}\r\ncontent-length: {}\r\nconnection: close",
                        body.len()
                    );
                    stream
                        .write_all(format!("HTTP/1.1 {status} \r\n{head}\r\n\r\n{body}").as_bytes())
                });
            }
        });
        mock
    }

    pub fn chat() -> Self {
        Self::start(chat_answer)
    }

    /// Azure, giving every recording this score.
    pub fn azure(score: f64) -> Self {
        let scores = json!({"PronScore": score, "AccuracyScore": score, "FluencyScore": score, "CompletenessScore": 100,
            "Words": [{"Word": "hello", "AccuracyScore": score, "ErrorType": "None"}]});
        Self::start(move |_| {
            (
                200,
                json!({"RecognitionStatus": "Success", "NBest": [scores]}).to_string(),
            )
        })
    }

    pub fn refusing(status: u16) -> Self {
        Self::start(move |_| (status, "{}".into()))
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    /// The flags that make this the judge.
    pub fn as_judge(&self) -> [&str; 6] {
        [
            "--judge",
            "chat",
            "--chat-url",
            &self.url,
            "--chat-model",
            "mock",
        ]
    }

    /// The flags that make this the scorer.
    pub fn as_scorer(&self) -> [&str; 4] {
        ["--scorer", "azure", "--azure-endpoint", &self.url]
    }
}

fn read_request(stream: &TcpStream) -> std::io::Result<Request> {
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while reader.read_line(&mut head)? > "\r\n".len() {}
    let length = head.lines().find_map(|line| {
        line.to_lowercase()
            .strip_prefix("content-length: ")?
            .parse()
            .ok()
    });
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body)?;
    Ok(Request { head, body })
}

/// A chat server that thinks well of every action.
pub fn chat_answer(request: &Request) -> (u16, String) {
    let asked: Value = serde_json::from_slice(&request.body).unwrap();
    if asked["stream"] == true {
        let event = |text| {
            format!(
                "data: {}\n\n",
                json!({"choices": [{"delta": {"content": text}}]})
            )
        };
        return (200, NARRATION.map(event).concat() + "data: [DONE]\n\n");
    }
    let content = json!({"feasibility": 0.9, "potential_damage": 0.8, "harms": ["blunt"], "finding": "sound",
        "correction": CORRECTION, "text": INVENTED_MOVE});
    let choice = json!({"message": {"content": content.to_string()}, "finish_reason": "stop"});
    (200, json!({"choices": [choice]}).to_string())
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
