use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::search::Search;
use super::{Options, Stop};
use crate::grid::{Level, Position};
use crate::proof::{Step, Technique};

/// The easiest step, again and again, for as long as there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Path {
    /// The steps, each in the position that the ones before it leave.
    pub steps: Vec<Step>,
    /// Why there are no more.
    pub end: Stop,
}

impl Path {
    /// Whether the steps fill the grid.
    pub fn is_solved(&self) -> bool {
        self.end == Stop::Solved
    }

    /// The sum of the steps' weights.
    pub fn effort(&self) -> u32 {
        self.steps.iter().map(Step::weight).sum()
    }

    /// The latest technique in the catalogue that a step uses.
    pub fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.technique).max()
    }

    /// The highest level of any step, if there is one. For a path that is solved with every
    /// technique allowed, this is the puzzle's level, as [`grade`](super::grade()) gives it.
    pub fn level(&self) -> Option<Level> {
        self.steps.iter().map(|step| step.level).max()
    }
}

/// The path from `start`. The budget covers all of it.
pub fn path(start: &Position, options: &Options) -> Path {
    path_with_progress(start, options, &mut |_, _| ControlFlow::Continue(()))
}

/// As [`path`], showing `progress` each step and the position that it was found in. It may break
/// to end the path after that step, as [`Stop::GaveUp`].
pub fn path_with_progress(
    start: &Position,
    options: &Options,
    progress: &mut dyn FnMut(&Position, &Step) -> ControlFlow<()>,
) -> Path {
    let mut search = Search::new(start.givens(), options);
    let mut board = Board::new(start);
    let mut position = start.clone();
    let mut steps = Vec::new();
    loop {
        let step = match search.next(&board, &position, &mut |_| ControlFlow::Continue(())) {
            Ok(step) => step,
            Err(end) => return Path { steps, end },
        };
        let flow = progress(&position, &step);
        step.apply(&mut position);
        board.apply(&step);
        steps.push(step);
        if flow.is_break() && board.blanks > 0 {
            return Path { steps, end: Stop::GaveUp };
        }
    }
}
