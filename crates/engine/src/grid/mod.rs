//! The vocabulary of Sudoku: shapes, cells, digits, houses, puzzles and positions.
//!
//! A [`Puzzle`] is whatever was written down, and may break the rules. A [`Position`] is known
//! to repeat no digit in a house, and has candidates. Both are classic unless they were made
//! [under other rules](Puzzle::under). Rows and columns count from 0 in code and from 1 in text.

mod cell;
mod digit;
mod geometry;
mod house;
mod level;
mod line;
mod position;
mod puzzle;
mod shape;
mod shuffle;
mod symmetry;
mod tables;

pub use cell::{Candidate, Cell};
pub use digit::{Digit, DigitSet, Digits};
pub use geometry::{Geometry, Intersection};
pub use house::{House, HouseKind};
pub use level::{Level, UnknownName};
pub use line::LineError;
pub use position::Position;
pub use puzzle::{Conflict, Puzzle};
pub use shape::{Shape, ShapeError};
pub use shuffle::Shuffle;
pub use symmetry::Symmetry;
pub(crate) use tables::{Home, Segment, Tables};
