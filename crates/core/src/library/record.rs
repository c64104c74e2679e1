use nonet_engine::game::Save;
use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::phrase;
use nonet_engine::rules::Mix;
use nonet_engine::words::Phrase;

use crate::daily::day_of;
use crate::day::Day;
use crate::route::Route;
use crate::storage::{GameKey, is_own};
use crate::words::{clock, puzzle_name};

/// What the library shows of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: GameKey,
    pub puzzle: Puzzle,
    pub values: Puzzle,
    pub rules: Mix,
    /// The name that its setter gave it, if any.
    pub name: String,
    pub level: Option<Level>,
    pub elapsed_ms: u64,
    pub played_at: u64,
    pub(crate) hinted: bool,
    /// The day whose puzzle it is.
    pub day: Option<Day>,
    /// Whether it is a day's puzzle that was opened by its day.
    pub(crate) is_opened_in_time: bool,
    pub(crate) is_begun: bool,
    pub finished: bool,
    /// Whether all of it was played here, so that its time counts.
    pub(crate) is_own: bool,
    /// Whether it was finished after another game of its puzzle. Only the list of games can tell.
    pub(crate) is_repeat: bool,
}

/// A game that has been deleted, and can still be brought back.
#[derive(Clone, Debug, PartialEq)]
pub struct DeletedRecord {
    pub key: GameKey,
    /// None if it cannot be read.
    pub record: Option<Record>,
    pub days_left: u64,
}

impl Record {
    pub(super) fn of(key: GameKey, save: &Save) -> Self {
        let &Save { level, elapsed_ms, played_at, hinted, .. } = save;
        let (puzzle, values) = (save.game.puzzle().clone(), save.game.values());
        let (finished, is_own) = (values.is_solved(), is_own(save));
        let (day, is_begun) = (day_of(save), save.game.moves() > 0);
        Self {
            key,
            rules: puzzle.rules().mix(),
            name: save.credits.title.clone(),
            puzzle,
            values,
            level,
            elapsed_ms,
            played_at,
            hinted,
            day,
            is_opened_in_time: save.daily.is_some_and(|it| it.begun <= it.date),
            is_begun,
            finished,
            is_own,
            is_repeat: false,
        }
    }

    /// Whether its time counts in records.
    pub(crate) fn counts(&self) -> bool {
        self.finished && self.is_own && !self.is_repeat
    }

    pub fn title(&self) -> Phrase {
        match self.name.is_empty() {
            true => puzzle_name(&self.puzzle, self.level),
            false => phrase!("app-text", text = self.name),
        }
    }

    /// Its time, and how far it has got.
    pub fn state(&self) -> Phrase {
        let time = clock(self.elapsed_ms);
        match self.finished {
            true if !self.is_own => phrase!("library-no-record"),
            true if self.is_repeat => phrase!("library-repeat", time),
            true => phrase!("library-finished-in", time, hinted = self.hinted),
            false => phrase!("library-to-go", time, cells = self.values.blanks().count()),
        }
    }

    pub fn route(&self) -> Route {
        Route::saved_game(self.puzzle.clone(), self.key.copy)
    }
}
