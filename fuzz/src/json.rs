//! Changes one value of a JSON file. Changing its bytes would seldom get past the syntax.

use std::hash::{DefaultHasher, Hash, Hasher};

use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

/// A mutator for `fuzz_mutator!`. Now and then it leaves the work to libFuzzer's own.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut dice = Dice(DefaultHasher::new());
    seed.hash(&mut dice.0);
    let changed = (serde_json::from_slice(&data[..size]).ok())
        .filter(|_| dice.below(10) > 0)
        .map(|mut file| {
            change(descend(&mut file, &mut dice), &mut dice);
            file.to_string()
        });
    match changed.filter(|file| file.len() <= max_size) {
        Some(file) => {
            data[..file.len()].copy_from_slice(file.as_bytes());
            file.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
}

/// libFuzzer asks that the same seed give the same change.
struct Dice(DefaultHasher);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.write_u8(0);
        self.0.finish() as usize % bound
    }
}

/// Some value inside this one, most often a leaf.
fn descend<'a>(value: &'a mut Value, dice: &mut Dice) -> &'a mut Value {
    let children = match value {
        Value::Array(items) => items.len(),
        Value::Object(fields) => fields.len(),
        _ => 0,
    };
    if children == 0 || dice.below(12) == 0 {
        return value;
    }
    let place = dice.below(children);
    let child = match value {
        Value::Object(fields) => fields.values_mut().nth(place).unwrap(),
        list => &mut list[place],
    };
    descend(child, dice)
}

fn change(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Array(items) if !items.is_empty() && dice.below(4) > 0 => {
            let place = dice.below(items.len());
            if dice.below(2) == 0 {
                items.remove(place);
            } else {
                items.push(items[place].clone());
            }
        }
        _ => {
            let nearby = (dice.below(2) == 0).then(|| misspelt(value)).flatten();
            *value = nearby.unwrap_or_else(|| extreme(dice));
        }
    }
}

/// The value with its text changed by libFuzzer, if that is still JSON.
fn misspelt(value: &Value) -> Option<Value> {
    let mut text = value.to_string().into_bytes();
    let (size, room) = (text.len(), text.len() + 16);
    text.resize(room, 0);
    let size = fuzzer_mutate(&mut text, size, room);
    serde_json::from_slice(&text[..size]).ok()
}

fn extreme(dice: &mut Dice) -> Value {
    let whole = [
        -1,
        0,
        1,
        2,
        255,
        65_535,
        1_000_000,
        u32::MAX.into(),
        i64::MAX,
    ];
    match dice.below(4) {
        0 => json!([null, true, "", [], {}])[dice.below(5)].take(),
        1 => json!([0.5, 1e-28, 7e28, 1e308, -1e308])[dice.below(5)].take(),
        _ => whole[dice.below(whole.len())].into(),
    }
}
