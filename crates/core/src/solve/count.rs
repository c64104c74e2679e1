//! Counts a puzzle's solutions, with a running total.

use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::solve::End;
use nonet_engine::words::Phrase;

use crate::jobs::solve::Count;
use crate::screen::{Context, Lasting, Screen};
use crate::task::{News, Task};

pub struct Counter {
    puzzle: Puzzle,
    pub limit: u64,
    pub status: Phrase,
    counting: Task<Count>,
}

pub enum Msg {
    Limit(u64),
    Start,
    Cancel,
    Counted(News<Count>),
}

impl Counter {
    pub fn new(puzzle: Puzzle) -> Self {
        let (status, counting) = (phrase!("count-about"), Task::default());
        Self { puzzle, limit: 1_000_000_000, status, counting }
    }

    pub fn activity(&self) -> Option<Phrase> {
        self.counting.is_running().then(|| phrase!("count-so-far", count = self.total()))
    }

    fn total(&self) -> u64 {
        self.counting.progress().copied().unwrap_or(0)
    }
}

impl Lasting for Counter {}

impl Screen for Counter {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context<Msg>) {
        match msg {
            Msg::Limit(limit) => self.limit = limit,
            Msg::Start => {
                self.status = phrase!("count-counting");
                let job = Count { puzzle: self.puzzle.clone(), limit: self.limit };
                self.counting.start(&job, Msg::Counted, cx);
            }
            Msg::Cancel => {
                self.counting.cancel(cx);
                self.status = phrase!("count-cancelled", count = self.total());
            }
            Msg::Counted(news) => {
                let Some(counted) = self.counting.hear(news) else { return };
                self.status = match counted.end {
                    End::Complete => phrase!("count-exact", count = counted.found),
                    _ => phrase!("count-at-least", count = counted.found),
                };
            }
        }
    }
}
