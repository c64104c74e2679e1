//! One module for each command: its arguments, and how it answers a puzzle.

mod convert;
mod count;
mod documents;
mod explain;
mod generate;
mod rate;
mod reduce;
mod repair;
mod scan;
mod solve;
mod steps;

use crate::{Common, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each puzzle's solution
    Solve(solve::Args),
    /// Count each puzzle's solutions
    Count(count::Args),
    /// Say what is wrong with a puzzle, and how to fix it
    Repair(repair::Args),
    /// Give each puzzle's level, rating and hardest technique
    Rate(rate::Args),
    /// Solve step by step, with the reason for each step
    Explain(explain::Args),
    /// List every step of some techniques in the position as it stands
    Steps(steps::Args),
    /// Make puzzles with exactly one solution
    Generate(generate::Args),
    /// Search for a puzzle with fewer clues
    Reduce(reduce::Args),
    /// Rewrite puzzles in another format
    Convert(convert::Args),
    /// Read the puzzle in a photo or a screenshot
    Scan(scan::Args),
    /// Print a completion script for a shell
    Completions(documents::Completions),
    /// Print the licences of Nonet and of the libraries in it
    #[command(after_help = "Example:\n  nonet licences > licences.txt")]
    Licences,
}

impl Command {
    pub fn run(&self, common: &Common) -> Status {
        match self {
            Self::Solve(args) => args.run(common),
            Self::Count(args) => args.run(common),
            Self::Repair(args) => args.run(common),
            Self::Rate(args) => args.run(common),
            Self::Explain(args) => args.run(common),
            Self::Steps(args) => args.run(common),
            Self::Generate(args) => args.run(common),
            Self::Reduce(args) => args.run(common),
            Self::Convert(args) => args.run(common),
            Self::Scan(args) => args.run(common),
            Self::Completions(args) => args.run(),
            Self::Licences => documents::licences(),
        }
    }
}
