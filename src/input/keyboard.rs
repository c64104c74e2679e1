//! Hears the keys that are meant for the board.

use leptos::prelude::*;
use nonet_core::input::{Key, Keyboard, Stroke};
use nonet_engine::grid::Shape;
use web_sys::KeyboardEvent;

use crate::platform;
use crate::reactive::Derived;
use crate::settings::settings_now;
use crate::widgets::is_dialog_open;

/// Passes keys to `handle` while this component lives, except those for a dialog, a field or a
/// button. `handle` returns whether it used the key.
pub fn listen_to_keys(shape: Derived<Shape>, handle: Callback<Key, bool>) {
    let mut keyboard = Keyboard::default();
    platform::listen(&window(), "keydown", move |event: KeyboardEvent| {
        let (key, code) = (event.key(), event.code());
        if key == "Shift" || key == "Control" || event.alt_key() || is_for_a_control(&event, &key) {
            return;
        }
        let stroke = Stroke {
            key: &key,
            code: &code,
            shift: event.shift_key(),
            control: event.ctrl_key() || event.meta_key(),
            num_lock: event.get_modifier_state("NumLock"),
            repeats: event.repeat(),
            at_ms: event.time_stamp(),
        };
        let grid = (shape.get_untracked(), settings_now().symbols);
        if keyboard.press(stroke, grid, &|key| untrack(|| handle.run(key))) {
            event.prevent_default();
        }
    });
}

fn is_for_a_control(event: &KeyboardEvent, key: &str) -> bool {
    let controls =
        if key == " " { "input,textarea,select,button,summary,a" } else { "input,textarea,select" };
    is_dialog_open() || platform::is_in(event, controls)
}
