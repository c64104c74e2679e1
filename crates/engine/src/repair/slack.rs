//! What a setter asks of a puzzle in the making: what it leaves open, and what it could do without.

use serde::{Deserialize, Serialize};

use super::{Ambiguity, Oracle};
use crate::grid::{Cell, Puzzle};
use crate::rules::{Rule, Rules};
use crate::solve::{Solver, Verdict};

/// In guesses times cells: some seconds of the hardest searching.
const BUDGET: u64 = 600_000_000;

/// The clues of a puzzle that it could lose, one at a time, and keep its one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Redundancy {
    /// The givens, in row order.
    pub givens: Vec<Cell>,
    /// The rules, by their places in [`Rules::list`].
    pub rules: Vec<usize>,
    /// False if some were too hard to judge, and may be redundant too.
    pub exact: bool,
}

/// The digits that each blank has in some solution, unless no solution was found.
///
/// ```
/// use nonet_engine::repair::true_candidates;
///
/// let open = true_candidates(&"..343412..434321".parse()?).expect("two solutions");
/// assert_eq!(open.possible[0].to_string(), "1 2");
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
pub fn true_candidates(puzzle: &Puzzle) -> Option<Ambiguity> {
    let (found, _) = Solver::new().solutions(puzzle, 2);
    let oracle = &mut Oracle::new(puzzle.rules(), BUDGET);
    Some(Ambiguity::find(puzzle, [found.first()?, found.last()?], oracle))
}

/// What `puzzle` could do without, if it has one solution.
///
/// ```
/// use nonet_engine::repair::redundancy;
///
/// let spare = redundancy(&"12343412214343..".parse()?).expect("one solution");
/// assert!(spare.exact && spare.givens.len() > 8);
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
pub fn redundancy(puzzle: &Puzzle) -> Option<Redundancy> {
    let Verdict::Unique(solution) = Solver::new().judge(puzzle) else { return None };
    let (mut oracle, list) = (Oracle::new(puzzle.rules(), BUDGET), puzzle.rules().list());
    // Where all dots are given, taking one away makes another rule, and perhaps another solution.
    let mut suffices = |less: Puzzle| matches!(oracle.judge(&less), Verdict::Unique(only) if only.values() == solution.values());
    let mut givens: Vec<Cell> = puzzle.clues().map(|clue| clue.cell).collect();
    givens.retain(|&cell| {
        let mut less = puzzle.clone();
        less.set(cell, None);
        suffices(less)
    });
    let mut rules: Vec<usize> = (0..list.len()).collect();
    rules.retain(|&place| {
        let is_clue = !matches!(list[place], Rule::Regions(_) | Rule::Drawn(_));
        let less = Rules::new(puzzle.shape(), [&list[..place], &list[place + 1..]].concat()).ok();
        is_clue
            && less.and_then(|rules| puzzle.clone().with_rules(rules)).is_some_and(&mut suffices)
    });
    Some(Redundancy { givens, rules, exact: oracle.answered_everything() })
}
