//! A field that takes one puzzle, in any form that Import reads.

use nonet_engine::grid::{Puzzle, Shape};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::{Context, Msg};
use crate::jobs::format::{Found, Import};
use crate::task::{News, Task};

/// What the field's text has been read as.
pub struct Pasted {
    puzzle: Result<Option<Puzzle>, Phrase>,
    reading: Task<Import>,
}

impl Default for Pasted {
    fn default() -> Self {
        Self { puzzle: Ok(None), reading: Task::default() }
    }
}

impl Pasted {
    /// None if the field is empty.
    pub fn puzzle(&self) -> Result<Option<Puzzle>, Phrase> {
        self.puzzle.clone()
    }

    pub(crate) fn is_being_read(&self) -> bool {
        self.reading.is_running()
    }

    /// A bare line has no boxes of its own, so it gets the `chosen` ones if they suit its size.
    pub fn read(
        &mut self,
        text: &str,
        chosen: Shape,
        wrap: fn(News<Import>) -> Msg,
        cx: &mut Context,
    ) {
        self.reading.cancel(cx);
        self.puzzle = match Puzzle::from_line(text.trim(), Some(chosen)) {
            Ok(puzzle) => Ok(Some(puzzle)),
            Err(_) if text.trim().is_empty() => Ok(None),
            Err(_) => {
                self.reading.start(&Import::of(text), wrap, cx);
                Err(phrase!("generate-unread"))
            }
        };
    }

    pub(crate) fn hear(&mut self, news: News<Import>) {
        self.reading.hear(news).into_iter().for_each(|found| self.puzzle = only(&found).map(Some));
    }
}

fn only(found: &Found) -> Result<Puzzle, Phrase> {
    let first = found.get(0).and_then(|listed| listed.game());
    match (found.count(), first, found.first_cause()) {
        (.., Some(cause)) => Err(phrase!("generate-unreadable", cause)),
        (1, Some(link), _) => Ok(link.puzzle),
        (count, ..) => Err(phrase!("generate-not-one", count)),
    }
}
