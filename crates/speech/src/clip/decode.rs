//! From a file's bytes to its samples, as they were recorded.

use std::io::ErrorKind;

use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::CODEC_ID_MP3;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, Track, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};

use super::AudioError;
use super::limits::{MAX_CLIP_SECONDS, RATES};

const SIGNATURES: [&[u8]; 4] = [b"RIFF", b"fLaC", b"OggS", b"ID3"];
/// The most silence that an MP3 encoder adds, in frames. It does not count against the limit.
const MP3_PADDING: usize = 3 * 1_152;
const MP3_SYNC: u8 = 0xFF;

/// Channels of one length, with finite samples.
pub(super) struct Sound {
    pub rate: usize,
    pub channels: Vec<Vec<f32>>,
}

pub(super) fn read(bytes: &[u8]) -> Result<Sound, AudioError> {
    if bytes.is_empty() {
        return Err(AudioError::Empty);
    }
    let mut reader = Reader::new(bytes)?;
    let mut sound = Sound {
        rate: reader.rate,
        channels: Vec::new(),
    };
    let last_packet = reader.read_into(&mut sound)?;
    let stated = reader.track.num_frames.unwrap_or(0);
    if (sound.frames() as u64) < stated || reader.is_mp3() && ends_mid_frame(bytes, &last_packet) {
        return Err(AudioError::CutShort);
    }
    if sound.frames() == 0 {
        return Err(AudioError::Empty);
    }
    if !sound.channels.iter().flatten().all(|x| x.is_finite()) {
        return Err(AudioError::damaged("some samples are not finite numbers"));
    }
    for channel in &mut sound.channels {
        channel.truncate(MAX_CLIP_SECONDS * sound.rate);
    }
    Ok(sound)
}

impl Sound {
    fn frames(&self) -> usize {
        self.channels.first().map_or(0, Vec::len)
    }

    fn append(&mut self, block: &[Vec<f32>]) -> Result<(), AudioError> {
        if self.channels.is_empty() {
            self.channels.resize(block.len(), Vec::new());
        }
        if self.channels.len() != block.len() {
            return Err(AudioError::damaged("its number of channels changes"));
        }
        for (channel, samples) in self.channels.iter_mut().zip(block) {
            channel.extend_from_slice(samples);
        }
        Ok(())
    }
}

struct Reader<'a> {
    format: Box<dyn FormatReader + 'a>,
    decoder: Box<dyn AudioDecoder>,
    track: Track,
    rate: usize,
}

impl<'a> Reader<'a> {
    fn new(bytes: &'a [u8]) -> Result<Self, AudioError> {
        let format = probe(bytes)?;
        let track = format.default_track(TrackType::Audio);
        let track = track.ok_or(AudioError::UnknownEncoding)?.clone();
        let params = track
            .codec_params
            .as_ref()
            .and_then(|params| params.audio());
        let params = params.ok_or(AudioError::UnknownEncoding)?;
        let rate = params.sample_rate.unwrap_or(0) as usize;
        if !RATES.contains(&rate) {
            return Err(AudioError::Rate(rate));
        }
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(params, &Default::default())
            .map_err(explain)?;
        Ok(Self {
            format,
            decoder,
            track,
            rate,
        })
    }

    fn is_mp3(&self) -> bool {
        self.decoder.codec_params().codec == CODEC_ID_MP3
    }

    /// Decodes the whole track, and returns its last packet.
    fn read_into(&mut self, sound: &mut Sound) -> Result<Box<[u8]>, AudioError> {
        let padding = if self.is_mp3() { MP3_PADDING } else { 0 };
        let most_frames = MAX_CLIP_SECONDS * self.rate + padding;
        if self.track.num_frames > Some(most_frames as u64) {
            return Err(AudioError::TooLong);
        }
        let mut block = Vec::new();
        let mut last_packet = Box::default();
        while let Some(packet) = self.format.next_packet().map_err(explain)? {
            if packet.track_id != self.track.id {
                continue;
            }
            let decoded = self.decoder.decode(&packet).map_err(explain)?;
            decoded.copy_to_vecs_planar(&mut block);
            sound.append(&block)?;
            if sound.frames() > most_frames {
                return Err(AudioError::TooLong);
            }
            last_packet = packet.data;
        }
        Ok(last_packet)
    }
}

fn probe(bytes: &[u8]) -> Result<Box<dyn FormatReader + '_>, AudioError> {
    // Given a source that can seek, symphonia guesses an MP3's length and trims it to the guess.
    let source = MediaSourceStream::new(Box::new(ReadOnlySource::new(bytes)), Default::default());
    let is_signed = SIGNATURES.iter().any(|start| bytes.starts_with(start));
    symphonia::default::get_probe()
        .probe(&Hint::new(), source, Default::default(), Default::default())
        .map_err(|error| match is_signed {
            true => explain(error),
            false => AudioError::UnknownFormat,
        })
}

fn explain(error: Error) -> AudioError {
    match error {
        Error::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => AudioError::CutShort,
        Error::Unsupported(_) => AudioError::UnknownEncoding,
        Error::ResetRequired => AudioError::damaged("it is several files joined end to end"),
        Error::DecodeError(cause) => AudioError::damaged(cause),
        other => AudioError::damaged(other),
    }
}

/// Most MP3 files state no length, so the one sign of a cut is a frame begun after the last whole one.
fn ends_mid_frame(bytes: &[u8], last_frame: &[u8]) -> bool {
    let mut ends = (0..bytes.len()).rev().map(|at| &bytes[at..]);
    let rest = ends.find_map(|end| end.strip_prefix(last_frame));
    rest.is_some_and(|rest| rest.first() == Some(&MP3_SYNC))
}
