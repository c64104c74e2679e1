//! The calendar of daily puzzles, a month at a time.

use nonet_engine::grid::Level;

use super::{Diary, LEVEL, Standing, usual_level};
use crate::day::Day;
use crate::route::Route;
use crate::screen::{self, Change, Screen};

type Context = screen::Context<Msg>;

pub struct Calendar {
    pub level: Level,
    pub today: Day,
    /// The first day of the month on show.
    pub month: Day,
    diary: Diary,
}

pub enum Msg {
    Level(Level),
    /// Goes to the next month, or else to the one before.
    Turn {
        forward: bool,
    },
    /// Some time has passed, and perhaps midnight.
    Tick,
}

/// A day, as a calendar shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Square {
    pub day: Day,
    pub standing: Standing,
    pub is_today: bool,
    /// To its puzzle, unless it is still to come.
    pub route: Option<Route>,
}

impl Calendar {
    /// At the month of `day`, or else of today.
    pub fn open(day: Option<Day>, cx: &mut Context) -> Self {
        let today = cx.now.today();
        let month = day.unwrap_or(today).min(today).first_of_month();
        Self { level: usual_level(&cx.shelf), today, month, diary: Diary::read(&cx.shelf) }
    }

    pub fn streak(&self) -> usize {
        self.diary.streak(self.today)
    }

    pub fn has_next_month(&self) -> bool {
        self.month < self.today.first_of_month()
    }

    /// The days of the month, at the chosen level.
    pub fn squares(&self) -> Vec<Square> {
        let days = (0..31).map(|count| self.month.plus(count));
        let days = days.filter(|day| day.first_of_month() == self.month);
        days.map(|day| self.square(day, Some(self.level))).collect()
    }

    /// The last seven days, at any level.
    pub fn week(&self) -> Vec<Square> {
        (-6..=0).map(|count| self.square(self.today.plus(count), None)).collect()
    }

    pub fn is_today_solved(&self, level: Level) -> bool {
        self.diary.standing(self.today, Some(level)) >= Standing::Late
    }

    fn square(&self, day: Day, level: Option<Level>) -> Square {
        let route = (day <= self.today).then_some(Route::Daily(self.level, Some(day)));
        Square {
            day,
            standing: self.diary.standing(day, level),
            is_today: day == self.today,
            route,
        }
    }
}

impl Screen for Calendar {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        let was_at_today = !self.has_next_month();
        self.today = cx.now.today();
        match msg {
            Msg::Level(level) => {
                self.level = level;
                cx.shelf.remember(LEVEL, &level);
            }
            Msg::Turn { forward } => {
                let within = self.month.plus(if forward { 31 } else { -1 });
                self.month = within.min(self.today).first_of_month();
                cx.emit(screen::Effect::Address(Route::Calendar(Some(self.month))));
            }
            Msg::Tick if was_at_today => self.month = self.today.first_of_month(),
            Msg::Tick => {}
        }
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context) {
        if let Change::Stored(_) = change {
            self.diary = Diary::read(&cx.shelf);
        }
    }
}
