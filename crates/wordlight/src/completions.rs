//! `wordlight completions`

use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will load the script
    shell: clap_complete::Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> anyhow::Result<()> {
    // Written straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "wordlight", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
