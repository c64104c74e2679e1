//! Puzzles that take a line for each row.
//!
//! A row means little alone: `12` may be one cell or two, and `---` blanks or a border. So rows
//! are gathered into a [`Block`] and read together, as a [sheet] of fields, as a drawing whose
//! blanks are [spaces](spaced), or as [written] cells.

mod row;
mod sheet;
mod spaced;
mod table;
mod written;

pub(super) use row::Row;
pub(super) use table::{are_small_puzzles, not_square, ragged};

use self::row::Kind;
use super::Entry;
use super::patience::Patience;
use crate::grid::Shape;
use crate::words::Phrase;

/// The most rows that are looked at together: the largest grid, ruled under every row, and more.
const WINDOW: usize = 64;

/// What some rows turned out to be.
pub(super) enum Piece {
    /// Not a row after all: a date, say, or a page number.
    Text(u64, String),
    /// A 4x4 puzzle on one line.
    Line(u64, Result<Entry, Phrase>),
    Grid {
        line: u64,
        /// Drawn as Simple Sudoku draws the stacked states of one game.
        star_framed: bool,
        read: Result<Entry, Phrase>,
    },
}

/// The rows at the front of a block, and what the reading of them needs to know.
#[derive(Clone, Copy)]
struct View<'a> {
    rows: &'a [Row],
    /// The blank lines after the last row.
    gap: usize,
    size: Option<usize>,
}

/// The outcome of reading from the front of a [`View`].
struct Cut {
    /// How many rows are dealt with; at least one.
    used: usize,
    pieces: Vec<Piece>,
}

/// Consecutive lines that look like rows, with the blank lines and borders between them.
#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    gap: usize,
}

impl Block {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn push(&mut self, mut row: Row) {
        row.gap = std::mem::take(&mut self.gap);
        self.rows.push(row);
    }

    /// Notes a blank line.
    pub fn gap(&mut self) {
        self.gap = self.gap.saturating_add(1);
    }

    /// Forgets blank lines that something other than a row came after.
    pub fn reset(&mut self) {
        self.gap = 0;
    }

    /// Reads every row, now that no more will join them.
    pub fn take_all(&mut self, shape: Option<Shape>, patience: &mut Patience) -> Vec<Piece> {
        self.take(0, shape, patience)
    }

    /// After a blank line, reads the rows unless they may be only the first bands of a grid.
    pub fn take_complete(&mut self, shape: Option<Shape>, patience: &mut Patience) -> Vec<Piece> {
        if self.gap != 1 || self.is_empty() {
            return Vec::new();
        }
        let view = self.view(shape, patience);
        let is_complete = match sheet::separator(view.rows) {
            Some(separator) => sheet::is_complete(view, separator),
            None => spaced::read(view).is_some() || written::is_complete(view),
        };
        if is_complete { self.take(0, shape, patience) } else { Vec::new() }
    }

    /// Reads from the front of a block that goes on and on.
    pub fn take_overflow(&mut self, shape: Option<Shape>, patience: &mut Patience) -> Vec<Piece> {
        self.take(WINDOW - 1, shape, patience)
    }

    fn view(&self, shape: Option<Shape>, patience: &mut Patience) -> View<'_> {
        self.rows.iter().for_each(|row| patience.spend(row.text.len()));
        View { rows: &self.rows, gap: self.gap, size: shape.map(Shape::size) }
    }

    fn take(&mut self, keep: usize, shape: Option<Shape>, patience: &mut Patience) -> Vec<Piece> {
        let mut pieces = Vec::new();
        while self.rows.len() > keep && !patience.is_spent() {
            let view = self.view(shape, patience);
            let cut = match sheet::separator(view.rows) {
                _ if starts_with_title(view.rows) => view.text(0),
                Some(separator) => sheet::read(view, separator),
                None => spaced::read(view).unwrap_or_else(|| written::read(view)),
            };
            self.rows.drain(..cut.used.max(1));
            pieces.extend(cut.pieces);
        }
        pieces
    }
}

/// Whether the first row is a figure, such as "No. 12", that is set apart from the rows below it.
fn starts_with_title(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let has_bars = |row: &Row| row.text.contains('|');
    let width = |row: &Row| row::symbols(&row.text).count();
    let mut body = rest.iter().filter(|row| row.kind == Kind::Cells);
    let is_apart = rest.first().is_some_and(|second| second.gap > 0)
        && rest.get(1).is_none_or(|third| third.gap == 0);
    first.kind == Kind::Cells
        && !has_bars(first)
        && first.separator.is_none()
        && (width(first) > 2 || rest.iter().all(|row| row.separator.is_none()))
        && body.clone().next().is_some_and(|next| width(next) != width(first))
        && (is_apart || body.all(has_bars))
        && first.tokens().count() < 4
}
