//! `wordlight measure`

mod judge;
mod report;
mod scorer;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Agreement with labels, by kind and by language, and speed
    Judge(judge::Args),
    /// Agreement with raters, how often bluffing passes, and speed
    Scorer(scorer::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.subject {
        Subject::Judge(args) => judge::run(args),
        Subject::Scorer(args) => scorer::run(args),
    }
}
