//! What the keyboard means.

mod keyboard;
mod keys;

pub use keyboard::Keyboard;
pub use keys::{Key, Stroke, Tool};
