//! A comparison of algorithms, which fills in as each one finishes.

use nonet_engine::phrase;
use nonet_engine::textbook::Algorithm;
use nonet_engine::words::Phrase;

use crate::jobs::solve::{Compare, Timed};
use crate::screen::{Context, Screen};
use crate::task::{News, Task};

pub struct Comparison {
    algorithms: Vec<Algorithm>,
    /// How it ended, once it has.
    pub status: Option<Phrase>,
    comparing: Task<Compare>,
}

pub enum Msg {
    Cancel,
    Compared(News<Compare>),
}

impl Comparison {
    pub fn start(job: Compare, cx: &mut Context<Msg>) -> Self {
        let mut comparing = Task::default();
        comparing.start(&job, Msg::Compared, cx);
        Self { algorithms: job.algorithms, status: None, comparing }
    }

    pub fn results(&self) -> &[Timed] {
        self.comparing.progress().map_or(&[], Vec::as_slice)
    }

    pub fn activity(&self) -> Option<Phrase> {
        let next =
            self.algorithms.get(self.results().len()).filter(|_| self.comparing.is_running());
        next.map(|algorithm| phrase!("compare-running", algorithm = algorithm.phrase()))
    }
}

impl Screen for Comparison {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context<Msg>) {
        match msg {
            Msg::Cancel => {
                self.comparing.cancel(cx);
                self.status = Some(phrase!("compare-cancelled"));
            }
            Msg::Compared(news) => {
                if self.comparing.hear(news).is_some() {
                    self.status = Some(phrase!("compare-finished"));
                }
            }
        }
    }
}

/// A run's time, in the unit that suits it.
pub fn duration(microseconds: u64) -> Phrase {
    let (whole, tenth) = (microseconds / 1000, microseconds / 100 % 10);
    match whole {
        0 => phrase!("compare-microseconds", microseconds),
        1..10 => phrase!("compare-few-milliseconds", whole, tenth),
        _ => phrase!("compare-milliseconds", whole),
    }
}
