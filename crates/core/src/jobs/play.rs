//! The searches behind the Play screen.

use nonet_engine::game::{Game, Save};
use nonet_engine::grid::{Cell, Level, Puzzle};
use nonet_engine::logic::grade;
use nonet_engine::solve::{Outcome, Solver, Verdict};
use serde::{Deserialize, Serialize};

use super::{Call, Job, Worker};

pub(super) fn serve(call: &Call<'_>) -> bool {
    call.answer::<Appraise>() || call.answer::<CheckWork>()
}

/// Finds out whether a puzzle from elsewhere is sound, and its level.
#[derive(Serialize, Deserialize)]
pub struct Appraise(pub Puzzle);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Appraisal {
    Sound(Option<Level>),
    NoSolution,
    ManySolutions,
    GaveUp,
}

impl Job for Appraise {
    const NAME: &'static str = "appraise";
    type Progress = ();
    type Reply = Appraisal;

    fn run(self, _: &Worker<'_, ()>) -> Appraisal {
        match Solver::new().judge(&self.0) {
            Verdict::Unique(_) => Appraisal::Sound(grade(&self.0, Level::Extreme)),
            Verdict::NoSolution => Appraisal::NoSolution,
            Verdict::Many(..) => Appraisal::ManySolutions,
            Verdict::GaveUp => Appraisal::GaveUp,
        }
    }
}

/// Looks for entries that no solution has, in an encoded [`Save`].
#[derive(Serialize, Deserialize)]
pub struct CheckWork(pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Review {
    /// Some solution has every entry.
    Correct,
    /// The wrong entries, and the number of moves at which the board was last right.
    Wrong {
        cells: Vec<Cell>,
        last_right: usize,
    },
    /// The givens themselves have no solution.
    Unsolvable,
    GaveUp,
}

impl Job for CheckWork {
    const NAME: &'static str = "check-work";
    type Progress = ();
    type Reply = Review;

    fn run(self, _: &Worker<'_, ()>) -> Review {
        Save::decode(&self.0).map_or(Review::GaveUp, |save| review(&save.game))
    }
}

pub fn review(game: &Game) -> Review {
    let mut solver = Solver::new();
    let (known, is_only) = match solver.judge(game.puzzle()) {
        Verdict::Unique(solution) => (solution, true),
        Verdict::Many(solution, _) => (solution, false),
        Verdict::NoSolution => return Review::Unsolvable,
        Verdict::GaveUp => return Review::GaveUp,
    };
    // A search that gives up has proved no mistake, so it counts as right.
    let mut is_right = |board: &Puzzle| {
        board.clues().all(|clue| known[clue.cell] == Some(clue.digit))
            || (!is_only && solver.solve(board) != Outcome::NoSolution)
    };
    if is_right(&game.values()) {
        return Review::Correct;
    }
    let mut earlier = game.clone();
    while !is_right(&earlier.values()) && earlier.undo() {}

    // With several solutions an entry is wrong only given others, so the older ones go in first.
    let (older, newer): (Vec<_>, Vec<_>) = game
        .entries()
        .partition(|entry| earlier.marks()[entry.cell.index()].value == Some(entry.digit));
    let (mut board, mut cells) = (game.puzzle().clone(), Vec::new());
    for entry in older.into_iter().chain(newer) {
        board.set(entry.cell, Some(entry.digit));
        if !is_right(&board) {
            board.set(entry.cell, None);
            cells.push(entry.cell);
        }
    }
    Review::Wrong { cells, last_right: earlier.moves() }
}

#[cfg(test)]
mod tests {
    use nonet_engine::game::Gesture;
    use nonet_engine::grid::Digit;

    use super::*;

    fn review_after(line: &str, moves: &[(usize, u8)]) -> Review {
        let mut game = Game::new(line.parse().unwrap());
        for &(cell, value) in moves {
            let digit = Digit::new(value).unwrap();
            game.apply(&[Cell::new(cell)], Gesture::Place { digit, tidy: false });
        }
        review(&game)
    }

    #[test]
    fn a_wrong_entry_that_clashes_with_nothing_is_found_with_the_move_before_it() {
        let puzzle = "1.....2..3.....4";
        assert_eq!(review_after(puzzle, &[(3, 3), (1, 2)]), Review::Correct);
        let wrong = Review::Wrong { cells: vec![Cell::new(1)], last_right: 1 };
        assert_eq!(review_after(puzzle, &[(3, 3), (1, 4), (7, 1)]), wrong);
    }

    #[test]
    fn with_several_solutions_any_of_them_is_right_and_the_later_entry_is_blamed() {
        let empty = "................";
        (1..=4).for_each(|value| assert_eq!(review_after(empty, &[(0, value)]), Review::Correct));
        let wrong = Review::Wrong { cells: vec![Cell::new(0)], last_right: 1 };
        assert_eq!(review_after(empty, &[(3, 2), (0, 2)]), wrong);
    }

    #[test]
    fn broken_givens_are_not_the_players_fault() {
        assert_eq!(review_after("11..............", &[(5, 2)]), Review::Unsolvable);
    }
}
