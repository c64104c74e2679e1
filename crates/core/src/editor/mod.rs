//! Drawing a puzzle's rules, on Solve and in the setter: cells are dragged or tapped, and become a
//! cage, a region or a clue.
//!
//! The entry only ever holds sound rules. What is being drawn is a sketch, which goes into the
//! entry as soon as it is sound, and comes out again if more cells or figures spoil it.

mod areas;
mod brush;
mod clues;
mod entry;
mod guidance;
mod samples;
mod switch;

use nonet_engine::grid::{Cell, Digit, Puzzle, Shape};
use nonet_engine::rules::{Clue, Fault, Takes};

pub use self::brush::Brush;
pub use self::entry::{Entry, is_blank};
pub use self::samples::sample;
pub use self::switch::Switch;
use crate::board::{BoardView, Pick, Remark, Selection};
use crate::input::{Key, Tool};

pub struct Editor {
    pub brush: Brush,
    pub(crate) selection: Selection,
    sketch: Sketch,
    /// Why the last thing that was drawn is not on the board.
    fault: Option<Fault>,
}

/// The rule that is being drawn, besides the chosen cells.
#[derive(Default)]
struct Sketch {
    /// The number that has been typed for it.
    number: Option<u16>,
    /// Whether the chosen cells are a rule of the entry.
    is_rule: bool,
    /// Whether the entry's last step is this sketch's, and so is taken back when it changes.
    is_entered: bool,
    /// The cell of the last tap, where a drag may turn out to have begun.
    tapped: Option<Cell>,
    /// A clue's cells as they were drawn, and a quadruple's digits.
    path: Vec<Cell>,
    digits: Vec<u16>,
    /// Whether the next tap goes on with the path.
    is_open: bool,
    /// The clue that was on the board before, and was chosen to be changed.
    original: Option<Clue>,
}

impl Sketch {
    /// Takes out of `entry` whatever it has put there, to be drawn afresh.
    fn withdraw(&mut self, entry: &mut Entry) {
        if std::mem::take(&mut self.is_entered) {
            entry.take_back();
        }
    }
}

pub enum Msg {
    Brush(Brush),
    Pick(Pick),
    Key(Key),
    /// A figure of a sum, or of another number.
    Figure(u8),
    /// A given, or one of a quadruple's.
    Digit(Digit),
    /// Takes back a figure, or else removes what lies on the chosen cells.
    Erase,
    /// Makes the chosen cells a rule as they are.
    Done,
    Switch(Switch, bool),
    /// Takes away the rule at this place in the list.
    Remove(usize),
}

impl Editor {
    pub fn new(brush: Brush) -> Self {
        Self { brush, selection: Selection::multiple(), sketch: Sketch::default(), fault: None }
    }

    /// Whether the chosen cells are a rule of the entry, if any are chosen.
    pub fn chosen_rule(&self) -> Option<bool> {
        (!self.selection.cells().is_empty()).then_some(self.sketch.is_rule)
    }

    /// Whether `key` means something to it. Ctrl and a letter belong to the browser.
    pub fn takes(key: Key) -> bool {
        !matches!(key, Key::Digit(_, Some(Tool::Centre | Tool::Colour)))
            && !matches!(key, Key::Tool(_) | Key::Pairs | Key::Hint | Key::Pause | Key::Help)
    }

    /// Whether what is typed is the grid's digits, and not the figures of a number.
    pub(crate) fn takes_digits(&self) -> bool {
        matches!(self.brush, Brush::Clue(sort) if sort.takes() == Takes::Digits)
            || self.brush == Brush::Given
    }

    /// The grid whose digits the keyboard should give. A number takes any figure, whatever the size.
    pub fn keys_for(&self, shape: Shape) -> Shape {
        if self.takes_digits() { shape } else { Shape::CLASSIC }
    }

    /// The mistake in what has just been drawn, or else in the sums.
    pub fn fault(&self, puzzle: &Puzzle) -> Option<Fault> {
        let is_drawing = self.chosen_rule() == Some(false) && self.brush != Brush::Given;
        self.fault.clone().or_else(|| puzzle.rules().imbalance().filter(|_| !is_drawing))
    }

    /// The givens and the rules, with the chosen cells and any fault.
    pub fn board(&self, puzzle: &Puzzle) -> BoardView {
        let mut view =
            BoardView { selection: Some(self.selection.clone()), ..BoardView::of(puzzle) };
        let cells = self.fault(puzzle).map(|fault| fault.cells).unwrap_or_default();
        cells.into_iter().for_each(|cell| view[cell].remark = Some(Remark::Marked));
        view
    }

    /// Starts afresh with the same brush, for another grid.
    pub(crate) fn reset(&mut self) {
        *self = Self::new(self.brush);
    }

    /// Drops the sketch, and leaves in the entry whatever it has made.
    pub(crate) fn rest(&mut self) {
        self.selection.clear();
        (self.sketch, self.fault) = (Sketch::default(), None);
    }

    /// Carries out `msg`, and returns whether the puzzle has changed.
    pub(crate) fn update(&mut self, msg: Msg, entry: &mut Entry) -> bool {
        let before = entry.puzzle().clone();
        self.handle(msg, entry);
        if entry.puzzle().shape().size() != before.shape().size() {
            self.reset();
        }
        *entry.puzzle() != before
    }

    fn handle(&mut self, msg: Msg, entry: &mut Entry) {
        let shape = entry.puzzle().shape();
        match (msg, self.brush) {
            (Msg::Brush(brush), _) => {
                self.rest();
                self.brush = brush;
            }
            (Msg::Switch(switch, is_on), _) => {
                self.rest();
                self.fault = switch.set(entry.puzzle(), is_on).map(|it| entry.set(it)).err();
            }
            (Msg::Remove(place), _) => {
                self.rest();
                let list = entry.puzzle().rules().list().iter().enumerate();
                let kept = list.filter(|it| it.0 != place).map(|it| it.1.clone()).collect();
                self.fault = brush::under(entry.puzzle(), kept).map(|it| entry.set(it)).err();
            }
            (Msg::Key(key), _) => self.key(key, entry),
            // The board may still be showing the grid before this one.
            (Msg::Pick(pick), _) if pick.cell().index() >= shape.cell_count() => {}
            (Msg::Pick(Pick::Focus(cell)), _) => self.selection.point_at(cell),
            (Msg::Pick(pick), Brush::Given) => _ = self.selection.pick(shape, pick),
            (Msg::Pick(pick), Brush::Clue(sort)) => self.pick_for_clue(sort, pick, entry),
            (Msg::Pick(pick), _) => self.pick_for_area(pick, entry),
            (Msg::Digit(digit), _) if !shape.digits().contains(digit) => {}
            (Msg::Digit(digit), Brush::Given) => self.give(Some(digit), entry),
            (Msg::Digit(digit), Brush::Clue(sort)) => self.list_digit(sort, digit, entry),
            (Msg::Figure(figure), Brush::Cage) => self.type_sum(figure, entry),
            (Msg::Figure(figure), Brush::Clue(sort)) => self.type_number(sort, figure, entry),
            (Msg::Erase, Brush::Given) => self.give(None, entry),
            (Msg::Erase, Brush::Clue(sort)) => self.erase_clue(sort, entry),
            (Msg::Erase, _) => self.erase_area(entry),
            (Msg::Done, Brush::Given) | (Msg::Digit(_) | Msg::Figure(_), _) => {}
            (Msg::Done, Brush::Clue(sort)) => self.finish_clue(sort, entry),
            (Msg::Done, brush) => {
                // A cage that has only been chosen gives up its sum.
                self.sketch.is_rule &= brush != Brush::Cage || self.sketch.number.is_some();
                self.finish_area(entry);
            }
        }
    }

    fn key(&mut self, key: Key, entry: &mut Entry) {
        let is_clue = matches!(self.brush, Brush::Clue(_));
        let msg = match key {
            Key::Digit(digit, _) if self.takes_digits() => Msg::Digit(digit),
            // The digit that its first figure was taken for gives way.
            Key::Amend(digit, _) => {
                _ = self.sketch.digits.pop();
                if self.brush == Brush::Given && self.sketch.is_entered {
                    entry.take_back();
                }
                Msg::Digit(digit)
            }
            Key::Digit(digit, _) => Msg::Figure(digit.value()),
            Key::Blank if self.brush != Brush::Given => Msg::Figure(0),
            Key::Blank | Key::Backspace | Key::Delete => Msg::Erase,
            Key::Space if is_clue => Msg::Pick(Pick::Tap(self.selection.cursor())),
            Key::Enter if is_clue || self.brush == Brush::Given => Msg::Done,
            Key::Enter => return self.finish_area(entry),
            Key::Move(by, extend) => return self.step(by, extend, entry),
            Key::Escape => return self.rest(),
            Key::Undo | Key::Redo => {
                self.rest();
                entry.go(if key == Key::Undo { -1 } else { 1 });
                return;
            }
            _ => return,
        };
        self.handle(msg, entry);
    }

    /// With Shift, an arrow key drags. Without, it moves on: to an area, or freely among clues.
    fn step(&mut self, by: (isize, isize), extend: bool, entry: &mut Entry) {
        let (shape, from) = (entry.puzzle().shape(), self.selection.cursor());
        let mut moved = self.selection.clone();
        moved.step(shape, by, false);
        match (self.brush, extend) {
            (Brush::Given, _) => self.selection.step(shape, by, extend),
            (Brush::Clue(sort), _) => {
                let Some(cell) = shape.moved(from, by) else { return };
                if extend {
                    if self.sketch.path.last() != Some(&from) {
                        self.pick_for_clue(sort, Pick::Tap(from), entry);
                    }
                    self.pick_for_clue(sort, Pick::Drag(cell), entry);
                }
                self.selection.point_at(cell);
            }
            (_, true) => self.pick_for_area(Pick::Drag(moved.cursor()), entry),
            (_, false) => {
                self.leave_area(entry);
                self.pick_for_area(Pick::Tap(moved.cursor()), entry);
            }
        }
        self.selection.request_focus();
    }

    /// Writes `value` in the chosen cells. A digit that they all have already is taken out.
    fn give(&mut self, value: Option<Digit>, entry: &mut Entry) {
        let (mut puzzle, cells) = (entry.puzzle().clone(), self.selection.cells());
        let value = value.filter(|_| cells.iter().any(|&cell| puzzle[cell] != value));
        cells.iter().for_each(|&cell| puzzle.set(cell, value));
        self.sketch.is_entered = entry.set(puzzle);
    }
}

/// What has been `typed`, with one more figure.
fn with_figure(typed: Option<u16>, figure: u8) -> u16 {
    typed.unwrap_or(0).saturating_mul(10).saturating_add(figure.into())
}

/// What one or two more figures could make of `number`.
fn longer_numbers(number: u16) -> impl Iterator<Item = u16> {
    [10, 100]
        .into_iter()
        .flat_map(move |by| number.saturating_mul(by)..number.saturating_add(1).saturating_mul(by))
}
