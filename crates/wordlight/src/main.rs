//! The `wordlight` command.

fn main() {}
