//! Fetching a tiny dictionary with the tiny model.

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;
use crate::dictionaries::Dictionaries;
use crate::packages::Package;

pub(super) fn tarball() -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for name in ["license", "index.aff", "index.dic", "index.js"] {
        let mut header = tar::Header::new_gnu();
        header.set_size(name.len() as u64);
        (archive.append_data(&mut header, format!("package/{name}"), name.as_bytes())).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

fn dictionaries(fixture: &Fixture) -> Dictionaries {
    let package = Package {
        name: "xx",
        version: "1.0.0",
        bytes: tarball().len() as u64,
        sha256: hex::encode(Sha256::digest(tarball())).leak(),
    };
    // The mock registry refuses a request that bears the token.
    let hub = Hub {
        token: Some("secret".into()),
        ..fixture.hub.clone()
    };
    Dictionaries {
        packages: vec![package].leak(),
        registry: format!("{}npm/", fixture.hub.endpoint),
        ..Dictionaries::new(hub, None)
    }
}

fn judge(fixture: &Fixture) -> ModelCache {
    fixture.cache().with(dictionaries(fixture))
}

fn fetch(judge: &ModelCache) -> Result<ModelPaths, ModelError> {
    judge.fetch(Check::Changed, |_| ControlFlow::Continue(()))
}

#[test]
fn a_judge_is_here_only_with_its_dictionaries_which_count_in_its_download() {
    let fixture = Fixture::new(Behaviour::default());
    fixture.fetch().unwrap();
    let judge = judge(&fixture);
    assert!(judge.present().is_none());
    assert!(matches!(
        judge.files(Check::Changed),
        Err(ModelError::Missing("tiny"))
    ));

    let mut last = None;
    let files = judge.fetch(Check::Changed, |progress| {
        last = Some((progress.done, progress.total));
        ControlFlow::Continue(())
    });
    let total = fixture.cache().download_bytes() + tarball().len() as u64;
    assert_eq!(last, Some((total, total)));
    assert!(judge.present().is_some());
    let folder = files.unwrap().dictionaries.unwrap().join("xx");
    for name in ["license", "index.aff", "index.dic"] {
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), name);
    }
    assert!(!folder.join("index.js").exists());
}

#[test]
fn a_stopped_download_of_a_dictionary_resumes() {
    let fixture = Fixture::new(Behaviour::default());
    fixture.fetch().unwrap();
    let (judge, before) = (judge(&fixture), fixture.sent());
    fixture.behaviour.lock().unwrap().cut_at = Some(50);
    let stopped = judge.fetch(Check::Changed, |_| ControlFlow::Break(()));
    assert!(matches!(stopped, Err(ModelError::Stopped)));
    assert!(judge.present().is_none());
    fetch(&judge).unwrap();
    assert_eq!(fixture.sent() - before, tarball().len());
}

#[test]
fn a_tarball_with_another_hash_is_not_unpacked() {
    let fixture = Fixture::new(Behaviour::default());
    fixture.fetch().unwrap();
    fixture.behaviour.lock().unwrap().garbles = true;
    assert!(matches!(
        fetch(&judge(&fixture)),
        Err(ModelError::WrongContent(_))
    ));
    assert!(!dictionaries(&fixture).folder.join("xx").exists());
    fixture.behaviour.lock().unwrap().garbles = false;
    fetch(&judge(&fixture)).unwrap();
}

#[test]
fn a_damaged_dictionary_is_named_and_fetched_again() {
    let fixture = Fixture::new(Behaviour::default());
    let judge = judge(&fixture);
    let words = fetch(&judge)
        .unwrap()
        .dictionaries
        .unwrap()
        .join("xx/index.dic");
    put(&words, b"cut");
    let damaged = judge.files(Check::Changed);
    assert!(matches!(damaged, Err(ModelError::Damaged { path, .. }) if path == words));
    fetch(&judge).unwrap();
    assert_eq!(fs::read(words).unwrap(), b"index.dic");
}

#[test]
fn the_dictionaries_outlast_one_judge_and_are_not_fetched_offline() {
    let fixture = Fixture::new(Behaviour::default());
    let mut offline = dictionaries(&fixture);
    offline.hub.offline = true;
    let offline = fixture.cache().with(offline);
    assert!(matches!(fetch(&offline), Err(ModelError::Offline(_))));

    fetch(&judge(&fixture)).unwrap();
    offline.remove().unwrap();
    fetch(&offline).unwrap();
    offline.remove_dictionaries().unwrap();
    assert!(offline.present().is_none());
}
