//! Entering a puzzle: each digit or blank moves the cursor on, as in a line of text.

use nonet_engine::grid::{Cell, Digit};

use super::{Context, Solve};
use crate::input::{Key, Tool};

impl Solve {
    /// Whether `key` means something here.
    pub fn takes(key: Key) -> bool {
        // Ctrl and a letter belong to the browser; there are no notes to write here.
        let is_note = matches!(key, Key::Digit(_, Some(Tool::Centre | Tool::Colour)));
        !is_note && !matches!(key, Key::Tool(_) | Key::Hint | Key::Pause | Key::Help)
    }

    pub(super) fn key(&mut self, key: Key, cx: &mut Context) {
        let (shape, cursor) = (self.puzzle().shape(), self.selection.cursor());
        match key {
            _ if !Self::takes(key) => {}
            Key::Digit(digit, _) | Key::Amend(digit, _) if !shape.digits().contains(digit) => {}
            Key::Digit(digit, _) => {
                self.last_typed = (cursor, self.write(cursor, Some(digit), cx));
                self.advance(1);
            }
            Key::Amend(digit, _) => {
                let (cell, changed) = self.last_typed;
                self.edit(cx, |entry| changed && entry.go(-1));
                self.write(cell, Some(digit), cx);
            }
            Key::Blank | Key::Space => {
                self.write(cursor, None, cx);
                self.advance(1);
            }
            Key::Backspace => {
                if !self.write(cursor, None, cx) {
                    self.advance(-1);
                    self.write(self.selection.cursor(), None, cx);
                }
            }
            Key::Delete => _ = self.write(cursor, None, cx),
            Key::Move(by, _) => self.selection.step(shape, by, false),
            Key::Undo => _ = self.edit(cx, |entry| entry.go(-1)),
            Key::Redo => _ = self.edit(cx, |entry| entry.go(1)),
            Key::Escape => self.answer.forget(cx),
            Key::Tool(_) | Key::Hint | Key::Pause | Key::Help => {}
        }
    }

    /// Returns whether the cell held something else.
    fn write(&mut self, cell: Cell, value: Option<Digit>, cx: &mut Context) -> bool {
        let (mut puzzle, shape) = (self.puzzle().clone(), self.puzzle().shape());
        // An undo may have brought back a smaller grid since the key was pressed.
        if cell.index() < shape.cell_count() && value.is_none_or(|it| shape.digits().contains(it)) {
            puzzle.set(cell, value);
        }
        self.edit(cx, |entry| entry.set(puzzle))
    }

    /// Moves the cursor in reading order, stopping at either end.
    pub(super) fn advance(&mut self, cells: isize) {
        let index = self.selection.cursor().index().saturating_add_signed(cells);
        let last = self.puzzle().shape().cell_count() - 1;
        self.selection.select(Cell::new(index.min(last)), false);
    }
}
