//! The flags and the files that several commands take.

pub mod config;
pub mod jsonl;
pub mod map_file;
pub mod rules_file;
