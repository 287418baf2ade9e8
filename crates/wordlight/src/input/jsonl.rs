//! The loop of the commands that answer JSON Lines, one line for each.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wordlight_server::{json, limits};

use crate::output;

/// The lines of a file or of standard input.
pub struct Lines(Box<dyn BufRead>);

impl Lines {
    /// Opens `file`, or standard input when there is none or it is `-`.
    pub fn open(file: Option<&Path>) -> anyhow::Result<Self> {
        let bytes: Box<dyn Read> = match file.filter(|path| *path != Path::new("-")) {
            Some(path) => Box::new(
                File::open(path).with_context(|| format!("cannot open {}", path.display()))?,
            ),
            None => Box::new(io::stdin()),
        };
        Ok(Self(Box::new(BufReader::new(
            encoding_rs_io::DecodeReaderBytes::new(bytes),
        ))))
    }

    /// Answers each line with its `id`, the fields of `answer`'s result, and the time that took.
    pub fn answer_timed<Request: DeserializeOwned, Answer: Serialize>(
        self,
        mut answer: impl FnMut(Request) -> anyhow::Result<Answer>,
    ) -> anyhow::Result<()> {
        self.answer_raw(|line| {
            let start = Instant::now();
            let answer = answer(json::parse(line)?)?;
            let ms = start.elapsed().as_micros() as f64 / 1e3;
            Ok(Timed {
                id: id_of(line),
                answer,
                ms,
            })
        })
    }

    /// A bad line is answered with its error and the rest still run; then the whole is an error.
    fn answer_raw<Answer: Serialize>(
        self,
        mut answer: impl FnMut(&[u8]) -> anyhow::Result<Answer>,
    ) -> anyhow::Result<()> {
        let mut failures = 0_u64;
        self.each(|number, line| {
            let outcome = within_limit(line).and_then(&mut answer);
            // Standard output flushes itself at the end of each line.
            output::print(match outcome {
                Ok(answer) => serde_json::to_string(&answer)?,
                Err(error) => {
                    failures += 1;
                    serde_json::to_string(&Failure {
                        error: format!("{error:#}"),
                        line: number,
                        id: id_of(line),
                    })?
                }
            })
        })?;
        ensure!(
            failures == 0,
            "{failures} of the lines could not be answered"
        );
        Ok(())
    }

    /// Visits each line that is not blank, with its number.
    fn each(
        mut self,
        mut visit: impl FnMut(u64, &[u8]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (mut line, mut number) = (Vec::new(), 0);
        while read_line(&mut self.0, &mut line).context("cannot read the input")? {
            number += 1;
            if line.len() > limits::LINE_BYTES || !line.trim_ascii().is_empty() {
                visit(number, &line)?;
            }
        }
        Ok(())
    }
}

fn within_limit(line: &[u8]) -> anyhow::Result<&[u8]> {
    ensure!(
        line.len() <= limits::LINE_BYTES,
        "the line is longer than {}",
        limits::in_words(limits::LINE_BYTES)
    );
    Ok(line)
}

/// Every record of a data set, which must have one and no bad line.
pub fn read_all<Record: DeserializeOwned>(file: &Path) -> anyhow::Result<Vec<Record>> {
    let mut records = Vec::new();
    Lines::open(Some(file))?.each(|number, line| {
        let record = within_limit(line).and_then(|line| Ok(json::parse(line)?));
        records.push(record.with_context(|| format!("{}, line {number}", file.display()))?);
        Ok(())
    })?;
    ensure!(!records.is_empty(), "{} is empty", file.display());
    Ok(records)
}

/// Answers each line of `file`, or of standard input, with `answer`'s result alone.
pub fn answer_each<Request: DeserializeOwned, Answer: Serialize>(
    file: Option<&Path>,
    mut answer: impl FnMut(Request) -> anyhow::Result<Answer>,
) -> anyhow::Result<()> {
    Lines::open(file)?.answer_raw(|line| answer(json::parse(line)?))
}

/// Reads a line without its ending, keeping at most one byte past the limit. False at the end.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    let read = input
        .take(limits::LINE_BYTES as u64 + 1)
        .read_until(b'\n', line)?;
    if line.pop_if(|last| *last == b'\n').is_none() && read > limits::LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(read > 0)
}

fn id_of(line: &[u8]) -> Option<Box<RawValue>> {
    #[derive(Deserialize)]
    struct Identified {
        id: Box<RawValue>,
    }
    json::parse(line).ok().map(|Identified { id }| id)
}

#[derive(Serialize)]
struct Timed<Answer> {
    id: Option<Box<RawValue>>,
    #[serde(flatten)]
    answer: Answer,
    ms: f64,
}

#[derive(Serialize)]
struct Failure {
    error: String,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
}
