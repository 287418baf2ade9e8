//! WAV files written to a pipe, whose writer could not go back and fill in their length.

use std::borrow::Cow;

const RIFF_LENGTH_AT: usize = 4;
const FIRST_CHUNK_AT: usize = 12;
const CHUNK_HEADER: usize = 8;
/// sox, espeak, arecord and ffmpeg each write a different length of about 2 or 4 GiB.
const PLACEHOLDERS_FROM: usize = 0x7000_0000;

/// The file, with a placeholder length replaced by the real one. Any other file is unchanged.
pub(super) fn with_true_length(bytes: &[u8]) -> Cow<'_, [u8]> {
    let Some(samples_at) = streamed_samples_at(bytes) else {
        return Cow::Borrowed(bytes);
    };
    let mut mended = bytes.to_vec();
    for field_at in [RIFF_LENGTH_AT, samples_at - 4] {
        let rest = (bytes.len() - field_at - 4) as u32;
        mended[field_at..field_at + 4].copy_from_slice(&rest.to_le_bytes());
    }
    Cow::Owned(mended)
}

/// Where the samples start, if this is a WAV file that does not say where they end.
fn streamed_samples_at(bytes: &[u8]) -> Option<usize> {
    if !bytes.starts_with(b"RIFF") {
        return None;
    }
    let mut chunk_at = FIRST_CHUNK_AT;
    while !bytes.get(chunk_at..)?.starts_with(b"data") {
        let padded = length_at(bytes, chunk_at + 4)?.checked_next_multiple_of(2)?;
        chunk_at = (chunk_at + CHUNK_HEADER).checked_add(padded)?;
    }
    let riff_is_true = length_at(bytes, RIFF_LENGTH_AT)? == bytes.len() - CHUNK_HEADER;
    let is_placeholder = match length_at(bytes, chunk_at + 4)? {
        0 => !riff_is_true,
        length => length >= PLACEHOLDERS_FROM,
    };
    is_placeholder.then_some(chunk_at + CHUNK_HEADER)
}

fn length_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}
