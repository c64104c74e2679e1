//! Two lots of cells that have the same digits, in order.

use super::Spec;
use crate::rules::{Form, Kind};

pub(super) const CLONE: Spec =
    Spec::new("clone", Kind::Clones, Form::Twins, "clone", |clue, parts, _| {
        let twins = clue.cells.iter().zip(&clue.cells[clue.cells.len() / 2..]);
        let pairs: Vec<_> = twins.filter(|(a, b)| a != b).map(|(&a, &b)| [a, b]).collect();
        parts.relate(&pairs, &|a, b| a == b);
    });
