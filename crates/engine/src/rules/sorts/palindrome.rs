//! A line that reads the same both ways.

use super::Spec;
use crate::rules::{Form, Kind};

pub(super) const PALINDROME: Spec =
    Spec::new("palindrome", Kind::Palindrome, Form::Line, "palindrome", |clue, parts, _| {
        let mirrored = clue.cells.iter().zip(clue.cells.iter().rev()).take(clue.cells.len() / 2);
        let pairs: Vec<_> = mirrored.filter(|(a, b)| a != b).map(|(&a, &b)| [a, b]).collect();
        parts.relate(&pairs, &|a, b| a == b);
    });
