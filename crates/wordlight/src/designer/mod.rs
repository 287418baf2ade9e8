//! A designer's tools: the rules, the worlds and the simulator, with no model and no store.

mod arithmetic;
pub mod duel;
pub mod encounter;
pub mod eval;
pub mod replay;
pub mod rules;
pub mod simulate;
pub mod strike;
pub mod world;
