//! What a player has ruled out, by striking or by rubbing out notes.

use nonet_engine::game::Game;
use nonet_engine::grid::DigitSet;

/// For each cell, the digits that are struck out or rubbed out.
pub fn ruled_out(game: &Game) -> Vec<DigitSet> {
    rubbed_out(game).into_iter().zip(game.marks()).map(|(it, marks)| it | marks.struck).collect()
}

/// For each cell, the digits that were rubbed out after its notes had listed every candidate.
///
/// Notes that were never complete say nothing of the digits that they lack, and clearing a cell's
/// notes starts it afresh. A note that a placed digit tidied away was not rubbed out.
fn rubbed_out(game: &Game) -> Vec<DigitSet> {
    let notes =
        |game: &Game| -> Vec<DigitSet> { game.marks().iter().map(|it| it.notes()).collect() };
    let mut listed = vec![DigitSet::EMPTY; game.marks().len()];
    let mut replay = game.clone();
    replay.rewind(0);
    let mut before = notes(&replay);
    while replay.moves() < game.moves() && replay.redo() {
        let after = notes(&replay);
        if after == before {
            continue;
        }
        let legal = replay.values().legal_digits();
        for (cell, listed) in listed.iter_mut().enumerate() {
            let open = legal[cell] - replay.marks()[cell].struck;
            *listed -= before[cell] - after[cell] - legal[cell];
            if after[cell].is_empty() {
                *listed = DigitSet::EMPTY;
            } else if after[cell] != before[cell] && !open.is_empty() && open.is_subset(after[cell])
            {
                *listed |= open;
            }
        }
        before = after;
    }
    listed.into_iter().zip(before).map(|(listed, now)| listed - now).collect()
}

#[cfg(test)]
mod tests {
    use nonet_engine::game::{Gesture, Layer};
    use nonet_engine::grid::{Cell, Digit};

    use super::*;

    fn after_toggling(values: &[u8]) -> String {
        let mut game = Game::new("1...............".parse().unwrap());
        for &value in values {
            game.apply(&[Cell::new(1)], Gesture::Note(Layer::Centre, Digit::new(value).unwrap()));
        }
        rubbed_out(&game)[1].to_string()
    }

    #[test]
    fn a_note_that_a_digit_tidied_away_is_not_held_against_the_player() {
        let mut game = Game::new("1...............".parse().unwrap());
        game.apply(&[], Gesture::FillNotes);
        game.apply(&[Cell::new(1)], Gesture::Place { digit: Digit::new(2).unwrap(), tidy: true });
        // As the first release erased, with no notes brought back.
        game.write(&[(Cell::new(1), Default::default())]);
        assert!(rubbed_out(&game).iter().all(|digits| digits.is_empty()));
    }

    #[test]
    fn only_notes_that_were_once_complete_rule_anything_out() {
        assert_eq!(after_toggling(&[2, 3]), "");
        assert_eq!(after_toggling(&[2, 3, 3]), "");
        assert_eq!(after_toggling(&[2, 3, 4, 3]), "3");
        assert_eq!(after_toggling(&[2, 3, 4, 3, 3]), "");
        assert_eq!(after_toggling(&[2, 3, 4, 2, 3, 4, 2]), "");
    }
}
