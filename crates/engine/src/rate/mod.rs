//! How hard a puzzle is: its level, hardest technique, effort, rating and expected time.
//!
//! ```
//! use nonet_engine::grid::Level;
//! use nonet_engine::rate::{Unrated, rate};
//!
//! let difficulty = rate(&"12.43.1.21.3.321".parse()?).expect("one solution");
//! assert_eq!(difficulty.level, Level::Beginner);
//! assert_eq!(difficulty.rating.to_string(), "1.0");
//! assert_eq!(rate(&"1...............".parse()?), Err(Unrated::ManySolutions));
//! # Ok::<(), nonet_engine::grid::LineError>(())
//! ```

mod canonical;
mod links;
mod minutes;
mod se;
mod typical;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::grid::{Level, Position, Puzzle, Shape};
use crate::logic::{self, Options};
use crate::phrase;
use crate::proof::{Technique, Uniqueness};
use crate::solve::{Solver, Verdict};
use crate::words::Phrase;
use canonical::canonical;
pub use minutes::{Minutes, Workload};
pub(crate) use se::Estimate;
pub use se::SeRating;

/// Every measure of how hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Difficulty {
    /// The lowest level whose techniques, with all easier ones, finish the puzzle.
    pub level: Level,
    /// The hardest technique on the easiest path; none if the path has no step.
    pub hardest: Option<Technique>,
    /// The sum of the weights of the path's steps.
    pub effort: u32,
    /// Whether the path reached the solution. If not, `hardest` and `effort` are lower bounds.
    pub complete: bool,
    /// An estimate of the Sudoku Explainer rating. A variant's is that of its hardest technique.
    pub rating: SeRating,
    /// The time that a person can expect to take. Only a classic 9x9 has one.
    pub minutes: Option<Minutes>,
}

/// Why a puzzle has no difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum Unrated {
    /// It has no solution; its givens may even clash.
    NoSolution,
    /// It has more than one.
    ManySolutions,
    /// The search for its solutions ran out of budget.
    GaveUp,
}

impl Unrated {
    /// What it displays, to say in any language.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::NoSolution => phrase!("verdict-no-solution"),
            Self::ManySolutions => phrase!("verdict-many-solutions"),
            Self::GaveUp => phrase!("verdict-gave-up"),
        }
    }
}

/// Rates `puzzle` with the default budget. To rate many, keep a [`Rater`].
pub fn rate(puzzle: &Puzzle) -> Result<Difficulty, Unrated> {
    Rater::new().rate(puzzle)
}

/// Rates puzzles of any size within a budget.
#[derive(Debug)]
pub struct Rater {
    solver: Solver,
    budget: u64,
}

impl Default for Rater {
    fn default() -> Self {
        Self::new()
    }
}

impl Rater {
    /// Enough for the path of any known 9x9, and a few seconds of work at most.
    pub const DEFAULT_BUDGET: u64 = 50_000_000;

    /// The catalogue's units of work that take as long as one of ours.
    const PATH_UNITS: u64 = 8;

    /// The solver may make a guess for each so many units, and always enough for any 9x9.
    const UNITS_A_GUESS: u64 = 10;
    const FEWEST_GUESSES: u64 = 100_000;

    /// A rater with the default budget.
    pub fn new() -> Self {
        Self::with_budget(Self::DEFAULT_BUDGET)
    }

    /// A rater that settles for lower bounds after this much work on the rating, and as much again
    /// on the path. A unit takes some tens of nanoseconds. The level is never a lower bound.
    ///
    /// The budget also limits the proof that there is one solution, which for a sparse 25x25 can
    /// take far longer than the rest.
    pub fn with_budget(budget: u64) -> Self {
        let guesses = (budget / Self::UNITS_A_GUESS).max(Self::FEWEST_GUESSES);
        Self { solver: Solver::with_budget(guesses), budget }
    }

    /// The difficulty of `puzzle`, if it has exactly one solution.
    pub fn rate(&mut self, puzzle: &Puzzle) -> Result<Difficulty, Unrated> {
        let measured = match puzzle.rules().is_classic() {
            true => Some(self.measure(puzzle)?),
            false => self.only_solution(puzzle).map(|_| None)?,
        };
        let start = Position::new(puzzle).map_err(|_| Unrated::NoSolution)?;
        let budget = self.budget.saturating_mul(Self::PATH_UNITS);
        let path = logic::path(&start, &Options::new(Uniqueness::Known).with_budget(budget));
        let (rating, workload) = measured.unwrap_or_else(|| (typical::rating(&path), None));
        let level = match path.level() {
            Some(level) if path.is_solved() || level == Level::Extreme => level,
            _ => logic::grade(puzzle, Level::Extreme).unwrap_or(Level::Extreme),
        };
        Ok(Difficulty {
            level,
            hardest: path.hardest(),
            effort: path.effort(),
            complete: path.is_solved(),
            rating,
            minutes: workload.map(|workload| workload.minutes()),
        })
    }

    /// The figures that need no path: the rating, and for a 9x9 the inputs of the model of time. A
    /// variant has a rating only by way of its path.
    pub fn measure(&mut self, puzzle: &Puzzle) -> Result<(SeRating, Option<Workload>), Unrated> {
        if !puzzle.rules().is_classic() {
            return Ok((self.rate(puzzle)?.rating, None));
        }
        let form = canonical(puzzle);
        let start = Position::new(&form.puzzle).map_err(|_| Unrated::NoSolution)?;
        let solution = self.only_solution(&form.puzzle)?;
        let rating = se::estimate(&start, &solution, self.budget);
        // There are no records of people's times at other sizes.
        let workload = (puzzle.shape() == Shape::CLASSIC)
            .then(|| Workload::measure(&start, &solution, &form.digits, rating));
        Ok((rating, workload))
    }

    fn only_solution(&mut self, puzzle: &Puzzle) -> Result<Puzzle, Unrated> {
        match self.solver.judge(puzzle) {
            Verdict::Unique(solution) => Ok(solution),
            Verdict::NoSolution => Err(Unrated::NoSolution),
            Verdict::Many(..) => Err(Unrated::ManySolutions),
            Verdict::GaveUp => Err(Unrated::GaveUp),
        }
    }

    /// The rating alone, if there is one. Above `ceiling` tenths it is only a lower bound.
    pub(crate) fn estimate(&mut self, puzzle: &Puzzle, ceiling: u8) -> Option<Estimate> {
        let form = canonical(puzzle).puzzle;
        let start = Position::new(&form).ok()?;
        let Verdict::Unique(solution) = self.solver.judge(&form) else { return None };
        Some(se::estimate_up_to(&start, &solution, self.budget, ceiling))
    }
}
