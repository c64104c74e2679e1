use crate::bits::Set;
use serde::{Deserialize, Serialize};

use super::rule::{Law, cells_of, check_apart};
use super::{Fault, Parts, Rule};
use crate::grid::{Cell, HouseKind, Shape};
use crate::phrase;
use crate::words::Phrase;

/// An extra region: cells that do not repeat a digit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Extra {
    /// Its cells. With as many as there are digits, it is a house.
    pub cells: Vec<Cell>,
}

impl Extra {
    /// The most extra regions in a puzzle.
    pub(super) const MOST: usize = Shape::MAX_SIZE;

    /// A region of `cells`, in any order.
    pub fn new(cells: Vec<Cell>) -> Self {
        let mut extra = Self { cells };
        extra.tidy();
        extra
    }

    /// The windows of windoku, each a cell from the next and from the edge. Only a grid with square
    /// boxes has any.
    pub fn windows(shape: Shape) -> Vec<Self> {
        let side = shape.box_height();
        let across = if side == shape.box_width() { side - 1 } else { 0 };
        let line = |window: usize, place: usize| 1 + window * (side + 1) + place;
        let window = |number: usize| {
            let cell =
                |it| shape.cell(line(number / across, it / side), line(number % across, it % side));
            Self { cells: (0..shape.size()).map(cell).collect() }
        };
        (0..across * across).map(window).collect()
    }
}

impl Law for Extra {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn tidy(&mut self) {
        self.cells.sort_unstable();
        self.cells.dedup();
    }

    fn check(&self, shape: Shape) -> Result<(), Fault> {
        check_apart(self, shape)
    }

    fn lay(&self, parts: &mut Parts, _: &[Rule]) {
        if self.cells.len() < parts.shape.size() {
            return parts.keep_apart(&self.cells);
        }
        let is_window = Self::windows(parts.shape).contains(self);
        let kind = if is_window { HouseKind::Window } else { HouseKind::Extra };
        let earlier = parts.houses.iter().filter(|house| house.kind == kind).count();
        parts.add_house(kind, earlier + 1, Set::of(&self.cells));
    }

    fn name(&self, _: Shape) -> Phrase {
        phrase!("rule-name-extra", cell = &self.cells[..self.cells.len().min(1)])
    }

    fn numbers(&self) -> Vec<usize> {
        self.cells.iter().map(|cell| cell.index()).collect()
    }

    fn from_numbers(numbers: &[u16]) -> Option<Self> {
        Some(Self::new(cells_of(numbers)))
    }
}
