//! A line whose inner digits lie strictly between those at its ends.

use super::Spec;
use crate::bits::{Set, bits};
use crate::grid::{Cell, Digit};
use crate::rules::masks::{union, up_to};
use crate::rules::{Clue, Form, Kind, Mask, Parts, Rule, Test};

pub(super) const BETWEEN: Spec = Spec {
    fault: |clue, shape| clue.crossing(&ends_first(clue), shape),
    ..Spec::new("between", Kind::Between, Form::Line, "betweenline", lay)
};

/// The two ends, and then each inner cell once.
fn ends_first(clue: &Clue) -> Vec<Cell> {
    let last = clue.cells.len() - 1;
    [clue.cells[0], clue.cells[last]]
        .into_iter()
        .chain(Set::of(&clue.cells[1..last]).cells())
        .collect()
}

fn lay(clue: &Clue, parts: &mut Parts, _: &[Rule]) {
    let cells = ends_first(clue);
    let (ends, inner) = cells.split_at(2);
    // With nothing between them, the ends are free.
    if inner.is_empty() {
        return;
    }
    parts.keep_apart(ends);
    for &cell in inner {
        ends.iter().for_each(|&end| parts.keep_apart(&[end, cell]));
    }
    let in_a_house = parts.houses.iter().map(|house| (house.cells & Set::of(inner)).len());
    let different = in_a_house.max().unwrap_or(1) as u32;
    parts.add_group(&cells, Box::new(Between { different }));
}

struct Between {
    /// How many of the inner cells are known to differ.
    different: u32,
}

impl Test for Between {
    fn holds(&self, digits: &[Digit]) -> bool {
        self.gist(digits).is_some()
    }

    fn gist(&self, first: &[Digit]) -> Option<u64> {
        let (ends, inner) = first.split_at(first.len().min(2));
        let is_between =
            |it: &Digit| (ends[0] < *it && *it < ends[1]) || (ends[1] < *it && *it < ends[0]);
        inner.iter().all(is_between).then(|| ends.iter().fold(0, |all, it| all | 1 << it.index()))
    }

    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        let ([first, last], inner) = masks.split_first_chunk_mut()?;
        let (offered, mut ends, mut middle) = (union(inner), [0; 2], 0);
        for a in bits((*first).into()) {
            for b in bits((*last).into()) {
                let room = offered & up_to(a.max(b) as i32) & !up_to(a.min(b) as i32 + 1);
                if room.count_ones() >= self.different && inner.iter().all(|it| it & room != 0) {
                    (ends, middle) = ([ends[0] | 1 << a, ends[1] | 1 << b], middle | room);
                }
            }
        }
        [*first, *last] = ends;
        inner.iter_mut().for_each(|mask| *mask &= middle);
        (middle != 0).then_some(0)
    }
}
