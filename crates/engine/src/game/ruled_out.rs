//! What a player has ruled out, by striking or by rubbing out notes, and what that leaves.

use super::{Change, Game};
use crate::grid::{Cell, DigitSet, Puzzle};

/// An empty cell's small digits, as one set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenMarks {
    /// What the rules allow, and the player has not ruled out.
    pub candidates: DigitSet,
    /// The notes that are no candidates.
    pub impossible: DigitSet,
}

impl OpenMarks {
    /// Both together.
    pub fn all(self) -> DigitSet {
        self.candidates | self.impossible
    }
}

impl Game {
    /// For each cell in row order, its candidates and any notes beyond those; none for a filled
    /// cell.
    #[doc(hidden)]
    pub fn open_marks(&self) -> Vec<OpenMarks> {
        let values = self.values();
        let (legal, ruled_out) = (values.fitting_digits(), self.ruled_out());
        let mut open = vec![OpenMarks::default(); legal.len()];
        for cell in values.blanks().map(Cell::index) {
            let candidates = legal[cell] - ruled_out[cell];
            open[cell] =
                OpenMarks { candidates, impossible: self.marks[cell].notes() - candidates };
        }
        open
    }

    /// For each cell in row order, the digits that are struck out, or that were rubbed out after
    /// its notes had listed every candidate.
    ///
    /// Notes that were never complete say nothing of the digits that they lack, and clearing a
    /// cell's notes starts it afresh. A note that a placed digit tidied away was not rubbed out.
    #[doc(hidden)]
    pub fn ruled_out(&self) -> Vec<DigitSet> {
        let (mut listed, mut values) =
            (vec![DigitSet::EMPTY; self.marks.len()], self.puzzle.clone());
        for edit in &self.log[..self.cursor] {
            for change in edit.changes.iter().filter(|it| it.before.value != it.after.value) {
                values.set(change.cell, change.after.value);
            }
            for change in edit.changes.iter().filter(|it| it.before.notes() != it.after.notes()) {
                relist(&mut listed[change.cell.index()], change, &values);
            }
        }
        listed
            .into_iter()
            .zip(&self.marks)
            .map(|(it, now)| (it - now.notes()) | now.struck)
            .collect()
    }
}

/// Follows a change of notes in `listed`, the digits that a cell's complete notes have had.
fn relist(listed: &mut DigitSet, &Change { cell, before, after }: &Change, values: &Puzzle) {
    let (legal, notes) = (values.fitting_in(cell), after.notes());
    let open = legal - after.struck;
    *listed -= before.notes() - notes - legal;
    let is_tidied = after.value == before.value && (before.notes() & legal).is_empty();
    if notes.is_empty() && !is_tidied {
        *listed = DigitSet::EMPTY;
    } else if open.is_subset(notes) {
        *listed |= open;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Gesture, Layer};
    use crate::grid::Digit;

    const SECOND: [Cell; 1] = [Cell::new(1)];

    fn after(gesture: fn(Digit) -> Gesture<'static>, values: &[u8]) -> Game {
        let mut game = Game::new("1...............".parse().unwrap());
        values.iter().for_each(|&it| _ = game.apply(&SECOND, gesture(Digit::new(it).unwrap())));
        game
    }

    #[test]
    fn a_note_that_a_digit_tidied_away_is_not_held_against_the_player() {
        let mut game = after(|_| Gesture::FillNotes, &[1]);
        game.apply(&SECOND, Gesture::Place { digit: Digit::new(2).unwrap(), tidy: true });
        // As the first release erased, with no notes brought back.
        game.write(&[(SECOND[0], Default::default())]);
        assert!(game.ruled_out().iter().all(|digits| digits.is_empty()));
    }

    #[test]
    fn what_was_rubbed_out_stays_so_when_a_wrong_digit_tidies_away_the_rest() {
        let mut game = after(|it| Gesture::Note(Layer::Centre, it), &[2, 3, 4, 3, 4]);
        let wrong = Gesture::Place { digit: Digit::new(2).unwrap(), tidy: true };
        assert!(game.apply(&[Cell::new(2)], wrong) && game.apply(&[Cell::new(2)], wrong));
        assert_eq!(game.open_marks()[1].candidates.to_string(), "2");
    }

    #[test]
    fn only_notes_that_were_once_complete_rule_anything_out() {
        let noting = |values| after(|it| Gesture::Note(Layer::Centre, it), values).ruled_out()[1];
        assert_eq!(noting(&[2, 3]).to_string(), "");
        assert_eq!(noting(&[2, 3, 3]).to_string(), "");
        assert_eq!(noting(&[2, 3, 4, 3]).to_string(), "3");
        assert_eq!(noting(&[2, 3, 4, 3, 3]).to_string(), "");
        assert_eq!(noting(&[2, 3, 4, 2, 3, 4, 2]).to_string(), "");
    }

    #[test]
    fn a_candidate_comes_and_goes_and_the_notes_follow() {
        let shown = |values| {
            let game = after(Gesture::Candidate, values);
            let OpenMarks { candidates, impossible } = game.open_marks()[1];
            [candidates, impossible, game.marks()[1].notes()].map(|it| it.to_string())
        };
        assert_eq!(shown(&[3]), ["2 4", "", "2 4"]);
        assert_eq!(shown(&[3, 3]), ["2 3 4", "", "2 3 4"]);
        assert_eq!(shown(&[1]), ["2 3 4", "1", "1 2 3 4"]);
        assert_eq!(shown(&[1, 1]), ["2 3 4", "", "2 3 4"]);
        assert_eq!(shown(&[2, 3, 4, 3]), ["3", "", "3"]);
    }
}
