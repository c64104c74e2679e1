//! Digits rise along a line from its bulb.

use super::Spec;
use crate::grid::{Cell, Digit};
use crate::rules::masks::{highest, lowest, up_to};
use crate::rules::rule::too_many;
use crate::rules::{Clue, Form, Kind, Mask, Parts, Rule, Test};

pub(super) const THERMOMETER: Spec = Spec {
    is_directed: true,
    fault: |clue, shape| {
        clue.crossing(&clue.cells, shape).or_else(|| too_many(clue, clue.cells.len(), shape))
    },
    ..Spec::new("thermometer", Kind::Thermo, Form::Line, "thermometer", lay)
};

fn lay(clue: &Clue, parts: &mut Parts, _: &[Rule]) {
    // Cells that are some steps apart differ by as much, which gives chains a way through.
    for steps in 1..clue.cells.len() {
        let ends = |stretch: &[Cell]| [stretch[0], stretch[steps]];
        let pairs: Vec<_> = clue.cells.windows(steps + 1).map(ends).collect();
        parts.relate(&pairs, &|low, high| high - low >= steps as i32);
    }
    parts.add_group(&clue.cells, Box::new(Rising));
}

struct Rising;

impl Test for Rising {
    fn holds(&self, digits: &[Digit]) -> bool {
        digits.windows(2).all(|pair| pair[0] < pair[1])
    }

    fn gist(&self, _: &[Digit]) -> Option<u64> {
        Some(0)
    }

    fn is_pairwise(&self) -> bool {
        true
    }

    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        let mut floor = 0;
        for mask in masks.iter_mut() {
            *mask = Some(*mask & !up_to(floor)).filter(|&left| left != 0)?;
            floor = lowest(*mask);
        }
        let mut ceiling = i32::MAX;
        for mask in masks.iter_mut().rev() {
            *mask &= up_to(ceiling);
            ceiling = highest(*mask) - 1;
        }
        Some(0)
    }
}
