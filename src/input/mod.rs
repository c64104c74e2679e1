//! The keyboard, the on-screen keypad, and input that was not meant.

mod keyboard;
mod keypad;
mod stray;

pub use keyboard::listen_to_keys;
pub use keypad::Keypad;
pub use stray::ignore_stray_input;
