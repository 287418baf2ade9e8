//! What the fuzz targets share.

pub mod cards;
pub mod json;

use std::fs;
use std::path::Path;

/// Puts a target's first inputs in its corpus, before libFuzzer reads that.
pub fn seed(target: &str, inputs: impl IntoIterator<Item: AsRef<[u8]>>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus");
    let corpus = corpus.join(target);
    fs::create_dir_all(&corpus).unwrap();
    for (number, input) in inputs.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), input).unwrap();
    }
}

/// A file of the project, by its path under `crates/`. A `.zst` is unpacked.
pub fn fixture(path: &str) -> Vec<u8> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    let bytes = fs::read(crates.join(path)).unwrap();
    if path.ends_with(".zst") {
        zstd::decode_all(bytes.as_slice()).unwrap()
    } else {
        bytes
    }
}
