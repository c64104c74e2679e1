//! Which daily puzzles have been solved. The record outlives the games, and the key says all of it,
//! so that restoring a backup has nothing to reconcile.

use nonet_engine::grid::Level;

use super::Shelf;
use crate::day::Day;

pub(super) const PREFIX: &str = "nonet.day.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolvedDay {
    pub day: Day,
    pub level: Level,
    /// Whether it counts for the streak.
    pub on_time: bool,
}

impl Shelf {
    pub fn record_day(&self, SolvedDay { day, level, on_time }: SolvedDay) {
        let timing = if on_time { "on-time" } else { "late" };
        self.set(&format!("{PREFIX}{day}.{level}.{timing}"), "1.");
    }

    pub fn solved_days(&self) -> Vec<SolvedDay> {
        let read = |key: &String| {
            let (day, rest) = key.strip_prefix(PREFIX)?.split_once('.')?;
            let (level, timing) = rest.split_once('.')?;
            let (day, level) = (day.parse().ok()?, level.parse().ok()?);
            Some(SolvedDay { day, level, on_time: timing == "on-time" })
        };
        self.keys(PREFIX).iter().filter_map(read).collect()
    }
}
