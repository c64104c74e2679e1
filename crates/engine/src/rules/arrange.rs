//! Shares out a set of digits among as many cells, one to each.

use super::{Mask, Rules};
use crate::bits::bits;
use crate::matching::Matching;

const MOST: usize = Rules::MAX_SIZE;

/// Keeps what the first `count` cells take in some way of sharing out as many `digits`, one to
/// each. Returns false if there is no way.
#[inline]
pub(super) fn arrange(masks: &mut [Mask; MOST], count: usize, digits: Mask) -> bool {
    match *masks {
        [a, b, ..] if count == 2 => {
            (masks[0], masks[1]) = (a & beside(b, digits), b & beside(a, digits));
            masks[0] != 0
        }
        [a, b, c, ..] if count == 3 => {
            let fits = |own: Mask, x: Mask, y: Mask| {
                own & beside(x, digits)
                    & beside(y, digits)
                    & if x | y == digits { digits } else { pair_leaves(x | y, digits) }
            };
            (masks[0], masks[1], masks[2]) = (fits(a, b, c), fits(b, a, c), fits(c, a, b));
            masks[0] != 0
        }
        _ if count <= FEW => arrange_few(&mut masks[..count], digits),
        _ => arrange_many(&mut masks[..count]),
    }
}

/// Those of `digits` that leave something to a cell of `mask`.
#[inline]
fn beside(mask: Mask, digits: Mask) -> Mask {
    match mask {
        0 => 0,
        _ if mask.is_power_of_two() => digits & !mask,
        _ => digits,
    }
}

/// The one of three `digits` that leaves enough to two cells which share only some of them.
#[inline]
fn pair_leaves(shared: Mask, digits: Mask) -> Mask {
    if shared & shared.wrapping_sub(1) == 0 { 0 } else { digits & !shared }
}

/// The most digits whose subsets are the bits of one word.
const FEW: usize = 6;

/// Tries every way at once. A word has a bit for each subset of `digits` that the cells so far can
/// take between them, and a cell keeps a digit that leads from such a subset to one that the later
/// cells complete.
fn arrange_few(masks: &mut [Mask], digits: Mask) -> bool {
    const WITHOUT: [u64; FEW] = [
        0x5555_5555_5555_5555,
        0x3333_3333_3333_3333,
        0x0F0F_0F0F_0F0F_0F0F,
        0x00FF_00FF_00FF_00FF,
        0x0000_FFFF_0000_FFFF,
        0x0000_0000_FFFF_FFFF,
    ];
    let mut each = bits(digits.into());
    let digits: [Mask; FEW] = std::array::from_fn(|_| each.next().map_or(0, |it| 1 << it));
    // A branch here would be mispredicted half of the time.
    let open =
        |mask: Mask, it: usize| WITHOUT[it] & u64::from(mask & digits[it] != 0).wrapping_neg();
    let (mut before, mut taken) = ([0; FEW], 1_u64);
    for (before, &mask) in before.iter_mut().zip(&*masks) {
        *before = taken;
        taken = (0..FEW).fold(0, |all, it| all | (taken & open(mask, it)) << (1 << it));
    }
    if taken == 0 {
        return false;
    }
    for (&before, mask) in before.iter().zip(masks).rev() {
        let leads: [u64; FEW] =
            std::array::from_fn(|it| taken >> (1 << it) & open(*mask, it) & before);
        *mask = (0..FEW).fold(0, |all, it| all | if leads[it] != 0 { digits[it] } else { 0 });
        taken = leads.iter().fold(0, |all, it| all | it);
    }
    true
}

/// Finds one way. In any other, digits are passed round a ring of cells, so a cell can take a digit
/// just if that digit's owner can be made good, in turn, with the cell's own.
fn arrange_many(masks: &mut [Mask]) -> bool {
    let mut matching = Matching::new(masks);
    if !(0..masks.len()).all(|cell| matching.add(cell)) {
        return false;
    }
    let mut own: [Mask; MOST] = [0; MOST];
    matching.pairs().for_each(|(cell, digit)| own[cell] = 1 << digit);
    let mut reach = [0; MOST];
    reach[..masks.len()].copy_from_slice(masks);
    for through in 0..masks.len() {
        let (digit, onward) = (own[through], reach[through]);
        reach = reach.map(|reach| reach | if reach & digit != 0 { onward } else { 0 });
    }
    for (mask, own_digit) in masks.iter_mut().zip(own) {
        let returns =
            |(&reach, digit): (&Mask, Mask)| if reach & own_digit != 0 { digit } else { 0 };
        *mask &= reach.iter().zip(own).map(returns).fold(0, |all, digit| all | digit);
    }
    true
}
