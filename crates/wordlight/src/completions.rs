//! `wordlight completions`

use std::io::{self, Write};

use clap::CommandFactory;

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will load the script
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // Written straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut super::Cli::command(),
        "wordlight",
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}
