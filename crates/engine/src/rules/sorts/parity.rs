//! Cells that are marked odd or even.

use super::Spec;
use crate::grid::Digit;
use crate::rules::{Form, Kind, Mask, ODD_DIGITS, Test};

pub(super) const ODD: Spec =
    Spec::new("odd", Kind::OddEven, Form::Cell, "odd", |clue, parts, _| {
        parts.add_group(&clue.cells, Box::new(Among(ODD_DIGITS)));
    });

pub(super) const EVEN: Spec =
    Spec::new("even", Kind::OddEven, Form::Cell, "even", |clue, parts, _| {
        parts.add_group(&clue.cells, Box::new(Among(!ODD_DIGITS)));
    });

/// One cell, which has one of these digits.
struct Among(Mask);

impl Test for Among {
    fn holds(&self, digits: &[Digit]) -> bool {
        self.0 >> digits[0].index() & 1 != 0
    }

    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        masks[0] &= self.0;
        (masks[0] != 0).then_some(0)
    }
}
