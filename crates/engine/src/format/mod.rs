//! Reads and writes the files and links that people bring.
//!
//! [`read`] takes a whole file or paste, [`Reader`] takes a stream, and [`Format`] writes.
//!
//! ```
//! use nonet_engine::format::{self, Format};
//!
//! let entry = format::read(b"Monday\n1 . | . .\n. . | 2 .\n. 3 | . .\n. . | . 4", None).remove(0)?;
//! assert_eq!(entry.title, "Monday");
//! assert_eq!(Format::Line.write(&entry), "1.....2..3.....4\n");
//! # Ok::<(), format::ReadError>(())
//! ```

mod cells;
mod entry;
mod error;
mod exact;
mod game;
mod link;
mod loose;
mod source;
mod stream;
mod syntax;
mod text;
mod write;

pub use entry::{Entry, Marks};
pub use error::ReadError;
pub use exact::read_link;
pub use link::write_link;
pub use stream::{Reader, read};
pub use write::{Format, write_line};

// For the app's router, and its Share and Export dialogs.
#[doc(hidden)]
pub use self::{
    exact::{Site, write_site_link},
    link::{Address, Link},
    write::{write_lines, write_svg},
};

/// The most bytes that are held at once: a file in the app, a JSON or XML document, or one line.
pub const MAX_FILE_BYTES: usize = 20_000_000;
/// The most bytes in a link.
pub const MAX_LINK_BYTES: usize = 64_000;
/// The most bytes that a link may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 1_000_000;
/// The deepest nesting of JSON or XML.
pub const MAX_DEPTH: usize = 32;
/// The most bytes of a line or a document that are read in one go.
const MAX_PIECE_BYTES: usize = 500_000;
/// The most bytes that are looked at in vain before reading stops.
const MAX_IDLE_BYTES: usize = 4_000_000;
