//! A known total for cells that need not all differ, each counted some number of times. One that
//! counts against the total has a negative weight.

use smallvec::SmallVec;

use super::masks::{is_filled, lowest, up_to};
use super::{DistinctSum, Mask, Test};
use crate::bits::{Set, bits};
use crate::grid::{Cell, Digit};

/// With no more open cells than this, every filling is tried.
const FEW: usize = 3;
/// The checker tries fillings one by one, so a step is about no more open cells than this.
const MOST_IN_A_STEP: usize = 12;

/// Its cells come in runs, which have one weight and all see each other.
pub(crate) struct Tally {
    /// The length of each run, and its weight.
    runs: Vec<(usize, i32)>,
    weights: Vec<i32>,
    /// For each cell, a bit for each of the first 32 places that it sees.
    seen: Vec<u32>,
    sum: DistinctSum,
}

impl Tally {
    /// The tally in which `terms`, each a cell and its weight, make `total`, and its cells in order.
    /// A cell may be in several terms.
    pub fn new(
        size: usize,
        terms: impl IntoIterator<Item = (Cell, i32)>,
        total: i32,
        peers: &[Set],
    ) -> (Vec<Cell>, Self) {
        let (mut left, mut weight_of) = (Set::EMPTY, [0; Set::CAPACITY]);
        for (cell, weight) in terms {
            left.insert(cell.index());
            weight_of[cell.index() % Set::CAPACITY] += weight;
        }
        left = left.iter().filter(|&cell| weight_of[cell] != 0).collect();
        let (mut cells, mut runs) = (Vec::new(), Vec::new());
        while let Some(weight) = left.iter().map(|cell| weight_of[cell]).max() {
            let start = cells.len();
            let mut fitting: Set = left.iter().filter(|&it| weight_of[it] == weight).collect();
            while let Some(cell) = fitting.iter().max_by_key(|&it| (fitting & peers[it]).len()) {
                cells.push(Cell::new(cell));
                left.remove(cell);
                fitting = fitting & peers[cell];
            }
            runs.push((cells.len() - start, weight));
        }
        let seen = |cell: &Cell| {
            let sees = |it: &Cell| u32::from(peers[cell.index()].contains(it.index()));
            cells.iter().take(32).rev().fold(0, |all, it| all << 1 | sees(it))
        };
        let weights = cells.iter().map(|cell| weight_of[cell.index()]).collect();
        let seen = cells.iter().map(seen).collect();
        (cells, Self { runs, weights, seen, sum: DistinctSum::new(size, total) })
    }

    /// The digits that the cell at `place` may not have while the one at `other` has `digit`.
    #[inline]
    fn barred(&self, place: usize, other: usize, digit: usize) -> Mask {
        Mask::from(other < 32 && self.seen[place] >> other & 1 != 0) << digit
    }

    /// The digits of the cells at `a` and `b` that make `rest` between them.
    fn pairs(&self, [a, b]: [usize; 2], masks: [Mask; 2], rest: i32) -> [Mask; 2] {
        let mut kept = [0; 2];
        for digit in bits(masks[0].into()) {
            let partner = self.making(b, rest - self.weights[a] * (digit as i32 + 1))
                & masks[1]
                & !self.barred(b, a, digit);
            kept = [kept[0] | Mask::from(partner != 0) << digit, kept[1] | partner];
        }
        kept
    }

    /// The digit with which the cell at `place` makes `rest`, if there is one.
    #[inline]
    fn making(&self, place: usize, rest: i32) -> Mask {
        let value = match self.weights[place] {
            weight @ (1 | -1) => rest * weight,
            weight if rest % weight == 0 => rest / weight,
            _ => 0,
        };
        up_to(value) ^ up_to(value - 1)
    }

    /// Tries every filling of the `open` cells, which must make `rest`.
    fn narrow_few(&self, masks: &mut [Mask], open: &[usize], rest: i32) -> bool {
        match *open {
            [a] => masks[a] &= self.making(a, rest),
            [a, b] => [masks[a], masks[b]] = self.pairs([a, b], [masks[a], masks[b]], rest),
            [a, b, c] => {
                let mut kept = [0; 3];
                for digit in bits(masks[a].into()) {
                    let left = [b, c].map(|it| masks[it] & !self.barred(it, a, digit));
                    let rest = rest - self.weights[a] * (digit as i32 + 1);
                    let [x, y] = self.pairs([b, c], left, rest);
                    kept = [kept[0] | Mask::from(x != 0) << digit, kept[1] | x, kept[2] | y];
                }
                [masks[a], masks[b], masks[c]] = kept;
            }
            _ => return rest == 0,
        }
        masks[open[0]] != 0
    }

    /// Takes out digits that are too high or too low.
    fn narrow_runs(&self, masks: &mut [Mask]) -> Option<()> {
        let (mut reaches, mut start) = (SmallVec::<[Reach; 8]>::new(), 0);
        let (mut above, mut below) = (self.sum.total, -self.sum.total);
        for &(length, weight) in &self.runs {
            let reach = Reach::of(&masks[start..start + length]);
            let ends = [reach.least * weight, reach.most * weight];
            (above, below) = (above - ends[0].min(ends[1]), below + ends[0].max(ends[1]));
            reaches.push(reach);
            start += length;
        }
        (above >= 0 && below >= 0).then_some(())?;
        let mut rest = masks;
        for (reach, &(length, weight)) in reaches.iter().zip(&self.runs) {
            let run;
            (run, rest) = rest.split_at_mut(length);
            // How far the run's own sum may be over its least, and under its greatest.
            let (up, down) = match weight {
                1 => (above, below),
                -1 => (below, above),
                2.. => (above / weight, below / weight),
                _ => (below / -weight, above / -weight),
            };
            let (least, most) =
                (reach.least.max(reach.most - down), reach.most.min(reach.least + up));
            if least == most && reach.least < reach.most {
                DistinctSum { total: least, ..self.sum }.narrow(run)?;
            } else if up < 16 || down < 16 {
                let allowed =
                    up_to(reach.top_of_least + up) & !up_to(reach.foot_of_most - down - 1);
                for mask in run.iter_mut().filter(|mask| !is_filled(**mask)) {
                    *mask = Some(*mask & allowed).filter(|&left| left != 0)?;
                }
            }
        }
        Some(())
    }
}

impl Test for Tally {
    fn holds(&self, digits: &[Digit]) -> bool {
        let terms = digits.iter().zip(&self.weights).map(|(it, by)| i32::from(it.value()) * by);
        terms.sum::<i32>() == self.sum.total
    }

    fn gist(&self, _: &[Digit]) -> Option<u64> {
        Some(0)
    }

    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        let (mut open, mut count, mut rest) = ([0; FEW], 0, self.sum.total);
        for (place, (&mask, weight)) in masks.iter().zip(&self.weights).enumerate() {
            if is_filled(mask) {
                rest -= weight * lowest(mask);
            } else if count == FEW {
                return self.narrow_runs(masks).map(|()| 0);
            } else {
                (open[count], count) = (place, count + 1);
            }
        }
        self.narrow_few(masks, &open[..count], rest).then_some(0)
    }

    fn equation(&self) -> Option<(&[i32], i32)> {
        Some((&self.weights, self.sum.total))
    }

    fn most_in_a_step(&self) -> usize {
        MOST_IN_A_STEP
    }
}

/// The least and the greatest sum of cells that all differ, and in each the extreme digit of a cell
/// that is open.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub least: i32,
    top_of_least: i32,
    pub most: i32,
    foot_of_most: i32,
}

impl Reach {
    #[inline]
    pub fn of(masks: &[Mask]) -> Self {
        // Digits sit mid-word, so that there is always a next one.
        let filled = masks.iter().map(|&mask| if is_filled(mask) { mask } else { 0 });
        let filled = u64::from(filled.fold(0, |all, mask| all | mask)) << 16;
        let (mut low, mut high, mut least, mut most) = (filled, filled, 0, 0);
        for &mask in masks {
            // A cell whose lowest digit is taken has the next that is not.
            let (own, mask) = (if is_filled(mask) { !0 } else { 0 }, u64::from(mask) << 16);
            let up = ((own | !low) & (mask | mask.wrapping_neg())).trailing_zeros();
            let down = ((own | !high) & u64::MAX >> mask.leading_zeros()).ilog2();
            (low, high) = (low | 1 << up, high | 1 << down);
            (least, most) = (least + up as i32 - 15, most + down as i32 - 15);
        }
        let top_of_least = 48 - (low & !filled).leading_zeros() as i32;
        let foot_of_most = (high & !filled).trailing_zeros() as i32 - 15;
        Self { least, top_of_least, most, foot_of_most }
    }
}
