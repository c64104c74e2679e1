//! Drawing cages and regions: cells in any order, and perhaps a sum.

use nonet_engine::grid::{Cell, Puzzle};
use nonet_engine::rules::{Cage, Fault};

use super::{Brush, Editor, Entry};
use crate::board::Pick;

impl Editor {
    pub(super) fn pick_for_area(&mut self, pick: Pick, entry: &mut Entry) {
        let cell = pick.cell();
        let (tapped, before) = (self.sketch.tapped, self.selection.cells().len());
        match pick {
            Pick::Drag(_) if tapped == Some(cell) => return,
            Pick::Drag(_) => self.drag_to(cell),
            Pick::Add(_) => self.selection.select(cell, true),
            _ => self.tap(cell, entry),
        }
        // A sum was typed for the cells as they were.
        self.sketch.number.take_if(|_| self.selection.cells().len() != before);
        if !matches!(pick, Pick::Drag(_) | Pick::Add(_))
            && (self.sketch.is_rule || self.selection.cells() == [cell])
        {
            return;
        }
        self.enter_area(false, entry);
    }

    /// A drag draws afresh, over any rule that the tap at its start has chosen.
    fn drag_to(&mut self, cell: Cell) {
        if let Some(start) = self.sketch.tapped.take() {
            self.selection.select(start, !self.sketch.is_rule || self.sketch.is_entered);
        }
        self.selection.select(cell, true);
    }

    /// Adds a cell to an unfinished sketch that it touches, or takes it out. Elsewhere it chooses the
    /// rule that lies there, or begins a new one.
    fn tap(&mut self, cell: Cell, entry: &mut Entry) {
        let (shape, chosen) = (entry.puzzle().shape(), self.selection.cells());
        let is_open = !self.sketch.is_rule;
        if is_open && chosen.contains(&cell) {
            self.selection.deselect(cell);
        } else if is_open && shape.beside(cell).any(|it| chosen.contains(&it)) {
            self.selection.select(cell, true);
        } else {
            self.leave_area(entry);
            let cells = self.brush.rule_at(entry.puzzle(), cell);
            self.sketch.is_rule = !cells.is_empty();
            cells.into_iter().chain([cell]).for_each(|it| self.selection.select(it, true));
        }
        self.sketch.tapped = Some(cell);
    }

    /// Moves on. A sum or a region that was left unfinished is a mistake, and is named.
    pub(super) fn leave_area(&mut self, entry: &mut Entry) {
        let is_meant = self.sketch.number.is_some()
            || self.brush == Brush::Region && self.selection.cells().len() > 1;
        let is_unfinished = is_meant && !self.sketch.is_rule;
        let fault = is_unfinished.then(|| self.entered(true, entry).err()).flatten();
        self.rest();
        self.fault = fault;
    }

    pub(super) fn type_sum(&mut self, figure: u8, entry: &mut Entry) {
        if !self.selection.cells().is_empty() {
            // A sum that has been refused gives way to the next one.
            let typed = self.sketch.number.filter(|_| self.fault.is_none());
            let sum = super::with_figure(typed, figure);
            self.sketch.number = Some(sum).filter(|&sum| sum > 0);
            self.enter_area(false, entry);
        }
    }

    pub(super) fn erase_area(&mut self, entry: &mut Entry) {
        if let Some(sum) = self.sketch.number {
            self.sketch.number = Some(sum / 10).filter(|&sum| sum > 0);
            return self.enter_area(false, entry);
        }
        let erased = self.brush.erased(entry.puzzle(), self.selection.cells());
        self.rest();
        erased.into_iter().for_each(|puzzle| _ = entry.set(puzzle));
    }

    pub(super) fn finish_area(&mut self, entry: &mut Entry) {
        if !self.sketch.is_rule && !self.selection.cells().is_empty() {
            self.enter_area(true, entry);
        }
        if self.sketch.is_rule {
            self.rest();
        }
    }

    fn enter_area(&mut self, is_final: bool, entry: &mut Entry) {
        let entered = self.entered(is_final, entry);
        self.sketch.is_rule = entered == Ok(true);
        self.fault = entered.err();
    }

    /// Puts the sketch in the entry, unless it may still be unfinished. Returns whether it did.
    fn entered(&mut self, is_final: bool, entry: &mut Entry) -> Result<bool, Fault> {
        self.sketch.withdraw(entry);
        let (brush, sum) = (self.brush, self.sketch.number);
        let cells = self.selection.cells().to_vec();
        if cells.is_empty() || !is_final && is_unfinished(entry.puzzle(), brush, &cells, sum) {
            return Ok(false);
        }
        let puzzle = brush.drawn(entry.puzzle(), &cells, sum)?;
        self.sketch.is_entered = entry.set(puzzle);
        Ok(true)
    }
}

/// Whether more cells or figures are to be waited for.
fn is_unfinished(puzzle: &Puzzle, brush: Brush, cells: &[Cell], sum: Option<u16>) -> bool {
    let shape = puzzle.shape();
    let is_possible =
        |sum: u16| !Cage::new(cells.to_vec(), Some(sum)).combinations(shape).is_empty();
    match (brush, sum) {
        (Brush::Cage, Some(sum)) => {
            !is_possible(sum) && super::longer_numbers(sum).any(is_possible)
        }
        (Brush::Region, _) => cells.len() < shape.size(),
        _ => cells.len() <= shape.size(),
    }
}
