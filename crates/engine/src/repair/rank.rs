//! Orders fixes by how likely each is to be the puzzle that was meant.
//!
//! Symmetry decides first. Among equals, a cost adds up how unlikely the slip is and how unlike a
//! published puzzle the result is. Ten points stand for odds of about three to one.

use super::{Edit, Fix, Oracle, Pattern};
use crate::grid::{Level, Puzzle};
use crate::logic;
use crate::solve::Verdict;

/// How many fixes, at least, are examined closely.
const SHORTLIST: usize = 40;
/// The lowest place for the best fix that only adds clues, counted from 0.
const PLACE_FOR_ADDITION: usize = 3;
/// The cost of each edit after the first.
const SECOND_SLIP: u32 = 25;
/// The cost of a clue that could be left out with its partner. Setters remove all that they can.
const SPARE_CLUES: u32 = 30;
const ABOVE_ANY_COST: u32 = 1 << 16;

/// The likeliest of `slips`, and of `shifts`, which come with their costs.
pub(super) fn best(
    slips: Vec<Fix>,
    shifts: Vec<(Fix, u32)>,
    pattern: Pattern,
    limit: usize,
    oracle: &mut Oracle,
) -> Vec<Fix> {
    // With no pattern to go by, one clue left out is the best explanation of an ambiguous entry.
    let class = |fix: &Fix| {
        let adds_one = matches!(fix.edits[..], [Edit::Add(_)]);
        let breaches = pattern.breaches(&fix.puzzle) as u32;
        (2 * breaches + u32::from(!pattern.is_symmetric() && !adds_one)) * ABOVE_ANY_COST
    };

    let priced = slips.into_iter().map(|fix| {
        let cost = slip_cost(&fix);
        (fix, cost)
    });
    let mut fixes: Vec<_> = priced.chain(shifts).collect();
    fixes.sort_by_cached_key(|(fix, cost)| class(fix) + cost);
    let mut shortlist: Vec<(Fix, u32)> = Vec::new();
    for (fix, cost) in fixes {
        let wanted = shortlist.len() < SHORTLIST.max(limit)
            || fix.only_adds() && !shortlist.iter().any(|(other, _)| other.only_adds());
        if wanted && shortlist.iter().all(|(other, _)| other.puzzle != fix.puzzle) {
            shortlist.push((fix, cost));
        }
    }
    shortlist.sort_by_cached_key(|(fix, cost)| {
        let spare = if is_lean(&fix.puzzle, pattern, oracle) { 0 } else { SPARE_CLUES };
        class(fix) + cost + difficulty_cost(&fix.puzzle) + spare
    });
    let mut shortlist: Vec<Fix> = shortlist.into_iter().map(|(fix, _)| fix).collect();
    if let Some(place @ PLACE_FOR_ADDITION..) = shortlist.iter().position(Fix::only_adds) {
        shortlist[PLACE_FOR_ADDITION..=place].rotate_right(1);
    }
    shortlist.truncate(limit);
    shortlist
}

fn slip_cost(fix: &Fix) -> u32 {
    let shape = fix.puzzle.shape();
    let cost = |edit: &Edit| match *edit {
        Edit::Change { .. } | Edit::Add(_) => 10,
        Edit::Move { clue, to } if shape.row_of(clue.cell) == shape.row_of(to) => 5,
        Edit::Move { clue, to } if shape.column_of(clue.cell) == shape.column_of(to) => 10,
        Edit::Move { .. } | Edit::Remove(_) => 20,
    };
    fix.edits.iter().map(|edit| cost(edit) + SECOND_SLIP).sum::<u32>().saturating_sub(SECOND_SLIP)
}

/// Most published puzzles need only easy techniques; accidents are often harder.
fn difficulty_cost(puzzle: &Puzzle) -> u32 {
    match logic::grade(puzzle, Level::Hard) {
        Some(Level::Beginner | Level::Easy) => 0,
        Some(Level::Medium) => 6,
        Some(_) => 14,
        None => 20,
    }
}

/// Whether leaving out any clue, with its partner, would give more solutions.
fn is_lean(puzzle: &Puzzle, pattern: Pattern, oracle: &mut Oracle) -> bool {
    let pairs = puzzle.clues().map(|clue| (clue.cell, pattern.partner(puzzle.shape(), clue.cell)));
    pairs.filter(|(cell, partner)| cell <= partner).all(|(cell, partner)| {
        let mut rest = puzzle.clone();
        rest.set(cell, None);
        rest.set(partner, None);
        matches!(oracle.glance(&rest), Verdict::Many(..))
    })
}
