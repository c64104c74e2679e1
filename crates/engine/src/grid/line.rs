//! The puzzle line: cells row by row, `.` for a blank, values 1-9 then A-P.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::{Cell, Digit, Puzzle, Shape};
use crate::phrase;
use crate::words::Phrase;

/// Why text is not a puzzle line.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum LineError {
    /// No grid has this many cells.
    Length {
        /// The cells in the line.
        found: usize,
        /// The cells in the shape asked for, or else in the likeliest grid.
        needed: usize,
    },
    /// A character is neither a blank nor a digit of the grid.
    Symbol {
        /// The character.
        symbol: char,
        /// Its row, from 1.
        row: usize,
        /// Its column, from 1.
        column: usize,
        /// The grid's size.
        size: usize,
    },
}

impl LineError {
    /// What it displays, to say in any language.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Length { found, needed } => {
                phrase!("fault-line-length", found, needed, size = needed.isqrt())
            }
            Self::Symbol { symbol, row, column, size } => {
                phrase!("fault-symbol", row, column, symbol, size)
            }
        }
    }
}

impl Puzzle {
    /// Reads a puzzle line, with `.` or `0` for blanks. Without a shape, its length gives one.
    pub fn from_line(line: &str, shape: Option<Shape>) -> Result<Self, LineError> {
        if shape.is_none_or(|shape| shape == Shape::CLASSIC)
            && let Some(puzzle) = plain_classic(line.as_bytes())
        {
            return Ok(puzzle);
        }
        let found = line.chars().count();
        let shape = shape.unwrap_or_else(|| likeliest_shape(found));
        if found != shape.cell_count() {
            return Err(LineError::Length { found, needed: shape.cell_count() });
        }
        let mut puzzle = Self::empty(shape);
        for (index, symbol) in line.chars().enumerate().filter(|(_, c)| !matches!(c, '.' | '0')) {
            let cell = Cell::new(index);
            let digit = Digit::from_symbol(symbol).filter(|&digit| shape.digits().contains(digit));
            let digit = digit.ok_or_else(|| LineError::Symbol {
                symbol,
                row: shape.row_of(cell) + 1,
                column: shape.column_of(cell) + 1,
                size: shape.size(),
            })?;
            puzzle.set(cell, Some(digit));
        }
        Ok(puzzle)
    }

    /// Appends the puzzle line to `out`, much faster than through [`Display`](fmt::Display).
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        out.extend(self.values().iter().map(|value| value.map_or('.', Digit::symbol) as u8));
    }
}

/// The commonest line by far, 81 digits and dots, read by loops that vectorise.
fn plain_classic(line: &[u8]) -> Option<Puzzle> {
    let cells: &[u8; 81] = line.try_into().ok()?;
    if cells.iter().map(|&cell| u8::from(!cell.is_ascii_digit() & (cell != b'.'))).sum::<u8>() > 0 {
        return None;
    }
    let values = cells.iter().map(|cell| Digit::new(cell.saturating_sub(b'0')));
    Puzzle::from_values(Shape::CLASSIC, values.collect())
}

/// The grid with this many cells or, failing that, the one that was probably meant.
fn likeliest_shape(cells: usize) -> Shape {
    let shapes = Shape::SIZES.iter().filter_map(|&size| Shape::for_size(size).ok());
    let nearest = shapes.min_by_key(|shape| shape.cell_count().abs_diff(cells)).unwrap_or_default();
    // A short line is far more often a 9x9 that was cut off than a small grid gone wrong.
    let cut_off = cells < Shape::CLASSIC.cell_count() && nearest.cell_count().abs_diff(cells) > 1;
    if cut_off { Shape::CLASSIC } else { nearest }
}

impl FromStr for Puzzle {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        Self::from_line(line, None)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({:?}, {self})", self.rules())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::testing::{every_shape, partial_grid};

    #[test]
    fn lines_read_back_at_every_shape() {
        let mut random = Random::new(1);
        for shape in every_shape() {
            let puzzle = partial_grid(shape, 50, &mut random);
            assert_eq!(Puzzle::from_line(&puzzle.to_string(), Some(shape)), Ok(puzzle));
        }
    }

    #[test]
    fn errors_name_the_cause() {
        let error = |line: &str| line.parse::<Puzzle>().unwrap_err().to_string();
        assert_eq!(error(&".".repeat(80)), "80 cells found, 81 needed for a 9x9 grid");
        assert_eq!(error(&".".repeat(50)), "50 cells found, 81 needed for a 9x9 grid");
        assert_eq!(error(&".".repeat(250)), "250 cells found, 256 needed for a 16x16 grid");
        assert_eq!(
            error(".....5.........."),
            "row 2, column 2 holds \"5\", which is not a value of a 4x4 grid"
        );
    }
}
