//! The searches behind the Solve screen.

mod compare;
mod judge;

use std::ops::ControlFlow;

use nonet_engine::grid::Puzzle;
use nonet_engine::solve::{self, Solver, Verdict};
use nonet_engine::textbook::{Algorithm, Frame};
use nonet_engine::words::Sentence;
use serde::{Deserialize, Serialize};

pub use compare::{Compare, Timed};
pub use judge::{Finding, Judge, NthSolution, Solutions};

use super::{Call, Job, Worker};

/// The solution of `puzzle`, if `solver` shows that it has no other.
pub(super) fn only_solution(solver: &mut Solver, puzzle: &Puzzle) -> Option<Puzzle> {
    if let Verdict::Unique(only) = solver.judge(puzzle) { Some(only) } else { None }
}

pub(super) fn serve(call: &Call<'_>) -> bool {
    call.answer::<Judge>()
        || call.answer::<NthSolution>()
        || call.answer::<Count>()
        || call.answer::<Compare>()
        || call.answer::<Film>()
}

/// Counts solutions, reporting the running total.
#[derive(Serialize, Deserialize)]
pub struct Count {
    pub puzzle: Puzzle,
    pub limit: u64,
}

impl Job for Count {
    const NAME: &'static str = "count";
    type Progress = u64;
    type Reply = solve::Count;

    fn run(self, worker: &Worker<'_, u64>) -> solve::Count {
        // The person's Cancel is the only budget.
        let mut solver = Solver::with_budget(u64::MAX);
        solver.count_with_progress(&self.puzzle, self.limit, &mut |found| {
            worker.tick(&found);
            ControlFlow::Continue(())
        })
    }
}

/// Records the next stretch of a search, after `skip` assignments.
#[derive(Serialize, Deserialize)]
pub struct Film {
    pub puzzle: Puzzle,
    pub algorithm: Algorithm,
    pub skip: u64,
}

impl Film {
    pub(crate) const FRAMES: u32 = 4096;
}

impl Job for Film {
    const NAME: &'static str = "film";
    type Progress = ();
    /// The frames and, if they are the last, how the search ended.
    type Reply = (Vec<Frame>, Option<Sentence>);

    fn run(self, worker: &Worker<'_, ()>) -> Self::Reply {
        let clip = self.algorithm.clip(&self.puzzle, self.skip, Self::FRAMES);
        let ending = clip.end.map(|run| compare::ending(self.algorithm, &self.puzzle, &run));
        (clip.frames, ending.map(|ending| worker.voice.say(&ending)))
    }
}
