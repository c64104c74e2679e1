//! Input that has all arrived but is too large to read at once, so that its results can be taken
//! one by one.

use super::document::{Document, Kind};
use super::{MAX_PIECE_BYTES, json, opensudoku};

pub(super) enum Pending {
    Json { search: json::Search, may_be_code: bool },
    Xml(Box<opensudoku::Games>),
    Line(LongLine),
}

impl From<Document> for Pending {
    fn from(document: Document) -> Self {
        let may_be_code = document.may_be_code();
        match document.kind {
            Kind::Json => Self::Json { search: json::Search::new(document.text), may_be_code },
            Kind::Xml => Self::Xml(Box::new(opensudoku::Games::new(document.text))),
        }
    }
}

/// A line that is no document, and may be a list of puzzles with no line ends.
pub(super) struct LongLine {
    text: String,
    start: usize,
}

impl LongLine {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), start: 0 }
    }

    /// The next piece, which ends between two fields if it can.
    pub fn piece(&mut self) -> Option<&str> {
        let rest = Some(&self.text[self.start..]).filter(|rest| !rest.is_empty())?;
        let mut end = rest.floor_char_boundary(MAX_PIECE_BYTES);
        if end < rest.len() {
            end = rest[..end].rfind([' ', '\t', ',', ';', '|']).map_or(end, |at| at + 1);
        }
        self.start += end;
        Some(&rest[..end])
    }
}
