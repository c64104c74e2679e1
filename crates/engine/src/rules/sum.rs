//! Different digits with a known total: the test of a cage.

use std::sync::OnceLock;

use super::arrange::arrange;
use super::{Mask, Rules, Test};
use crate::bits::bits;
use crate::grid::Digit;

const MOST: usize = Rules::MAX_SIZE;
const SUMS: usize = MOST * (MOST + 1) / 2 + 1;

/// Different digits that add up to `total`.
#[derive(Clone, Copy)]
pub(crate) struct DistinctSum {
    pub total: i32,
    /// The sets of the grid's digits, in order, for each number of digits and each sum.
    pub combinations: &'static [Vec<Mask>],
}

impl DistinctSum {
    pub fn new(size: usize, total: i32) -> Self {
        static TABLES: [OnceLock<Vec<Vec<Mask>>>; MOST + 1] = [const { OnceLock::new() }; MOST + 1];
        let combinations = TABLES[size].get_or_init(|| {
            let mut table = vec![Vec::new(); (size + 1) * SUMS];
            for set in 0..1_u32 << size {
                let sum: usize = bits(set).map(|index| index + 1).sum();
                table[set.count_ones() as usize * SUMS + sum].push(set as Mask);
            }
            table
        });
        Self { total, combinations }
    }

    /// Every set of `count` digits that makes the total.
    #[inline]
    pub fn combinations(self, count: usize) -> &'static [Mask] {
        let sum = usize::try_from(self.total).ok().filter(|&sum| sum < SUMS);
        sum.and_then(|sum| self.combinations.get(count * SUMS + sum)).map_or(&[], Vec::as_slice)
    }
}

impl Test for DistinctSum {
    fn holds(&self, digits: &[Digit]) -> bool {
        let differ = digits.iter().enumerate().all(|(place, it)| !digits[..place].contains(it));
        differ && digits.iter().map(|digit| i32::from(digit.value())).sum::<i32>() == self.total
    }

    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        let (mut used, mut rest, mut count, mut places) = (0, *self, 0, [0; MOST]);
        for (place, &mask) in masks.iter().enumerate() {
            if mask & mask.wrapping_sub(1) != 0 {
                places[count % MOST] = place as u8;
                count += 1;
            } else if mask & !used == 0 {
                return None;
            } else {
                used |= mask;
                rest.total -= mask.trailing_zeros() as i32 + 1;
            }
        }
        let (mut open, mut kept) = ([0; MOST], [0; MOST]);
        for (open, &place) in open.iter_mut().zip(&places[..count]) {
            *open = masks[usize::from(place)] & !used;
        }
        let offered = open.iter().fold(0, |all, mask| all | mask);
        let mut needed = offered;
        for &combination in rest.combinations(count) {
            if combination & !offered == 0 {
                let mut within = open.map(|mask| mask & combination);
                let is_new = within.iter().zip(&kept).fold(0, |new, (it, kept)| new | it & !kept);
                let would_tell = is_new | needed & !combination != 0;
                if would_tell && arrange(&mut within, count, combination) {
                    kept.iter_mut().zip(within).for_each(|(kept, within)| *kept |= within);
                    needed &= combination;
                }
            }
        }
        for (&kept, &place) in kept.iter().zip(&places[..count]) {
            masks[usize::from(place)] = kept;
        }
        (if count == 0 { rest.total == 0 } else { kept[0] != 0 }).then_some(needed)
    }

    fn gist(&self, _: &[Digit]) -> Option<u64> {
        Some(0)
    }

    fn total(&self) -> Option<i32> {
        Some(self.total)
    }
}
