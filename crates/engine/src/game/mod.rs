//! A game in progress: what the player has written, and every step back to the start.
//!
//! A [`Gesture`] becomes one edit, which lists cells before and after. Undo and redo move a cursor
//! along the log of edits.
//!
//! ```
//! use nonet_engine::game::{Game, Gesture};
//! use nonet_engine::grid::{Cell, Digit};
//!
//! let mut game = Game::new("1.....2..3.....4".parse()?);
//! let digit = Digit::new(2).expect("a digit");
//! game.apply(&[Cell::new(1)], Gesture::Place { digit, tidy: false });
//! assert_eq!(game.values().to_string(), "12....2..3.....4");
//! game.undo();
//! assert_eq!(&game.values(), game.puzzle());
//! # Ok::<(), nonet_engine::grid::LineError>(())
//! ```

mod annotation;
mod codec;
mod credits;
mod gesture;
mod marks;
mod parts;
mod ruled_out;
mod rules;
mod save;
mod sections;
#[cfg(test)]
mod tests;
mod tidied;

pub use codec::DecodeError;
pub use gesture::Gesture;
pub use marks::{COLOURS, Layer, Marks};
pub use save::Save;

// These follow the app's tools and storage. Saves and links that hold them always stay readable.
#[doc(hidden)]
pub use self::{
    annotation::{Annotation, Strength},
    credits::Credits,
    ruled_out::OpenMarks,
    rules::{decode_variant, encode_variant},
    save::Daily,
};

use crate::grid::{Candidate, Cell, Conflict, Position, Puzzle};

/// One cell's part in an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Change {
    cell: Cell,
    before: Marks,
    after: Marks,
}

/// One step of undo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Edit {
    /// In cell order, each cell at most once.
    changes: Vec<Change>,
    /// The annotations that it draws or rubs out, in order.
    toggled: Vec<Annotation>,
    /// The time on the game's clock when it was made, if that is known.
    at_ms: Option<u64>,
}

impl Edit {
    fn does_the_same_as(&self, other: &Self) -> bool {
        self.changes == other.changes && self.toggled == other.toggled
    }
}

/// A puzzle, the player's marks on it, and their history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    marks: Vec<Marks>,
    annotations: Vec<Annotation>,
    log: Vec<Edit>,
    /// How many edits of the log are in force; the rest can be redone.
    cursor: usize,
    /// The cursor when the player began to try a line of play. Undo may go back past it.
    what_if: Option<usize>,
}

impl Game {
    /// An untouched game of `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        let marks = vec![Marks::default(); puzzle.shape().cell_count()];
        Self { puzzle, marks, annotations: Vec::new(), log: Vec::new(), cursor: 0, what_if: None }
    }

    /// The givens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// What the player has put in each cell, in row order.
    pub fn marks(&self) -> &[Marks] {
        &self.marks
    }

    /// The digits that the player has placed.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        let cells = self.puzzle.shape().cells();
        cells.filter_map(|cell| Some(Candidate::new(cell, self.marks[cell.index()].value?)))
    }

    /// The givens together with the player's digits.
    pub fn values(&self) -> Puzzle {
        let mut values = self.puzzle.clone();
        self.entries().for_each(|entry| values.set(entry.cell, Some(entry.digit)));
        values
    }

    /// The position to reason from: entries count as placed, and struck-out candidates are gone,
    /// as are those in no combination of their cage.
    /// Notes play no part, since partial notes are not a claim that the rest is impossible.
    pub fn position(&self) -> Result<Position, Conflict> {
        let mut position = Position::with_entries(&self.puzzle, self.entries())?;
        for (cell, fitting) in self.puzzle.shape().cells().zip(position.values().fitting_digits()) {
            position.restrict(cell, fitting - self.marks[cell.index()].struck);
        }
        Ok(position)
    }

    /// Sets the marks of some cells as one edit, leaving out whatever the grid cannot hold.
    /// Returns whether anything changed.
    pub fn write(&mut self, cells: &[(Cell, Marks)]) -> bool {
        let changes = self.set_marks(cells);
        self.record(Edit { changes, ..Edit::default() })
    }

    /// Like [`write`](Self::write), and the same edit leaves `annotations` as all the mark-up.
    /// Of two in one place, the later stays.
    #[doc(hidden)]
    pub fn rewrite(&mut self, cells: &[(Cell, Marks)], annotations: &[Annotation]) -> bool {
        let (mut after, shape) = (Vec::new(), self.puzzle.shape());
        for annotation in annotations.iter().filter_map(|it| it.fitted(shape)) {
            annotation::put(&mut after, annotation);
        }
        let mut toggled = std::mem::replace(&mut self.annotations, after);
        annotation::toggle(&mut toggled, &self.annotations);
        let changes = self.set_marks(cells);
        self.record(Edit { changes, toggled, at_ms: None })
    }

    fn set_marks(&mut self, cells: &[(Cell, Marks)]) -> Vec<Change> {
        let mut edit: Vec<Change> = Vec::new();
        for &(cell, marks) in cells {
            let Some(current) = self.marks.get_mut(cell.index()) else { continue };
            let after = marks.fitted(&self.puzzle, cell);
            let before = std::mem::replace(current, after);
            match edit.binary_search_by_key(&cell, |change| change.cell) {
                Ok(place) => edit[place].after = after,
                Err(place) => edit.insert(place, Change { cell, before, after }),
            }
        }
        edit.retain(|change| change.before != change.after);
        edit
    }

    /// Logs an edit that has just been made, unless it changed nothing.
    fn record(&mut self, edit: Edit) -> bool {
        if edit == Edit::default() {
            return false;
        }
        self.log.truncate(self.cursor);
        self.what_if = self.what_if.map(|start| start.min(self.cursor));
        self.log.push(edit);
        self.cursor += 1;
        true
    }

    /// Records that the edit just made came when the game's clock showed `elapsed_ms`.
    #[doc(hidden)]
    pub fn time_last_move(&mut self, elapsed_ms: u64) {
        if let Some(edit) = self.log[..self.cursor].last_mut() {
            edit.at_ms = Some(elapsed_ms);
        }
    }

    /// The time on the game's clock at each edit in force, where it was recorded.
    #[doc(hidden)]
    pub fn move_times(&self) -> impl Iterator<Item = Option<u64>> + '_ {
        self.log[..self.cursor].iter().map(|edit| edit.at_ms)
    }

    /// Each digit that an edit in force has placed, after the number of edits before that one.
    #[doc(hidden)]
    pub fn placements(&self) -> impl Iterator<Item = (usize, Candidate)> + '_ {
        self.log[..self.cursor].iter().enumerate().flat_map(|(number, edit)| {
            let rewritten = edit.changes.iter().filter(|it| it.before.value != it.after.value);
            rewritten.filter_map(move |it| Some((number, Candidate::new(it.cell, it.after.value?))))
        })
    }

    /// The number of edits in force.
    pub fn moves(&self) -> usize {
        self.cursor
    }

    /// Whether there is an undone edit to redo.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.log.len()
    }

    /// Takes back the last edit, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(previous) = self.cursor.checked_sub(1) else { return false };
        for change in &self.log[previous].changes {
            self.marks[change.cell.index()] = change.before;
        }
        annotation::toggle(&mut self.annotations, &self.log[previous].toggled);
        self.cursor = previous;
        true
    }

    /// Makes the last undone edit again, if there is one.
    pub fn redo(&mut self) -> bool {
        let Some(edit) = self.log.get(self.cursor) else { return false };
        for change in &edit.changes {
            self.marks[change.cell.index()] = change.after;
        }
        annotation::toggle(&mut self.annotations, &edit.toggled);
        self.cursor += 1;
        true
    }

    /// Undoes edits until only `moves` are in force. They can all be redone.
    pub fn rewind(&mut self, moves: usize) {
        while self.cursor > moves {
            self.undo();
        }
    }

    /// Whether this game has everything that `other` has: its history, and then perhaps more.
    pub fn continues(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
            && self.cursor >= other.cursor
            && self.log.len() >= other.log.len()
            && self.log.iter().zip(&other.log).all(|(ours, theirs)| ours.does_the_same_as(theirs))
    }

    /// The number of edits in force when the player began a what-if, if one is under way.
    pub fn what_if(&self) -> Option<usize> {
        self.what_if
    }

    /// Marks this point, to try a line of play from it. A what-if under way keeps its own start.
    pub fn begin_what_if(&mut self) {
        self.what_if.get_or_insert(self.cursor);
    }

    /// Ends the what-if, keeping its edits or going back to its start.
    pub fn end_what_if(&mut self, keep: bool) {
        if let Some(start) = self.what_if.take().filter(|_| !keep) {
            self.rewind(start);
        }
    }

    /// The cells whose digit has changed since the what-if began; some may come twice.
    pub fn trial_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let tried = self.log[..self.cursor].iter().skip(self.what_if.unwrap_or(self.cursor));
        let tried = tried.flat_map(|edit| &edit.changes);
        tried.filter(|change| change.before.value != change.after.value).map(|change| change.cell)
    }

    /// Squeezes the history into one edit, to save space. The board stays as it is.
    pub fn forget_history(&mut self) {
        let board: Vec<_> = self.puzzle.shape().cells().zip(self.marks.iter().copied()).collect();
        let before = std::mem::replace(self, Self::new(self.puzzle.clone()));
        self.rewrite(&board, &before.annotations);
    }
}
