//! A sign between two cells, which opens towards the greater.

use super::Spec;
use crate::rules::{Form, Kind};

pub(super) const GREATER_THAN: Spec = Spec {
    is_directed: true,
    ..Spec::new("greater-than", Kind::GreaterThan, Form::Pair, "greaterthan", |clue, parts, _| {
        parts.relate(&clue.steps(), &|a, b| a > b);
    })
};
