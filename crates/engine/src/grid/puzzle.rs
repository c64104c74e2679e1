use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Digit, DigitSet, House, Shape};
use crate::phrase;
use crate::words::{Catalogue, Phrase};

/// Digits written in a grid: givens, a partial filling or a solution. They may clash.
///
/// It parses from, and displays as, a puzzle line: cells row by row, `.` for a blank.
///
/// ```
/// use nonet_engine::grid::Puzzle;
///
/// let puzzle: Puzzle = "1..1............".parse()?;
/// assert_eq!(puzzle.clue_count(), 2);
/// assert_eq!(puzzle.conflicts()[0].describe(puzzle.shape()), "1 is twice in row 1: r1c1 and r1c4");
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    shape: Shape,
    values: Vec<Option<Digit>>,
}

#[derive(Deserialize)]
struct Unchecked {
    shape: Shape,
    values: Vec<Option<Digit>>,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = &'static str;

    fn try_from(Unchecked { shape, values }: Unchecked) -> Result<Self, Self::Error> {
        Self::from_values(shape, values).ok_or("the cells do not fit the grid")
    }
}

/// The same digit twice in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conflict {
    /// The house.
    pub house: House,
    /// The digit.
    pub digit: Digit,
    /// The two cells, in row order.
    pub cells: [Cell; 2],
}

impl Conflict {
    /// The clash in words.
    pub fn describe(&self, shape: Shape) -> String {
        self.describe_with(shape, &|digit| digit.to_string())
    }

    /// The same, with `symbol` to write the digit.
    pub fn describe_with(&self, shape: Shape, symbol: &dyn Fn(Digit) -> String) -> String {
        Catalogue::english().say(&self.phrase(shape)).text(symbol)
    }

    /// The same, to say in any language.
    pub fn phrase(&self, shape: Shape) -> Phrase {
        phrase!("clash", digit = self.digit, house = self.house, cells = self.cells).on(shape)
    }
}

impl Puzzle {
    /// A grid with no digits.
    pub fn empty(shape: Shape) -> Self {
        Self { shape, values: vec![None; shape.cell_count()] }
    }

    /// The grid with these cells in row order, if their number and digits suit `shape`.
    #[inline]
    pub fn from_values(shape: Shape, values: Vec<Option<Digit>>) -> Option<Self> {
        let highest = values.iter().map(|value| value.map_or(0, Digit::value)).max()?;
        (values.len() == shape.cell_count() && usize::from(highest) <= shape.size())
            .then_some(Self { shape, values })
    }

    /// The grid's shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The same digits with other boxes, if `shape` has the same size.
    pub fn with_shape(self, shape: Shape) -> Option<Self> {
        (shape.size() == self.shape.size()).then_some(Self { shape, ..self })
    }

    /// Every cell's content, in row order.
    #[inline]
    pub fn values(&self) -> &[Option<Digit>] {
        &self.values
    }

    /// Writes or blanks a cell.
    ///
    /// # Panics
    ///
    /// If the grid has no such cell or digit.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: Option<Digit>) {
        assert!(value.is_none_or(|digit| digit.index() < self.shape.size()));
        self.values[cell.index()] = value;
    }

    /// The filled cells, in row order.
    pub fn clues(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        self.shape.cells().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    /// The empty cells, in row order.
    pub fn blanks(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.shape.cells().filter(|&cell| self[cell].is_none())
    }

    /// The number of filled cells.
    pub fn clue_count(&self) -> usize {
        self.values.iter().flatten().count()
    }

    /// Whether every cell is filled and nothing clashes.
    pub fn is_solved(&self) -> bool {
        self.values.iter().all(Option::is_some) && self.conflicts().is_empty()
    }

    /// Whether this is a solution of `puzzle`.
    pub fn solves(&self, puzzle: &Self) -> bool {
        self.shape == puzzle.shape
            && self.is_solved()
            && puzzle.clues().all(|clue| self[clue.cell] == Some(clue.digit))
    }

    /// For each cell in row order, the digits that no peer holds; none for a filled cell.
    pub fn legal_digits(&self) -> Vec<DigitSet> {
        let geometry = self.shape.geometry();
        let used: Vec<DigitSet> = geometry
            .houses()
            .map(|house| geometry.cells_of(house).iter().filter_map(|&cell| self[cell]).collect())
            .collect();
        let legal = |cell: Cell| match self[cell] {
            Some(_) => DigitSet::EMPTY,
            None => (geometry.houses_of(cell).iter())
                .fold(self.shape.digits(), |left, house| left - used[house.index()]),
        };
        self.shape.cells().map(legal).collect()
    }

    /// Every repeat of a digit in a house, paired with its first place there.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let geometry = self.shape.geometry();
        let mut conflicts = Vec::new();
        for house in geometry.houses() {
            let mut first_place = [None; Shape::MAX_SIZE];
            for &cell in geometry.cells_of(house) {
                let Some(digit) = self[cell] else { continue };
                match first_place[digit.index()] {
                    Some(first) => conflicts.push(Conflict { house, digit, cells: [first, cell] }),
                    None => first_place[digit.index()] = Some(cell),
                }
            }
        }
        conflicts
    }
}

impl Index<Cell> for Puzzle {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.values[cell.index()]
    }
}
