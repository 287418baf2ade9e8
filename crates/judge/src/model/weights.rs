//! Reads tensors out of the publisher's safetensors file, a few at a time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use safetensors::tensor::{Dtype, Metadata};

use crate::JudgeError;

const MAX_HEADER_BYTES: u64 = 1 << 20;

pub(super) struct WeightFile {
    path: PathBuf,
    file: File,
    tensors: Metadata,
    data_start: u64,
}

impl WeightFile {
    pub fn open(path: &Path) -> Result<Self, JudgeError> {
        let open = || -> io::Result<Self> {
            let mut file = File::open(path)?;
            let mut length = [0; 8];
            file.read_exact(&mut length)?;
            let length = u64::from_le_bytes(length).min(MAX_HEADER_BYTES);
            let header = io::read_to_string((&file).take(length))?;
            let tensors: Metadata = serde_json::from_str(&header)?;
            if file.metadata()?.len() != 8 + length + tensors.data_len() as u64 {
                return Err(io::Error::other("it is not as long as its header says"));
            }
            Ok(Self {
                path: path.to_owned(),
                file,
                tensors,
                data_start: 8 + length,
            })
        };
        open().map_err(|cause| JudgeError::model(path, cause))
    }

    /// The values at `range` in the tensor `name`, which must have this `shape`.
    pub fn read(
        &self,
        name: &str,
        shape: &[usize],
        range: Range<usize>,
    ) -> Result<Vec<f32>, JudgeError> {
        let tensor = self
            .tensors
            .info(name)
            .filter(|t| t.shape == shape && t.dtype == Dtype::BF16);
        let tensor = tensor.ok_or_else(|| {
            JudgeError::model(
                &self.path,
                format!("it has no bfloat16 tensor {name} of shape {shape:?}"),
            )
        })?;
        let mut bytes = vec![[0; 2]; range.len()];
        let mut file = &self.file;
        file.seek(SeekFrom::Start(
            self.data_start + (tensor.data_offsets.0 + 2 * range.start) as u64,
        ))
        .and_then(|_| file.read_exact(bytes.as_flattened_mut()))
        .map_err(|cause| JudgeError::model(&self.path, cause))?;
        Ok(bytes
            .into_iter()
            .map(|[low, high]| f32::from_le_bytes([0, 0, low, high]))
            .collect())
    }
}
