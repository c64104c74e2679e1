//! "Check my work". Its result lasts until a digit changes.

use nonet_engine::game::Save;
use nonet_engine::grid::Cell;

use super::{Context, Msg};
use crate::jobs::play::{CheckWork, Review};
use crate::task::{News, Task};

#[derive(Default)]
pub struct Check {
    checking: Task<CheckWork>,
    pub review: Option<Review>,
}

impl Check {
    pub fn start(&mut self, save: &Save, cx: &mut Context) {
        self.checking.start(&CheckWork(save.encode()), Msg::CheckNews, cx);
    }

    pub fn hear(&mut self, news: News<CheckWork>) {
        self.review = self.checking.hear(news).or(self.review.take());
    }

    pub fn forget(&mut self, cx: &mut Context) {
        self.checking.cancel(cx);
        self.review = None;
    }

    pub fn is_running(&self) -> bool {
        self.checking.is_running()
    }

    pub fn wrong_cells(&self) -> &[Cell] {
        match &self.review {
            Some(Review::Wrong { cells, .. }) => cells,
            _ => &[],
        }
    }
}
