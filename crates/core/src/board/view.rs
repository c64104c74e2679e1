//! What a board shows, as plain data.

use std::ops::{Index, IndexMut};

use nonet_engine::game::{Annotation, Game};
use nonet_engine::grid::{Candidate, Cell, Digit, DigitSet, Puzzle, Shape};
use nonet_engine::rules::Rules;

use super::Selection;

/// Whose digit it is. Each differs in weight or slant as well as in colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ink {
    Given,
    /// The player's, or the solver's.
    #[default]
    Entry,
    /// Written during a what-if, or guessed by a search.
    Trial,
}

/// A cell's background.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shade {
    #[default]
    None,
    /// Faint: it shares a house with the chosen cell.
    Near,
    /// Stronger: it holds the chosen digit, or is otherwise of interest.
    Match,
    /// Striped: the chosen digit cannot go here.
    Hatched,
    /// The player's filter picks it out.
    Filtered,
}

/// What a screen reader adds about a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    /// No solution has its entry.
    Wrong,
    /// It is one of the givens that cannot stand together, or its true digit is ruled out.
    Marked,
    JustFixed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellView {
    pub value: Option<Digit>,
    pub ink: Ink,
    /// A digit that a drawing has settled there, for a screen reader, which sees no drawing.
    pub settled: Option<Digit>,
    /// The player's notes, where they are of one kind.
    pub notes: DigitSet,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// The automatic candidates, when they are shown.
    pub candidates: Option<DigitSet>,
    /// Notes that are shown as wrong.
    pub impossible: DigitSet,
    /// The player's colour, from 1; or 0.
    pub colour: u8,
    /// Its digit breaks a rule.
    pub clash: bool,
    pub remark: Option<Remark>,
    pub shade: Shade,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Cell(Cell),
    Candidate(Candidate),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub shape: Shape,
    /// To draw, and to name to a screen reader.
    pub rules: Rules,
    pub cells: Vec<CellView>,
    /// The player's mark-up, in order, less any on candidates that have gone.
    pub annotations: Vec<Annotation>,
    /// Where the link or line that is being drawn begins.
    pub anchor: Option<Anchor>,
    /// The digit to pick out among notes and candidates.
    pub emphasis: Option<Digit>,
    /// The placed digits recede, so that an argument about candidates stands out.
    pub faded: bool,
    /// The cells that are being spoken of, for a magnified board to bring into view.
    pub subject: Vec<Cell>,
    /// Without it, the board is only to be looked at.
    pub selection: Option<Selection>,
}

impl BoardView {
    /// The givens alone.
    pub fn of(puzzle: &Puzzle) -> Self {
        let cell = |&value: &Option<Digit>| {
            let ink = if value.is_some() { Ink::Given } else { Ink::Entry };
            CellView { value, ink, ..CellView::default() }
        };
        Self {
            shape: puzzle.shape(),
            rules: puzzle.rules().clone(),
            cells: puzzle.values().iter().map(cell).collect(),
            annotations: Vec::new(),
            anchor: None,
            emphasis: None,
            faded: false,
            subject: Vec::new(),
            selection: None,
        }
    }

    /// The givens, with the digits of `values` in their blanks.
    pub(crate) fn filled(puzzle: &Puzzle, values: &Puzzle) -> Self {
        let mut view = Self::of(puzzle);
        for (cell, &value) in view.cells.iter_mut().zip(values.values()) {
            cell.value = cell.value.or(value);
        }
        view
    }

    /// All that the player has written and drawn, with notes of two kinds or of one.
    pub(crate) fn of_game(game: &Game, has_two_kinds: bool) -> Self {
        let mut view = Self::of(game.puzzle());
        for (cell, marks) in view.cells.iter_mut().zip(game.marks()) {
            (cell.value, cell.colour) = (cell.value.or(marks.value), marks.colour);
            match has_two_kinds {
                true => (cell.corner, cell.centre) = (marks.corner, marks.centre),
                false => cell.notes = marks.notes(),
            }
        }
        game.trial_cells().for_each(|cell| view[cell].ink = Ink::Trial);
        if !game.annotations().is_empty() {
            let open = game.open_marks();
            let is_open = |it: &Candidate| open[it.cell.index()].all().contains(it.digit);
            let drawn = game.annotations().iter().filter(|it| it.candidates().iter().all(is_open));
            view.annotations = drawn.copied().collect();
        }
        view
    }

    /// Marks a cell whose digit is wrong, or whose true digit has been ruled out.
    pub(crate) fn mark_wrong(&mut self, cell: Cell) {
        self[cell].remark =
            Some(if self[cell].value.is_some() { Remark::Wrong } else { Remark::Marked });
        self.subject.push(cell);
    }

    /// Marks each cell whose digit in `values` breaks a rule.
    pub(crate) fn mark_clashes(&mut self, values: &Puzzle) {
        let clashing = values.breaches().into_iter().flat_map(|breach| breach.cells);
        clashing.for_each(|cell| self[cell].clash = true);
    }
}

/// A game that has any must show notes of two kinds.
pub(crate) fn has_corner_notes(game: &Game) -> bool {
    game.marks().iter().any(|it| !it.corner.is_empty())
}

impl CellView {
    /// All the small digits that it shows.
    pub fn small_digits(&self) -> DigitSet {
        let own = self.notes | self.corner | self.centre | self.impossible;
        if self.value.is_some() {
            DigitSet::EMPTY
        } else {
            own | self.candidates.unwrap_or_default()
        }
    }

    /// Whether it is at fault, other than by a clash.
    pub fn is_flagged(&self) -> bool {
        matches!(self.remark, Some(Remark::Wrong | Remark::Marked))
    }
}

impl Index<Cell> for BoardView {
    type Output = CellView;

    fn index(&self, cell: Cell) -> &CellView {
        &self.cells[cell.index()]
    }
}

impl IndexMut<Cell> for BoardView {
    fn index_mut(&mut self, cell: Cell) -> &mut CellView {
        &mut self.cells[cell.index()]
    }
}
