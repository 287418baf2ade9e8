//! The packs' files: `packs/<language tag>/<game or page>/*.ftl`.

use std::collections::BTreeSet;

use fluent_bundle::FluentResource;

/// The language that has every message, and that stands in for any that another lacks.
pub(super) const ENGLISH: &str = "en";

#[derive(rust_embed::Embed)]
#[folder = "packs"]
struct Files;

/// The tag of every pack.
pub(super) fn tags() -> BTreeSet<String> {
    let folder = |path: &str| Some(path.split_once('/')?.0.to_owned());
    Files::iter().filter_map(|path| folder(&path)).collect()
}

/// The text of each file in one folder of a language's pack.
pub(super) fn sources(lang: &str, folder: &str) -> Vec<String> {
    let prefix = format!("{lang}/{folder}/");
    Files::iter()
        .filter(|path| path.starts_with(&prefix) && path.ends_with(".ftl"))
        .filter_map(|path| Files::get(&path))
        .map(|file| {
            String::from_utf8_lossy(&file.data)
                .trim_start_matches('\u{feff}')
                .to_owned()
        })
        .collect()
}

/// A message with a mistake is left out. The packs' test names it.
pub(super) fn parse(source: String) -> FluentResource {
    FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest)
}
