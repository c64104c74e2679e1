//! The tuned 9x9 search.
//!
//! A board is nine vectors, one for each spot in a box, and a vector holds that spot's candidates
//! in all nine boxes. A rule about a box is then plain logic between vectors, and a rule about rows
//! or columns needs only the boxes of a band or a stack to change places. One round applies every
//! rule to the whole grid without a branch.

#![allow(clippy::needless_range_loop, reason = "a spot indexes several tables at once")]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod boxes;
mod choice;
mod packed;

use std::ops::ControlFlow;

use self::board::Board;
use self::boxes::Boxes;
use self::choice::{Choice, choose};
use super::{End, Learner, Question};
use crate::grid::{Candidate, Puzzle, Shape};

/// The guesses that may pass with no solution before the clause learner is asked to help.
pub(super) const PATIENCE: u32 = 2_000;

/// Reports each solution of a 9x9 puzzle, using the best instructions that the processor has.
pub(super) fn search(
    puzzle: &Puzzle,
    excluded: &[Candidate],
    question: &mut Question,
) -> ControlFlow<End> {
    #[cfg(target_arch = "x86_64")]
    if let Some(flow) = avx2::search(puzzle, excluded, question) {
        return flow;
    }
    search_packed(puzzle, excluded, question)
}

/// The search that WebAssembly runs, as does any processor without AVX2.
pub(super) fn search_packed(
    puzzle: &Puzzle,
    excluded: &[Candidate],
    question: &mut Question,
) -> ControlFlow<End> {
    search_with::<packed::Packed>(puzzle, excluded, question)
}

#[inline(always)]
fn search_with<B: Boxes>(
    puzzle: &Puzzle,
    excluded: &[Candidate],
    question: &mut Question,
) -> ControlFlow<End> {
    let mut board = Board::<B>::new(puzzle, excluded);
    let mut filled_before = puzzle.clue_count() as u32;
    let mut pending = Vec::new();
    let mut fruitless_guesses = 0;
    loop {
        let consistent = board.propagate();
        let filled = board.placed.total();
        question.work.assignments += u64::from(filled.saturating_sub(filled_before));
        if consistent && filled < 81 {
            question.guess(1)?;
            fruitless_guesses += 1;
            let Choice { spot, first, others, is_pair } = choose(&board);
            let mut otherwise = board;
            if is_pair {
                otherwise.place(spot, others);
            } else {
                otherwise.spots[spot] = board.spots[spot] ^ first;
            }
            pending.push((otherwise, filled));
            board.place(spot, first);
            filled_before = filled;
            continue;
        }
        if consistent {
            question.solution(|| board.solution())?;
            fruitless_guesses = 0;
        } else if fruitless_guesses > PATIENCE {
            drop_hopeless(&mut pending, question)?;
            fruitless_guesses = 0;
        }
        let Some(next) = pending.pop() else { return ControlFlow::Continue(()) };
        (board, filled_before) = next;
    }
}

/// Has the clause learner strike out the branches with no solution. A contradiction in one corner
/// of a sparse grid would otherwise be met again under every way of filling the rest.
#[cold]
fn drop_hopeless<B: Boxes>(
    pending: &mut Vec<(Board<B>, u32)>,
    question: &mut Question,
) -> ControlFlow<End> {
    let mut learner = Learner::default();
    while let Some((board, _)) = pending.last() {
        let (empty, excluded) = (Puzzle::empty(Shape::CLASSIC), board.eliminated());
        if question.aside(|aside| learner.search(&empty, &excluded, aside))? {
            break;
        }
        pending.pop();
    }
    ControlFlow::Continue(())
}
