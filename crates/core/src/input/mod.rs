//! What keys and taps mean.

mod keyboard;
mod keys;
mod taps;
mod tool;

pub use keyboard::Keyboard;
pub use keys::{Key, Stroke};
pub use taps::{Tap, Taps};
pub use tool::Tool;
