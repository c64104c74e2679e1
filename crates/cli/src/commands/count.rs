use std::ops::ControlFlow;

use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::solve::{Count, End, Solver};
use serde::Serialize;

use crate::batch::{self, Out};
use crate::input::Input;
use crate::{Common, Status};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  nonet count --limit 2 puzzles.txt")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Stop counting at this many solutions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Give up after this many guesses [default: 50 million, and 4 for each solution of --limit]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
}

#[derive(Serialize)]
struct Answer {
    puzzle: String,
    count: u64,
    complete: bool,
}

impl Args {
    pub fn run(&self, common: &Common) -> Status {
        let solver = || Solver::with_budget(self.budget());
        batch::answer_each(&self.input, common, solver, |solver, entry, out| {
            let limit = self.limit.unwrap_or(u64::MAX);
            let count = solver.count_with_progress(&entry.puzzle, limit, &mut |found| {
                out.progress(phrase!("command-solutions-so-far", count = found));
                ControlFlow::Continue(())
            });
            self.explain(&entry.puzzle, count, out);
            if common.json {
                let (puzzle, complete) = (entry.puzzle.to_string(), count.end == End::Complete);
                out.json(&Answer { puzzle, count: count.found, complete });
            } else {
                match (count.end, count.found) {
                    (End::Complete, 1) => out.line("1"),
                    (End::Complete, found) => out.line(found),
                    (End::Stopped, found) => out.line(format_args!("{found}+")),
                    (End::GaveUp, _) => out.line("gave-up"),
                }
            }
            if count.end == End::GaveUp { Status::Failed } else { Status::Done }
        })
    }

    /// Each solution takes a guess or so, and a limit that was asked for should be within reach.
    fn budget(&self) -> u64 {
        let for_limit = self.limit.unwrap_or(0).saturating_mul(4);
        self.budget.unwrap_or(Solver::DEFAULT_BUDGET.saturating_add(for_limit))
    }

    fn explain(&self, puzzle: &Puzzle, count: Count, out: &mut Out) {
        if count.end == End::GaveUp {
            let (guesses, found) = (self.budget(), count.found);
            out.warn(&phrase!("command-count-gave-up", guesses, found));
        } else if count.found == 0
            && let Some(clash) = puzzle.conflicts().first()
        {
            out.warn(&clash.phrase(puzzle.shape()));
        }
    }
}
