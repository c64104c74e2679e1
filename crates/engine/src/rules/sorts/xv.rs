//! Pairs that make 10 or 5, and the rule that no others do.

use super::{Sort, Spec, unmarked_pairs};
use crate::rules::{Form, Kind};

pub(super) const X: Spec = Spec {
    key: ("xv", "X"),
    ..Spec::new("x", Kind::Xv, Form::Pair, "", |clue, parts, _| {
        parts.relate(&clue.steps(), &|a, b| a + b == 10);
    })
};

pub(super) const V: Spec = Spec {
    key: ("xv", "V"),
    ..Spec::new("v", Kind::Xv, Form::Pair, "", |clue, parts, _| {
        parts.relate(&clue.steps(), &|a, b| a + b == 5);
    })
};

pub(super) const ALL_XV: Spec = Spec {
    key: ("negative", "xv"),
    ..Spec::new("all-xv", Kind::Xv, Form::Whole, "", |_, parts, all| {
        let pairs = unmarked_pairs(parts.shape, all, [Sort::X, Sort::V]);
        parts.relate(&pairs, &|a, b| a + b != 5 && a + b != 10);
    })
};
