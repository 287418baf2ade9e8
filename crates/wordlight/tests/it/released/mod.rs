//! Holds this build to what release 0.1.0 wrote and offered, which `tests/fixtures/release-0.1.0`
//! keeps. Only the program is tested, so its insides are free to change.

mod compare;
mod fixtures;
mod schema;

mod config;
mod decks;
mod exports;
mod games;
mod help;
mod openapi;
mod progress;
mod rules;
