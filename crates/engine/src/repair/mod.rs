//! Says what is wrong with a puzzle, and offers fixes that leave exactly one solution.
//!
//! ```
//! use nonet_engine::repair::{Problem, repair};
//!
//! let report = repair(&"1.....2..3.....1".parse()?);
//! assert_eq!(report.problem.id(), "no-solution");
//! assert!(report.fixes.iter().any(|fix| fix.text == "Change r4c4 from 1 to 4"));
//! assert_eq!(repair(&report.fixes[0].puzzle).problem, Problem::None);
//! # Ok::<(), nonet_engine::grid::LineError>(())
//! ```

mod ambiguity;
mod completion;
mod contradiction;
mod fix;
mod oracle;
mod pattern;
mod problem;
mod rank;
mod search;
mod shift;
mod slack;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use ambiguity::Ambiguity;
pub use contradiction::Contradiction;
pub use fix::{Edit, Fix};
use oracle::Oracle;
use pattern::Pattern;
pub use problem::Problem;
pub use slack::{Redundancy, redundancy, true_candidates};

use crate::grid::Puzzle;
use crate::phrase;
use crate::solve::{Solver, Verdict};
use crate::words::Phrase;

/// The most mistyped clues that are searched for together.
const MOST_TYPOS: usize = 3;

/// How far to look, and how much to report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The most fixes to offer.
    pub fixes: usize,
    /// The work allowed to each stage of the search, in the solver's guesses times the grid's cells.
    pub budget: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { fixes: 10, budget: 40_000_000 }
    }
}

/// What is wrong, and what would put it right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The diagnosis.
    pub problem: Problem,
    /// Puzzles close to this one with exactly one solution, likeliest first. A puzzle that has
    /// one already gets a fix only if moving clues would make its pattern symmetric.
    pub fixes: Vec<Fix>,
    /// False if the budget ran out, so that better fixes may exist.
    pub thorough: bool,
}

impl Report {
    /// The diagnosis of `puzzle` in words.
    pub fn describe(&self, puzzle: &Puzzle) -> String {
        self.phrase(puzzle).to_string()
    }

    /// The same, to say in any language.
    #[doc(hidden)]
    pub fn phrase(&self, puzzle: &Puzzle) -> Phrase {
        match (&self.problem, self.fixes.first().map(|fix| fix.edits.len())) {
            (Problem::None, Some(1)) => phrase!("problem-misplaced"),
            (Problem::None, Some(_)) => phrase!("problem-shifted"),
            (problem, _) => problem.phrase(puzzle).on(puzzle.rules()),
        }
    }
}

/// Diagnoses `puzzle` with the default options.
pub fn repair(puzzle: &Puzzle) -> Report {
    repair_judged(puzzle, &Solver::new().judge(puzzle), &Options::default())
}

/// Diagnoses a puzzle that [`Solver::judge`] has already given `verdict`.
pub fn repair_judged(puzzle: &Puzzle, verdict: &Verdict, options: &Options) -> Report {
    let oracle = &mut Oracle::new(puzzle.rules(), options.budget);
    let pattern = Pattern::of(puzzle);
    let shifts = match verdict {
        Verdict::Unique(_) => shifts_to_symmetry(puzzle, pattern, oracle),
        Verdict::GaveUp => Vec::new(),
        Verdict::NoSolution | Verdict::Many(..) => shift::fixes(puzzle, oracle),
    };
    oracle.next_stage();
    let (problem, found) = match verdict {
        Verdict::Unique(_) => (Problem::None, mend_pattern(puzzle, pattern, oracle)),
        Verdict::GaveUp => (Problem::GaveUp, Vec::new()),
        Verdict::NoSolution => mend_contradiction(puzzle, pattern, !shifts.is_empty(), oracle),
        Verdict::Many(first, second) => mend_ambiguity(puzzle, [first, second], pattern, oracle),
    };
    let thorough = problem != Problem::GaveUp && oracle.answered_everything();
    // A long shift hides the symmetry, which then shows only in the fix.
    let restored = || shifts.iter().find_map(|(fix, _)| Pattern::exactly(&fix.puzzle));
    let pattern = Pattern::exactly(puzzle).or_else(restored).unwrap_or(pattern);
    let fixes = rank::best(found, shifts, pattern, options.fixes, oracle.next_stage());
    Report { problem, fixes: fixes.into_iter().map(Fix::with_text).collect(), thorough }
}

/// A clue in the wrong cell sometimes leaves one solution all the same, and only the broken
/// symmetry gives it away. On a small grid, a pattern is too often nearly symmetric by chance.
fn mend_pattern(puzzle: &Puzzle, pattern: Pattern, oracle: &mut Oracle) -> Vec<Fix> {
    if puzzle.shape().size() < 9 || pattern.breaches(puzzle) != 2 {
        return Vec::new();
    }
    let unmatched = puzzle.clues().filter(|clue| pattern.is_unmatched(puzzle, clue.cell));
    let fixes = unmatched.flat_map(|clue| search::retypings(puzzle, &[clue], oracle));
    fixes.filter(|fix| pattern.breaches(&fix.puzzle) == 0).collect()
}

/// As [`mend_pattern`], for several clues that are one place out together.
fn shifts_to_symmetry(puzzle: &Puzzle, pattern: Pattern, oracle: &mut Oracle) -> Vec<(Fix, u32)> {
    if puzzle.shape().size() < 9 || pattern.breaches(puzzle) < 2 {
        return Vec::new();
    }
    let mut shifts = shift::fixes(puzzle, oracle);
    shifts.retain(|(fix, _)| pattern.breaches(&fix.puzzle) == 0);
    shifts
}

fn mend_contradiction(
    puzzle: &Puzzle,
    pattern: Pattern,
    is_shifted: bool,
    oracle: &mut Oracle,
) -> (Problem, Vec<Fix>) {
    let contradiction = Contradiction::find(puzzle, oracle.next_stage());
    let mut fixes = Vec::new();
    for typos in 1..=MOST_TYPOS {
        let sets = contradiction.corrections(puzzle, typos, oracle.next_stage());
        oracle.next_stage();
        fixes.extend(sets.iter().flat_map(|clues| search::retypings(puzzle, clues, oracle)));
        if !fixes.is_empty() {
            break;
        }
    }
    if fixes.is_empty() && !is_shifted {
        fixes.extend(completion::rebuild(puzzle, pattern, oracle));
    }
    let conflicts = puzzle.conflicts();
    if conflicts.is_empty() {
        (Problem::NoSolution(contradiction), fixes)
    } else {
        (Problem::Conflict(conflicts), fixes)
    }
}

fn mend_ambiguity(
    puzzle: &Puzzle,
    solutions: [&Puzzle; 2],
    pattern: Pattern,
    oracle: &mut Oracle,
) -> (Problem, Vec<Fix>) {
    let ambiguity = Ambiguity::find(puzzle, solutions, oracle.next_stage());
    let mut fixes = Vec::new();

    oracle.next_stage();
    for cells in pattern.gaps(puzzle) {
        fixes.extend(search::additions(puzzle, &cells, &ambiguity, oracle));
    }
    if fixes.iter().all(|fix| pattern.breaches(&fix.puzzle) > 0) {
        for (solution, seed) in solutions.into_iter().zip(0..) {
            let open = |cell| ambiguity.settled(cell).is_none();
            let completed =
                completion::complete(puzzle, solution, &open, pattern, seed, oracle.next_stage());
            fixes.push(Fix::between(puzzle, completed));
        }
    }

    // A mistyped clue need not contradict the others: it may only fail to pin them down.
    oracle.next_stage();
    let mut clues: Vec<_> = puzzle.clues().collect();
    clues.sort_by_key(|clue| !pattern.is_unmatched(puzzle, clue.cell));
    fixes.extend(clues.iter().flat_map(|&clue| search::retypings(puzzle, &[clue], oracle)));
    (Problem::ManySolutions(ambiguity), fixes)
}
