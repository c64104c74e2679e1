//! [`Boxes`] in 128 bits: a 32-bit lane for each band, and ten bits for each box.
//!
//! The lanes are a simd128 vector in WebAssembly, and elsewhere an array that the compiler is free
//! to vectorise. The fourth lane stays empty.

use super::boxes::{ALL, Boxes, decode};

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod lanes {
    use std::arch::wasm32::*;
    pub use std::arch::wasm32::{
        u32x4 as new, u32x4_add as add, u32x4_max as max, u32x4_shl as shift_up,
        u32x4_shr as shift_down, u32x4_sub as subtract, v128 as Lanes, v128_and as and,
        v128_andnot as and_not, v128_any_true as any, v128_or as or, v128_xor as xor,
    };

    #[inline(always)]
    pub fn bands(a: Lanes) -> [u32; 3] {
        [u32x4_extract_lane::<0>(a), u32x4_extract_lane::<1>(a), u32x4_extract_lane::<2>(a)]
    }

    #[inline(always)]
    pub fn rotate(a: Lanes) -> Lanes {
        u32x4_shuffle::<1, 2, 0, 3>(a, a)
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod lanes {
    pub type Lanes = [u32; 4];

    macro_rules! lanewise {
        ($($name:ident: |$a:ident, $b:ident| $result:expr;)*) => {$(
            #[inline(always)]
            pub fn $name(a: Lanes, b: Lanes) -> Lanes {
                let lane = |$a: u32, $b: u32| $result;
                [lane(a[0], b[0]), lane(a[1], b[1]), lane(a[2], b[2]), lane(a[3], b[3])]
            }
        )*};
    }

    lanewise! {
        and: |a, b| a & b;
        and_not: |a, b| a & !b;
        or: |a, b| a | b;
        xor: |a, b| a ^ b;
        max: |a, b| a.max(b);
        add: |a, b| a.wrapping_add(b);
        subtract: |a, b| a.wrapping_sub(b);
    }

    #[inline(always)]
    pub fn new(a: u32, b: u32, c: u32, d: u32) -> Lanes {
        [a, b, c, d]
    }

    #[inline(always)]
    pub fn shift_up([a, b, c, d]: Lanes, bits: u32) -> Lanes {
        [a << bits, b << bits, c << bits, d << bits]
    }

    #[inline(always)]
    pub fn shift_down([a, b, c, d]: Lanes, bits: u32) -> Lanes {
        [a >> bits, b >> bits, c >> bits, d >> bits]
    }

    #[inline(always)]
    pub fn any([a, b, c, d]: Lanes) -> bool {
        a | b | c | d != 0
    }

    #[inline(always)]
    pub fn bands([a, b, c, _]: Lanes) -> [u32; 3] {
        [a, b, c]
    }

    #[inline(always)]
    pub fn rotate([a, b, c, d]: Lanes) -> Lanes {
        [b, c, a, d]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Packed(lanes::Lanes);

macro_rules! operator {
    ($trait:ident, $method:ident, $function:ident) => {
        impl std::ops::$trait for Packed {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(lanes::$function(self.0, other.0))
            }
        }
    };
}

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);
operator!(Add, add, add);

impl Packed {
    /// Every digit in the boxes whose sets are not empty.
    #[inline(always)]
    fn filled(self) -> Self {
        // Adding all digits carries into the spare bit of each set that is not empty.
        let carries = ((self + Self::splat(ALL)) & Self::splat(ALL + 1)).0;
        Self(lanes::subtract(carries, lanes::shift_down(carries, 9)))
    }
}

impl Boxes for Packed {
    #[inline(always)]
    fn splat(set: u16) -> Self {
        let band = u32::from(set) * (1 | 1 << 10 | 1 << 20);
        Self(lanes::new(band, band, band, 0))
    }

    #[inline(always)]
    fn from_sets([a, b, c, d, e, f, g, h, i]: [u16; 9]) -> Self {
        let band = |left, middle, right| {
            u32::from(left) | u32::from(middle) << 10 | u32::from(right) << 20
        };
        Self(lanes::new(band(a, b, c), band(d, e, f), band(g, h, i), 0))
    }

    #[inline(always)]
    fn to_sets(self) -> [u16; 9] {
        let bands = lanes::bands(self.0);
        std::array::from_fn(|index| (bands[index / 3] >> (index % 3 * 10)) as u16 & ALL)
    }

    #[inline(always)]
    fn only(index: usize, set: u16) -> Self {
        let numbers = Self::from_sets([0, 1, 2, 3, 4, 5, 6, 7, 8]);
        Self::splat(set).where_empty(numbers ^ Self::splat(index as u16))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(lanes::and_not(self.0, other.0))
    }

    #[inline(always)]
    fn where_empty(self, test: Self) -> Self {
        self.without(test.filled())
    }

    #[inline(always)]
    fn where_filled(self, test: Self) -> Self {
        self & test.filled()
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        let (up, down) = (lanes::shift_up, lanes::shift_down);
        [
            Self(lanes::or(down(self.0, 10), up(self.0, 20))),
            Self(lanes::or(down(self.0, 20), up(self.0, 10))),
        ]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        let next = lanes::rotate(self.0);
        [Self(next), Self(lanes::rotate(next))]
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        !lanes::any(self.0)
    }

    #[inline(always)]
    fn total(self) -> u32 {
        let [top, middle, bottom] = lanes::bands(self.0);
        top.count_ones() + middle.count_ones() + bottom.count_ones()
    }

    #[inline(always)]
    fn greatest(scores: &[Self; 9]) -> Option<(usize, usize)> {
        let each = |value| lanes::new(value, value, value, 0);
        let mut best = each(0);
        for stack in 0..3 {
            let mut in_stack = each(0);
            for spot in 0..9 {
                let score = scores[spot as usize];
                let moved = match stack {
                    0 => lanes::shift_up(score.0, 8),
                    _ => lanes::shift_down(score.0, 10 * stack - 8),
                };
                in_stack =
                    lanes::max(in_stack, lanes::or(lanes::and(moved, each(0xff00)), each(spot)));
            }
            let boxes = lanes::new(stack << 4, (stack + 3) << 4, (stack + 6) << 4, 0);
            best = lanes::max(best, lanes::or(in_stack, boxes));
        }
        let [top, middle, bottom] = lanes::bands(best);
        decode(top.max(middle).max(bottom))
    }
}
