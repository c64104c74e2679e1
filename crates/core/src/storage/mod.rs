//! Everything kept in localStorage. docs/storage.md lists the keys and their formats.

pub mod backup;
mod days;
mod deleted;
#[cfg(test)]
mod fixtures;
mod games;
mod live;
mod remembered;
pub mod restore;
mod shelf;
mod spelling;
mod tallies;
#[cfg(test)]
mod tests;

pub use days::{SolvedDay, Timing};
pub(crate) use deleted::days_left;
pub use deleted::{DAYS_KEPT, Deleted};
pub use games::{Copies, GameKey, is_finished, is_own};
pub use live::LiveGame;
pub use remembered::setting_of;
pub use shelf::{Shelf, Store};
pub(crate) use spelling::{read_spelt, spell};
