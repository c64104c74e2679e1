//! Keeps the address on the puzzle as it is typed, so that Back returns to it.
//!
//! Browsers ignore a page that changes its address more than 100 times in 10 seconds, and an
//! address left behind would bring an older puzzle back on a reload. So in a flood of keys it
//! names no puzzle, which means the stored one, until the typing pauses.

use super::{Context, Msg, is_blank};
use crate::route::{Credited, Route};
use crate::screen::Effect;

const CHANGES: u32 = 60;
const WITHIN_MS: f64 = 10_000.0;
const PAUSE_MS: u64 = 1000;

#[derive(Default)]
pub struct Address {
    since_ms: f64,
    changes: u32,
    edits: u32,
}

impl Address {
    pub fn follow(&mut self, entered: Credited, cx: &mut Context) {
        if cx.now.steady_ms - self.since_ms > WITHIN_MS {
            (self.since_ms, self.changes) = (cx.now.steady_ms, 0);
        }
        (self.changes, self.edits) = (self.changes + 1, self.edits + 1);
        if self.changes <= CHANGES {
            return self.settle(self.edits, entered, cx);
        }
        cx.emit(Effect::Address(Route::Solve(None)));
        cx.emit(Effect::After(PAUSE_MS, Msg::Paused(self.edits)));
    }

    /// Names what is `entered`, unless there have been more `edits` since.
    pub fn settle(&self, edits: u32, entered: Credited, cx: &mut Context) {
        if edits == self.edits {
            let named = Some(entered).filter(|it| !is_blank(&it.puzzle));
            cx.emit(Effect::Address(Route::Solve(named)));
        }
    }
}
