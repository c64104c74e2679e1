//! The calendar of daily puzzles, a month at a time.

use nonet_engine::grid::Level;
use nonet_engine::phrase;
use nonet_engine::rules::Mix;
use nonet_engine::words::Phrase;

use super::{Diary, LEVEL, RULES, Rescue, Standing, has_dailies, usual_level};
use crate::day::Day;
use crate::library::{Games, Record};
use crate::route::Route;
use crate::screen::{self, Change, Screen};
use crate::storage::GameKey;
use crate::words::level_name;

type Context = screen::Context<Msg>;

pub struct Calendar {
    pub level: Level,
    pub rules: Mix,
    pub today: Day,
    /// The first day of the month on show.
    pub month: Day,
    diary: Diary,
    games: Games,
}

pub enum Msg {
    Level(Level),
    Rules(Mix),
    /// Goes to the next month, or else to the one before.
    Turn {
        forward: bool,
    },
    /// Some time has passed, and perhaps midnight.
    Tick,
    ReadMore,
}

/// What the button beside today's puzzle does.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub label: Phrase,
    pub route: Route,
    pub is_solved: bool,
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
        let rules = cx.shelf.recall(RULES).filter(|&it| has_dailies(it)).unwrap_or_default();
        let (diary, games) = (Diary::read(&cx.shelf), Games::open(Msg::ReadMore, cx));
        Self { level: usual_level(&cx.shelf), rules, today, month, diary, games }
    }

    /// `Easy classic`, or `Easy killer`.
    pub fn name(&self) -> Phrase {
        phrase!("daily-variant", level = self.level.phrase(), rules = self.rules.phrase())
    }

    /// Each level, and its name. The chosen one is plain, as today's card tells how it stands.
    pub fn levels(&self) -> Vec<(Level, Phrase)> {
        let name = |level| match level != self.level && self.is_today_solved(level) {
            true => phrase!("daily-level-solved", level = level_name(level)),
            false => level_name(level),
        };
        Level::ALL.iter().map(|&level| (level, name(level))).collect()
    }

    /// A solved day outlives its game, and then has no result to show.
    pub fn invitation(&self) -> Invitation {
        let is_solved = self.is_today_solved(self.level);
        let game = self.games_of(self.today, Some((self.level, self.rules))).next();
        let label = match game {
            Some(game) if game.finished => phrase!("daily-result"),
            Some(game) if game.is_begun => phrase!("play-continue"),
            _ if is_solved => phrase!("finish-again"),
            _ => phrase!("action-play"),
        };
        let route = game.map_or(Route::Daily(self.level, None, self.rules), Record::route);
        Invitation { label, route, is_solved }
    }

    pub fn rescue(&self) -> Option<Rescue> {
        self.diary.rescue(self.today, &self.games)
    }

    pub fn streak(&self) -> usize {
        self.diary.streak(self.today)
    }

    pub fn has_next_month(&self) -> bool {
        self.month < self.today.first_of_month()
    }

    /// The days of the month, for the chosen level and rules.
    pub fn squares(&self) -> Vec<Square> {
        let days = (0..31).map(|count| self.month.plus(count));
        let days = days.filter(|day| day.first_of_month() == self.month);
        days.map(|day| self.square(day, Some((self.level, self.rules)))).collect()
    }

    /// The last seven days, at any level.
    pub fn week(&self) -> Vec<Square> {
        (-6..=0).map(|count| self.square(self.today.plus(count), None)).collect()
    }

    fn is_today_solved(&self, level: Level) -> bool {
        self.diary.standing(self.today, Some((level, self.rules))) >= Standing::Late
    }

    fn games_of(&self, day: Day, which: Option<(Level, Mix)>) -> impl Iterator<Item = &Record> {
        self.games.of_day(day).filter(move |it| {
            which.is_none_or(|(level, rules)| (it.level, it.rules) == (Some(level), rules))
        })
    }

    fn square(&self, day: Day, which: Option<(Level, Mix)>) -> Square {
        let route = (day <= self.today).then_some(Route::Daily(self.level, Some(day), self.rules));
        let is_begun = self.games_of(day, which).any(|it| !it.finished);
        let at_least = if is_begun { Standing::Begun } else { Standing::Open };
        Square {
            day,
            standing: self.diary.standing(day, which).max(at_least),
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
            Msg::Rules(rules) => {
                self.rules = rules;
                cx.shelf.remember(RULES, &rules);
            }
            Msg::Turn { forward } => {
                let within = self.month.plus(if forward { 31 } else { -1 });
                self.month = within.min(self.today).first_of_month();
                cx.emit(screen::Effect::Address(Route::Calendar(Some(self.month))));
            }
            Msg::Tick if was_at_today => self.month = self.today.first_of_month(),
            Msg::Tick => {}
            Msg::ReadMore => self.games.read_some(Msg::ReadMore, cx),
        }
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context) {
        if let Change::Stored(key) = change {
            self.games.read_again(GameKey::in_storage(key), cx);
            self.diary = Diary::read(&cx.shelf);
        }
    }
}
