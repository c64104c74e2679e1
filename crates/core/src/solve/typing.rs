//! Entering a puzzle: each digit or blank moves the cursor on, as in a line of text.

use nonet_engine::grid::{Cell, Digit};

use super::{Context, Solve};
use crate::editor::Editor;
use crate::input::Key;

impl Solve {
    /// Whether `key` means something here.
    pub fn takes(&self, key: Key) -> bool {
        Editor::takes(key) && (key != Key::Enter || self.tool == super::Tool::Rules)
    }

    pub(super) fn key(&mut self, key: Key, cx: &mut Context) {
        let (shape, cursor) = (self.puzzle().shape(), self.selection.cursor());
        let is_too_high =
            matches!(key, Key::Digit(it, _) | Key::Amend(it, _) if !shape.digits().contains(it));
        if is_too_high || !self.takes(key) {
            return;
        }
        let is_typed = matches!(key, Key::Digit(..) | Key::Amend(..) | Key::Blank | Key::Space);
        let had_just_typed = std::mem::replace(&mut self.has_just_typed, is_typed);
        match key {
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
                self.last_typed = (cursor, self.write(cursor, None, cx));
                self.advance(1);
            }
            // The cursor has moved on by itself, perhaps to a clue that is right.
            Key::Backspace if had_just_typed => {
                self.selection.select(self.last_typed.0, false);
                self.write(self.last_typed.0, None, cx);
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
            Key::Tool(_) | Key::Enter | Key::Pairs | Key::Hint | Key::Pause | Key::Help => {}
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
