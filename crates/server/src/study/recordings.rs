//! Whether the scorer can use a deck's own recordings.

use std::collections::BTreeMap;

use wordlight_speech::Clip;

/// Decoding a whole deck would hold up its preview, and one deck's recordings are much alike.
const SAMPLE: usize = 20;

/// A warning, if the scorer cannot decode some of a sample of these files.
pub(super) fn undecodable_warning(recordings: &BTreeMap<String, Vec<u8>>) -> Option<String> {
    let undecodable: Vec<_> = (recordings.iter().take(SAMPLE))
        .filter(|(_, audio)| Clip::decode(audio).is_err())
        .collect();
    let (example, _) = undecodable.first()?;
    Some(format!(
        "The scorer cannot read {} of the {} recordings that were tried, such as {example}. \
         Speech is scored without them, and they are played if the browser can. \
         It reads short WAV, FLAC, MP3 and Ogg Vorbis files.",
        undecodable.len(),
        recordings.len().min(SAMPLE),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recording_that_cannot_be_decoded_is_named() {
        assert_eq!(undecodable_warning(&BTreeMap::new()), None);
        let recordings = BTreeMap::from([("gato.m4a".to_owned(), b"no sound".to_vec())]);
        let warning = undecodable_warning(&recordings).unwrap();
        assert!(warning.contains("1 of the 1 recordings that were tried, such as gato.m4a"));
    }
}
