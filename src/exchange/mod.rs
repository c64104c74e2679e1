//! Puzzles in and out: paste, drop or choose a file, export and print.

mod batch;
mod export;
mod import;
mod list;
mod picture;
mod print;
mod sheets;
mod source;

pub use batch::Booklet;
pub use export::ExportButton;
pub use import::{Importer, OpenButton};
pub use print::PrintButton;
