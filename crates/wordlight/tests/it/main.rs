//! Tests of the built program, as its users run it. They need no model and no network.

mod harness;
mod mock;
mod player;

mod campaigns;
mod commands;
mod decks;
mod designer;
mod eval;
mod faults;
mod http;
mod marks;
mod network;
mod openapi;
mod released;
mod schemas;
mod simulate;
mod stored_format;
mod study;
mod turns;
mod workshop;
mod world;
