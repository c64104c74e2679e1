//! Cells that are greater, or less, than those beside them. Two of a sort say nothing of each other.

use super::Spec;
use crate::grid::{Cell, Shape};
use crate::rules::{Clue, Form, Kind, Rule};

pub(super) const MAXIMUM: Spec =
    Spec::new("maximum", Kind::MinMax, Form::Cell, "maximum", |clue, parts, all| {
        parts.relate(&with_neighbours(clue, parts.shape, all), &|own, other| own > other);
    });

pub(super) const MINIMUM: Spec =
    Spec::new("minimum", Kind::MinMax, Form::Cell, "minimum", |clue, parts, all| {
        parts.relate(&with_neighbours(clue, parts.shape, all), &|own, other| own < other);
    });

fn with_neighbours(clue: &Clue, shape: Shape, all: &[Rule]) -> Vec<[Cell; 2]> {
    let alike = all.iter().filter_map(Rule::as_clue).filter(|it| it.sort == clue.sort);
    let is_plain = |&cell: &Cell| alike.clone().all(|it| it.cells != [cell]);
    shape.beside(clue.cells[0]).filter(is_plain).map(|other| [clue.cells[0], other]).collect()
}
