use std::fmt;

use serde::{Deserialize, Serialize};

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
    #[serde(skip)]
    wording: Wording,
}

/// The cause in no language. It is not serialised, so it takes no part in comparisons either.
#[derive(Clone, Debug, Default, Eq)]
struct Wording(Option<Box<Phrase>>);

impl PartialEq for Wording {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl ReadError {
    pub(super) fn at(line: u64, cause: Phrase) -> Self {
        Self { line: Some(line), ..Self::whole(cause) }
    }

    pub(super) fn whole(cause: Phrase) -> Self {
        Self { line: None, cause: cause.to_string(), wording: Wording(Some(Box::new(cause))) }
    }

    /// What it displays, to say in any language. An error that has been deserialised knows its
    /// cause only in English.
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
