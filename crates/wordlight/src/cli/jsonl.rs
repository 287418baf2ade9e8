//! The loop of the commands that answer JSON Lines, one line for each.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{json, limits};

/// Answers each line of `file`, or of standard input when there is none or it is `-`.
///
/// A bad line is answered with its error and the rest still run; then the whole is an error.
pub fn answer_each<Request: DeserializeOwned, Answer: Serialize>(
    file: Option<&Path>,
    mut answer: impl FnMut(Request) -> anyhow::Result<Answer>,
) -> anyhow::Result<()> {
    let mut input = open(file)?;
    let mut output = io::stdout().lock();
    let mut line = Vec::new();
    let mut failures = 0_u64;
    for number in 1.. {
        if !read_line(&mut input, &mut line).context("cannot read the input")? {
            break;
        }
        if line.len() <= limits::LINE_BYTES && line.trim_ascii().is_empty() {
            continue;
        }
        let mut reply = match parse(&line).and_then(&mut answer) {
            Ok(answer) => serde_json::to_vec(&answer)?,
            Err(error) => {
                failures += 1;
                serde_json::to_vec(&Failure::new(&error, number, &line))?
            }
        };
        reply.push(b'\n');
        output.write_all(&reply)?;
        output.flush()?;
    }
    ensure!(
        failures == 0,
        "{failures} of the lines could not be answered"
    );
    Ok(())
}

fn open(file: Option<&Path>) -> anyhow::Result<impl BufRead> {
    let bytes: Box<dyn Read> = match file.filter(|path| *path != Path::new("-")) {
        Some(path) => {
            Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?)
        }
        None => Box::new(io::stdin()),
    };
    Ok(BufReader::new(encoding_rs_io::DecodeReaderBytes::new(
        bytes,
    )))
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

fn parse<Request: DeserializeOwned>(line: &[u8]) -> anyhow::Result<Request> {
    ensure!(
        line.len() <= limits::LINE_BYTES,
        "the line is longer than {}",
        limits::in_words(limits::LINE_BYTES)
    );
    Ok(json::parse(line)?)
}

#[derive(Serialize)]
struct Failure {
    error: String,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value>,
}

impl Failure {
    fn new(error: &anyhow::Error, number: u64, line: &[u8]) -> Self {
        #[derive(Deserialize)]
        struct Identified {
            id: Value,
        }
        Self {
            error: format!("{error:#}"),
            line: number,
            id: json::parse(line).ok().map(|Identified { id }| id),
        }
    }
}
