//! The keyboard and the on-screen keypad.

mod keyboard;
mod keypad;

pub use keyboard::listen_to_keys;
pub use keypad::Keypad;
