//! The vector that the 9x9 search computes with.

use std::ops::{Add, BitAnd, BitOr, BitXor};

/// The nine digits, as a set.
pub(super) const ALL: u16 = 0x1ff;

/// A set of digits for each of the nine boxes, in reading order.
///
/// Each set has a spare tenth bit, so that adding two of them never spills into a neighbour.
/// Every implementation gives the same results, which makes every search take the same path.
pub(super) trait Boxes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Add<Output = Self>
{
    /// The same set in every box.
    fn splat(set: u16) -> Self;

    fn from_sets(sets: [u16; 9]) -> Self;

    fn to_sets(self) -> [u16; 9];

    /// `set` in one box, and nothing in the others.
    fn only(index: usize, set: u16) -> Self;

    fn without(self, other: Self) -> Self;

    /// These sets in the boxes where `test` is empty, and nothing in the others.
    fn where_empty(self, test: Self) -> Self;

    /// These sets in the boxes where `test` is not empty, and nothing in the others.
    fn where_filled(self, test: Self) -> Self;

    /// For each box, the sets of the next box in its band and of the one after, going round. Bits
    /// outside the sets may be set.
    fn band_mates(self) -> [Self; 2];

    /// As [`band_mates`](Self::band_mates), down the stack.
    fn stack_mates(self) -> [Self; 2];

    /// Whether every set is empty.
    fn is_empty(self) -> bool;

    /// The sizes of the sets, added up.
    fn total(self) -> u32;

    /// The spot and box of the highest of `scores`, which are below 256, unless all are zero.
    /// A tie goes to the last box, and then the last spot.
    fn greatest(scores: &[Self; 9]) -> Option<(usize, usize)>;
}

/// The spot and box in the greatest of the keys `score << 8 | box << 4 | spot`, if it has a score.
#[inline(always)]
pub(super) fn decode(key: u32) -> Option<(usize, usize)> {
    (key >> 8 != 0).then_some((key as usize % 16, key as usize / 16 % 16))
}

/// Each set less its lowest digit. Adding all digits subtracts one.
#[inline(always)]
pub(super) fn without_lowest<B: Boxes>(sets: B) -> B {
    sets & (sets + B::splat(ALL))
}
