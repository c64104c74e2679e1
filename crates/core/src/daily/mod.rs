//! The daily puzzles: which are solved, the streak, the calendar, and opening one.

pub mod calendar;
pub mod opening;
#[cfg(test)]
mod tests;

use nonet_engine::game::Save;
use nonet_engine::grid::Level;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::day::Day;
use crate::storage::{Shelf, SolvedDay};

/// The daily puzzles that have been solved.
#[derive(Clone, Debug, PartialEq)]
pub struct Diary {
    solved: Vec<SolvedDay>,
}

/// How a day stands, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Open,
    /// Open at the level in question, but solved at another.
    OtherLevel,
    Late,
    OnTime,
}

impl Standing {
    /// What a screen reader says of a day with this `date`.
    pub fn label(self, date: &str) -> Phrase {
        match self {
            Self::Open => phrase!("daily-open", date),
            Self::OtherLevel => phrase!("daily-other-level", date),
            Self::Late => phrase!("daily-late", date),
            Self::OnTime => phrase!("daily-on-time", date),
        }
    }
}

impl Diary {
    pub fn read(shelf: &Shelf) -> Self {
        Self { solved: shelf.solved_days() }
    }

    /// At one level, or else at the best of all.
    pub fn standing(&self, day: Day, level: Option<Level>) -> Standing {
        let standing = |it: &SolvedDay| match it.on_time {
            _ if level.is_some_and(|level| level != it.level) => Standing::OtherLevel,
            true => Standing::OnTime,
            false => Standing::Late,
        };
        self.solved.iter().filter(|it| it.day == day).map(standing).max().unwrap_or(Standing::Open)
    }

    /// The days in a row, at any level. Today is not yet missed, and tomorrow may have been solved
    /// before a flight west.
    pub fn streak(&self, today: Day) -> usize {
        let run = |from: Day, step: i64| {
            let days = (0..self.solved.len() as i64).map(|count| from.plus(step * count));
            days.take_while(|&day| self.standing(day, None) == Standing::OnTime).count()
        };
        let ahead = run(today, 1).min(2);
        ahead + run(today.plus(-1), -1)
    }
}

/// The day whose puzzle a game is.
pub fn day_of(save: &Save) -> Option<Day> {
    save.daily.map(|it| Day::numbered(it.date.into()))
}

/// Records a game that has just been finished, if it is a daily one. To be on time it must have
/// been begun by its day and finished by the next, so that midnight cuts no game short.
pub(crate) fn record_finish(save: &Save, today: Day, shelf: &Shelf) {
    if let (Some(dates), Some(day), Some(level)) = (save.daily, day_of(save), save.level) {
        let on_time = dates.begun <= dates.date && today <= day.plus(1);
        shelf.record_day(SolvedDay { day, level, on_time });
    }
}

/// The level of the daily puzzle that was last opened or chosen.
const LEVEL: &str = "daily-level";

/// The level at which to offer today's puzzle.
pub fn usual_level(shelf: &Shelf) -> Level {
    shelf.recall(LEVEL).unwrap_or(Level::Easy)
}
