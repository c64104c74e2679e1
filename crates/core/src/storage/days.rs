//! Which daily puzzles have been solved. The record outlives the games, and the key says all of it,
//! so that restoring a backup has nothing to reconcile.

use nonet_engine::grid::Level;
use nonet_engine::rules::Mix;

use super::Shelf;
use crate::day::Day;

pub(super) const PREFIX: &str = "nonet.day.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolvedDay {
    pub day: Day,
    pub level: Level,
    pub rules: Mix,
    pub(crate) timing: Timing,
}

/// When a day's puzzle was played, by the device's calendar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    /// The day before, as when a friend further east has sent it. It counts once its day comes.
    Early,
    OnTime,
    /// It does not count for the streak.
    Late,
}

const TIMINGS: [(Timing, &str); 3] =
    [(Timing::Early, "early"), (Timing::OnTime, "on-time"), (Timing::Late, "late")];

impl Shelf {
    pub(crate) fn record_day(&self, SolvedDay { day, level, rules, timing }: SolvedDay) {
        let timing = TIMINGS[timing as usize].1;
        let rules = if rules == Mix::CLASSIC { String::new() } else { format!(".{rules}") };
        self.set(&format!("{PREFIX}{day}.{level}.{timing}{rules}"), "1.");
    }

    pub(crate) fn solved_days(&self) -> Vec<SolvedDay> {
        let read = |key: &String| {
            let (day, rest) = key.strip_prefix(PREFIX)?.split_once('.')?;
            let (level, rest) = rest.split_once('.')?;
            let (timing, rules) = rest.split_once('.').unwrap_or((rest, ""));
            let (day, level, rules) = (day.parse().ok()?, level.parse().ok()?, rules.parse().ok()?);
            Some(SolvedDay {
                day,
                level,
                rules,
                timing: TIMINGS.iter().find(|it| it.1 == timing)?.0,
            })
        };
        self.keys(PREFIX).iter().filter_map(read).collect()
    }
}
