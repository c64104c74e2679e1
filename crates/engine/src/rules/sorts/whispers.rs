//! German whispers: neighbours on a line are far apart.

use super::Spec;
use crate::rules::{Form, Kind, Takes};

pub(super) const WHISPERS: Spec = Spec {
    takes: Takes::Unusual,
    usual: |shape| shape.size().div_ceil(2) as u16,
    ..Spec::new("whispers", Kind::Whispers, Form::Line, "whispers", |clue, parts, _| {
        let least = i32::from(clue.number(parts.shape));
        parts.relate(&clue.steps(), &|a, b| (a - b).abs() >= least);
    })
};
