//! What the board and the keypad show of a game, given the settings and the chosen cell.

use nonet_engine::grid::{Cell, DigitSet};
use nonet_engine::solve::Verdict;

use super::{Hand, Play};
use crate::board::{BoardView, Ink, Remark, Shade};
use crate::settings::Settings;

impl Play {
    pub fn board(&self, settings: &Settings) -> BoardView {
        let game = &self.save().game;
        let (mut view, values) =
            (BoardView::of_game(game, self.has_two_kinds(settings)), game.values());
        view.selection = Some(self.hand.selection.clone());
        if settings.check_conflicts {
            view.mark_clashes(&values);
        }
        self.check.wrong_cells().for_each(|cell| view.mark_wrong(cell));
        for entry in game.entries().filter(|it| self.is_shown_wrong(it.cell, settings)) {
            view[entry.cell].remark = Some(Remark::Wrong);
        }
        if settings.show_candidates {
            for (cell, open) in view.cells.iter_mut().zip(game.open_marks()) {
                cell.candidates = cell.value.is_none().then_some(open.candidates);
                (cell.notes, cell.impossible) = (DigitSet::EMPTY, open.impossible);
            }
        }
        if self.is_finished() {
            view.annotations.clear();
            // A save may have been finished with its what-if still open.
            game.trial_cells().for_each(|cell| view[cell].ink = Ink::Entry);
        } else if !self.hints.is_open() {
            view.anchor = self.hand.anchor;
            match self.filter() {
                Some(filter) => {
                    self.filtered().into_iter().for_each(|cell| view[cell].shade = Shade::Filtered);
                    view.emphasis = filter.digit;
                }
                None => highlight(&mut view, &self.hand, settings, &values.legal_digits()),
            }
        }
        self.hints.page().into_iter().for_each(|page| page.scene.decorate(&mut view));
        view
    }

    /// Whether "Show mistakes" marks the digit in `cell`. Only a sole solution can tell.
    pub(super) fn is_shown_wrong(&self, cell: Cell, settings: &Settings) -> bool {
        let Some(Verdict::Unique(solution)) = &self.save().verdict else { return false };
        let entry = self.save().game.marks()[cell.index()].value;
        settings.show_mistakes && entry.is_some() && entry != solution[cell]
    }

    /// How many of each digit are still to place.
    pub fn remaining(&self) -> Vec<usize> {
        let values = self.save().game.values();
        let mut left = vec![values.shape().size(); values.shape().size()];
        for clue in values.clues() {
            left[clue.digit.index()] = left[clue.digit.index()].saturating_sub(1);
        }
        left
    }
}

fn highlight(view: &mut BoardView, hand: &Hand, settings: &Settings, legal: &[DigitSet]) {
    let chosen = if let &[only] = hand.selection.cells() { Some(only) } else { None };
    if let Some(cell) = chosen.filter(|_| settings.highlight_houses) {
        view.rules
            .clone()
            .geometry()
            .peers(cell)
            .iter()
            .for_each(|&peer| view[peer].shade = Shade::Near);
    }
    let Some(digit) = hand.held.or(chosen.and_then(|cell| view[cell].value)) else { return };
    let is_known = view.rules.unknown().is_none();
    view.emphasis = settings.highlight_digits.then_some(digit);
    for (cell, legal) in view.cells.iter_mut().zip(legal) {
        if cell.value == Some(digit) {
            cell.shade = if settings.highlight_digits { Shade::Match } else { cell.shade };
        } else if settings.cross_hatch && is_known && !legal.contains(digit) {
            cell.shade = Shade::Hatched;
        }
    }
}
