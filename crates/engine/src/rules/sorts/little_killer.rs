//! A sum for a diagonal, on which digits may repeat.

use super::Spec;
use crate::rules::{Form, Kind, Takes};

pub(super) const LITTLE_KILLER: Spec = Spec {
    takes: Takes::Sum,
    fault: |clue, shape| {
        clue.out_of_range([1, shape.size()].map(|it| it * clue.cells.len()), shape)
    },
    ..Spec::new(
        "little-killer",
        Kind::LittleKiller,
        Form::Slant,
        "littlekillersum",
        |clue, parts, _| {
            let terms = clue.cells.iter().map(|&cell| (cell, 1)).collect();
            parts.add_sum(terms, clue.number(parts.shape).into());
        },
    )
};
