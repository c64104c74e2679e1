//! Where cells and notes lie.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, Digit, Shape};
use crate::rules::{Clue, Form, Kind, Rules};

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

/// The part of each cell that its notes take. It keeps clear of sums, and of marks on the edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoteArea {
    /// The grid.
    pub shape: Shape,
    /// Whether any cell has a sum.
    pub is_caged: bool,
    /// Whether there is no sum, but some mark on an edge or a corner.
    pub is_hemmed: bool,
}

impl NoteArea {
    /// The middle, from the cell's own, and the width and height. The style sheets have the same.
    const FRAMES: [(f32, [f32; 2]); 3] =
        [(0.0, [NOTES; 2]), (0.08 * CELL, [0.72 * CELL, 0.62 * CELL]), (0.0, [0.68 * CELL; 2])];

    /// That of a grid of `shape`, with sums or without.
    pub fn new(shape: Shape, is_caged: bool) -> Self {
        Self { shape, is_caged, is_hemmed: false }
    }

    /// That of a grid under these rules.
    pub fn of(rules: &Rules) -> Self {
        let is_caged = rules.cages().any(|cage| cage.sum.is_some());
        let is_on_edge = |it: &Clue| {
            matches!(it.sort.form(), Form::Pair | Form::Corner) || it.sort.kind() == Kind::MinMax
        };
        Self {
            shape: rules.shape(),
            is_caged,
            is_hemmed: !is_caged && rules.clues().any(is_on_edge),
        }
    }

    /// The middle of the place where `note` is written.
    pub fn place(self, note: Candidate) -> Point {
        let ((row, column), (columns, rows)) =
            (note_place(self.shape, note.digit), note_grid(self.shape));
        let (lower, [width, height]) =
            Self::FRAMES[usize::from(self.is_caged) + 2 * usize::from(self.is_hemmed)];
        let off = |place: usize, places: usize| (place as f32 + 0.5) / places as f32 - 0.5;
        let Point { x, y } = Point::of_cell(self.shape, note.cell);
        Point { x: x + off(column, columns) * width, y: y + lower + off(row, rows) * height }
    }

    /// The size of a note, as a part of that in a classic.
    pub fn scale(self) -> f32 {
        if self.is_caged || self.is_hemmed { 0.8 } else { 1.0 }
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
        let places = [1, 5, 6]
            .map(|value| NoteArea::new(Shape::CLASSIC, false).place(note(value)).to_string());
        assert_eq!(places, ["121 121", "150 150", "179 150"]);
    }
}
