//! The daily puzzles: which are solved, the streak, the calendar, and opening one.

pub mod calendar;
pub mod opening;
#[cfg(test)]
mod tests;

use nonet_engine::game::Save;
use nonet_engine::grid::Level;
use nonet_engine::phrase;
use nonet_engine::rules::Mix;
use nonet_engine::words::Phrase;

use crate::choice::popular;
use crate::day::Day;
use crate::library::Games;
use crate::route::Route;
use crate::storage::{Shelf, SolvedDay, Timing};

/// The daily puzzles that have been solved.
#[derive(Clone, Debug, PartialEq)]
pub struct Diary {
    /// By day.
    solved: Vec<SolvedDay>,
}

/// The way to save a streak that would otherwise break.
#[derive(Clone, Debug, PartialEq)]
pub struct Rescue {
    pub words: Phrase,
    pub route: Route,
}

/// How a day stands, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Open,
    /// The puzzle in question is open, but another of that day is solved.
    OtherLevel,
    /// It has a game that is not finished.
    Begun,
    Late,
    OnTime,
}

impl Standing {
    /// What a screen reader says of a day with this `date`.
    pub fn label(self, date: &str) -> Phrase {
        match self {
            Self::Open => phrase!("daily-open", date),
            Self::OtherLevel => phrase!("daily-other-level", date),
            Self::Begun => phrase!("daily-begun", date),
            Self::Late => phrase!("daily-late", date),
            Self::OnTime => phrase!("daily-on-time", date),
        }
    }
}

impl Diary {
    pub fn read(shelf: &Shelf) -> Self {
        let mut solved = shelf.solved_days();
        solved.sort_unstable_by_key(|it| it.day);
        Self { solved }
    }

    /// For one level and kind of puzzle, or else the best of all.
    pub fn standing(&self, day: Day, which: Option<(Level, Mix)>) -> Standing {
        let standing = |it: &SolvedDay| match it.timing {
            _ if which.is_some_and(|which| which != (it.level, it.rules)) => Standing::OtherLevel,
            Timing::Early | Timing::OnTime => Standing::OnTime,
            Timing::Late => Standing::Late,
        };
        let since = &self.solved[self.solved.partition_point(|it| it.day < day)..];
        since.iter().take_while(|it| it.day == day).map(standing).max().unwrap_or(Standing::Open)
    }

    /// The days in a row, at any level, with today not yet missed.
    pub fn streak(&self, today: Day) -> usize {
        // After a flight west, the player has already lived some of tomorrow.
        let lived = |it: &SolvedDay| it.day == today.plus(1) && it.timing == Timing::OnTime;
        let today = today.plus(self.solved.iter().any(lived).into());
        usize::from(self.is_kept(today)) + self.kept_before(today)
    }

    /// Yesterday's game, if finishing it today would still count for the streak.
    pub(crate) fn rescue(&self, today: Day, games: &Games) -> Option<Rescue> {
        let yesterday = Some(today.plus(-1)).filter(|&it| !self.is_kept(it))?;
        let game = games.of_day(yesterday).find(|it| it.is_opened_in_time && !it.finished)?;
        let words = phrase!("daily-rescue", days = self.kept_before(yesterday));
        Some(Rescue { words, route: game.route() })
    }

    fn is_kept(&self, day: Day) -> bool {
        self.standing(day, None) == Standing::OnTime
    }

    fn kept_before(&self, day: Day) -> usize {
        (1..=self.solved.len() as i64).take_while(|count| self.is_kept(day.plus(-count))).count()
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
        let timing = match () {
            () if dates.begun > dates.date || today > day.plus(1) => Timing::Late,
            () if today < day => Timing::Early,
            () => Timing::OnTime,
        };
        shelf.record_day(SolvedDay { day, level, rules: save.game.puzzle().rules().mix(), timing });
    }
}

/// The level and the rules of the daily puzzle that was last opened or chosen.
const LEVEL: &str = "daily-level";
const RULES: &str = "daily-rules";

/// The level at which to offer today's puzzle.
pub(crate) fn usual_level(shelf: &Shelf) -> Level {
    shelf.recall(LEVEL).unwrap_or(Level::Easy)
}

/// Whether a puzzle of the day under these rules has its place in the calendar.
pub(crate) fn has_dailies(rules: Mix) -> bool {
    popular().any(|it| it == rules)
}
