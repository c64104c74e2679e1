//! Which ratings occur, and at which levels, without searching. Ratings are in tenths.

use std::ops::RangeInclusive;

use super::{GenerateError, Order, RatingRange, levels};
use crate::grid::{Level, Shape};

/// The highest rating that the rater tells from "9.9+".
const HIGHEST: u8 = 105;

/// Whether a puzzle can have this rating. SE also gives a step 1.9, but no search has found a puzzle
/// in which that is the hardest.
fn occurs(tenths: u8) -> bool {
    matches!(tenths, 10 | 12 | 15 | 17 | 20 | 23 | 25 | 26 | 44..=54 | 56..=62 | 65..=HIGHEST)
        || (28..=42).contains(&tenths) && tenths.is_multiple_of(2)
}

/// Whether at least one in a hundred 9x9 puzzles of its usual level has this rating.
fn is_common(tenths: u8) -> bool {
    occurs(tenths)
        && matches!(tenths, 12..=17 | 20..=36 | 42..=45 | 56 | 66..=68 | 71..=73 | 83 | 84)
}

/// The level at which this rating is found soonest.
fn usual_level(tenths: u8) -> Level {
    match tenths {
        ..=12 => Level::Beginner,
        13..=15 => Level::Easy,
        16..=28 => Level::Medium,
        30 | 34 | 36 | 40 | 50 | 54 => Level::Hard,
        62 | 70.. => Level::Extreme,
        _ => Level::Expert,
    }
}

/// The ratings that are searched for at `level`. Levels overlap, as SE has other techniques than
/// ours, in another order.
pub(super) fn span(level: Level) -> RangeInclusive<u8> {
    match level {
        Level::Beginner => 10..=12,
        Level::Easy => 15..=15,
        Level::Medium => 17..=28,
        Level::Hard => 20..=54,
        Level::Expert => 32..=84,
        _ => 56..=HIGHEST,
    }
}

/// The ratings that occur on either side of a range that has none.
pub(super) fn neighbours(range: RatingRange) -> Vec<u8> {
    let below = (0..range.min).rfind(|&tenths| occurs(tenths));
    let above = (range.max..=HIGHEST).find(|&tenths| occurs(tenths));
    below.into_iter().chain(above).collect()
}

impl RatingRange {
    /// The level that is best ordered with this range.
    ///
    /// ```
    /// use nonet_engine::generate::RatingRange;
    /// use nonet_engine::grid::{Level, Shape};
    ///
    /// assert_eq!("4.2-4.4".parse::<RatingRange>()?.level(Shape::CLASSIC), Level::Expert);
    /// # Ok::<(), nonet_engine::generate::RangeError>(())
    /// ```
    pub fn level(self, shape: Shape) -> Level {
        let middle = |is_counted: fn(u8) -> bool| {
            let mut ratings = (self.min..=self.max).filter(|&tenths| is_counted(tenths));
            ratings.nth(ratings.clone().count() / 2)
        };
        let level = usual_level(middle(is_common).or(middle(occurs)).unwrap_or(self.min));
        levels(shape).last().map_or(level, |&hardest| level.min(hardest))
    }

    /// Whether puzzles of `level` are made with any of these ratings.
    #[doc(hidden)]
    pub fn suits(self, level: Level) -> bool {
        span(level).any(|tenths| occurs(tenths) && self.has(tenths))
    }

    /// Refuses a range that the scale, or the size, technique or level of `order`, rules out.
    pub(super) fn check(self, order: &Order) -> Result<(), GenerateError> {
        let suits_from = |least: Level| {
            levels(order.shape).iter().any(|&level| level >= least && self.suits(level))
        };
        match order.technique {
            _ if self.suits(order.level) => Ok(()),
            _ if !(self.min..=self.max).any(occurs) => Err(GenerateError::EmptyRange(self)),
            _ if !suits_from(Level::Beginner) => Err(GenerateError::RatingSize(order.shape)),
            Some(technique) if !suits_from(technique.level()) => {
                Err(GenerateError::RatingTechnique(technique))
            }
            _ => Err(GenerateError::RatingLevel(order.level)),
        }
    }
}
