//! How safe the games are: what the page does about it, and what it says.

mod browser;
mod report;
mod unsaved;

pub use browser::safeguard;
pub use report::SafetyReport;
pub use unsaved::{UnsavedMark, all_saved, follow_health, give_up_unsaved};
