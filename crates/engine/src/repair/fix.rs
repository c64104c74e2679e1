//! Edits to a puzzle's clues, as data and in words.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, Digit, Puzzle};
use crate::phrase;
use crate::sort::sorted;
use crate::words::{Catalogue, Phrase};

/// A fix with more edits than this is described by its counts.
const MOST_SPELT_OUT: usize = 4;

/// Something done to one clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Edit {
    /// Gives a clue another digit.
    Change {
        /// The clue as entered.
        clue: Candidate,
        /// Its new digit.
        to: Digit,
    },
    /// Moves a clue to a neighbouring cell.
    Move {
        /// The clue as entered.
        clue: Candidate,
        /// Its new cell.
        to: Cell,
    },
    /// Takes a clue out.
    Remove(Candidate),
    /// Puts a clue in.
    Add(Candidate),
}

impl Edit {
    /// The clue that it puts on the grid, if any.
    pub fn written(self) -> Option<Candidate> {
        match self {
            Self::Change { clue, to } => Some(Candidate::new(clue.cell, to)),
            Self::Move { clue, to } => Some(Candidate::new(to, clue.digit)),
            Self::Remove(_) => None,
            Self::Add(clue) => Some(clue),
        }
    }

    /// What it is done to, without the verb, which edits of one kind share.
    fn object(self) -> Phrase {
        match self {
            Self::Change { clue: Candidate { cell, digit }, to } => {
                phrase!("fix-changed", cell, digit, to)
            }
            Self::Move { clue: Candidate { cell, digit }, to } => {
                phrase!("fix-moved", cell, digit, to)
            }
            Self::Remove(Candidate { cell, digit }) => phrase!("fix-removed", cell, digit),
            Self::Add(Candidate { cell, digit }) => phrase!("fix-added", cell, digit),
        }
    }
}

/// Edits that leave a puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fix {
    /// What to do.
    pub edits: Vec<Edit>,
    /// The puzzle afterwards.
    pub puzzle: Puzzle,
    /// The edits in words: `Change r1c3 from 5 to 6`.
    pub text: String,
}

impl Fix {
    /// A fix with no text yet, since most that are found are never offered.
    pub(super) fn new(edits: Vec<Edit>, puzzle: Puzzle) -> Self {
        Self { edits: sorted(edits), puzzle, text: String::new() }
    }

    pub(super) fn with_text(self) -> Self {
        Self { text: self.phrase().to_string(), ..self }
    }

    /// The fix that turns `entered` into `fixed`, cell by cell.
    pub(super) fn between(entered: &Puzzle, fixed: Puzzle) -> Self {
        let edit = |cell| match (entered[cell], fixed[cell]) {
            (Some(from), Some(to)) if from != to => {
                Some(Edit::Change { clue: Candidate::new(cell, from), to })
            }
            (Some(digit), None) => Some(Edit::Remove(Candidate::new(cell, digit))),
            (None, Some(digit)) => Some(Edit::Add(Candidate::new(cell, digit))),
            _ => None,
        };
        Self::new(entered.shape().cells().filter_map(edit).collect(), fixed)
    }

    /// Its [`text`](Self::text), with `symbol` to write each digit.
    pub fn describe_with(&self, symbol: &dyn Fn(Digit) -> String) -> String {
        Catalogue::english().say(&self.phrase()).text(symbol)
    }

    /// Its [`text`](Self::text), to say in any language.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        let kinds = self.edits.chunk_by(|a, b| discriminant(a) == discriminant(b));
        let shift = |alike| shifted(alike, &self.puzzle);
        let apart = kinds.clone().filter(|alike| shift(alike).is_none()).flatten().count();
        let clause = if apart <= MOST_SPELT_OUT { spelt_out } else { counted };
        let clauses: Vec<_> =
            kinds.map(|alike| shift(alike).unwrap_or_else(|| clause(alike))).collect();
        phrase!("fix-edits", clauses).on(self.puzzle.rules())
    }

    /// Whether it leaves every entered clue as it is.
    pub fn only_adds(&self) -> bool {
        self.edits.iter().all(|edit| matches!(edit, Edit::Add(_)))
    }
}

/// Edits of one kind as one shift, if they move an unbroken run of clues one place the same way.
fn shifted(alike: &[Edit], fixed: &Puzzle) -> Option<Phrase> {
    let ends = |edit: &Edit| match *edit {
        Edit::Move { clue, to } => Some((clue.cell, to)),
        _ => None,
    };
    let moves: Vec<(Cell, Cell)> = alike.iter().map(ends).collect::<Option<_>>()?;
    let [(first, start), .., (last, end)] = moves[..] else { return None };
    let (shape, count) = (fixed.shape(), moves.len());
    let (stride, is_forward) = (first.index().abs_diff(start.index()), first < start);
    let run = (start.index()..=end.index()).step_by(stride.max(1)).map(Cell::new);
    let is_unbroken = run.filter(|&cell| fixed[cell].is_some()).eq(moves.iter().map(|it| it.1));
    let is_alike = |&(from, to): &(Cell, Cell)| {
        (from.index().abs_diff(to.index()), from < to) == (stride, is_forward)
    };
    if !is_unbroken || !moves.iter().all(is_alike) {
        return None;
    }
    let wraps = shape.row_of(first.min(start)) != shape.row_of(last.max(end));
    match stride {
        1 if wraps => Some(phrase!("fix-shift-rows", count, first, last, is_forward)),
        1 => Some(phrase!("fix-shift-row", count, first, last, is_forward)),
        _ => (stride == shape.size())
            .then(|| phrase!("fix-shift-column", count, first, last, is_forward)),
    }
}

/// Edits of one kind, each by name.
fn spelt_out(alike: &[Edit]) -> Phrase {
    let clues: Vec<_> = alike.iter().map(|edit| edit.object()).collect();
    match alike[0] {
        Edit::Change { .. } => phrase!("fix-change", clues),
        Edit::Move { .. } => phrase!("fix-move", clues),
        Edit::Remove(_) => phrase!("fix-remove", clues),
        Edit::Add(_) => phrase!("fix-add", clues),
    }
}

/// Edits of one kind, by their number.
fn counted(alike: &[Edit]) -> Phrase {
    let count = alike.len();
    match alike[0] {
        Edit::Change { .. } => phrase!("fix-change-count", count),
        Edit::Move { .. } => phrase!("fix-move-count", count),
        Edit::Remove(_) => phrase!("fix-remove-count", count),
        Edit::Add(_) => phrase!("fix-add-count", count),
    }
}
