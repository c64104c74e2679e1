use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::board::Board;
use super::sink::{Goal, Sink};
use super::ties::Ties;
use super::{Options, catalogue};
use crate::grid::{Candidate, Position, Puzzle};
use crate::phrase;
use crate::proof::{Step, Technique, check};
use crate::words::Phrase;

/// Why there is no next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("{}", self.phrase())]
#[non_exhaustive]
pub enum Stop {
    /// Every cell is filled.
    Solved,
    /// None of the allowed techniques applies.
    Stuck,
    /// A cell has no candidate, or a digit no place in a house.
    Impossible,
    /// The budget ran out, or the caller cancelled, before everything had been tried.
    GaveUp,
}

impl Stop {
    /// What it displays, to say in any language.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Solved => phrase!("stop-solved"),
            Self::Stuck => phrase!("stop-stuck"),
            Self::Impossible => phrase!("stop-impossible"),
            Self::GaveUp => phrase!("stop-gave-up"),
        }
    }
}

/// The steps available in one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Steps {
    /// Easiest technique first, and within one the shortest proof first.
    pub steps: Vec<Step>,
    /// False if some technique ran out of budget, or had too many steps to list.
    pub complete: bool,
}

/// The easiest step in `position`.
pub fn next_step(position: &Position, options: &Options) -> Result<Step, Stop> {
    next_step_with_progress(position, options, &mut |_| ControlFlow::Continue(()))
}

/// As [`next_step`], telling `progress` each technique before trying it. It may break to cancel.
pub fn next_step_with_progress(
    position: &Position,
    options: &Options,
    progress: &mut dyn FnMut(Technique) -> ControlFlow<()>,
) -> Result<Step, Stop> {
    Search::new(position.givens(), options).next(&Board::new(position), position, progress)
}

/// The steps of every allowed technique in `position` as it stands.
///
/// Of one technique's steps with the same effects only the shortest is listed. Chains and nets are
/// countless, so for them there is the shortest that eliminates each candidate. A position that
/// is plainly [`Impossible`](Stop::Impossible) has none.
pub fn all_steps(position: &Position, options: &Options) -> Steps {
    let board = Board::new(position);
    if board.is_broken {
        return Steps { steps: Vec::new(), complete: true };
    }
    let mut search = Search::new(position.givens(), options);
    let mut steps = Vec::new();
    for technique in options.techniques(position.rules()) {
        let found = search.run(&board, technique, Goal::All);
        steps.extend(found.filter(|step| search.accepts(position, step)));
    }
    Steps { steps, complete: !search.gave_up }
}

/// The easiest step that settles `candidate`: it places it, eliminates it, or places a rival.
///
/// ```
/// use nonet_engine::grid::{Candidate, Cell, Digit, Position};
/// use nonet_engine::logic::{Options, step_about};
///
/// let position = Position::new(&"1.....2..3.....4".parse()?).expect("no clash");
/// let doubted = Candidate::new(Cell::new(11), Digit::new(1).expect("a digit"));
/// let step = step_about(&position, &Options::default(), doubted).expect("a hidden single");
/// assert_eq!(step.placements[0].cell, doubted.cell);
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
pub fn step_about(
    position: &Position,
    options: &Options,
    candidate: Candidate,
) -> Result<Step, Stop> {
    let mut search =
        Search { goal: Goal::Settling(candidate), ..Search::new(position.givens(), options) };
    search.next(&Board::new(position), position, &mut |_| ControlFlow::Continue(()))
}

/// What lasts from one step of a path to the next.
pub(super) struct Search<'a> {
    options: &'a Options,
    ties: Ties<'a>,
    /// The work that is left.
    pub budget: u64,
    gave_up: bool,
    /// What [`next`](Self::next) asks of each technique.
    goal: Goal,
}

impl<'a> Search<'a> {
    pub fn new(givens: &'a Puzzle, options: &'a Options) -> Self {
        Self {
            options,
            ties: Ties::new(givens),
            budget: options.budget,
            gave_up: false,
            goal: Goal::Best,
        }
    }

    /// The easiest step on `board`, which must show `position`.
    pub fn next(
        &mut self,
        board: &Board,
        position: &Position,
        progress: &mut dyn FnMut(Technique) -> ControlFlow<()>,
    ) -> Result<Step, Stop> {
        if position.rules().unknown().is_some() {
            return Err(Stop::GaveUp);
        }
        if board.is_broken {
            return Err(Stop::Impossible);
        }
        if board.blanks == 0 {
            return Err(Stop::Solved);
        }
        self.gave_up = false;
        let options = self.options;
        for technique in options.techniques(position.rules()) {
            if self.budget == 0 || progress(technique).is_break() {
                return Err(Stop::GaveUp);
            }
            let mut found = self.run(board, technique, self.goal);
            if let Some(step) = found.find(|step| self.accepts(position, step)) {
                return Ok(step);
            }
        }
        Err(if self.gave_up { Stop::GaveUp } else { Stop::Stuck })
    }

    /// One technique's steps, unchecked.
    pub fn run(
        &mut self,
        board: &Board,
        technique: Technique,
        goal: Goal,
    ) -> impl Iterator<Item = Step> + use<> {
        let share = self.budget.min(catalogue::most_work(technique, goal));
        let mut sink = Sink::new(technique, goal, &self.ties, share);
        sink.uniqueness = self.options.uniqueness;
        if sink.spend(board.open.len()) {
            catalogue::find(technique, board, &mut sink);
        }
        self.budget -= share - sink.budget;
        self.gave_up |= sink.gave_up;
        sink.into_steps()
    }

    fn accepts(&self, position: &Position, step: &Step) -> bool {
        let verdict = check(position, step, self.options.uniqueness);
        debug_assert!(verdict.is_ok(), "{verdict:?} in {}: {step:?}", position.values());
        verdict.is_ok() && step.level <= self.options.ceiling
    }
}
