//! The rules of Wordlight.

mod judgement;

pub use judgement::{Finding, Harm, Judgement};
pub use rust_decimal::Decimal;
