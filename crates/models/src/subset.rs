//! Plans a smaller safetensors file from some of a remote one's tensors.
//!
//! The format is a little-endian `u64`, a JSON header of that length, and the tensors' bytes.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::catalogue::Part;
use crate::download::Plan;
use crate::error::ModelError;
use crate::hub::Remote;

const LENGTH_BYTES: u64 = 8;
const LONGEST_HEADER: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Tensor {
    dtype: String,
    shape: Vec<u64>,
    data_offsets: (u64, u64),
}

pub(crate) fn plan(remote: &Remote, part: Part) -> Result<Plan, ModelError> {
    let length = remote
        .read(0..LENGTH_BYTES)?
        .try_into()
        .map(u64::from_le_bytes);
    let Ok(length @ 1..=LONGEST_HEADER) = length else {
        return Err(remote.wrong_content());
    };
    let data = LENGTH_BYTES + length..remote.bytes;
    let header = remote.read(LENGTH_BYTES..data.start)?;
    repack(&header, data, part).ok_or_else(|| remote.wrong_content())
}

/// Packs the used tensors end to end, in the order in which the remote file's `data` has them.
fn repack(header: &[u8], data: Range<u64>, part: Part) -> Option<Plan> {
    let mut tensors = used_tensors(header, part)?;
    tensors.sort_by_key(|(_, tensor)| tensor.data_offsets);
    let mut ranges: Vec<Range<u64>> = Vec::new();
    let mut packed = 0;
    for (_, tensor) in &mut tensors {
        let (start, end) = tensor.data_offsets;
        let range = data.start.checked_add(start)?
            ..data.start.checked_add(end).filter(|end| *end <= data.end)?;
        tensor.data_offsets = (packed, packed + end.checked_sub(start)?);
        packed = tensor.data_offsets.1;
        match ranges.last_mut() {
            Some(last) if last.end == range.start => last.end = range.end,
            _ => ranges.push(range),
        }
    }
    let mut json = serde_json::to_vec(&BTreeMap::from_iter(tensors)).ok()?;
    // The padding keeps the tensors aligned for readers that map the file.
    json.resize(json.len().next_multiple_of(8), b' ');
    let head = [&(json.len() as u64).to_le_bytes(), json.as_slice()].concat();
    Some(Plan { head, ranges })
}

fn used_tensors(header: &[u8], part: Part) -> Option<Vec<(String, Tensor)>> {
    serde_json::from_slice::<BTreeMap<String, Value>>(header)
        .ok()?
        .into_iter()
        .filter(|(name, _)| (part.uses_tensor)(name))
        .map(|(name, tensor)| Some((name, serde_json::from_value(tensor).ok()?)))
        .collect()
}
