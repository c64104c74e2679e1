//! "Check my work". Its result lasts until what it judged has changed.

use nonet_engine::game::{Marks, Save};
use nonet_engine::grid::Cell;

use super::{Context, Msg};
use crate::jobs::play::{CheckWork, Review};
use crate::task::{News, Task};

#[derive(Default)]
pub struct Check {
    /// It has been asked for, and awaits the puzzle's verdict.
    pub is_waiting: bool,
    checking: Task<CheckWork>,
    pub review: Option<Review>,
}

impl Check {
    /// Starts the check that is waiting, if one is.
    pub fn proceed(&mut self, save: &Save, cx: &mut Context) {
        if std::mem::take(&mut self.is_waiting) {
            self.checking.start(&CheckWork(save.encode()), Msg::CheckNews, cx);
        }
    }

    pub fn hear(&mut self, news: News<CheckWork>) {
        self.review = self.checking.hear(news).or(self.review.take());
    }

    pub fn forget(&mut self, cx: &mut Context) {
        self.checking.cancel(cx);
        (self.is_waiting, self.review) = (false, None);
    }

    /// Whether a change to one cell may make the result untrue. A new note elsewhere does not.
    pub fn is_outdated_by(&self, cell: Cell, before: Marks, after: Marks) -> bool {
        (before.value, before.struck) != (after.value, after.struck)
            || !before.notes().is_subset(after.notes())
            || (before.notes() != after.notes() && self.wrong_cells().any(|it| it == cell))
    }

    pub fn is_running(&self) -> bool {
        self.is_waiting || self.checking.is_running()
    }

    pub fn wrong_cells(&self) -> impl Iterator<Item = Cell> {
        let mistakes = if let Some(Review::Wrong(it)) = &self.review { Some(it) } else { None };
        mistakes.into_iter().flat_map(|it| it.entries.iter().chain(&it.eliminations).copied())
    }
}
