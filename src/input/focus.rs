//! A control that goes when it is pressed would take the keyboard's focus with it.

use std::cell::Cell;

use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use crate::platform::{after, focus, listen_first};

/// Where the focus goes instead: the first of these that there is.
const HEIRS: [&str; 3] =
    [":is(.board-cover, .hint, .onward) .primary", ".cell[tabindex='0']", "main"];

/// What is only hidden keeps the focus for a frame or two.
const HIDDEN_FOCUS_MS: u64 = 100;

thread_local! {
    /// Whether the last gesture was the keyboard's, on something that had the focus.
    static IS_KEYED: Cell<bool> = const { Cell::new(false) };
}

/// For the whole page, while the current component lives.
pub fn keep_focus() {
    listen_first("click", |event: MouseEvent| {
        // The clicks of the keyboard, and of screen readers, have a count of 0.
        IS_KEYED.set(event.detail() == 0);
        pass_focus_on();
    });
    listen_first("keydown", |event: KeyboardEvent| {
        // Tab must be able to leave the page.
        IS_KEYED.set(event.key() != "Tab" && !is_lost());
        pass_focus_on();
    });
}

/// Gives the keyboard's focus to an heir, if it is about to be lost.
pub fn pass_focus_on() {
    let pass_on = || _ = IS_KEYED.get() && is_lost() && HEIRS.into_iter().any(focus);
    request_animation_frame(move || {
        pass_on();
        after(HIDDEN_FOCUS_MS, pass_on);
    });
}

fn is_lost() -> bool {
    document().active_element() == document().body().map(Into::into)
}
