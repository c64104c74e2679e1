//! Stops what nobody meant: the tail of a double tap, and the repeats of a held key.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use nonet_core::input::{Tap, Taps};
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use crate::platform::{is_in, listen_first};

const CONTROLS: &str = "button, a, summary, label, [role=grid], dialog";

/// A view is patched in place, so one element can be several controls in turn. `data-subject`,
/// on it or around it, tells them apart.
#[derive(PartialEq)]
struct Control {
    element: Element,
    subject: Option<String>,
}

fn control_at((x, y): (f64, f64)) -> Option<Control> {
    let element = document().element_from_point(x as f32, y as f32)?.closest(CONTROLS).ok()??;
    let subject =
        element.closest("[data-subject]").ok()?.and_then(|it| it.get_attribute("data-subject"));
    Some(Control { element, subject })
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

/// For the whole page, while the current component lives.
pub fn ignore_stray_input() {
    thread_local! {
        static TAPS: RefCell<Taps<Option<Control>>> = RefCell::default();
        static IS_STRAY: Cell<bool> = const { Cell::new(false) };
    }
    listen_first("pointerdown", |event: PointerEvent| {
        let tap = Tap {
            point: (event.client_x().into(), event.client_y().into()),
            at_ms: event.time_stamp(),
            is_mouse: event.pointer_type() == "mouse",
        };
        IS_STRAY.set(event.is_primary() && TAPS.with_borrow_mut(|it| it.is_stray(tap, control_at)));
        if IS_STRAY.get() {
            swallow(&event);
        }
    });
    listen_first("click", |event: MouseEvent| {
        // The keyboard's clicks have a count of 0.
        if event.detail() > 0 && IS_STRAY.take() {
            swallow(&event);
        }
    });
    listen_first("keydown", |event: KeyboardEvent| {
        // Taps with a key between them are no double tap.
        TAPS.take();
        let presses =
            event.key() == "Escape" || event.key() == "Enter" && !is_in(&event, "textarea");
        if presses && event.repeat() {
            swallow(&event);
        }
    });
}
