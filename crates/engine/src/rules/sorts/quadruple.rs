//! Digits that must be in the four cells round a corner.

use super::Spec;
use crate::grid::{Digit, Shape};
use crate::phrase;
use crate::rules::masks::{gather, union};
use crate::rules::rule::Law;
use crate::rules::{Clue, Form, Kind, Mask, Takes, Test};
use crate::words::Phrase;

pub(super) const QUADRUPLE: Spec = Spec {
    takes: Takes::Digits,
    fault,
    ..Spec::new("quadruple", Kind::Quadruple, Form::Corner, "quadruple", |clue, parts, _| {
        let listed = clue.values.iter().map(|value| 1 << (value - 1)).collect();
        parts.add_group(&clue.cells, Box::new(Listed(listed)));
    })
};

fn fault(clue: &Clue, shape: Shape) -> Option<Phrase> {
    let size = shape.size();
    let number = clue.values.iter().find(|&&it| !(1..=size).contains(&it.into()))?;
    Some(phrase!("rules-no-such-digit", rule = clue.name(shape), number, size))
}

/// The digits, in order, each as a mask.
struct Listed(Vec<Mask>);

impl Test for Listed {
    fn holds(&self, digits: &[Digit]) -> bool {
        self.0.iter().all(|&wanted| {
            let held = digits.iter().filter(|it| 1 << it.index() == wanted).count();
            held >= self.0.iter().filter(|&&it| it == wanted).count()
        })
    }

    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        let mut kept = [0; 4];
        seat(&self.0, (&*masks).try_into().ok()?, 0, &mut kept);
        masks.copy_from_slice(&kept);
        (kept[0] != 0).then(|| union(&self.0))
    }
}

/// Adds to `kept` what is left by each way of giving `digits` to cells that are not `taken`.
fn seat(digits: &[Mask], masks: [Mask; 4], taken: u8, kept: &mut [Mask; 4]) {
    let Some((&digit, rest)) = digits.split_first() else { return gather(kept, &masks) };
    for place in (0..4).filter(|&it| taken >> it & 1 == 0 && masks[it] & digit != 0) {
        let mut left = masks;
        // Only the cell across the corner shares no row or column with it.
        (left[place], left[place ^ 1], left[place ^ 2]) =
            (digit, left[place ^ 1] & !digit, left[place ^ 2] & !digit);
        if !left.contains(&0) {
            seat(rest, left, taken | 1 << place, kept);
        }
    }
}
