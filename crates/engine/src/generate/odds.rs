//! Which techniques can be had, without searching.
//!
//! Each line of `odds.txt` is a size, a level, and the techniques that such puzzles were seen to
//! need. One ends in `?` if that was seldom, and in `:symmetry` if it is sure with that symmetry
//! only. The `odds` program of the `nonet-bench` crate writes it.

use super::Order;

const ODDS: &str = include_str!("odds.txt");

/// How likely an order is to be met, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Odds {
    /// It is impossible, or no such puzzle was seen in about as many as a search looks at.
    Remote,
    /// Some seeds may give a puzzle, and others not.
    Chancy,
    /// It can be offered.
    Sure,
}

impl Order {
    /// Whether this size, level, symmetry and technique can be had together, by any method. It
    /// takes no search, and does not judge a puzzle to disguise or how hard a ceiling is to reach.
    ///
    /// ```
    /// use nonet_engine::generate::{Odds, Order};
    /// use nonet_engine::grid::{Level, Shape};
    /// use nonet_engine::proof::Technique;
    ///
    /// let mut order = Order::new(Shape::CLASSIC, Level::Expert);
    /// order.technique = Some(Technique::Jellyfish);
    /// assert_eq!(order.odds(), Odds::Sure);
    /// order.shape = Shape::for_size(6)?;
    /// assert_eq!(order.odds(), Odds::Remote);
    /// # Ok::<(), nonet_engine::grid::ShapeError>(())
    /// ```
    pub fn odds(&self) -> Odds {
        if self.check().is_err() {
            return Odds::Remote;
        }
        let Some(technique) = self.technique else { return Odds::Sure };
        let odds = |entry: &str| match entry.strip_prefix(technique.id())? {
            "" => Some(Odds::Sure),
            "?" => Some(Odds::Chancy),
            suffix => (suffix.strip_prefix(':')? == self.symmetry.id()).then_some(Odds::Sure),
        };
        let in_line = |line: &str| {
            let mut fields = line.split(' ');
            let ceiling = bearing(fields.next()?.parse().ok()?, self.shape.size());
            fields.next().filter(|&level| level == self.level.id())?;
            Some(fields.filter_map(odds).max()?.min(ceiling))
        };
        ODDS.lines().filter_map(in_line).max().unwrap_or(Odds::Remote)
    }
}

/// The most that a sample of one size can show of another. Those of large grids are small, so
/// their neighbours count too.
fn bearing(sampled: usize, size: usize) -> Odds {
    match sampled.abs_diff(size) {
        0 => Odds::Sure,
        apart if sampled.min(size) > 9 && apart <= size / 4 => Odds::Chancy,
        _ => Odds::Remote,
    }
}
