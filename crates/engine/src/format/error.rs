//! Why a puzzle could not be read: a [`Fault`] within the reader, and a [`ReadError`] outside it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{MAX_DEPTH, MAX_LINK_BYTES, MAX_UNPACKED_BYTES, text};
use crate::grid::Shape;
use crate::phrase;
use crate::words::{Phrase, Values};

/// Why a puzzle could not be read, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1, unless the fault is in the input as a whole.
    pub line: Option<u64>,
    /// The cause, such as "row 4 has 8 cells, 9 needed".
    pub cause: String,
    /// The cause in no language.
    #[serde(skip)]
    wording: Aside<Option<Box<Phrase>>>,
}

/// A field that is not serialised, and so takes no part in comparisons either.
#[derive(Clone, Debug, Default)]
pub struct Aside<T>(pub T);

impl<T> PartialEq for Aside<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Aside<T> {}

impl ReadError {
    /// What it displays, to say in any language. An error that has been deserialised knows its
    /// cause only in English.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match &self.wording.0 {
            Some(cause) => self.placed(&**cause),
            None => self.placed(&self.cause),
        }
    }

    fn placed(&self, cause: &dyn Values) -> Phrase {
        match self.line {
            Some(line) => phrase!("read-at-line", line, cause),
            None => phrase!("read-whole", cause),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.placed(&self.cause))
    }
}

impl std::error::Error for ReadError {}

/// The error of every part of the reader. It is put into words only if it is reported.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub cause: Phrase,
    /// How many lines or rows it is below the start of what was being read.
    pub below: usize,
}

impl<T: Into<Phrase>> From<T> for Fault {
    fn from(cause: T) -> Self {
        Self { cause: cause.into(), below: 0 }
    }
}

impl Fault {
    /// Its report, where what was being read starts on `line`.
    pub fn at(self, line: u64) -> ReadError {
        ReadError { line: Some(line + self.below as u64), ..self.whole() }
    }

    /// Its report, as a fault in the input as a whole.
    pub fn whole(self) -> ReadError {
        let cause = self.cause.to_string();
        ReadError { line: None, cause, wording: Aside(Some(Box::new(self.cause))) }
    }

    /// The same fault, so many lines or rows further down.
    #[must_use]
    pub fn lower(self, by: usize) -> Self {
        Self { below: self.below + by, ..self }
    }

    /// The cell at `index` holds neither a value nor a blank.
    pub fn bad_cell(shape: Shape, index: usize, content: &str) -> Self {
        let (size, symbol) = (shape.size(), text::excerpt(content));
        phrase!("fault-symbol", row = index / size + 1, column = index % size + 1, symbol, size)
            .into()
    }

    /// The puzzle has `rules` that Nonet lacks, or cannot read in that format.
    pub fn variant(rules: &dyn Values) -> Self {
        phrase!("read-variant", rules).into()
    }

    pub fn not_a_puzzle(text: &str) -> Self {
        phrase!("read-not-a-puzzle", text = text::excerpt(text)).into()
    }

    pub fn damaged() -> Self {
        phrase!("read-link-damaged").into()
    }

    /// A file of `program`'s that is not as that program writes it.
    pub fn damaged_file(program: &str) -> Self {
        phrase!("read-file-damaged", program).into()
    }

    pub fn too_long() -> Self {
        phrase!("read-link-too-long", kilobytes = MAX_LINK_BYTES / 1_000).into()
    }

    pub fn unpacks_too_far() -> Self {
        phrase!("read-link-unpacks-too-far", megabytes = MAX_UNPACKED_BYTES / 1_000_000).into()
    }

    pub fn too_deep() -> Self {
        phrase!("read-too-deep", levels = MAX_DEPTH).into()
    }
}
