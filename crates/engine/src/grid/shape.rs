use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Cell, Digit, DigitSet, Geometry};
use crate::phrase;
use crate::words::Phrase;

/// The height and width of a grid's boxes, which give its size. Written `3x2`: 3 high, 2 wide.
///
/// ```
/// use nonet_engine::grid::Shape;
///
/// let shape = Shape::for_size(12)?;
/// assert_eq!(shape.to_string(), "3x4");
/// assert_eq!(shape.transposed(), "4x3".parse()?);
/// # Ok::<(), nonet_engine::grid::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)", into = "(u8, u8)")]
pub struct Shape {
    box_height: u8,
    box_width: u8,
}

/// Why there is no such [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum ShapeError {
    /// No rectangular boxes give this size.
    Size(usize),
    /// The boxes are too thin or too large.
    Boxes(usize, usize),
    /// The text is not of the form `3x2`.
    Syntax,
}

impl ShapeError {
    /// What it displays, to say in any language.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Size(size) => phrase!("fault-size", size, sizes = Shape::SIZES),
            Self::Boxes(height, width) => {
                phrase!("fault-boxes", height, width, most = Shape::MAX_SIZE)
            }
            Self::Syntax => phrase!("fault-box-syntax"),
        }
    }
}

impl Shape {
    /// The 9x9 grid.
    pub const CLASSIC: Self = Self { box_height: 3, box_width: 3 };

    /// Every size that has rectangular boxes.
    pub const SIZES: &'static [usize] = &[4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25];

    pub(crate) const MAX_SIZE: usize = 25;
    /// The sizes that only a jigsaw can have.
    const WITHOUT_BOXES: [usize; 4] = [5, 7, 11, 13];
    /// The longest side of any box.
    pub(super) const MAX_SIDE: usize = 13;

    /// The grid whose boxes are this high and this wide.
    pub fn new(box_height: usize, box_width: usize) -> Result<Self, ShapeError> {
        if box_height < 2 || box_width < 2 || box_height.saturating_mul(box_width) > Self::MAX_SIZE
        {
            return Err(ShapeError::Boxes(box_height, box_width));
        }
        Ok(Self { box_height: box_height as u8, box_width: box_width as u8 })
    }

    /// The grid of this size with the squarest boxes that are no taller than wide.
    #[inline]
    pub fn for_size(size: usize) -> Result<Self, ShapeError> {
        if size == 9 {
            return Ok(Self::CLASSIC);
        }
        Self::all_of_size(size)
            .filter(|shape| shape.box_height <= shape.box_width)
            .last()
            .ok_or(ShapeError::Size(size))
    }

    /// As [`for_size`](Self::for_size), for a jigsaw, whose size may also be 5, 7, 11 or 13. Such a
    /// grid has [no boxes](Self::has_boxes), and is written `1x5`.
    pub fn for_regions(size: usize) -> Result<Self, ShapeError> {
        match Self::WITHOUT_BOXES.contains(&size) {
            true => Ok(Self { box_height: 1, box_width: size as u8 }),
            false => Self::for_size(size),
        }
    }

    /// As [`new`](Self::new), or the grid without boxes that is written so.
    pub(crate) fn from_sides(height: usize, width: usize) -> Result<Self, ShapeError> {
        let without_boxes = Self::for_regions(width).ok().filter(|it| it.box_height() == height);
        Self::new(height, width)
            .or_else(|error| without_boxes.filter(|it| !it.has_boxes()).ok_or(error))
    }

    /// False for a grid that cannot be divided into rectangles, whose "boxes" are its rows.
    #[inline]
    pub const fn has_boxes(self) -> bool {
        self.box_height > 1
    }

    /// Every box shape that gives this size, flattest first.
    pub fn all_of_size(size: usize) -> impl Iterator<Item = Self> {
        (2..=Self::MAX_SIZE / 2)
            .filter(move |&height| size.is_multiple_of(height))
            .filter_map(move |height| Self::new(height, size / height).ok())
    }

    /// Whether a puzzle line of this size gets these boxes unless told otherwise.
    pub fn is_default(self) -> bool {
        Self::for_regions(self.size()) == Ok(self)
    }

    /// The same boxes, the other way round.
    pub const fn transposed(self) -> Self {
        if self.has_boxes() {
            Self { box_height: self.box_width, box_width: self.box_height }
        } else {
            self
        }
    }

    /// The rows in a box.
    #[inline]
    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    /// The columns in a box.
    #[inline]
    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub const fn size(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// Every digit of the grid.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::first(self.size())
    }

    /// The digit of this value, if the grid has it.
    pub(crate) fn digit(self, value: u8) -> Option<Digit> {
        Digit::new(value).filter(|digit| digit.index() < self.size())
    }

    /// What the digits of a house add up to.
    pub(crate) const fn house_total(self) -> usize {
        self.size() * (self.size() + 1) / 2
    }

    /// Every cell, in row order.
    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.cell_count()).map(Cell::new)
    }

    /// The cell at this row and column, counted from 0.
    #[inline]
    pub const fn cell(self, row: usize, column: usize) -> Cell {
        Cell::new(row * self.size() + column)
    }

    /// The row of `cell`, from 0.
    #[inline]
    pub const fn row_of(self, cell: Cell) -> usize {
        cell.index() / self.size()
    }

    /// The column of `cell`, from 0.
    #[inline]
    pub const fn column_of(self, cell: Cell) -> usize {
        cell.index() % self.size()
    }

    /// The box of `cell`, from 0 in reading order.
    #[inline]
    pub const fn box_of(self, cell: Cell) -> usize {
        let band = self.row_of(cell) / self.box_height();
        band * self.box_height() + self.column_of(cell) / self.box_width()
    }

    /// The cells that share an edge with `cell`, in row order.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let (at, column, size) = (cell.index(), self.column_of(cell), self.size());
        let is_there = [at >= size, column > 0, column + 1 < size, at + size < size * size];
        let places = [at.wrapping_sub(size), at.wrapping_sub(1), at + 1, at + size];
        places
            .into_iter()
            .zip(is_there)
            .filter(|&(_, is_there)| is_there)
            .map(|(it, _)| Cell::new(it))
    }

    /// The cell so many rows down and columns across from `cell`, if the grid has one.
    pub fn moved(self, cell: Cell, (down, across): (isize, isize)) -> Option<Cell> {
        let line = |from: usize, by| from.checked_add_signed(by).filter(|&it| it < self.size());
        Some(self.cell(line(self.row_of(cell), down)?, line(self.column_of(cell), across)?))
    }

    /// `cell` as players write it: `r1c3`.
    pub fn cell_name(self, cell: Cell) -> String {
        format!("r{}c{}", self.row_of(cell) + 1, self.column_of(cell) + 1)
    }

    /// The grid's rows, columns and boxes and how they meet, built on first use. A puzzle's own
    /// houses are in [`Rules::geometry`](crate::rules::Rules::geometry).
    #[inline]
    pub fn geometry(self) -> &'static Geometry {
        Geometry::of(self)
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_height, self.box_width)
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (height, width) = text.split_once(['x', 'X', '×']).ok_or(ShapeError::Syntax)?;
        let side = |side: &str| side.trim().parse().map_err(|_| ShapeError::Syntax);
        Self::new(side(height)?, side(width)?)
    }
}

impl TryFrom<(u8, u8)> for Shape {
    type Error = ShapeError;

    fn try_from((height, width): (u8, u8)) -> Result<Self, ShapeError> {
        Self::from_sides(height.into(), width.into())
    }
}

impl From<Shape> for (u8, u8) {
    fn from(shape: Shape) -> Self {
        (shape.box_height, shape.box_width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_listed_sizes_are_those_with_boxes() {
        let sizes: Vec<_> = (0..100).filter(|&size| Shape::for_size(size).is_ok()).collect();
        assert_eq!(sizes, Shape::SIZES);
    }

    #[test]
    fn default_boxes_are_squarest_and_no_taller_than_wide() {
        for (size, boxes) in [(6, "2x3"), (8, "2x4"), (12, "3x4"), (16, "4x4"), (24, "4x6")] {
            assert_eq!(Shape::for_size(size).unwrap().to_string(), boxes);
        }
    }

    #[test]
    fn bad_box_shapes_are_refused() {
        assert_eq!("1x9".parse::<Shape>(), Err(ShapeError::Boxes(1, 9)));
        assert_eq!("6x6".parse::<Shape>(), Err(ShapeError::Boxes(6, 6)));
        assert_eq!("3by2".parse::<Shape>(), Err(ShapeError::Syntax));
    }
}
