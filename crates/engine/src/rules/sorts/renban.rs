//! Consecutive digits, in any order.

use super::Spec;
use crate::bits::Set;
use crate::grid::{Cell, Digit, DigitSet};
use crate::rules::arrange::arrange;
use crate::rules::masks::{gather, highest, lowest, union, up_to};
use crate::rules::rule::too_many;
use crate::rules::{Clue, Form, Kind, Mask, Parts, Rule, Rules, Test};

pub(super) const RENBAN: Spec = Spec {
    fault: |clue, shape| too_many(clue, Set::of(&clue.cells).len(), shape),
    ..Spec::new("renban", Kind::Renban, Form::Line, "renban", lay)
};

fn lay(clue: &Clue, parts: &mut Parts, _: &[Rule]) {
    // A line may pass through a cell twice, to draw a branch or a ring.
    let cells: Vec<Cell> = Set::of(&clue.cells).cells().collect();
    let later =
        |(place, &cell): (usize, &Cell)| cells[place + 1..].iter().map(move |&it| [cell, it]);
    let pairs: Vec<_> = cells.iter().enumerate().flat_map(later).collect();
    parts.relate(&pairs, &|a, b| (1..cells.len() as i32).contains(&(a - b).abs()));
    parts.add_group(&cells, Box::new(Run));
}

struct Run;

impl Test for Run {
    fn holds(&self, digits: &[Digit]) -> bool {
        let set = digits.iter().copied().collect::<DigitSet>().bits();
        set >> set.trailing_zeros() == (1 << digits.len()) - 1
    }

    fn gist(&self, _: &[Digit]) -> Option<u64> {
        Some(0)
    }

    fn is_pairwise(&self) -> bool {
        true
    }

    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        let (count, offered) = (masks.len(), union(masks));
        let (mut kept, mut needed) = ([0; Rules::MAX_SIZE], offered);
        for below in lowest(offered) - 1..=highest(offered) - count as i32 {
            let run = up_to(count as i32) << below;
            if run & !offered == 0 && masks.iter().all(|mask| mask & run != 0) {
                let mut within = std::array::from_fn(|it| masks.get(it).map_or(0, |it| it & run));
                if arrange(&mut within, count, run) {
                    gather(&mut kept, &within);
                    needed &= run;
                }
            }
        }
        masks.copy_from_slice(&kept[..count]);
        (kept[0] != 0).then_some(needed)
    }
}
