//! The keyboard, the on-screen keypad, and input that was not meant.

mod focus;
mod keyboard;
mod keypad;
mod stray;

pub use focus::{keep_focus, pass_focus_on};
pub use keyboard::{listen_to_keys, with_stroke};
pub use keypad::Keypad;
pub use stray::ignore_stray_input;
