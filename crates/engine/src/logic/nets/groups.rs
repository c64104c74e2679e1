//! Cages and clues as steps of a net.

use super::trial::{Cause, Emptied, Open, Trial};
use crate::grid::{Candidate, Cell, DigitSet};
use crate::rules::{Group, Masks};

impl Trial<'_> {
    /// Narrows each group of a cell that has just been filled, if only one other is empty. A single
    /// could otherwise fill that one against the rule, and leave nothing to be emptied.
    pub(super) fn finish_groups(&mut self, open: &mut Open, filled: Cell) -> Result<(), Emptied> {
        for (place, group) in self.groups.iter().enumerate() {
            if group.set.contains(filled.index())
                && group.cells.iter().filter(|it| open[it.index()] != 0).count() == 1
            {
                self.narrow(open, place)?;
            }
        }
        Ok(())
    }

    /// Narrows the first group that has changed and now rules something out, if there is one.
    pub(super) fn use_group(&mut self, open: &mut Open) -> Result<bool, Emptied> {
        let touched = std::mem::take(&mut self.touched);
        let groups = self.groups.iter().enumerate();
        groups
            .filter(|(_, group)| group.set.meets(touched))
            .for_each(|(place, _)| self.stale.insert(place));
        while let Some(place) = self.stale.pop() {
            if self.narrow(open, place)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn narrow(&mut self, open: &mut Open, place: usize) -> Result<bool, Emptied> {
        let (group, tables) = (&self.groups[place], self.board.tables);
        let before = group.masks(|cell| self.digits(open, cell));
        if self.board.blanks_in(group) > group.test.most_in_a_step() {
            return Ok(false);
        }
        let left = left_of(group, &before);
        self.work += 20 * group.cells.len();
        let mut is_changed = false;
        for (cell, left) in group.cells.iter().map(|cell| cell.index()).zip(left) {
            for victim in tables.members(cell, open[cell] & !u32::from(left)) {
                self.snapshots[tables.index(victim)] = before.clone();
                self.remove(open, victim, Cause::Unfillable(place as u16))?;
                is_changed = true;
            }
        }
        Ok(is_changed)
    }

    /// A cell's candidates, or the digit that it has been given, in this trial or before.
    fn digits(&self, open: &Open, cell: Cell) -> DigitSet {
        match (open[cell.index()], self.board.values[cell.index()]) {
            (0, Some(digit)) => DigitSet::only(digit),
            (0, None) => self
                .board
                .options(cell.index())
                .filter(|&it| self.is_true(it))
                .map(|it| it.digit)
                .collect(),
            (mask, _) => mask.into(),
        }
    }

    /// As few as may be of the candidates that a group had lost, and without which it ruled out
    /// `victim` and all that went along with it.
    pub(super) fn losses_behind(&self, group: &Group, victim: Candidate) -> Vec<Candidate> {
        let tables = self.board.tables;
        let before = &self.snapshots[tables.index(victim)];
        let mut masks = before.clone();
        let gone: Masks =
            before.iter().zip(left_of(group, before)).map(|(it, left)| it & !left).collect();
        let mut losses = Vec::new();
        for (place, cell) in group.cells.iter().map(|cell| cell.index()).enumerate() {
            for lost in tables.members(cell, self.board.open[cell] & !u32::from(before[place])) {
                masks[place] |= 1 << lost.digit.index();
                let revived = left_of(group, &masks);
                if revived.iter().zip(&gone).any(|(revived, gone)| revived & gone != 0) {
                    masks[place] &= !(1 << lost.digit.index());
                    losses.push(lost);
                }
            }
        }
        losses
    }
}

/// What a group leaves of `masks`. At a dead end it is all nothing.
fn left_of(group: &Group, masks: &Masks) -> Masks {
    group.narrowed(masks).unwrap_or_else(|| Masks::from_elem(0, masks.len()))
}
