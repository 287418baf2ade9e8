//! Tests of the built program, as its users run it. They need no model and no network.
#![allow(dead_code)]

mod harness;

mod http;
