//! The size of a search space, which soon outgrows any integer.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::phrase;
use crate::words::Phrase;

/// A number of ways to fill the blanks. It displays in full up to a billion, and beyond that as
/// `about 3.2 x 10^45`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Space {
    /// The number is `leading` followed by `dropped` more digits.
    leading: u64,
    dropped: u32,
}

impl Space {
    /// The product of each blank's number of choices.
    pub(super) fn of(choices: impl Iterator<Item = usize>) -> Self {
        let mut space = Self { leading: 1, dropped: 0 };
        for count in choices {
            space.leading *= count as u64;
            while space.leading >= 10_u64.pow(17) {
                space.leading /= 10;
                space.dropped += 1;
            }
        }
        space
    }

    /// The first two digits, rounded, and the power of ten: `(32, 45)` for 3.2 x 10^45. `None` for
    /// a number small enough to write in full.
    pub fn scientific(self) -> Option<(u64, u32)> {
        let power = self.leading.checked_ilog10().filter(|&power| power >= 9)?;
        let tenths = (self.leading / 10_u64.pow(power - 2) + 5) / 10;
        let power = power + self.dropped;
        Some(if tenths == 100 { (10, power + 1) } else { (tenths, power) })
    }

    /// What it displays, to say in any language.
    #[doc(hidden)]
    pub fn phrase(self) -> Phrase {
        match self.scientific() {
            Some((tenths, power)) => {
                phrase!("space-about", units = tenths / 10, tenths = tenths % 10, power)
            }
            None => phrase!("space-exact", count = self.leading),
        }
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.phrase())
    }
}

#[cfg(test)]
mod tests {
    use std::iter::repeat_n;

    use super::Space;

    #[test]
    fn spaces_are_exact_when_small_and_rounded_when_vast() {
        let power = |base, exponent| Space::of(repeat_n(base, exponent)).to_string();
        assert_eq!(power(4, 12), "16777216");
        assert_eq!(power(9, 81), "about 2.0 x 10^77");
        assert_eq!(power(25, 625), "about 5.2 x 10^873");
        assert_eq!(Space::of(repeat_n(25, 100).chain([0])).to_string(), "0");
        assert_eq!(Space::of(repeat_n(10, 9).chain([9, 3, 37])).to_string(), "about 1.0 x 10^12");
    }
}
