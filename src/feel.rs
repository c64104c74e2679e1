//! Sound, vibration, and keeping the screen awake.

use nonet_core::play::Moment;
use wasm_bindgen::prelude::*;

use crate::platform::navigator_has;
use crate::settings::settings_now;

#[wasm_bindgen]
extern "C" {
    /// Plays notes one after another, each given in semitones above middle C.
    #[wasm_bindgen(js_namespace = nonet, js_name = playNotes)]
    fn play_notes(notes: &[u8]);

    #[wasm_bindgen(js_namespace = nonet, js_name = stayAwake)]
    pub fn stay_awake(is_wanted: bool);
}

/// Marks `moment` in the ways that the player has asked for.
pub fn mark(moment: Moment) {
    let (notes, vibration_ms): (&[u8], u32) = match moment {
        Moment::Digit => (&[12], 8),
        Moment::Fault => (&[1, 0], 70),
        Moment::House => (&[12, 19], 25),
        Moment::Finish => (&[12, 16, 19, 24], 140),
    };
    if settings_now().sound {
        play_notes(notes);
    }
    if settings_now().haptics && can_vibrate() {
        leptos::prelude::window().navigator().vibrate_with_duration(vibration_ms);
    }
}

pub fn can_vibrate() -> bool {
    navigator_has("vibrate")
}
