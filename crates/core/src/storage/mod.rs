//! Everything kept in localStorage. docs/storage.md lists the keys and their formats.

pub mod backup;
mod days;
mod deleted;
#[cfg(test)]
mod fixtures;
mod games;
mod live;
mod remembered;
pub(crate) mod restore;
mod shelf;
mod spelling;
mod tallies;
#[cfg(test)]
mod tests;

pub(crate) use days::{SolvedDay, Timing};
pub use deleted::Deleted;
pub(crate) use deleted::{DAYS_KEPT, days_left};
pub(crate) use games::{Copies, is_own};
pub use games::{GameKey, is_finished};
pub(crate) use live::LiveGame;
pub use remembered::setting_of;
pub use shelf::{Shelf, Store};
pub(crate) use spelling::{read_spelt, spell};
