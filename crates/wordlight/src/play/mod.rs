//! The commands that start the game, and that check whether it can start.

pub mod doctor;
mod port;
pub mod serve;
