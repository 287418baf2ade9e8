//! Quantises each layer once, and keeps it on disk for later starts.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Shape;
use super::layer::{Layer, Slot};
use super::weights::WeightFile;
use crate::JudgeError;

/// Changes whenever the layout of a quantised layer does.
const FORMAT: &str = "q5-1";

pub(super) fn layer_path(folder: &Path, index: usize) -> PathBuf {
    folder.join(format!("layer-{index:02}.{FORMAT}"))
}

/// The cached layer, or nothing if it is absent or fails its checksum, and so must be made again.
pub(super) fn read_layer(path: &Path, shape: &Shape) -> Option<Layer> {
    let mut file = File::open(path).ok()?;
    let mut layer = Layer::zeroed(shape);
    let mut checksum = crc32fast::Hasher::new();
    for (_, mut slot) in layer.slots() {
        file.read_exact(slot.bytes()).ok()?;
        checksum.update(slot.bytes());
    }
    let mut stored = [0; 4];
    file.read_exact(&mut stored).ok()?;
    (checksum.finalize().to_le_bytes() == stored).then_some(layer)
}

pub(super) fn write_layer(path: &Path, layer: &mut Layer) -> Result<(), JudgeError> {
    let folder = path.parent().unwrap_or(path);
    let mut write = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        let mut checksum = crc32fast::Hasher::new();
        for (_, mut slot) in layer.slots() {
            file.write_all(slot.bytes())?;
            checksum.update(slot.bytes());
        }
        file.write_all(&checksum.finalize().to_le_bytes())?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| JudgeError::Cache {
        path: path.to_owned(),
        cause,
    })
}

pub(super) fn quantise_layer(
    weights: &WeightFile,
    index: usize,
    shape: &Shape,
) -> Result<Layer, JudgeError> {
    let mut layer = Layer::zeroed(shape);
    for (name, slot) in layer.slots() {
        let name = format!("model.layers.{index}.{name}.weight");
        let whole = |shape: &[usize]| weights.read(&name, shape, 0..shape.iter().product());
        match slot {
            Slot::Gains(gains) => gains.copy_from_slice(&whole(&[gains.len()])?),
            Slot::Matrix(matrix) => matrix.fill(&whole(&matrix.shape())?),
        }
    }
    Ok(layer)
}
