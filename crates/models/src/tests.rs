//! Fetching a tiny model from a hub that the test runs.

mod dictionaries;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Mutex};

use safetensors::tensor::{Dtype, SafeTensors, TensorView};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::catalogue::{self, Part, Published, Source};
use crate::hub::Hub;
use crate::{Check, ModelCache, ModelError, ModelPaths};

const TOKENIZER: &[u8] = br#"{"vocab": ["a", "b", "c"]}"#;
const TENSOR_BYTES: usize = 10_000;

fn tensor(name: &str) -> Vec<u8> {
    name.bytes()
        .chain(0..=250)
        .cycle()
        .take(TENSOR_BYTES)
        .collect()
}

fn whole_weights() -> Vec<u8> {
    let data = ["a.used", "b.used", "c.spare", "d.used"].map(|name| (name, tensor(name)));
    let view = |bytes| TensorView::new(Dtype::U8, vec![TENSOR_BYTES], bytes).unwrap();
    safetensors::serialize(data.iter().map(|(name, bytes)| (name, view(bytes))), None).unwrap()
}

fn published(describe: fn(u64, &'static str) -> Published, contents: &[u8]) -> Published {
    describe(
        contents.len() as u64,
        hex::encode(Sha256::digest(contents)).leak(),
    )
}

/// How the hub behaves, and what it has sent.
#[derive(Default)]
struct Behaviour {
    sent: usize,
    /// Each answer breaks off after this many bytes.
    cut_at: Option<usize>,
    /// After this many bytes in all, every answer is a 503.
    down_after: Option<usize>,
    /// Requests to answer with a 429, by their number from 1.
    busy_at: &'static [usize],
    /// The seconds that a 429 asks for.
    pause: u32,
    requests: usize,
    ignores_ranges: bool,
    garbles: bool,
}

fn answer(mut stream: TcpStream, behaviour: &mut Behaviour) -> std::io::Result<()> {
    let lines = BufReader::new(&stream).lines().map(Result::unwrap);
    let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let has_token = request.iter().any(|line| line.starts_with("authorization"));
    let mut file = match request[0].split(' ').nth(1).unwrap() {
        "/maker/tiny/resolve/abc/tokenizer.json" => TOKENIZER.to_vec(),
        "/maker/tiny/resolve/abc/model.safetensors" => whole_weights(),
        "/npm/dictionary-xx/-/dictionary-xx-1.0.0.tgz" if !has_token => dictionaries::tarball(),
        _ => {
            return write!(
                stream,
                "HTTP/1.1 404 Not Found\r\nconnection: close\r\n\r\n"
            );
        }
    };
    if behaviour
        .down_after
        .is_some_and(|limit| behaviour.sent >= limit)
    {
        return write!(
            stream,
            "HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\n"
        );
    }
    behaviour.requests += 1;
    if behaviour.busy_at.contains(&behaviour.requests) {
        return write!(
            stream,
            "HTTP/1.1 429 Too Many Requests\r\nratelimit: \"resolvers\";r=0;t={}\r\nconnection: close\r\n\r\n",
            behaviour.pause
        );
    }
    file[0] ^= u8::from(behaviour.garbles);
    let span = request
        .iter()
        .find_map(|line| line.strip_prefix("range: bytes="))
        .unwrap();
    let (first, last) = span.split_once('-').unwrap();
    let (status, body) = match behaviour.ignores_ranges {
        true => ("200 OK".into(), &file[..]),
        false => (
            format!(
                "206 Partial Content\r\ncontent-range: bytes {span}/{}",
                file.len()
            ),
            &file[first.parse().unwrap()..=last.parse().unwrap()],
        ),
    };
    write!(
        stream,
        "HTTP/1.1 {status}\r\ncontent-length: {}\r\nconnection: close\r\n\r\n",
        body.len()
    )?;
    let body = &body[..body.len().min(behaviour.cut_at.unwrap_or(usize::MAX))];
    behaviour.sent += body.len();
    stream.write_all(body)
}

struct Fixture {
    source: Source,
    hub: Hub,
    behaviour: Arc<Mutex<Behaviour>>,
    dir: TempDir,
}

impl Fixture {
    fn new(behaviour: Behaviour) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let dir = TempDir::new().unwrap();
        let endpoint = format!("http://{}/", listener.local_addr().unwrap());
        let hub = Hub {
            endpoint,
            offline: false,
            token: None,
            cache: dir.path().into(),
            agent: ureq::Agent::config_builder().proxy(None).build().into(),
        };
        let behaviour = Arc::new(Mutex::new(behaviour));
        let shared = behaviour.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming() {
                let _ = answer(stream.unwrap(), &mut shared.lock().unwrap());
            }
        });
        let part = Some(Part {
            uses_tensor: |name| name.ends_with("used"),
            bytes: 3 * TENSOR_BYTES as u64,
        });
        let source = Source {
            name: "tiny",
            repo: "maker/tiny",
            revision: "abc",
            tokenizer: published(catalogue::tokenizer, TOKENIZER),
            weights: Published {
                part,
                ..published(catalogue::weights, &whole_weights())
            },
        };
        Self {
            source,
            hub,
            behaviour,
            dir,
        }
    }

    fn cache(&self) -> ModelCache {
        ModelCache::at(self.source.clone(), self.hub.clone(), None)
    }

    fn fetch(&self) -> Result<ModelPaths, ModelError> {
        self.cache()
            .fetch(Check::Everything, |_| ControlFlow::Continue(()))
    }

    fn snapshot(&self, name: &str) -> std::path::PathBuf {
        self.dir
            .path()
            .join("models--maker--tiny/snapshots/abc")
            .join(name)
    }

    fn sent(&self) -> usize {
        self.behaviour.lock().unwrap().sent
    }
}

#[track_caller]
fn assert_holds_the_used_tensors(files: &ModelPaths) {
    assert_eq!(fs::read(&files.tokenizer).unwrap(), TOKENIZER);
    let bytes = fs::read(&files.weights).unwrap();
    let tensors = SafeTensors::deserialize(&bytes).unwrap();
    assert_eq!(tensors.len(), 3);
    for name in ["a.used", "b.used", "d.used"] {
        assert_eq!(tensors.tensor(name).unwrap().data(), tensor(name));
    }
}

fn put(path: &Path, contents: &[u8]) {
    wordlight_files::replace(path, contents).unwrap();
}

#[test]
fn only_used_tensors_are_fetched_and_never_under_the_publishers_name() {
    let fixture = Fixture::new(Behaviour::default());
    assert_holds_the_used_tensors(&fixture.fetch().unwrap());
    assert_eq!(
        fixture.sent(),
        TOKENIZER.len() + whole_weights().len() - TENSOR_BYTES
    );
    assert!(fixture.snapshot("tokenizer.json").exists());
    assert!(!fixture.snapshot("model.safetensors").exists());
}

#[test]
fn breaks_and_mirrors_without_ranges_give_the_same_file() {
    let breaking = Behaviour {
        cut_at: Some(3_001),
        ..Behaviour::default()
    };
    let rangeless = Behaviour {
        ignores_ranges: true,
        ..Behaviour::default()
    };
    for behaviour in [breaking, rangeless] {
        let fixture = Fixture::new(behaviour);
        assert_holds_the_used_tensors(&fixture.fetch().unwrap());
    }
}

#[test]
fn a_failed_download_says_why_and_resumes_where_it_stopped() {
    let mut fixture = Fixture::new(Behaviour {
        cut_at: Some(7_000),
        down_after: Some(14_000),
        ..Behaviour::default()
    });
    fixture.source.weights.part = None;
    assert!(fixture.fetch().unwrap_err().to_string().contains("503"));
    assert!(fixture.cache().present().is_none());
    assert!(!fixture.snapshot("model.safetensors").exists());

    fixture.behaviour.lock().unwrap().down_after = None;
    fixture.fetch().unwrap();
    assert_eq!(
        fs::read(fixture.snapshot("model.safetensors")).unwrap(),
        whole_weights()
    );
    assert_eq!(fixture.sent(), TOKENIZER.len() + whole_weights().len());
}

#[test]
fn a_busy_hub_is_asked_twice_more_for_each_thing() {
    let busy_at = |busy_at| {
        Fixture::new(Behaviour {
            busy_at,
            ..Behaviour::default()
        })
    };
    // The tokenizer comes with the third request, and the weights' header is asked for next.
    assert_holds_the_used_tensors(&busy_at(&[1, 2, 4, 5]).fetch().unwrap());
    assert!(
        busy_at(&[1, 2, 3])
            .fetch()
            .unwrap_err()
            .to_string()
            .contains("429")
    );
}

#[test]
fn a_pause_longer_than_the_hubs_window_is_reported_and_not_sat_out() {
    let fixture = Fixture::new(Behaviour {
        busy_at: &[1],
        pause: 301,
        ..Behaviour::default()
    });
    let message = fixture.fetch().unwrap_err().to_string();
    assert!(
        message.contains("a pause of 301 s. With HF_TOKEN"),
        "{message}"
    );
}

#[test]
fn a_ref_names_the_snapshot_for_as_long_as_it_is_in_use() {
    let fixture = Fixture::new(Behaviour::default());
    let pin = fixture
        .dir
        .path()
        .join("models--maker--tiny/refs/wordlight");
    assert!(fixture.cache().files(Check::Changed).is_err() && !pin.exists());
    fixture.fetch().unwrap();
    assert_eq!(fs::read(&pin).unwrap(), b"abc");

    fs::remove_file(&pin).unwrap();
    fixture.cache().files(Check::Changed).unwrap();
    assert!(
        pin.exists(),
        "a model fetched by an earlier release gets none"
    );
    fixture.cache().remove().unwrap();
    assert!(!pin.exists());
}

#[test]
fn wrong_content_and_missing_files_are_refused() {
    let mut fixture = Fixture::new(Behaviour {
        garbles: true,
        ..Behaviour::default()
    });
    assert!(matches!(fixture.fetch(), Err(ModelError::WrongContent(_))));
    assert!(!fixture.snapshot("tokenizer.json").exists());
    fixture.source.revision = "unknown";
    assert!(fixture.fetch().unwrap_err().to_string().contains("404"));
}

#[test]
fn another_tools_files_are_used_offline_and_outlive_a_removal() {
    let mut fixture = Fixture::new(Behaviour::default());
    fixture.hub.offline = true;
    assert!(matches!(fixture.fetch(), Err(ModelError::Offline(_))));
    put(&fixture.snapshot("tokenizer.json"), TOKENIZER);
    put(&fixture.snapshot("model.safetensors"), &whole_weights());
    assert_eq!(
        fixture.fetch().unwrap().weights,
        fixture.snapshot("model.safetensors")
    );
    fixture.cache().remove().unwrap();
    assert!(fixture.cache().files(Check::Everything).is_ok());
    assert_eq!(fixture.sent(), 0);
}

#[test]
fn a_removal_takes_all_that_was_fetched() {
    let fixture = Fixture::new(Behaviour::default());
    let files = fixture.fetch().unwrap();
    fixture.cache().remove().unwrap();
    assert!(!files.tokenizer.exists() && !files.weights.exists());
}

#[test]
fn one_changed_byte_is_reported_and_a_fetch_mends_it() {
    let fixture = Fixture::new(Behaviour::default());
    let files = fixture.fetch().unwrap();
    for path in [files.tokenizer, files.weights] {
        let mut bytes = fs::read(&path).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        put(&path, &bytes);
        fs::File::options()
            .write(true)
            .open(&path)
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
        let message = fixture
            .cache()
            .files(Check::Changed)
            .unwrap_err()
            .to_string();
        assert!(
            message.starts_with(&format!("{} is damaged", path.display())),
            "{message}"
        );
        assert_eq!(fs::read(&path).unwrap(), bytes);
        assert_holds_the_used_tensors(&fixture.fetch().unwrap());
    }
}

#[test]
fn a_wrong_file_in_the_users_folder_is_never_overwritten() {
    let fixture = Fixture::new(Behaviour::default());
    let folder = TempDir::new().unwrap();
    let theirs = folder.path().join("tiny/tokenizer.json");
    put(&theirs, b"another model's");
    let cache = ModelCache::at(
        fixture.source.clone(),
        fixture.hub.clone(),
        Some(folder.path()),
    );
    let files = cache
        .fetch(Check::Changed, |_| ControlFlow::Continue(()))
        .unwrap();
    assert_holds_the_used_tensors(&files);
    assert!(files.weights.starts_with(folder.path()));
    assert_eq!(fs::read(theirs).unwrap(), b"another model's");
}
