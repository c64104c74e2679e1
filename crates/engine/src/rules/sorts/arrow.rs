//! A line whose digits add up to the number in its bulb. A bulb of several cells is read as tens
//! and units.

use super::Spec;
use crate::grid::Shape;
use crate::phrase;
use crate::rules::rule::Law;
use crate::rules::{Clue, Form, Kind, Parts, Rule};
use crate::words::Phrase;

/// No line of [`Clue::MAX_CELLS`] adds up to a longer number.
const MOST_FIGURES: usize = 4;

pub(super) const ARROW: Spec =
    Spec { is_directed: true, fault, ..Spec::new("arrow", Kind::Arrow, Form::Arrow, "arrow", lay) };

fn fault(clue: &Clue, shape: Shape) -> Option<Phrase> {
    let (bulb, count) = (clue.bulb(), clue.line().len() - 1);
    let ones = (0..bulb.len().min(MOST_FIGURES + 1)).fold(0, |number, _| 10 * number + 1);
    let fits = count <= ones * shape.size() && ones <= count * shape.size();
    let fault = || phrase!("rules-arrow-length", rule = clue.name(shape), count);
    clue.crossing(&bulb, shape).or_else(|| (!fits).then(fault))
}

fn lay(clue: &Clue, parts: &mut Parts, _: &[Rule]) {
    let figures = clue.bulb().into_iter().rev().zip([-1, -10, -100, -1000]);
    parts.add_sum(clue.line()[1..].iter().map(|&cell| (cell, 1)).chain(figures).collect(), 0);
}
