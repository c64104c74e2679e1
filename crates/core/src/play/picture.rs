//! What the board and the keypad show of a game, given the settings and the chosen cell.

use nonet_engine::game::Game;
use nonet_engine::grid::{DigitSet, Puzzle};

use super::{Hand, Play};
use crate::board::{BoardView, Ink, Remark, Shade};
use crate::settings::Settings;

impl Play {
    pub fn board(&self, settings: &Settings) -> BoardView {
        let game = &self.save().game;
        let values = game.values();
        let (mut view, legal) = (written(game, &values), values.legal_digits());
        view.selection = Some(self.hand.selection.clone());
        if settings.check_conflicts {
            view.mark_clashes(&values);
        }
        for cell in self.check.wrong_cells() {
            view[cell].remark =
                Some(if values[cell].is_some() { Remark::Wrong } else { Remark::Marked });
            view.subject.push(cell);
        }
        for cell in values.blanks().filter(|_| settings.show_candidates) {
            let (legal, struck) = (legal[cell.index()], game.marks()[cell.index()].struck);
            (view[cell].candidates, view[cell].struck) = (Some(legal - struck), legal & struck);
        }
        if !self.is_finished() && !self.hints.is_open() {
            highlight(&mut view, &self.hand, settings, &legal);
        }
        self.hints.scene().into_iter().for_each(|scene| scene.decorate(&mut view));
        view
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

fn written(game: &Game, values: &Puzzle) -> BoardView {
    let mut view = BoardView::filled(game.puzzle(), values);
    for (cell, marks) in view.cells.iter_mut().zip(game.marks()) {
        (cell.corner, cell.centre, cell.colour) = (marks.corner, marks.centre, marks.colour);
    }
    game.trial_cells().for_each(|cell| view[cell].ink = Ink::Trial);
    view
}

fn highlight(view: &mut BoardView, hand: &Hand, settings: &Settings, legal: &[DigitSet]) {
    let chosen = if let &[only] = hand.selection.cells() { Some(only) } else { None };
    if let Some(cell) = chosen.filter(|_| settings.highlight_houses) {
        view.shape.geometry().peers(cell).iter().for_each(|&peer| view[peer].shade = Shade::Near);
    }
    let Some(digit) = hand.held.or(chosen.and_then(|cell| view[cell].value)) else { return };
    view.emphasis = settings.highlight_digits.then_some(digit);
    for (cell, legal) in view.cells.iter_mut().zip(legal) {
        if cell.value == Some(digit) {
            cell.shade = if settings.highlight_digits { Shade::Match } else { cell.shade };
        } else if settings.cross_hatch && !legal.contains(digit) {
            cell.shade = Shade::Hatched;
        }
    }
}
