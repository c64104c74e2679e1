//! A control that goes when it is pressed would take the keyboard's focus with it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use crate::platform::listen_first;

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
        let heir = HEIRS.iter().find_map(|it| document().query_selector(it).ok()?);
        heir.into_iter().for_each(|it| _ = it.unchecked_into::<HtmlElement>().focus());
    }
}
