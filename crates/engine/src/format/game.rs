//! Carries a player's progress between an entry and a game.

use super::{Entry, Marks};
use crate::game::{self, Game};
use crate::grid::{Cell, DigitSet};

impl Entry {
    /// A game at this point. Notes become centre notes, and removed candidates are struck out.
    pub fn game(&self) -> Game {
        let (values, sets) = (self.values(), self.marks.sets());
        let legal = values.legal_digits();
        let marks = |cell: Cell| {
            let mut marks = game::Marks { value: values[cell], ..game::Marks::default() };
            if let Some(&set) = sets.get(cell.index()) {
                marks.centre = set;
                if !matches!(self.marks, Marks::Notes(_)) {
                    marks.struck = legal[cell.index()] - set;
                }
            }
            (cell, marks)
        };
        let mut game = Game::new(self.puzzle.clone());
        game.write(&self.puzzle.blanks().map(marks).collect::<Vec<_>>());
        game
    }
}

impl From<&Game> for Entry {
    fn from(game: &Game) -> Self {
        let mut entry = Self::from(game.puzzle().clone());
        entry.entries = game.entries().collect();
        let legal = entry.candidates();
        let (mut left, mut notes) = (legal.clone(), Vec::new());
        for (left, marks) in left.iter_mut().zip(game.marks()) {
            *left -= marks.struck;
            notes.push(if marks.value.is_some() { DigitSet::EMPTY } else { marks.notes() });
        }
        if left == legal {
            entry.note(notes);
        } else if notes
            .iter()
            .zip(&left)
            .all(|(notes, left)| notes.is_empty() || left.is_subset(*notes))
        {
            entry.marks = Marks::Candidates(left);
        } else {
            // One set for each cell is all that a file holds, and the player's own notes come first.
            let or_left =
                |(&notes, left): (&DigitSet, DigitSet)| if notes.is_empty() { left } else { notes };
            entry.note(notes.iter().zip(left).map(or_left).collect());
        }
        entry
    }
}
