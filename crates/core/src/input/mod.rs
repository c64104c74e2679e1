//! What keys and taps mean.

mod keyboard;
mod keys;
mod taps;

pub use keyboard::Keyboard;
pub use keys::{Key, Stroke, Tool};
pub use taps::{Tap, Taps};
