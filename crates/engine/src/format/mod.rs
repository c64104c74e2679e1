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

mod alphabet;
mod csv;
mod decode;
mod document;
mod entry;
mod error;
mod game;
mod grid;
mod hodoku;
mod json;
mod line;
mod link;
mod marks;
mod opensudoku;
mod parser;
mod patience;
mod pending;
mod reader;
mod results;
mod sdk;
mod source;
mod sukaku;
mod text;
mod write;

pub use entry::{Entry, Marks};
pub use error::ReadError;
pub use link::{Site, read_link, read_link_line, write_site_link};
pub use reader::Reader;
pub use write::{Format, write_line, write_lines, write_link, write_svg};

use crate::grid::Shape;
use crate::phrase;
use crate::words::{Phrase, Values};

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

/// Every puzzle in `input`, in order, with an error in the place of each one that is broken. Input
/// with no puzzle gives one error. A `shape` overrides the size and boxes that the input implies.
pub fn read(input: &[u8], shape: Option<Shape>) -> Vec<Result<Entry, ReadError>> {
    let mut reader = Reader::new(shape);
    reader.feed(input);
    reader.finish();
    std::iter::from_fn(|| reader.next_entry()).collect()
}

/// The refusal of a puzzle that has `rules` which Nonet lacks, or cannot read in that format.
fn variant(rules: &dyn Values) -> Phrase {
    phrase!("read-variant", rules)
}

/// The default shape of a grid of `size`, or why there is none.
fn shape_of_size(size: usize) -> Result<Shape, Phrase> {
    Shape::for_size(size).map_err(|error| error.phrase())
}

/// The size of the grid that has this many cells.
fn size_with_cells(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|size| size * size == cells && Shape::SIZES.contains(size))
}
