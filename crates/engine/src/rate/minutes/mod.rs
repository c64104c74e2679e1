//! How long a person takes: a linear model of log time, fitted to players' recorded times.

mod playout;

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::SeRating;
use super::links::Links;
use crate::grid::{Digit, Position, Puzzle};
use crate::phrase;
use crate::random::Random;
use crate::words::Phrase;
use playout::Playout;

/// The weights of [`Workload::terms`] in the log of the seconds, as `rating minutes` in the bench
/// crate prints them.
const WEIGHTS: [f64; Workload::TERMS] = [2.086, 0.319, 0.285, 0.351, -0.016];

/// The ratios to the estimate between which 80% of the recorded times lie, from the same fit.
const SPREAD: [f64; 2] = [0.80, 1.40];

/// How much further the range reaches, each way, where the records say little.
const ROUGH_WIDENING: f64 = 1.4;

/// The empty cells of the recorded puzzles.
const RECORDED_BLANKS: RangeInclusive<usize> = 48..=58;

/// The rating in tenths of a naked single. Few recorded puzzles are harder.
const SINGLES: u8 = 23;

/// The games that each simulated player plays. Scanning leaves little to chance.
const BROWSING_GAMES: u32 = 24;
const SCANNING_GAMES: u32 = 4;

/// The time that a regular player can expect to take. It displays as a range: `5–9 min`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Minutes {
    /// The best single estimate, to a hundredth of a minute.
    pub typical: f64,
    /// The short end of the likely range.
    pub low: u32,
    /// The long end of the likely range.
    pub high: u32,
    /// Whether the puzzle is unlike those that people were timed on.
    pub rough: bool,
}

impl Minutes {
    /// What it displays, to say in any language.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match self.low {
            0 => phrase!("minutes-under", high = self.high),
            low => phrase!("minutes-range", low, high = self.high),
        }
    }

    fn around(minutes: f64, rough: bool) -> Self {
        // Rounding also hides the last bit of `ln` and `exp`, which differs between platforms.
        let typical = (minutes * 100.0).round() / 100.0;
        let widening = if rough { ROUGH_WIDENING } else { 1.0 };
        let low = round_figure(typical * SPREAD[0] / widening);
        let high = round_figure(typical * SPREAD[1] * widening);
        Self { typical, low, high: high.max(low + 1), rough }
    }
}

/// To the minute, or to five where a minute would be false precision.
fn round_figure(minutes: f64) -> u32 {
    let unit = if minutes < 20.0 { 1.0 } else { 5.0 };
    ((minutes / unit).round() * unit) as u32
}

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.phrase())
    }
}

/// What a puzzle asks of a player: the inputs of the model of time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Workload {
    /// For a player who takes whichever single catches the eye: the empty cells to look through
    /// for each single on offer, summed over the moves.
    pub browsing: f64,
    /// For a player who goes round the digits from 1 up: the empty cells at each turn, summed.
    pub scanning: f64,
    /// The variance of the digits' clue counts. A digit that is nearly complete is a way in.
    pub imbalance: f64,
    /// The rating, which counts only where it is beyond singles.
    pub rating: SeRating,
    /// The number of empty cells.
    pub blanks: usize,
}

impl Workload {
    /// The number of the model's terms.
    pub const TERMS: usize = 5;

    /// What the model weighs: a constant, the logs of the two players' costs, the log of how far
    /// the rating is beyond singles, and the imbalance.
    pub fn terms(&self) -> [f64; Self::TERMS] {
        let beyond = f64::from(self.rating.tenths.max(SINGLES)) / f64::from(SINGLES);
        [1.0, self.browsing.ln(), self.scanning.ln(), beyond.ln(), self.imbalance]
    }

    /// Whether the puzzle is like most of those that people were timed on.
    pub fn is_typical(&self) -> bool {
        self.rating.tenths <= SINGLES && RECORDED_BLANKS.contains(&self.blanks)
    }

    /// Plays from `start`. `order` is what the puzzle's own digits, from 1 up, are called there.
    pub(super) fn measure(
        start: &Position,
        solution: &Puzzle,
        order: &[Digit],
        rating: SeRating,
    ) -> Self {
        let links = Links::new(start, solution);
        let (fresh, mut random) = (Playout::new(&links), Random::new(0));
        let browsing: f64 = (0..BROWSING_GAMES).map(|_| fresh.clone().browse(&mut random)).sum();
        let scanning: u32 =
            (0..SCANNING_GAMES).map(|_| fresh.clone().scan_digits(order, &mut random)).sum();
        Self {
            browsing: browsing / f64::from(BROWSING_GAMES),
            scanning: f64::from(scanning) / f64::from(SCANNING_GAMES),
            imbalance: imbalance(start.values()),
            rating,
            blanks: start.values().blanks().count(),
        }
    }

    /// The model's estimate.
    pub fn minutes(&self) -> Minutes {
        let weighted = self.terms().into_iter().zip(WEIGHTS).map(|(term, weight)| term * weight);
        let seconds = if self.blanks == 0 { 0.0 } else { weighted.sum::<f64>().exp() };
        Minutes::around(seconds / 60.0, !self.is_typical())
    }
}

fn imbalance(puzzle: &Puzzle) -> f64 {
    let mut counts = vec![0.0; puzzle.shape().size()];
    puzzle.clues().for_each(|clue| counts[clue.digit.index()] += 1.0);
    let mean = puzzle.clue_count() as f64 / counts.len() as f64;
    counts.iter().map(|count| (count - mean) * (count - mean)).sum::<f64>() / counts.len() as f64
}
