//! The address bar, and Back.
//!
//! So that Back closes a dialog first, opening one adds a spare entry to the history, with the same
//! address. Taking the spare away again would race with whatever the dialog opens, so it stays, and
//! Back passes over it when there is nothing to close.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use nonet_core::route::Route;
use nonet_engine::words::Phrase;
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::platform;

thread_local! {
    /// The hash of the screen on show. The address bar runs ahead of it during a navigation.
    static SHOWN: RefCell<String> = RefCell::new(hash());
    /// The state of the current history entry. A spare has minus that of the entry before it.
    static STAMP: Cell<f64> = Cell::new(stamp());
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

fn stamp() -> f64 {
    window().history().and_then(|it| it.state()).ok().and_then(|it| it.as_f64()).unwrap_or(0.0)
}

fn rewrite_entry(stamp: f64, hash: Option<&str>) {
    _ = window().history().and_then(|it| it.replace_state_with_url(&stamp.into(), "", hash));
}

/// The route that it shows, or what is wrong with it.
pub fn current() -> Result<Route, Phrase> {
    Route::parse(&hash())
}

/// The whole link, to give to someone else.
pub fn url(route: &Route) -> String {
    route.url(&window().location().href().unwrap_or_default())
}

/// Calls `on_arrival` whenever another screen is due. Back first calls `close_top_dialog`, which
/// says how many were open.
pub fn follow(on_arrival: impl Fn() + 'static, close_top_dialog: fn() -> u32) {
    SHOWN.set(hash());
    STAMP.set(stamp());
    platform::listen(&window(), "hashchange", move |_: Event| {
        if SHOWN.replace(hash()) != hash() {
            on_arrival();
        }
    });
    platform::listen(&window(), "popstate", move |_: Event| {
        let (left, reached) = (STAMP.replace(stamp()), stamp());
        if left < 0.0 && reached == -left {
            // The screen may have changed its address since the spare was added.
            SHOWN.with_borrow(|shown| rewrite_entry(reached, Some(shown)));
            _ = window().history().and_then(|history| match close_top_dialog() {
                0 => history.back(),
                1 => Ok(()),
                // A browser's Back button skips entries that are added with no gesture.
                _ => history.forward(),
            });
        }
    });
}

/// Makes sure that the next Back stays on this screen.
pub fn hold_back() {
    if stamp() >= 0.0 {
        let fresh = js_sys::Date::now();
        rewrite_entry(fresh, None);
        _ = window().history().and_then(|it| it.push_state(&JsValue::from(-fresh), ""));
        STAMP.set(stamp());
    }
}

/// Opens the screen afresh, even if the address bar already shows it.
pub fn go(route: &Route) {
    if route.hash() == hash() {
        SHOWN.take();
        _ = Event::new("hashchange").map(|event| window().dispatch_event(&event));
    } else {
        _ = window().location().set_hash(&route.hash());
    }
}

/// Opens a screen in the place of this one's entry in the history.
pub fn redirect(route: &Route) {
    _ = window().location().replace(&route.hash());
}

/// Changes the address bar alone, unless the screen that asks is about to go.
pub fn replace(route: &Route) {
    let (old, new) = (hash(), route.url(""));
    // Browsers limit how often a page may do this.
    if old != new && SHOWN.with_borrow(|shown| *shown == old) {
        rewrite_entry(stamp(), Some(&new));
        SHOWN.set(hash());
    }
}
