//! One module for each screen's views.

mod broken_link;
mod daily;
mod generate;
mod learn;
mod library;
mod play;
mod replay;
mod set;
mod solve;

pub use broken_link::BrokenLink;
pub use daily::{CalendarScreen, DailyScreen};
pub use generate::GenerateScreen;
pub use learn::learn;
pub use library::LibraryScreen;
pub use play::PlayScreen;
pub use replay::ReplayScreen;
pub use set::SetScreen;
pub use solve::SolveScreen;
