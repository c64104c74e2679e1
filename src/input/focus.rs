//! A control that goes when it is pressed would take the keyboard's focus with it.

use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::platform::{focus, listen_first};

/// Where the focus goes instead: the first of these that there is.
const HEIRS: [&str; 4] = [".hint .primary", ".onward .primary", ".cell[tabindex='0']", "main"];

/// For the whole page, while the current component lives.
pub fn keep_focus() {
    listen_first("click", |event: MouseEvent| {
        // The clicks of the keyboard, and of screen readers, have a count of 0.
        if event.detail() == 0 {
            request_animation_frame(pass_on);
        }
    });
}

/// Does nothing while anything has the focus.
fn pass_on() {
    if document().active_element() == document().body().map(Into::into) {
        HEIRS.into_iter().any(focus);
    }
}
