//! One module for each screen's views.

mod broken_link;
mod generate;
mod learn;
mod library;
mod play;
mod solve;

pub use broken_link::BrokenLink;
pub use generate::GenerateScreen;
pub use learn::Learn;
pub use library::LibraryScreen;
pub use play::PlayScreen;
pub use solve::SolveScreen;
