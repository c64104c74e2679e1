//! Everything kept in localStorage. docs/storage.md lists the keys and their formats.

pub mod backup;
#[cfg(test)]
mod fixtures;
mod games;
mod live;
mod remembered;
mod shelf;
#[cfg(test)]
mod tests;

pub use games::{Copies, GameKey, is_finished};
pub use live::LiveGame;
pub use remembered::setting_of;
pub use shelf::{Shelf, Store};
