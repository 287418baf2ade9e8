//! Our side of `against_pytorch.py`: the judge's own forward pass, driven through a pipe.
//!
//! The first line in is the opening's tokens, and each later one is `[trunk, branches]`.
//! Every line is answered with the `ms` that it took and the branches' `states`.

// The model is private to the library, so it is compiled again here, where only part is used.
#[allow(dead_code)]
#[path = "../src/error.rs"]
mod error;
#[allow(dead_code, unused_imports)]
#[path = "../src/model/mod.rs"]
mod model;

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, io};

use error::JudgeError;
use model::{Model, Shape};

const SHAPE: Shape = Shape {
    taps: &[14, 17, 20],
    width: 2048,
    inner_width: 11008,
    vocabulary: 128_256,
};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).filter(|a| a != "--bench").collect();
    let [weights, cache] = &arguments[..] else {
        eprintln!("This benchmark is run by against_pytorch.py, which lies beside it.");
        return Ok(());
    };
    let mut lines = io::stdin().lines();
    let opening: Vec<u32> = serde_json::from_str(&lines.next().ok_or("no opening")??)?;
    let start = Instant::now();
    let mut model = Model::load(SHAPE, Path::new(weights), &opening, Path::new(cache))?;
    answer(start.elapsed(), &[])?;
    for line in lines {
        let (trunk, branches): (Vec<u32>, Vec<Vec<u32>>) = serde_json::from_str(&line?)?;
        let start = Instant::now();
        let states = model.read(&trunk, &branches)?;
        answer(start.elapsed(), &states)?;
    }
    Ok(())
}

fn answer(time: Duration, states: &[Vec<f32>]) -> serde_json::Result<()> {
    let (ms, states) = (time.as_secs_f64() * 1e3, serde_json::to_string(states)?);
    println!(r#"{{"ms":{ms},"states":{states}}}"#);
    Ok(())
}
