use std::f32::consts::TAU;
use std::io::Cursor;
use std::path::PathBuf;

use hound::{Sample, SampleFormat, WavSpec, WavWriter};

use super::*;

/// Half a second of a 440 Hz sine at half of full scale, each made with `sox -n ... synth`.
const TONES: [&str; 9] = [
    "tone.flac",
    "tone.mp3",
    "tone-vbr.mp3",
    "tone.ogg",
    "tone-u-law.wav",
    "tone-a-law.wav",
    "tone-ima-adpcm.wav",
    "tone-ms-adpcm.wav",
    "tone-f64.wav",
];

fn fixture(name: &str) -> Vec<u8> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    std::fs::read(folder.join(name)).unwrap()
}

fn sine(hertz: f32, rate: u32) -> impl Iterator<Item = f32> {
    (0..rate / 2).map(move |i| 0.5 * (TAU * hertz * i as f32 / rate as f32).sin())
}

fn write<S: Sample>(spec: WavSpec, samples: impl Iterator<Item = S>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
    samples.for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

fn float_wav(sample_rate: u32, channels: u16, samples: impl Iterator<Item = f32>) -> Vec<u8> {
    let spec = WavSpec {
        channels,
        sample_rate,
        bits_per_sample: 32,
        sample_format: SampleFormat::Float,
    };
    write(spec, samples)
}

fn integer_wav(bits: u16) -> Vec<u8> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: 16_000,
        bits_per_sample: bits,
        sample_format: SampleFormat::Int,
    };
    let full_scale = 2f32.powi(i32::from(bits) - 1);
    write(spec, sine(440.0, 16_000).map(|x| (x * full_scale) as i32))
}

/// The amplitude at one frequency, in the middle of a half-second clip.
fn amplitude(bytes: &[u8], hertz: f32) -> f32 {
    let middle = &Clip::decode(bytes).unwrap().samples[3_000..7_000];
    let along = |wave: fn(f32) -> f32| -> f32 {
        let phase = |i| TAU * hertz * i as f32 / SAMPLE_RATE as f32;
        middle
            .iter()
            .enumerate()
            .map(|(i, x)| x * wave(phase(i)))
            .sum()
    };
    2.0 * along(f32::sin).hypot(along(f32::cos)) / middle.len() as f32
}

#[track_caller]
fn assert_is_the_tone(bytes: &[u8], what: &str) {
    let found = amplitude(bytes, 440.0);
    assert!((found - 0.5).abs() < 0.04, "{what}: amplitude {found}");
    let seconds = Clip::decode(bytes).unwrap().seconds();
    assert!((0.5..0.6).contains(&seconds), "{what}: {seconds} s");
}

#[test]
fn every_format_gives_the_same_sound() {
    for name in TONES {
        assert_is_the_tone(&fixture(name), name);
    }
    for bits in [8, 16, 24, 32] {
        assert_is_the_tone(&integer_wav(bits), &format!("{bits} bits"));
    }
}

#[test]
fn every_rate_gives_the_same_samples_at_the_same_moments() {
    for rate in [8_000, 11_025, 22_050, 44_056, 44_100, 48_000, 192_000] {
        let clip = Clip::decode(&float_wav(rate, 1, sine(440.0, rate))).unwrap();
        assert_eq!(clip.samples.len(), 8_000, "{rate} Hz");
        let pairs = clip.samples.iter().zip(sine(440.0, 16_000));
        let worst = pairs.skip(500).take(7_000).map(|(a, b)| (a - b).abs());
        // The tone moves by 0.09 in the time of one sample.
        assert!(worst.fold(0.0, f32::max) < 0.09, "{rate} Hz");
    }
}

#[test]
fn resampling_keeps_the_top_of_the_band_and_folds_nothing_into_it() {
    let at = |hertz| float_wav(48_000, 1, sine(hertz, 48_000));
    assert!(amplitude(&at(7_600.0), 7_600.0) > 0.49);
    assert!(amplitude(&at(9_000.0), 7_000.0) < 0.001);
}

#[test]
fn a_silent_stuck_or_inverted_channel_takes_nothing_away() {
    for (gain, offset) in [(1.0, 0.0), (0.0, 0.0), (0.0, 0.9), (-1.0, 0.0)] {
        let frames = sine(440.0, 16_000).flat_map(|x| [gain * x + offset, x]);
        assert_is_the_tone(&float_wav(16_000, 2, frames), &format!("{gain} {offset}"));
    }
    let centre_only = sine(440.0, 16_000).flat_map(|x| [0.0, 0.0, x, 0.0, 0.0, 0.0]);
    assert_is_the_tone(&float_wav(16_000, 6, centre_only), "5.1");
}

#[test]
fn samples_past_full_scale_are_turned_down() {
    let huge = float_wav(48_000, 1, sine(440.0, 48_000).map(|x| x * f32::MAX));
    assert!((amplitude(&huge, 440.0) - 1.0).abs() < 0.01);
}

#[test]
fn a_wav_streamed_with_a_placeholder_length_is_read() {
    let placeholders: [(u32, u32); 4] = [
        (0, 0),
        (36, 0),
        (0x7FFF_F024, 0x7FFF_F000),
        (u32::MAX, u32::MAX),
    ];
    for (riff, data) in placeholders {
        let mut bytes = integer_wav(16);
        bytes[4..8].copy_from_slice(&riff.to_le_bytes());
        bytes[40..44].copy_from_slice(&data.to_le_bytes());
        assert_is_the_tone(&bytes, &format!("{riff:#x} {data:#x}"));
    }
}

#[test]
fn a_file_cut_short_is_refused_in_every_format() {
    for name in TONES {
        let bytes = fixture(name);
        for kept in [bytes.len() / 2 + 7, bytes.len() - 30] {
            let error = Clip::decode(&bytes[..kept]).err();
            assert!(
                matches!(error, Some(AudioError::CutShort)),
                "{name} at {kept}: {error:?}"
            );
        }
    }
}

#[test]
fn thirty_seconds_is_the_limit() {
    let silence = |frames| float_wav(1_000, 1, std::iter::repeat_n(0.0, frames));
    assert_eq!(Clip::decode(&silence(30_000)).unwrap().seconds(), 30.0);
    for bytes in [silence(30_001), fixture("long.ogg")] {
        assert!(matches!(Clip::decode(&bytes), Err(AudioError::TooLong)));
    }
}

#[test]
fn each_kind_of_bad_file_has_its_own_error() {
    let mut gsm = integer_wav(16);
    gsm[20] = 0x31;
    let cases = [
        (gsm, "encoding cannot be decoded"),
        (Vec::new(), "empty"),
        (float_wav(16_000, 1, std::iter::empty()), "empty"),
        (b"not a recording at all".to_vec(), "not WAV, FLAC"),
        (
            float_wav(16_000, 1, [0.0, f32::NAN].into_iter()),
            "not finite",
        ),
        (
            float_wav(16_000, 1, [f32::INFINITY].into_iter()),
            "not finite",
        ),
        (float_wav(5, 1, [0.0].into_iter()), "rate is 5 Hz"),
        (vec![0; MAX_AUDIO_BYTES + 1], "48 MiB"),
    ];
    for (bytes, expected) in cases {
        let message = Clip::decode(&bytes).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    let missing = Clip::open("no-such-take.wav").unwrap_err();
    assert!(missing.to_string().contains("no-such-take.wav"));
}

#[test]
fn a_damaged_header_gives_an_error_or_a_valid_clip() {
    for name in TONES {
        for (at, value) in (0..60).flat_map(|at| [(at, 0x00), (at, 0xFF)]) {
            let mut bytes = fixture(name);
            bytes[at] = value;
            if let Ok(clip) = Clip::decode(&bytes) {
                assert!(clip.samples.iter().all(|x| x.is_finite()), "{name} at {at}");
            }
        }
    }
}
