//! What a search found, and what it cost.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::grid::Puzzle;
use crate::phrase;
use crate::solve::{Outcome, Solver};
use crate::words::Phrase;

/// Why a search ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    /// It reached this, its first solution.
    Solved(Puzzle),
    /// It ruled everything out.
    NoSolution,
    /// It needed more than its budget.
    OutOfBudget,
    /// The partial fillings of a breadth-first search reached their cap.
    OutOfMemory,
    /// No technique applies, and it may not guess.
    Stuck,
    /// The puzzle is a variant, and it knows only the classic rules.
    OtherRules,
}

/// One algorithm's attempt at one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// Why it ended.
    pub ending: Ending,
    /// The values written into cells that are not givens, guessed or forced, counted every time.
    pub assignments: u64,
    /// The assignments made where there was a choice.
    pub guesses: u64,
}

impl Run {
    /// A run of [`Algorithm::Fast`](super::Algorithm::Fast) on a solver that is kept for many.
    #[inline]
    pub fn fast(solver: &mut Solver, puzzle: &Puzzle) -> Self {
        let ending = match solver.solve(puzzle) {
            Outcome::Solved(solution) => Ending::Solved(solution),
            Outcome::NoSolution => Ending::NoSolution,
            Outcome::GaveUp => Ending::OutOfBudget,
        };
        let work = solver.work();
        Self { ending, assignments: work.assignments, guesses: work.guesses }
    }

    /// The solution, if it reached one.
    #[inline]
    pub fn solution(&self) -> Option<&Puzzle> {
        match &self.ending {
            Ending::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    /// Why it gave up, in a few words; `None` if it finished.
    pub fn excuse(&self) -> Option<&'static str> {
        static ENGLISH: LazyLock<[String; 4]> =
            LazyLock::new(|| excuses().map(|excuse| excuse.to_string()));
        self.excuse_among(&ENGLISH).map(String::as_str)
    }

    /// The same, to say in any language.
    #[doc(hidden)]
    pub fn excuse_phrase(&self) -> Option<Phrase> {
        self.excuse_among(&excuses()).cloned()
    }

    fn excuse_among<'a, T>(&self, [budget, memory, stuck, rules]: &'a [T; 4]) -> Option<&'a T> {
        match self.ending {
            Ending::Solved(_) | Ending::NoSolution => None,
            Ending::OutOfBudget => Some(budget),
            Ending::OutOfMemory => Some(memory),
            Ending::Stuck => Some(stuck),
            Ending::OtherRules => Some(rules),
        }
    }
}

fn excuses() -> [Phrase; 4] {
    [
        phrase!("stop-out-of-budget"),
        phrase!("stop-out-of-memory"),
        phrase!("stop-stuck"),
        phrase!("stop-other-rules"),
    ]
}
