//! A sum for the digits that lie between the two crusts of a row or a column: its lowest digit and
//! its highest.

use super::Spec;
use crate::grid::{Cell, Digit};
use crate::rules::arrange::arrange;
use crate::rules::masks::{is_filled, union, up_to};
use crate::rules::{Clue, DistinctSum, Form, Kind, Mask, Rules, Sort, Takes, Test};

/// The checker tries each set of digits that could come before a crust.
const MOST_IN_A_STEP: usize = 12;

type Line = [Mask; Rules::MAX_SIZE];

pub(super) const SANDWICH: Spec = Spec {
    takes: Takes::Sum,
    fault: |clue, shape| clue.out_of_range([0, shape.size() * (shape.size() - 1) / 2 - 1], shape),
    ..Spec::new("sandwich", Kind::Sandwich, Form::Across, "sandwichsum", |clue, parts, _| {
        let size = parts.shape.size();
        let sum = DistinctSum::new(size, clue.number(parts.shape).into());
        parts.add_group(&clue.cells, Box::new(Sandwich { sum, top: 1 << (size - 1) }));
    })
};

impl Clue {
    /// The cells between its crusts, if it is a sandwich and `values` has both.
    pub(crate) fn filling(&self, values: &[Option<Digit>]) -> Option<&[Cell]> {
        let is_crust = |cell: &Cell| {
            values[cell.index()]
                .is_some_and(|it| it.index() == 0 || it.index() + 1 == self.cells.len())
        };
        let mut layers = self.cells.split(is_crust).filter(|_| self.sort == Sort::Sandwich);
        layers.nth(1).filter(|_| layers.next().is_some())
    }
}

struct Sandwich {
    sum: DistinctSum,
    /// The higher crust.
    top: Mask,
}

impl Sandwich {
    /// What the crusts may be at two places, if those can hold one each.
    fn crusts(&self, masks: &[Mask], first: usize, last: usize) -> Option<[Mask; 2]> {
        let other = |mask: Mask| (Mask::from(mask & self.top != 0)) | ((mask & 1) * self.top);
        let ends = [masks[first] & other(masks[last]), masks[last] & other(masks[first])];
        (ends[0] != 0).then_some(ends)
    }
}

impl Test for Sandwich {
    fn holds(&self, digits: &[Digit]) -> bool {
        self.gist(digits).is_some()
    }

    /// The sum of the filling so far. The crusts that have gone by show in the digits that are left.
    fn gist(&self, first: &[Digit]) -> Option<u64> {
        let mut layers = first.split(|it| it.index() == 0 || 1 << it.index() == self.top).skip(1);
        let sum: i32 =
            layers.next().unwrap_or_default().iter().map(|it| i32::from(it.value())).sum();
        let fits =
            if layers.next().is_some() { sum == self.sum.total } else { sum <= self.sum.total };
        fits.then_some(sum as u64)
    }

    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        let (size, mut kept) = (masks.len(), Line::default());
        let fillings = up_to(size as i32) & !(self.top | 1);
        for first in 0..size {
            for last in first + 1..size {
                let Some(ends) = self.crusts(masks, first, last) else { continue };
                let beyond = (0..first).chain(last + 1..size);
                let sides = [Side::of(masks, first + 1..last), Side::of(masks, beyond)];
                for &inner in self.sum.combinations(last - first - 1) {
                    let sets = [inner, fillings & !inner];
                    if inner & !fillings != 0
                        || !(sides[0].suits(sets[0]) && sides[1].suits(sets[1]))
                    {
                        continue;
                    }
                    let is_new = ends[0] & !kept[first] != 0
                        || ends[1] & !kept[last] != 0
                        || sides.iter().zip(sets).any(|(side, set)| side.adds_to(&kept, set));
                    if is_new
                        && let Some(within) = sides[0].arranged(sets[0])
                        && let Some(without) = sides[1].arranged(sets[1])
                    {
                        sides[0].places().zip(within).for_each(|(it, mask)| kept[it] |= mask);
                        sides[1].places().zip(without).for_each(|(it, mask)| kept[it] |= mask);
                        (kept[first], kept[last]) = (kept[first] | ends[0], kept[last] | ends[1]);
                    }
                }
            }
        }
        masks.copy_from_slice(&kept[..size]);
        (kept[0] != 0).then_some(0)
    }

    fn most_in_a_step(&self) -> usize {
        MOST_IN_A_STEP
    }
}

/// The cells between the crusts, or those beyond them.
#[derive(Default)]
struct Side {
    places: [u8; Rules::MAX_SIZE],
    masks: Line,
    count: usize,
    offered: Mask,
    filled: Mask,
}

impl Side {
    fn of(masks: &[Mask], places: impl Iterator<Item = usize>) -> Self {
        let mut side = Self::default();
        for place in places {
            (side.places[side.count], side.masks[side.count]) = (place as u8, masks[place]);
            side.filled |= if is_filled(masks[place]) { masks[place] } else { 0 };
            side.count += 1;
        }
        Self { offered: union(&side.masks), ..side }
    }

    fn places(&self) -> impl Iterator<Item = usize> {
        self.places[..self.count].iter().map(|&place| place.into())
    }

    /// Whether it could take `digits`, at a glance.
    fn suits(&self, digits: Mask) -> bool {
        digits & !self.offered == 0 && self.filled & !digits == 0
    }

    fn adds_to(&self, kept: &Line, digits: Mask) -> bool {
        self.places().zip(self.masks).any(|(place, mask)| mask & digits & !kept[place] != 0)
    }

    fn arranged(&self, digits: Mask) -> Option<Line> {
        let mut within = self.masks.map(|mask| mask & digits);
        arrange(&mut within, self.count, digits).then_some(within)
    }
}
