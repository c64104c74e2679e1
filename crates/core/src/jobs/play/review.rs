//! Finds a player's mistakes, for "Check my work" and for hints.

use nonet_engine::game::{Game, Save};
use nonet_engine::grid::{Candidate, Cell, DigitSet, Puzzle};
use nonet_engine::solve::{Outcome, Solver, Verdict};
use serde::{Deserialize, Serialize};

use crate::jobs::{Job, Worker};

/// Looks for entries and eliminations that no solution has, in an encoded [`Save`] with a verdict.
#[derive(Serialize, Deserialize)]
pub struct CheckWork(pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Review {
    /// This solution has every entry, and nothing that has been ruled out.
    Correct(Puzzle),
    Wrong(Mistakes),
    /// The givens themselves have no solution.
    Unsolvable,
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistakes {
    pub entries: Vec<Cell>,
    /// The cells from which the true digit has been struck or rubbed out.
    pub eliminations: Vec<Cell>,
    /// The number of moves at which the board was last right.
    pub last_right: usize,
}

impl Job for CheckWork {
    const NAME: &'static str = "check-work";
    type Progress = ();
    type Reply = Review;

    fn run(self, _: &Worker<'_, ()>) -> Review {
        match Save::decode(&self.0) {
            Ok(Save { game, verdict: Some(verdict), .. }) => review(&game, &verdict),
            _ => Review::GaveUp,
        }
    }
}

/// Searches only if the puzzle has several solutions, and the board has left those in `verdict`.
pub fn review(game: &Game, verdict: &Verdict) -> Review {
    let mut judge = match verdict {
        Verdict::Unique(only) => Judge { known: vec![only.clone()], solver: None },
        Verdict::Many(first, second) => {
            Judge { known: vec![first.clone(), second.clone()], solver: Some(Solver::new()) }
        }
        Verdict::NoSolution => return Review::Unsolvable,
        Verdict::GaveUp => return Review::GaveUp,
    };
    let eliminated = eliminations(game, &game.ruled_out());
    match judge.complete(&game.values(), &eliminated) {
        Outcome::Solved(solution) => return Review::Correct(solution),
        Outcome::GaveUp => return Review::GaveUp,
        Outcome::NoSolution => {}
    }
    let earlier = judge.last_right(game);

    // With several solutions an entry is wrong only given others, so the older ones go in first.
    let (older, newer): (Vec<_>, Vec<_>) = game
        .entries()
        .partition(|entry| earlier.marks()[entry.cell.index()].value == Some(entry.digit));
    let (mut board, mut entries) = (game.puzzle().clone(), Vec::new());
    for entry in older.into_iter().chain(newer) {
        board.set(entry.cell, Some(entry.digit));
        if judge.is_wrong(&board, &[]) {
            board.set(entry.cell, None);
            entries.push(entry.cell);
        }
    }
    let eliminations = match (judge.is_wrong(&board, &eliminated), judge.complete(&board, &[])) {
        (true, Outcome::Solved(solution)) => {
            let lost = eliminated.iter().filter(|it| solution[it.cell] == Some(it.digit));
            lost.map(|it| it.cell).collect()
        }
        _ => Vec::new(),
    };
    Review::Wrong(Mistakes { entries, eliminations, last_right: earlier.moves() })
}

fn eliminations(game: &Game, ruled_out: &[DigitSet]) -> Vec<Candidate> {
    let in_cell =
        |cell: Cell| ruled_out[cell.index()].iter().map(move |it| Candidate::new(cell, it));
    game.values().blanks().flat_map(in_cell).collect()
}

struct Judge {
    known: Vec<Puzzle>,
    /// None if no other solution exists.
    solver: Option<Solver>,
}

impl Judge {
    fn complete(&mut self, board: &Puzzle, eliminated: &[Candidate]) -> Outcome {
        let has = |solution: &Puzzle, it: Candidate| solution[it.cell] == Some(it.digit);
        let fits = |solution: &&Puzzle| {
            board.clues().all(|it| has(solution, it))
                && !eliminated.iter().any(|&it| has(solution, it))
        };
        match (self.known.iter().find(fits), &mut self.solver) {
            (Some(solution), _) => Outcome::Solved(solution.clone()),
            (None, Some(solver)) => solver.solve_excluding(board, eliminated),
            (None, None) => Outcome::NoSolution,
        }
    }

    /// A search that gives up has proved no mistake.
    fn is_wrong(&mut self, board: &Puzzle, eliminated: &[Candidate]) -> bool {
        self.complete(board, eliminated) == Outcome::NoSolution
    }

    /// `game` as it stood before the mistakes that it has now.
    fn last_right(&mut self, game: &Game) -> Game {
        let (mut earlier, now) = (game.clone(), game.ruled_out());
        while earlier.undo() {
            // Replaying the notes at every step would be slow, and only today's mistakes matter.
            let still = now.iter().zip(earlier.marks()).map(|(&now, then)| match then.notes() {
                DigitSet::EMPTY => then.struck,
                notes => then.struck | (now - notes),
            });
            let eliminated = eliminations(&earlier, &still.collect::<Vec<_>>());
            if !self.is_wrong(&earlier.values(), &eliminated) {
                break;
            }
        }
        earlier
    }
}

#[cfg(test)]
mod tests {
    use nonet_engine::game::{Gesture, Layer};

    use super::*;
    use crate::testing::{SMALL, digit, puzzle};

    const EMPTY: &str = "................";

    fn place(value: u8) -> Gesture<'static> {
        Gesture::Place { digit: digit(value), tidy: false }
    }

    fn review_after(line: &str, moves: &[(usize, Gesture)]) -> Review {
        let mut game = Game::new(puzzle(line));
        moves.iter().for_each(|&(cell, gesture)| assert!(game.apply(&[Cell::new(cell)], gesture)));
        review(&game, &Solver::new().judge(game.puzzle()))
    }

    fn wrong(entries: &[usize], eliminations: &[usize], last_right: usize) -> Review {
        let [entries, eliminations] =
            [entries, eliminations].map(|cells| cells.iter().copied().map(Cell::new).collect());
        Review::Wrong(Mistakes { entries, eliminations, last_right })
    }

    #[test]
    fn a_wrong_entry_that_clashes_with_nothing_is_found_with_the_move_before_it() {
        let solution = puzzle("1243342143122134");
        assert_eq!(review_after(SMALL, &[(3, place(3)), (1, place(2))]), Review::Correct(solution));
        let moves = [(3, place(3)), (1, place(4)), (7, place(1))];
        assert_eq!(review_after(SMALL, &moves), wrong(&[1], &[], 1));
    }

    #[test]
    fn a_true_digit_that_is_struck_or_rubbed_out_is_found_with_the_move_before_it() {
        for layer in [Layer::Struck, Layer::Centre] {
            let moves =
                [(0, Gesture::FillNotes), (1, Gesture::Note(layer, digit(2))), (3, place(4))];
            assert_eq!(review_after(SMALL, &moves), wrong(&[3], &[1], 1));
        }
    }

    #[test]
    fn with_several_solutions_any_of_them_is_right_and_the_later_entry_is_blamed() {
        for value in 1..=4 {
            let moves = [(0, place(value)), (5, Gesture::Note(Layer::Struck, digit(5 - value)))];
            assert!(matches!(review_after(EMPTY, &moves), Review::Correct(_)));
        }
        assert_eq!(review_after(EMPTY, &[(3, place(2)), (0, place(2))]), wrong(&[0], &[], 1));
    }

    #[test]
    fn broken_givens_are_not_the_players_fault() {
        assert_eq!(review_after("11..............", &[(5, place(2))]), Review::Unsolvable);
    }
}
