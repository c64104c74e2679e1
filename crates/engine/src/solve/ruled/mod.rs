//! The search for variants: it follows each rule as far as it goes, and then makes the guess that
//! has so far left the least to search.
//!
//! The whole state is a mask of digits for each cell, so a guess is undone by copying it back.

mod credit;
mod impact;
mod memory;
mod merged;
mod network;
mod propagate;

use std::ops::ControlFlow;

use self::impact::Impacts;
use self::network::Network;
use self::propagate::{Masks, Propagator};
use super::{End, Question};
use crate::grid::{Candidate, Cell, Digit, Puzzle};
use crate::rules::{Mask, Parts};

/// A guess takes about as long as this many of the 9x9 search.
const EFFORT: u32 = 32;

/// The first guesses matter most, and are made when least is known. So after this many the search
/// begins again, unless it would then report a solution twice.
const RESTARTS: [u64; 3] = [500, 2000, 8000];

/// How a search ends, if it has not broken off.
#[derive(PartialEq)]
pub(super) enum Ending {
    /// It has looked everywhere.
    Exhausted,
    /// It has found no solution by its last restart, and was asked to give way then.
    GaveWay,
}

/// Reports each solution that uses none of `excluded`.
pub(super) fn search(
    puzzle: &Puzzle,
    parts: &Parts,
    excluded: &[Candidate],
    gives_way: &dyn Fn() -> bool,
    question: &mut Question,
) -> ControlFlow<End, Ending> {
    let Some(network) = Network::new(parts, puzzle.rules().areas()) else {
        return ControlFlow::Continue(Ending::Exhausted);
    };
    let mut propagator = Propagator::new(&network, start(puzzle, excluded));
    let flow = run(&network, &mut propagator, puzzle, gives_way, question);
    question.work.assignments += propagator.placements.saturating_sub(puzzle.clue_count() as u64);
    flow
}

fn start(puzzle: &Puzzle, excluded: &[Candidate]) -> Masks {
    let (mut masks, shape) = ([0; _], puzzle.shape());
    for (mask, value) in masks.iter_mut().zip(puzzle.values()) {
        *mask = value.map_or(shape.digits().bits() as Mask, |digit| 1 << digit.index());
    }
    for it in excluded.iter().filter(|it| it.cell.index() < shape.cell_count()) {
        masks[it.cell.index()] &= !(1_u32 << it.digit.index()) as Mask;
    }
    masks
}

fn run(
    network: &Network,
    propagator: &mut Propagator,
    puzzle: &Puzzle,
    gives_way: &dyn Fn() -> bool,
    question: &mut Question,
) -> ControlFlow<End, Ending> {
    let (cells, mut impacts) = (network.nodes.len(), Impacts::new(network));
    // Each guess in force, and in `saved` the masks as they were before it.
    let (mut guesses, mut saved) = (Vec::new(), Vec::<Mask>::new());
    let mut is_open = propagator.settle().is_some();
    loop {
        if is_open && let Some((cell, digit)) = impacts.choose(&propagator.masks[..cells]) {
            question.guess(EFFORT)?;
            if question.found == 0
                && !guesses.is_empty()
                && RESTARTS.contains(&question.work.guesses)
            {
                if RESTARTS.last() == Some(&question.work.guesses) && gives_way() {
                    return ControlFlow::Continue(Ending::GaveWay);
                }
                propagator.go_back(&saved[..cells]);
                guesses.clear();
                saved.clear();
                continue;
            }
            let before = saved.len();
            saved.extend(&propagator.masks[..cells]);
            guesses.push((cell, digit));
            propagator.keep(cell, 1 << digit);
            is_open = propagator.settle().is_some();
            impacts.learn(
                (cell, digit),
                &saved[before..],
                is_open.then_some(&propagator.masks[..cells]),
            );
            continue;
        }
        if is_open {
            question.solution(|| solution(puzzle, &propagator.masks[..cells]))?;
        }
        let Some((cell, digit)) = guesses.pop() else {
            return ControlFlow::Continue(Ending::Exhausted);
        };
        propagator.go_back(&saved[guesses.len() * cells..]);
        saved.truncate(guesses.len() * cells);
        propagator.keep(cell, !(1 << digit));
        is_open = propagator.settle().is_some();
    }
}

fn solution(puzzle: &Puzzle, masks: &[Mask]) -> Puzzle {
    let mut grid = puzzle.clone();
    for (cell, mask) in masks.iter().enumerate() {
        grid.set(Cell::new(cell), Some(Digit::from_index(mask.trailing_zeros() as usize)));
    }
    grid
}
