use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, Digit, Geometry, House, Position, Tables};

/// Something that exactly one candidate satisfies in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Constraint {
    /// The cell takes one digit.
    Cell(Cell),
    /// The house has the digit in one place.
    Digit(House, Digit),
}

impl Tables {
    /// A numbered constraint, as proofs name it.
    pub(crate) fn constraint(&self, constraint: usize) -> Constraint {
        match constraint.checked_sub(self.cell_count) {
            None => Constraint::Cell(Cell::new(constraint)),
            Some(rest) => {
                Constraint::Digit(House::new(rest / self.size), Digit::from_index(rest % self.size))
            }
        }
    }
}

impl Constraint {
    /// Its candidates in `position`, in order.
    pub fn candidates(self, position: &Position) -> Vec<Candidate> {
        match self {
            Self::Cell(cell) => {
                position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)).collect()
            }
            Self::Digit(house, digit) => {
                position.places(house, digit).map(|cell| Candidate::new(cell, digit)).collect()
            }
        }
    }

    /// Its house, unless it is a cell.
    pub(crate) fn house(self) -> Option<House> {
        if let Self::Digit(house, _) = self { Some(house) } else { None }
    }

    /// Whether `candidate` would satisfy it.
    pub fn contains(self, geometry: &Geometry, candidate: Candidate) -> bool {
        match self {
            Self::Cell(cell) => candidate.cell == cell,
            Self::Digit(house, digit) => {
                candidate.digit == digit && geometry.contains(house, candidate.cell)
            }
        }
    }
}

/// Whether two different candidates cannot both be true: they share a cell, they have the same
/// digit in cells that see each other, or a variant's rule forbids the pair.
#[inline]
pub fn conflict(geometry: &Geometry, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit {
        geometry.sees(a.cell, b.cell) || geometry.rule_between(a, b).is_some()
    } else {
        a.cell == b.cell || geometry.rule_between(a, b).is_some()
    }
}

/// A constraint that holds all of `candidates`: their cell, or else their digit in a row, a
/// column or a box, in that order. Given both sides of a weak link, it is the link's reason.
pub fn shared_constraint(geometry: &Geometry, candidates: &[Candidate]) -> Option<Constraint> {
    let first = candidates.first()?;
    let houses = geometry.houses_of(first.cell).iter();
    std::iter::once(Constraint::Cell(first.cell))
        .chain(houses.map(|&house| Constraint::Digit(house, first.digit)))
        .find(|constraint| candidates.iter().all(|&each| constraint.contains(geometry, each)))
}
