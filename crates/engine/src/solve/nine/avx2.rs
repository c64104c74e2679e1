//! [`Boxes`] in one AVX2 register: a 16-bit lane for each box, and 64 bits for each band.
//!
//! The fourth lane of each band, and the whole fourth band, are padding and stay empty.

#![allow(unsafe_code, reason = "vector instructions that are chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::ControlFlow;

use super::boxes::{Boxes, decode};
use crate::grid::{Candidate, Puzzle};
use crate::solve::{End, Question};

/// The search, unless this processor lacks the instructions.
pub(super) fn search(
    puzzle: &Puzzle,
    excluded: &[Candidate],
    question: &mut Question,
) -> Option<ControlFlow<End>> {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn run(puzzle: &Puzzle, excluded: &[Candidate], question: &mut Question) -> ControlFlow<End> {
        super::search_with::<Avx2>(puzzle, excluded, question)
    }

    let supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: the processor has every feature that `run` enables.
    supported.then(|| unsafe { run(puzzle, excluded, question) })
}

/// Private, so that it exists only under [`search`], which has checked for AVX2.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! avx2 {
    ($call:expr) => {
        // SAFETY: an `Avx2` is used only on a processor with AVX2, and no call touches memory.
        unsafe { $call }
    };
}

macro_rules! operator {
    ($trait:ident, $method:ident, $intrinsic:ident) => {
        impl std::ops::$trait for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(avx2!($intrinsic(self.0, other.0)))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);
operator!(Add, add, _mm256_add_epi16);

impl Avx2 {
    #[inline(always)]
    const fn new([a, b, c, d, e, f, g, h, i]: [u16; 9]) -> Self {
        let lanes = [a, b, c, 0, d, e, f, 0, g, h, i, 0, 0, 0, 0, 0];
        // SAFETY: both types are 32 bytes of plain integers.
        Self(unsafe { transmute::<[u16; 16], __m256i>(lanes) })
    }

    #[inline(always)]
    fn bands(self) -> [u64; 4] {
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe { transmute(self.0) }
    }

    /// Reorders the lanes of each band.
    #[inline(always)]
    fn shuffle_bands<const ORDER: i32>(self) -> Self {
        Self(avx2!(_mm256_shufflehi_epi16::<ORDER>(_mm256_shufflelo_epi16::<ORDER>(self.0))))
    }
}

/// Shuffles of four that rotate the first three.
const NEXT: i32 = 0b11_00_10_01;
const AFTER_NEXT: i32 = 0b11_01_00_10;

impl Boxes for Avx2 {
    #[inline(always)]
    fn splat(set: u16) -> Self {
        Self::new([set; 9])
    }

    #[inline(always)]
    fn from_sets(sets: [u16; 9]) -> Self {
        Self::new(sets)
    }

    #[inline(always)]
    fn to_sets(self) -> [u16; 9] {
        let bands = self.bands();
        std::array::from_fn(|index| (bands[index / 3] >> (index % 3 * 16)) as u16)
    }

    #[inline(always)]
    fn only(index: usize, set: u16) -> Self {
        let numbers = Self::new([1, 2, 3, 4, 5, 6, 7, 8, 9]).0;
        let lane = Self(avx2!(_mm256_cmpeq_epi16(numbers, _mm256_set1_epi16(index as i16 + 1))));
        lane & Self(avx2!(_mm256_set1_epi16(set as i16)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn where_empty(self, test: Self) -> Self {
        self & Self(avx2!(_mm256_cmpeq_epi16(test.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn where_filled(self, test: Self) -> Self {
        // No set reaches the sign bit, so this keeps or clears a lane, and never negates it.
        Self(avx2!(_mm256_sign_epi16(self.0, test.0)))
    }

    #[inline(always)]
    fn band_mates(self) -> [Self; 2] {
        [self.shuffle_bands::<NEXT>(), self.shuffle_bands::<AFTER_NEXT>()]
    }

    #[inline(always)]
    fn stack_mates(self) -> [Self; 2] {
        [
            Self(avx2!(_mm256_permute4x64_epi64::<NEXT>(self.0))),
            Self(avx2!(_mm256_permute4x64_epi64::<AFTER_NEXT>(self.0))),
        ]
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn total(self) -> u32 {
        let [top, middle, bottom, _] = self.bands();
        top.count_ones() + middle.count_ones() + bottom.count_ones()
    }

    #[inline(always)]
    fn greatest(scores: &[Self; 9]) -> Option<(usize, usize)> {
        let mut best = Self::splat(0);
        for (spot, score) in (0..).zip(scores) {
            let key = Self(avx2!(_mm256_slli_epi16::<8>(score.0))) | Self::splat(spot);
            best = Self(avx2!(_mm256_max_epu16(best.0, key.0)));
        }
        let keys = (best | Self::new([0, 16, 32, 48, 64, 80, 96, 112, 128])).0;
        let halves =
            avx2!(_mm_max_epu16(_mm256_castsi256_si128(keys), _mm256_extracti128_si256::<1>(keys)));
        // There is an instruction for the least lane only.
        let least =
            avx2!(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(halves, _mm_set1_epi8(-1)))));
        decode(u32::from(!least as u16))
    }
}
