//! A stretch of the rating scale, as people write it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::phrase;
use crate::rate::SeRating;
use crate::words::{Phrase, Value, Values};

/// The ends of Sudoku Explainer's scale, in tenths.
const BOTTOM: u8 = 10;
const TOP: u8 = 119;

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];

/// The ratings that [`generate_rated`](super::generate_rated) may give, both ends included.
///
/// It reads `8.3-8.6`, `8.4`, `9+` or `9-`, and `-3`, with any dash, spaces and a decimal comma.
///
/// ```
/// use nonet_engine::generate::RatingRange;
///
/// assert_eq!("8,3 – 8,6".parse::<RatingRange>()?.to_string(), "8.3-8.6");
/// assert_eq!("9-".parse::<RatingRange>()?.to_string(), "9.0+");
/// # Ok::<(), nonet_engine::generate::RangeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingRange {
    pub(super) min: u8,
    pub(super) max: u8,
}

/// Why a text is no [`RatingRange`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum RangeError {
    /// It is not one or two numbers in tenths.
    Syntax,
    /// The higher number comes first.
    Backwards,
    /// All of it is below or above the scale.
    OffScale,
}

impl RangeError {
    /// What it displays, to say in any language.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Syntax => phrase!("range-syntax"),
            Self::Backwards => phrase!("range-backwards"),
            Self::OffScale => phrase!("range-off-scale"),
        }
    }
}

impl RatingRange {
    /// Whether `rating` is surely in the range. A lower bound is so only if the range has no top.
    pub fn contains(self, rating: SeRating) -> bool {
        self.has(rating.tenths) && (!rating.at_least || self.max == TOP)
    }

    pub(super) fn has(self, tenths: u8) -> bool {
        (self.min..=self.max).contains(&tenths)
    }

    /// Whether it has any of `ratings`, which has a bit for each.
    pub(super) fn has_any(self, ratings: u128) -> bool {
        (self.min..=self.max.min(TOP)).any(|tenths| ratings >> tenths & 1 == 1)
    }

    /// The tenths by which a rating misses the range.
    pub(super) fn distance(self, tenths: u8) -> u8 {
        self.min.saturating_sub(tenths).max(tenths.saturating_sub(self.max))
    }
}

/// A rating in tenths, as it is quoted.
pub(super) fn quoted(tenths: u8) -> String {
    SeRating { tenths, at_least: false }.to_string()
}

impl Values for RatingRange {
    fn add_to(&self, list: &mut Vec<Value>) {
        list.push(Value::Decimal(self.to_string()));
    }
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.max {
            TOP => write!(f, "{}+", quoted(self.min)),
            max if max == self.min => f.write_str(&quoted(max)),
            max => write!(f, "{}-{}", quoted(self.min), quoted(max)),
        }
    }
}

impl FromStr for RatingRange {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        let text = text.trim();
        let ends = (text.strip_suffix('+').map(|min| (min, "")))
            .or_else(|| text.split_once(DASHES))
            .or_else(|| text.split_once(char::is_whitespace));
        let (min, max) = match ends.map_or((text, text), |(min, max)| (min.trim(), max.trim())) {
            ("", "") => return Err(RangeError::Syntax),
            ("", max) => (0, tenths(max)?),
            (min, "") => (tenths(min)?, u32::MAX),
            (min, max) => (tenths(min)?, tenths(max)?),
        };
        if min > max {
            return Err(RangeError::Backwards);
        }
        if max < BOTTOM.into() || min > TOP.into() {
            return Err(RangeError::OffScale);
        }
        let on_scale = |tenths: u32| tenths.clamp(BOTTOM.into(), TOP.into()) as u8;
        Ok(Self { min: on_scale(min), max: on_scale(max) })
    }
}

fn tenths(number: &str) -> Result<u32, RangeError> {
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let tenth = match fraction.trim_end_matches('0').as_bytes() {
        [] => 0,
        &[digit @ b'1'..=b'9'] => digit - b'0',
        _ => return Err(RangeError::Syntax),
    };
    let whole: u32 = whole.parse().map_err(|_| RangeError::Syntax)?;
    Ok(whole.saturating_mul(10).saturating_add(tenth.into()))
}
