//! Where cells and notes lie.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, Digit, Shape};

/// The side of a cell.
pub const CELL: f32 = 100.0;

/// The side of the square that a cell's notes take.
const NOTES: f32 = 0.86 * CELL;

/// A place on a board, from its top left corner. It displays as SVG reads it, in whole units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// How far across.
    pub x: f32,
    /// How far down.
    pub y: f32,
}

impl Point {
    /// The middle of `cell`.
    pub fn of_cell(shape: Shape, cell: Cell) -> Self {
        let middle = |line: usize| (line as f32 + 0.5) * CELL;
        Self { x: middle(shape.column_of(cell)), y: middle(shape.row_of(cell)) }
    }

    /// The middle of the place where `note` is written.
    pub fn of_note(shape: Shape, note: Candidate) -> Self {
        let ((row, column), (columns, rows)) = (note_place(shape, note.digit), note_grid(shape));
        let off =
            |place: usize, places: usize| ((place as f32 + 0.5) / places as f32 - 0.5) * NOTES;
        let Self { x, y } = Self::of_cell(shape, note.cell);
        Self { x: x + off(column, columns), y: y + off(row, rows) }
    }

    /// The same place on a board `scale` times as large.
    #[must_use]
    pub(crate) fn scaled(self, scale: f32) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }

    /// Its coordinates, to the nearest unit.
    pub fn rounded(self) -> [i32; 2] {
        [self.x, self.y].map(|length| length.round() as i32)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.rounded();
        write!(f, "{x} {y}")
    }
}

/// The columns and rows of the small grid in which each note has its place, in reading order.
pub fn note_grid(shape: Shape) -> (usize, usize) {
    let columns = (shape.size() - 1).isqrt() + 1;
    (columns, shape.size().div_ceil(columns))
}

/// The row and column of `digit` in the [`note_grid`].
pub fn note_place(shape: Shape, digit: Digit) -> (usize, usize) {
    let (columns, _) = note_grid(shape);
    (digit.index() / columns, digit.index() % columns)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_lie_round_the_middle_of_their_cell() {
        let note = |value| Candidate::new(Cell::new(10), Digit::new(value).unwrap());
        let places = [1, 5, 6].map(|value| Point::of_note(Shape::CLASSIC, note(value)).to_string());
        assert_eq!(places, ["121 121", "150 150", "179 150"]);
    }
}
