//! Kropki dots, and what the lack of a dot may mean. As 1 and 2 may carry either dot, a dot of
//! either colour frees its cells from both of the rules for the others.

use super::{Sort, Spec, unmarked_pairs};
use crate::rules::{Form, Kind, Takes};

const DOTS: [Sort; 2] = [Sort::WhiteDot, Sort::BlackDot];

pub(super) const WHITE_DOT: Spec = Spec {
    takes: Takes::Unusual,
    usual: |_| 1,
    ..Spec::new("white-dot", Kind::Kropki, Form::Pair, "difference", |clue, parts, _| {
        let difference = i32::from(clue.number(parts.shape));
        parts.relate(&clue.steps(), &|a, b| (a - b).abs() == difference);
    })
};

pub(super) const BLACK_DOT: Spec = Spec {
    takes: Takes::Unusual,
    usual: |_| 2,
    ..Spec::new("black-dot", Kind::Kropki, Form::Pair, "ratio", |clue, parts, _| {
        let ratio = i32::from(clue.number(parts.shape));
        parts.relate(&clue.steps(), &|a, b| a == b * ratio || b == a * ratio);
    })
};

pub(super) const NON_CONSECUTIVE: Spec = Spec::new(
    "non-consecutive",
    Kind::NonConsecutive,
    Form::Whole,
    "nonconsecutive",
    |_, parts, all| {
        parts.relate(&unmarked_pairs(parts.shape, all, DOTS), &|a, b| (a - b).abs() != 1)
    },
);

pub(super) const ALL_RATIOS: Spec = Spec {
    key: ("negative", "ratio"),
    ..Spec::new("all-ratios", Kind::Kropki, Form::Whole, "", |_, parts, all| {
        parts.relate(&unmarked_pairs(parts.shape, all, DOTS), &|a, b| a != 2 * b && b != 2 * a);
    })
};
