//! The 729-character form, which gives nine places to each cell's candidates. It has no sign but its
//! length, and may stand wherever a puzzle line does.

use crate::format::entry::Read;
use crate::format::{Entry, Marks};
use crate::grid::{Digit, DigitSet, Puzzle, Shape};
use crate::phrase;
use crate::solve::{Solver, Verdict};

pub const LENGTH: usize = 729;

/// Enough guesses to find two solutions of any 9x9 that has them.
const BUDGET: u64 = 10_000;

pub fn read(line: &str) -> Read {
    let shape = Shape::CLASSIC;
    let mut entry = Entry::from(Puzzle::empty(shape));
    let mut sets = vec![DigitSet::EMPTY; shape.cell_count()];
    for (cell, places) in shape.cells().zip(line.as_bytes().chunks(shape.size())) {
        let mut digits = DigitSet::EMPTY;
        for (digit, &symbol) in shape.digits().iter().zip(places) {
            if Digit::from_symbol(symbol.into()) == Some(digit) {
                digits.insert(digit);
            } else if !b".0*_".contains(&symbol) {
                let symbol = symbol.escape_ascii().to_string();
                return Err(phrase!("read-sukaku-symbol", cell, symbol, digit).on(shape).into());
            }
        }
        match digits.single() {
            Some(digit) => entry.puzzle.set(cell, Some(digit)),
            None => sets[cell.index()] = digits,
        }
    }
    entry.marks = Marks::Bare(sets);
    Ok(entry)
}

impl Entry {
    /// Whether the candidates are part of the puzzle, so that the givens alone are another puzzle:
    /// the candidates rule out more than the digits do, and the givens have several solutions.
    pub fn is_sukaku(&self) -> bool {
        let Marks::Bare(sets) = &self.marks else { return false };
        self.values().legal_digits().iter().zip(sets).any(|(legal, &set)| !legal.is_subset(set))
            && matches!(Solver::with_budget(BUDGET).judge(&self.puzzle), Verdict::Many(..))
    }
}
