use super::clauses;
use crate::grid::{Candidate, Cell, Shape};
use crate::phrase;
use crate::words::Phrase;

/// What a hint says apart from the step itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark<'a> {
    /// Some of the player's entries are wrong, but not yet which.
    HasWrongEntries(usize),
    /// These entries are in no solution.
    WrongEntries(&'a [Candidate]),
    /// Some true candidates are struck out, but not yet which.
    HasWrongStrikes(usize),
    /// A true candidate is struck out in each of these cells.
    WrongStrikes(&'a [Cell]),
    /// These eliminations have been made, though the player may keep no notes to show them.
    Remembered(&'a [Candidate]),
    /// How to read a cell's name.
    CellNames,
    /// The givens have no solution.
    NoSolution,
    /// Logic goes no further, because the puzzle has several solutions.
    ManySolutions,
    /// No technique found a step within its budget.
    NoStep,
    /// Every cell is filled.
    Solved,
}

impl Remark<'_> {
    /// A sentence or two, about a grid of this `shape`.
    #[doc(hidden)]
    pub fn phrase(self, shape: Shape) -> Phrase {
        let phrase = match self {
            Self::HasWrongEntries(count) => phrase!("step-has-wrong-entries", count),
            Self::WrongEntries(entries) => {
                phrase!("step-wrong-entries", entries = clauses::mentions(entries))
            }
            Self::HasWrongStrikes(count) => phrase!("step-has-wrong-strikes", count),
            Self::WrongStrikes(cells) => phrase!("step-wrong-strikes", cells),
            Self::Remembered(eliminations) => {
                phrase!("step-remembered", effects = clauses::effects(&[], eliminations))
            }
            Self::CellNames => phrase!("step-cell-names"),
            Self::NoSolution => phrase!("step-no-solution"),
            Self::ManySolutions => phrase!("step-many-solutions"),
            Self::NoStep => phrase!("step-not-found"),
            Self::Solved => phrase!("step-solved"),
        };
        phrase.on(shape)
    }
}
