//! The screens share one scrolling element. A list comes back where it was left.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use web_sys::Element;

/// A list may take this many frames to be long enough again, as it is read or fetched.
const PATIENCE: u32 = 120;

thread_local! {
    static PLACES: RefCell<Vec<(String, i32)>> = const { RefCell::new(Vec::new()) };
    static ARRIVALS: Cell<u32> = const { Cell::new(0) };
}

/// Notes how far the list that `name` stands for has been scrolled.
pub fn leave(main: &Element, name: String) {
    PLACES.with_borrow_mut(|places| {
        places.retain(|place| place.0 != name);
        places.push((name, main.scroll_top()));
    });
}

/// Scrolls to where the screen called `name` was left, or else to the top.
pub fn arrive(main: Element, name: &str) {
    let top =
        PLACES.with_borrow(|places| places.iter().find(|it| it.0 == name).map_or(0, |it| it.1));
    ARRIVALS.set(ARRIVALS.get() + 1);
    main.set_scroll_top(0);
    if top > 0 {
        reach(main, top, ARRIVALS.get(), PATIENCE);
    }
}

fn reach(main: Element, top: i32, arrival: u32, frames: u32) {
    request_animation_frame(move || {
        // Someone who has begun to scroll, or has left, is not to be moved.
        if ARRIVALS.get() != arrival || main.scroll_top() > 0 {
            return;
        }
        if frames == 0 || main.scroll_height() - main.client_height() >= top {
            main.set_scroll_top(top);
        } else {
            reach(main, top, arrival, frames - 1);
        }
    });
}
