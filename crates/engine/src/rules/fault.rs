use thiserror::Error;

use super::Rules;
use crate::grid::Cell;
use crate::words::Phrase;

/// A mistake in some rules, or a digit that breaks one: what is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{phrase}")]
#[non_exhaustive]
pub struct Fault {
    /// A clause that names it.
    pub phrase: Phrase,
    /// The cells to show, if it has a place.
    pub cells: Vec<Cell>,
}

impl Fault {
    /// The fault that `phrase` names, at `cells`.
    #[doc(hidden)]
    pub fn new(phrase: Phrase, cells: &[Cell]) -> Self {
        Self { phrase, cells: cells.to_vec() }
    }

    pub(super) fn on(self, grid: impl Into<Rules>) -> Self {
        Self { phrase: self.phrase.on(grid), ..self }
    }
}

impl From<Fault> for Phrase {
    fn from(fault: Fault) -> Self {
        fault.phrase
    }
}
