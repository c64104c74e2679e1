//! The line on a terminal that says how far a long run has got.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::words;

/// A shorter run shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// The latest word from the earliest unfinished job that has any, and the number of jobs before it.
static NOTE: Mutex<Option<(u64, Phrase)>> = Mutex::new(None);

pub fn note(job: u64, note: Phrase) {
    if let Ok(mut latest) = NOTE.lock()
        && latest.as_ref().is_none_or(|(other, _)| job <= *other)
    {
        *latest = Some((job, note));
    }
}

pub struct Progress {
    total: Option<usize>,
    is_wanted: bool,
    line: Option<ProgressBar>,
    last_busy: Instant,
    next_draw: Instant,
}

impl Progress {
    pub fn new(total: Option<usize>) -> Self {
        let (now, is_wanted) = (Instant::now(), io::stderr().is_terminal());
        Self { total, is_wanted, line: None, last_busy: now, next_draw: now + DELAY }
    }

    /// Draws the line, or takes it away while the run is only waiting for someone to type.
    pub fn update(&mut self, printed: u64, is_answering: bool) {
        if !self.is_wanted {
            return;
        }
        let now = Instant::now();
        if is_answering {
            self.last_busy = now;
        }
        if now > self.last_busy + REDRAW {
            self.hide();
            self.next_draw = now + DELAY;
        } else if now >= self.next_draw {
            self.next_draw = now + REDRAW;
            let message = words::text(&self.message(printed));
            let line = self.line.get_or_insert_with(ProgressBar::new_spinner);
            line.set_message(message);
            line.tick();
        }
    }

    fn message(&self, printed: u64) -> Phrase {
        let done = match self.total {
            Some(total) => phrase!("command-done-of", done = printed, total),
            None => phrase!("command-done", done = printed),
        };
        let noted = NOTE.lock().ok().and_then(|mut latest| {
            latest.take_if(|(job, _)| *job < printed);
            let (job, note) = latest.as_ref()?;
            Some(phrase!("command-done-with-note", done, number = job + 1, note))
        });
        noted.unwrap_or(done)
    }

    /// Keeps the line out of the way of `print`.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.line {
            Some(line) => line.suspend(print),
            None => print(),
        }
    }

    pub fn hide(&mut self) {
        if let Some(line) = self.line.take() {
            line.finish_and_clear();
        }
    }
}
