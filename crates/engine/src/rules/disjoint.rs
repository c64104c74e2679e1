use serde::{Deserialize, Serialize};

use super::rule::Law;
use super::{Fault, Parts, Rule};
use crate::grid::{HouseKind, Shape};
use crate::phrase;
use crate::words::Phrase;

/// Disjoint groups: the cells at the same place in their boxes hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Disjoint;

impl Law for Disjoint {
    fn check(&self, shape: Shape) -> Result<(), Fault> {
        let fault = || Fault::new(phrase!("rules-no-boxes", size = shape.size()), &[]);
        shape.has_boxes().then_some(()).ok_or_else(fault)
    }

    fn lay(&self, parts: &mut Parts, _: &[Rule]) {
        let shape = parts.shape;
        let (height, width) = (shape.box_height(), shape.box_width());
        parts.add_houses(HouseKind::Disjoint, |cell| {
            Some(shape.row_of(cell) % height * width + shape.column_of(cell) % width)
        });
    }

    fn name(&self, _: Shape) -> Phrase {
        phrase!("rule-name-disjoint")
    }

    fn numbers(&self) -> Vec<usize> {
        Vec::new()
    }

    fn from_numbers(numbers: &[u16]) -> Option<Self> {
        numbers.is_empty().then_some(Self)
    }
}
