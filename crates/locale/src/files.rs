//! The packs' files: `packs/<language tag>/<game or page>/*.ftl`.

use fluent_bundle::FluentResource;

/// The language that has every message, and that stands in for any that another lacks.
pub(crate) const ENGLISH: &str = "en";

#[derive(rust_embed::Embed)]
#[folder = "packs"]
struct Files;

/// The messages in one folder of a language's pack.
pub(crate) fn resources(lang: &str, folder: &str) -> Vec<FluentResource> {
    let prefix = format!("{lang}/{folder}/");
    let read = |path: &str| {
        let source = String::from_utf8_lossy(&Files::get(path)?.data).into_owned();
        // A message with a mistake is left out, and the packs' test names it.
        Some(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest))
    };
    Files::iter()
        .filter(|path| path.starts_with(&prefix))
        .filter_map(|path| read(&path))
        .collect()
}
