use crate::bits::Set;
use serde::{Deserialize, Serialize};

use super::rule::Law;
use super::{Fault, Parts, Rule};
use crate::grid::{Cell, HouseKind, Shape};
use crate::phrase;
use crate::words::Phrase;

/// A diagonal from corner to corner that holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Diagonal {
    /// From the top left.
    Falling = 1,
    /// From the bottom left.
    Rising = 2,
}

impl Diagonal {
    /// The two of them.
    pub const BOTH: [Self; 2] = [Self::Falling, Self::Rising];

    /// Its cells, from the top.
    pub fn cells(self, shape: Shape) -> Vec<Cell> {
        let column = |row| if self == Self::Falling { row } else { shape.size() - 1 - row };
        (0..shape.size()).map(|row| shape.cell(row, column(row))).collect()
    }
}

impl Law for Diagonal {
    fn check(&self, _: Shape) -> Result<(), Fault> {
        Ok(())
    }

    fn lay(&self, parts: &mut Parts, _: &[Rule]) {
        parts.add_house(
            HouseKind::Diagonal,
            *self as usize,
            Set::of(&Self::cells(*self, parts.shape)),
        );
    }

    fn name(&self, _: Shape) -> Phrase {
        phrase!("house-diagonal", count = 1_usize, numbers = *self as usize)
    }

    fn numbers(&self) -> Vec<usize> {
        vec![*self as usize]
    }

    fn from_numbers(numbers: &[u16]) -> Option<Self> {
        Self::BOTH.into_iter().find(|&it| numbers == [it as u16])
    }
}
