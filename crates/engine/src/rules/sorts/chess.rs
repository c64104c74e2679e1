//! Equal digits may not be a chess move apart.

use super::{Spec, pairs_apart};
use crate::rules::{Form, Kind, Parts};

pub(super) const ANTI_KNIGHT: Spec =
    Spec::new("anti-knight", Kind::AntiKnight, Form::Whole, "antiknight", |_, parts, _| {
        keep_apart(parts, &[(1, -2), (1, 2), (2, -1), (2, 1)]);
    });

pub(super) const ANTI_KING: Spec =
    Spec::new("anti-king", Kind::AntiKing, Form::Whole, "antiking", |_, parts, _| {
        keep_apart(parts, &[(1, -1), (1, 1)]);
    });

fn keep_apart(parts: &mut Parts, moves: &[(isize, isize)]) {
    for [first, second] in pairs_apart(parts.shape, moves) {
        if !parts.sees(first, second) {
            parts.keep_apart(&[first, second]);
        }
    }
}
