//! Keeps hidden states on disk between fits, since reading every case takes an hour.

use std::path::PathBuf;

use crate::JudgeError;
use crate::model::{cache, fingerprint};

/// Parts the trunk from the branch in a fingerprint. No token has this id.
const FORK: u32 = u32::MAX;

/// With no folder, as in play, it keeps nothing.
#[derive(Default)]
pub(super) struct Shelf(pub Option<PathBuf>);

impl Shelf {
    /// The states of each branch, `width` to a token. Those that are not kept come from `read`.
    pub fn states(
        &self,
        trunk: &[u32],
        branches: &[Vec<u32>],
        width: usize,
        read: impl FnOnce(&[Vec<u32>]) -> Result<Vec<Vec<f32>>, JudgeError>,
    ) -> Result<Vec<Vec<f32>>, JudgeError> {
        let Some(folder) = &self.0 else {
            return read(branches);
        };
        let path = |branch: &[u32]| {
            cache::path(
                folder,
                &fingerprint(trunk.iter().chain(&[FORK]).chain(branch)),
            )
        };
        let mut states: Vec<_> = branches
            .iter()
            .map(|branch| vec![0.0_f32; branch.len() * width])
            .collect();
        let (absent, places): (Vec<_>, Vec<_>) = (branches.iter().zip(&mut states))
            .filter_map(|(branch, states)| {
                let is_kept = cache::read(&path(branch), [bytemuck::cast_slice_mut(states)]);
                (!is_kept).then(|| (branch.clone(), states))
            })
            .unzip();
        if !absent.is_empty() {
            for ((branch, place), states) in absent.iter().zip(places).zip(read(&absent)?) {
                *place = states;
                cache::write(&path(branch), [bytemuck::cast_slice_mut(place)])?;
            }
        }
        Ok(states)
    }
}
