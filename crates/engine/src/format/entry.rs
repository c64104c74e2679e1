use serde::{Deserialize, Serialize};

use super::error::{Aside, Fault};
use crate::grid::{Candidate, Cell, Conflict, Digit, DigitSet, Position, Puzzle, Shape};
use crate::phrase;
use crate::rules::{Rule, Rules};
use crate::words::Phrase;

/// A puzzle, or the fault in it.
pub type Read = Result<Entry, Fault>;

/// What came of looking at the next part of a collection.
pub enum Progress {
    Found { lines_above: u64, read: Read },
    Passed { bytes: usize },
}

/// One puzzle as it was read: its givens, and whatever else its format records.
///
/// ```
/// use nonet_engine::format::Entry;
/// use nonet_engine::grid::{Cell, Puzzle};
///
/// let entry = Entry::from("12..............".parse::<Puzzle>()?);
/// let position = entry.position().expect("no clash");
/// assert_eq!(position.candidates(Cell::new(2)).to_string(), "3 4");
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The givens.
    pub puzzle: Puzzle,
    /// The digits that a player has put in its blanks, in row order.
    pub entries: Vec<Candidate>,
    /// The small digits in the cells that are still open.
    pub marks: Marks,
    /// Its name or comment, on one line; often empty.
    pub title: String,
    /// Its setter, if its format names one.
    #[serde(default)]
    pub author: String,
    #[serde(skip)]
    pub(super) alphabet: Aside<Alphabet>,
    /// What the reader had to decide, or to leave out.
    #[serde(skip)]
    pub(super) remark: Aside<Option<Box<Phrase>>>,
}

/// The symbols that a grid was written in, by the base-36 value of the first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Alphabet {
    FromZero = 0,
    #[default]
    FromOne = 1,
    Letters = 10,
}

/// Small digits, as a set for each cell in row order, and what they mean.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Marks {
    /// The format records none.
    #[default]
    None,
    /// A player's notes, which may be partial and rule nothing out.
    Notes(Vec<DigitSet>),
    /// Every candidate that is left: a digit that is not listed has been ruled out.
    Candidates(Vec<DigitSet>),
    /// Candidates from a format that does not say which cells were given, so that each cell with
    /// one candidate was taken for a given.
    Bare(Vec<DigitSet>),
}

impl Marks {
    /// The digits of each cell in row order, or no sets at all.
    pub fn sets(&self) -> &[DigitSet] {
        match self {
            Self::None => &[],
            Self::Notes(sets) | Self::Candidates(sets) | Self::Bare(sets) => sets,
        }
    }
}

impl Entry {
    /// The position as it stands, with the entries placed and removed candidates gone, or the
    /// first clash. A player's [notes](Marks::Notes) remove nothing.
    pub fn position(&self) -> Result<Position, Conflict> {
        let mut position = Position::with_entries(&self.puzzle, self.entries.iter().copied())?;
        if let Marks::Bare(sets) = &self.marks {
            position = self.with_singles_open(sets)?;
        }
        if let Marks::Candidates(sets) | Marks::Bare(sets) = &self.marks {
            for (cell, &digits) in position.shape().cells().zip(sets) {
                position.restrict(cell, self.puzzle[cell].map_or(digits, DigitSet::only));
            }
        }
        Ok(position)
    }

    /// The givens and the entries together.
    pub fn values(&self) -> Puzzle {
        let mut values = self.puzzle.clone();
        for entry in self.entries.iter().filter(|entry| self.puzzle[entry.cell].is_none()) {
            values.set(entry.cell, Some(entry.digit));
        }
        values
    }

    /// The symbol that `digit` had in the input, which may have counted from 0 or from A.
    pub fn symbol(&self, digit: Digit) -> char {
        let place = self.alphabet.0 as u32 + digit.index() as u32;
        char::from_digit(place, 36).map_or(digit.symbol(), |symbol| symbol.to_ascii_uppercase())
    }

    /// What the reader had to decide or to leave out, which whoever brought it should know.
    pub fn remark(&self) -> Option<&Phrase> {
        self.remark.0.as_deref()
    }

    /// That its [symbols](Self::symbol) are not Nonet's, if they are not.
    #[inline]
    #[doc(hidden)]
    pub fn remark_on_symbols(&self) -> Option<Phrase> {
        (self.alphabet.0 != Alphabet::FromOne).then(|| {
            let highest = Digit::from_index(self.puzzle.shape().size() - 1);
            let [first, last] = [Digit::from_index(0), highest].map(|digit| self.symbol(digit));
            phrase!("read-other-symbols", first, last, highest = highest.symbol())
        })
    }

    #[must_use]
    pub(super) fn remarked(self, remark: Phrase) -> Self {
        Self { remark: Aside(Some(Box::new(remark))), ..self }
    }

    /// The same digits in the boxes of `shape`, if there is one.
    pub(super) fn reshaped(self, shape: Option<Shape>) -> Read {
        let Some(shape) = shape else { return Ok(self) };
        let (found, needed) = (self.puzzle.shape().size(), shape.size());
        let other_size = || phrase!("read-other-size", found, boxes = shape, needed);
        Ok(Self { puzzle: self.puzzle.with_shape(shape).ok_or_else(other_size)?, ..self })
    }

    /// The same digits under these rules, or the fault in them.
    pub(super) fn under(self, list: Vec<Rule>) -> Read {
        let rules = Rules::new(self.puzzle.shape(), list)?;
        Ok(Self { puzzle: self.puzzle.with_rules(rules).ok_or_else(Fault::damaged)?, ..self })
    }

    /// Puts `digit` in `cell`, as a given or as the player's.
    pub(super) fn place(&mut self, cell: Cell, digit: Option<Digit>, is_given: bool) {
        if is_given {
            self.puzzle.set(cell, digit);
        } else {
            self.entries.extend(digit.map(|digit| Candidate::new(cell, digit)));
        }
    }

    /// For each cell, its marks or, where it has none, the digits that no peer holds.
    pub(super) fn candidates(&self) -> Vec<DigitSet> {
        let mut candidates = self.values().legal_digits();
        let partial = matches!(self.marks, Marks::Notes(_));
        for (digits, &marked) in candidates.iter_mut().zip(self.marks.sets()) {
            if !(partial && marked.is_empty()) {
                *digits = marked;
            }
        }
        candidates
    }

    /// Takes the digits that `state` has in the puzzle's blanks as the player's.
    pub(super) fn enter(&mut self, state: &Puzzle) {
        if state.shape().size() == self.puzzle.shape().size() {
            self.entries = state.clues().filter(|clue| self.puzzle[clue.cell].is_none()).collect();
        }
    }

    /// Keeps the givens in these `cells`, and takes the rest for the player's. If they fill the grid,
    /// they are the solution, and are left out. With no such cells, all were typed in as a puzzle.
    pub(super) fn keep_givens(&mut self, cells: impl Iterator<Item = Cell>) {
        let values = self.values();
        let givens: Vec<Cell> = cells.filter(|&cell| self.puzzle[cell].is_some()).collect();
        for clue in values.clues().filter(|it| !givens.is_empty() && !givens.contains(&it.cell)) {
            self.puzzle.set(clue.cell, None);
        }
        if !is_full(&values) {
            self.enter(&values);
        }
    }

    /// Keeps `sets` as the player's notes, if there are any.
    pub(super) fn note(&mut self, sets: Vec<DigitSet>) {
        let sets = self.in_open_cells(sets);
        if sets.iter().any(|set| !set.is_empty()) {
            self.marks = Marks::Notes(sets);
        }
    }

    /// `sets` with one for each cell, and with only the grid's digits, in its open cells.
    pub(super) fn in_open_cells(&self, mut sets: Vec<DigitSet>) -> Vec<DigitSet> {
        let values = self.values();
        sets.resize(values.values().len(), DigitSet::EMPTY);
        for (set, value) in sets.iter_mut().zip(values.values()) {
            *set &= if value.is_none() { values.shape().digits() } else { DigitSet::EMPTY };
        }
        sets
    }

    /// A lone candidate that a peer still lists has not been placed yet.
    fn with_singles_open(&self, sets: &[DigitSet]) -> Result<Position, Conflict> {
        let geometry = self.puzzle.rules().geometry();
        let mut placed = self.puzzle.clone();
        for Candidate { cell, digit } in self.puzzle.clues() {
            let lists = |peer: &Cell| sets.get(peer.index()).is_some_and(|set| set.contains(digit));
            if geometry.peers(cell).iter().any(lists) {
                placed.set(cell, None);
            }
        }
        Position::with_entries(&placed, self.entries.iter().copied())
    }
}

impl From<Puzzle> for Entry {
    #[inline]
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            entries: Vec::new(),
            marks: Marks::None,
            title: String::new(),
            author: String::new(),
            alphabet: Aside::default(),
            remark: Aside::default(),
        }
    }
}

/// Whether `later` has every digit of `earlier`, in the same cell.
pub(super) fn extends(later: &Puzzle, earlier: &Puzzle) -> bool {
    later.shape().size() == earlier.shape().size()
        && earlier.clues().all(|clue| later[clue.cell] == Some(clue.digit))
}

/// Whether `puzzle` has no blank.
pub(super) fn is_full(puzzle: &Puzzle) -> bool {
    puzzle.values().iter().all(Option::is_some)
}
