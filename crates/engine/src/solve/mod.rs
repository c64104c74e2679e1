//! Finds and counts solutions, within a budget.

mod learner;
mod nine;
mod question;
mod ruled;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use self::learner::Learner;
use self::question::Question;
use crate::grid::{Candidate, Puzzle, Shape};
use crate::rules::Parts;

/// How a search for one solution ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// A solution; there may be others.
    Solved(Puzzle),
    /// There is none.
    NoSolution,
    /// The budget ran out first.
    GaveUp,
}

/// Whether a puzzle has no solution, one, or more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// There is none; the givens may even clash.
    NoSolution,
    /// This is the only one.
    Unique(Puzzle),
    /// Here are two; there may be more.
    Many(Puzzle, Puzzle),
    /// The budget ran out first.
    GaveUp,
}

/// Why a search through all solutions ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// There are no more.
    Complete,
    /// It reached its limit, or was told to stop.
    Stopped,
    /// The budget ran out.
    GaveUp,
}

/// The solutions counted, and whether that is all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Count {
    /// How many were found.
    pub found: u64,
    /// Why counting ended.
    pub end: End,
}

/// What a question cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Work {
    /// The values written into cells that are not givens, whether guessed or forced.
    pub assignments: u64,
    /// The choices made where nothing was forced.
    pub guesses: u64,
}

/// The fastest search for each size, and for variants. Keep one and reuse it: it holds on to its working memory.
///
/// Its answers depend on the question alone: not on earlier questions, nor on the processor.
///
/// ```
/// use nonet_engine::grid::{Puzzle, Shape};
/// use nonet_engine::solve::{End, Solver};
///
/// let empty = Puzzle::empty(Shape::for_size(4)?);
/// let count = Solver::new().count(&empty, u64::MAX);
/// assert_eq!((count.found, count.end), (288, End::Complete));
/// assert_eq!(Solver::with_budget(10).count(&empty, u64::MAX).end, End::GaveUp);
/// # Ok::<(), nonet_engine::grid::ShapeError>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    budget: u64,
    variant_budget: u64,
    work: Work,
    learner: Learner,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The guesses that [`new`](Self::new) allows: enough for any published puzzle.
    pub const DEFAULT_BUDGET: u64 = 50_000_000;
    /// The same for a variant, whose guesses take far longer.
    pub const VARIANT_BUDGET: u64 = 3_000_000;

    /// A solver whose budget is enough for any published puzzle.
    pub fn new() -> Self {
        Self { variant_budget: Self::VARIANT_BUDGET, ..Self::with_budget(Self::DEFAULT_BUDGET) }
    }

    /// A solver that gives up after `guesses` guesses on each question. With `u64::MAX` it never
    /// does, which suits a count that someone can cancel.
    pub fn with_budget(guesses: u64) -> Self {
        Self {
            budget: guesses,
            variant_budget: guesses,
            work: Work::default(),
            learner: Learner::default(),
        }
    }

    /// What the last question cost.
    pub fn work(&self) -> Work {
        self.work
    }

    /// Any one solution.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Outcome {
        self.solve_excluding(puzzle, &[])
    }

    /// Any one solution that uses none of `excluded`. A clue is redundant exactly when the puzzle
    /// without it has no solution that excludes it.
    pub fn solve_excluding(&mut self, puzzle: &Puzzle, excluded: &[Candidate]) -> Outcome {
        let mut first = None;
        let end = self.visit(puzzle, excluded, 1, &mut |solution| {
            first = Some(solution);
            ControlFlow::Continue(())
        });
        match (first, end) {
            (Some(solution), _) => Outcome::Solved(solution),
            (None, End::GaveUp) => Outcome::GaveUp,
            (None, _) => Outcome::NoSolution,
        }
    }

    /// Whether there is no solution, one, or more.
    pub fn judge(&mut self, puzzle: &Puzzle) -> Verdict {
        let (found, end) = self.solutions(puzzle, 2);
        let mut found = found.into_iter();
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => Verdict::Many(first, second),
            _ if end == End::GaveUp => Verdict::GaveUp,
            (Some(only), None) => Verdict::Unique(only),
            (None, _) => Verdict::NoSolution,
        }
    }

    /// Up to `limit` solutions, in an order that depends on the puzzle alone.
    pub fn solutions(&mut self, puzzle: &Puzzle, limit: usize) -> (Vec<Puzzle>, End) {
        let mut found = Vec::new();
        let end = self.visit(puzzle, &[], limit as u64, &mut |solution| {
            found.push(solution);
            ControlFlow::Continue(())
        });
        (found, end)
    }

    /// Counts solutions, stopping at `limit`.
    pub fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Count {
        self.ask(puzzle, &[], Question::new(self.budget(puzzle), limit))
    }

    /// As [`count`](Self::count), and every few milliseconds' worth of work tells `progress` the
    /// total so far. It may break to cancel.
    pub fn count_with_progress(
        &mut self,
        puzzle: &Puzzle,
        limit: u64,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Count {
        self.ask(puzzle, &[], Question::new(self.budget(puzzle), limit).reporting(progress))
    }

    /// Shows `visit` each solution that uses none of `excluded`, until it breaks.
    pub fn for_each(
        &mut self,
        puzzle: &Puzzle,
        excluded: &[Candidate],
        visit: &mut dyn FnMut(&Puzzle) -> ControlFlow<()>,
    ) -> End {
        self.visit(puzzle, excluded, u64::MAX, &mut |solution| visit(&solution))
    }

    fn visit(
        &mut self,
        puzzle: &Puzzle,
        excluded: &[Candidate],
        limit: u64,
        visit: &mut dyn FnMut(Puzzle) -> ControlFlow<()>,
    ) -> End {
        self.ask(puzzle, excluded, Question::new(self.budget(puzzle), limit).visiting(visit)).end
    }

    fn budget(&self, puzzle: &Puzzle) -> u64 {
        if puzzle.rules().is_classic() { self.budget } else { self.variant_budget }
    }

    /// Learning pays for its set-up only on a large grid, or in a long search, but there it is far
    /// the quicker.
    fn search_variant(
        &mut self,
        puzzle: &Puzzle,
        parts: &Parts,
        excluded: &[Candidate],
        question: &mut Question,
    ) -> ControlFlow<End> {
        let can_learn = || learner::suit(puzzle.rules());
        if puzzle.shape().size() > 9 && can_learn()
            || ruled::search(puzzle, parts, excluded, &can_learn, question)?
                == ruled::Ending::GaveWay
        {
            return self.learner.search(puzzle, excluded, question);
        }
        ControlFlow::Continue(())
    }

    fn ask(&mut self, puzzle: &Puzzle, excluded: &[Candidate], mut question: Question) -> Count {
        let flow = if question.is_answered() {
            ControlFlow::Break(End::Stopped)
        } else if puzzle.rules().unknown().is_some() {
            ControlFlow::Break(End::GaveUp)
        } else if let Some(parts) = puzzle.rules().parts() {
            self.search_variant(puzzle, parts, excluded, &mut question)
        } else if puzzle.shape() == Shape::CLASSIC {
            nine::search(puzzle, excluded, &mut question)
        } else {
            self.learner.search(puzzle, excluded, &mut question)
        };
        self.work = question.work;
        Count { found: question.found, end: flow.break_value().unwrap_or(End::Complete) }
    }
}
