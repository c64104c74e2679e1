//! A cell's digits as the bits of a word, which is how the rules' quick tests want them.

use smallvec::SmallVec;

use super::Rules;

/// A cell's digits, with the lowest bit for 1.
pub(crate) type Mask = u16;

/// A mask for each cell of a group. Few groups have more cells than a house.
pub(crate) type Masks = SmallVec<[Mask; Rules::MAX_SIZE]>;

/// Whether at most one digit is left.
#[inline]
pub(crate) fn is_filled(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline]
pub(super) fn lowest(mask: Mask) -> i32 {
    mask.trailing_zeros() as i32 + 1
}

#[inline]
pub(super) fn highest(mask: Mask) -> i32 {
    (Mask::BITS - mask.leading_zeros()) as i32
}

/// The digits from 1 to `value`.
#[inline]
pub(super) fn up_to(value: i32) -> Mask {
    ((1_u32 << value.clamp(0, 16)) - 1) as Mask
}

/// The digits that any of `masks` has.
#[inline]
pub(super) fn union(masks: &[Mask]) -> Mask {
    masks.iter().fold(0, |all, mask| all | mask)
}

/// Adds `more` to `kept`, cell by cell.
#[inline]
pub(super) fn gather(kept: &mut [Mask], more: &[Mask]) {
    kept.iter_mut().zip(more).for_each(|(kept, more)| *kept |= more);
}

pub(crate) const ODD_DIGITS: Mask = 0x5555;
