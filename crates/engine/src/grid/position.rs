use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Conflict, Digit, DigitSet, Geometry, House, Puzzle, Shape};
use crate::rules::Rules;

/// A puzzle part-way through: givens, placed digits, and the candidates still open.
///
/// No digit is twice in a house, and no candidate clashes with a digit.
///
/// ```
/// use nonet_engine::grid::{Cell, Position};
///
/// let position = Position::new(&"12..............".parse()?).expect("no clash");
/// assert_eq!(position.candidates(Cell::new(2)).to_string(), "3 4");
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Position {
    givens: Puzzle,
    values: Puzzle,
    candidates: Vec<DigitSet>,
}

#[derive(Deserialize)]
struct Unchecked {
    givens: Puzzle,
    values: Puzzle,
    candidates: Vec<DigitSet>,
}

impl TryFrom<Unchecked> for Position {
    type Error = &'static str;

    fn try_from(parts: Unchecked) -> Result<Self, Self::Error> {
        if parts.givens.rules() != parts.values.rules() {
            return Err("the givens and the digits are of different grids");
        }
        let mut position = Self::with_entries(&parts.givens, parts.values.clues())
            .map_err(|_| "two digits clash")?;
        for (cell, digits) in position.shape().cells().zip(parts.candidates) {
            position.restrict(cell, digits);
        }
        Ok(position)
    }
}

impl Position {
    /// The start of `puzzle`, or its first clash.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Conflict> {
        Self::with_entries(puzzle, [])
    }

    /// `puzzle` with a player's digits in its blanks, or the first clash among them all.
    pub fn with_entries(
        puzzle: &Puzzle,
        entries: impl IntoIterator<Item = Candidate>,
    ) -> Result<Self, Conflict> {
        let mut values = puzzle.clone();
        for entry in entries.into_iter().filter(|entry| puzzle[entry.cell].is_none()) {
            values.set(entry.cell, Some(entry.digit));
        }
        match values.conflicts().first() {
            Some(&conflict) => Err(conflict),
            None => Ok(Self { givens: puzzle.clone(), candidates: values.legal_digits(), values }),
        }
    }

    /// The grid's shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// What its digits must obey.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.givens.rules()
    }

    /// The grid's rows, columns and boxes. A variant's houses are in [`Rules::geometry`].
    #[inline]
    pub fn geometry(&self) -> &'static Geometry {
        self.shape().geometry()
    }

    /// The puzzle as it was set.
    #[inline]
    pub fn givens(&self) -> &Puzzle {
        &self.givens
    }

    /// The givens and the digits placed since.
    #[inline]
    pub fn values(&self) -> &Puzzle {
        &self.values
    }

    /// The digits that `cell` may still take; none if it is filled.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The digit of `cell`, or else its candidates.
    #[inline]
    pub(crate) fn possible(&self, cell: Cell) -> DigitSet {
        self.values()[cell].map_or(self.candidates(cell), DigitSet::only)
    }

    /// Whether `candidate` is still open.
    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The cells of `house` that may still take `digit`.
    pub fn places(&self, house: House, digit: Digit) -> impl Iterator<Item = Cell> + Clone + '_ {
        let cells = self.rules().geometry().cells_of(house).iter().copied();
        cells.filter(move |&cell| self.candidates(cell).contains(digit))
    }

    /// Whether every cell is filled, and no rule broken.
    pub fn is_solved(&self) -> bool {
        self.values.values().iter().all(Option::is_some) && self.values.obeys_other_rules()
    }

    /// Fills a cell and takes its digit from its peers. Returns false, and changes nothing, if
    /// `candidate` is not open.
    pub fn place(&mut self, candidate: Candidate) -> bool {
        if !self.has(candidate) {
            return false;
        }
        self.values.set(candidate.cell, Some(candidate.digit));
        self.candidates[candidate.cell.index()] = DigitSet::EMPTY;
        let geometry = self.givens.rules().geometry();
        for peer in geometry.peers(candidate.cell) {
            self.candidates[peer.index()].remove(candidate.digit);
        }
        for bar in geometry.bars(candidate.cell) {
            self.candidates[bar.other.index()] -= bar.by(candidate.digit);
        }
        true
    }

    /// Rules `candidate` out.
    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.candidates[candidate.cell.index()].remove(candidate.digit);
    }

    /// Rules out every candidate of `cell` that is not among `digits`.
    #[inline]
    pub fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        self.candidates[cell.index()] &= digits;
    }
}
