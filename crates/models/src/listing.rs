//! A model in a list, for the command line and the page alike.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Model, Shelf};

/// An embedded model, and whether it is on this machine.
#[derive(Serialize, ToSchema)]
#[schema(as = ModelListing)]
pub struct Listing {
    pub name: Model,
    /// Its repository on Hugging Face.
    pub repo: &'static str,
    /// The size of its download.
    pub download_bytes: u64,
    /// Whether all of its files are here.
    pub present: bool,
    /// The path of its weights, if they are.
    pub weights: Option<String>,
}

impl Listing {
    pub fn new(name: Model, shelf: &Shelf) -> Self {
        let weights = shelf.present().map(|path| path.display().to_string());
        Self {
            name,
            repo: shelf.repo(),
            download_bytes: shelf.download_bytes(),
            present: weights.is_some(),
            weights,
        }
    }
}
