//! A cell missed or typed twice, which puts every clue after it one place out.

use super::{Edit, Fix, Oracle, search};
use crate::grid::{Candidate, Cell, Conflict, Puzzle};
use crate::solve::Verdict;

/// The costs of a shift, on the scale of [`rank`](super::rank). Typists mostly find their place
/// again at the start of a row.
const TO_END_OF_ROW: u32 = 8;
const WITHIN_ROW: u32 = 16;
const ACROSS_ROWS: u32 = 4;
const BY_COLUMNS: u32 = 12;
const LOST_DIGIT: u32 = 22;

/// Clues that were typed one after another, and the way that they must all go.
struct Run<'a> {
    /// Cells in the order of typing.
    order: &'a [Cell],
    /// The places in `order` of the clues.
    places: &'a [usize],
    /// The places of the clues before and after them, or else just outside `order`.
    before: Option<usize>,
    after: usize,
    is_forward: bool,
    /// The place of a digit that was typed twice, and so pushed them on.
    doubled: Option<usize>,
}

/// Every shift that leaves one solution, with its cost.
pub(super) fn fixes(puzzle: &Puzzle, oracle: &mut Oracle) -> Vec<(Fix, u32)> {
    let (shape, clashes) = (puzzle.shape(), puzzle.conflicts());
    let column = |column| (0..shape.size()).map(|row| shape.cell(row, column)).collect();
    let mut fixes = along(puzzle, &shape.cells().collect::<Vec<_>>(), &clashes, oracle);
    for order in (0..shape.size()).map::<Vec<_>, _>(column) {
        let found = along(puzzle, &order, &clashes, oracle);
        fixes.extend(found.into_iter().map(|(fix, cost)| (fix, cost + BY_COLUMNS)));
    }
    // One edit alone is found, and priced, as a slip of its own.
    fixes.retain(|(fix, _)| fix.edits.len() > 1);
    fixes
}

fn along(
    puzzle: &Puzzle,
    order: &[Cell],
    clashes: &[Conflict],
    oracle: &mut Oracle,
) -> Vec<(Fix, u32)> {
    let clues: Vec<usize> = (0..order.len()).filter(|&at| puzzle[order[at]].is_some()).collect();
    let mut fixes = Vec::new();
    for first in 0..clues.len() {
        for last in first..clues.len() {
            let before = first.checked_sub(1).map(|at| clues[at]);
            let after = clues.get(last + 1).copied().unwrap_or(order.len());
            let doubled = before.filter(|&at| at > 0 && puzzle[order[at]] == puzzle[order[at - 1]]);
            let ways = [(true, None), (false, None)].into_iter();
            for (is_forward, doubled) in ways.chain(doubled.map(|at| (false, Some(at)))) {
                let places = &clues[first..=last];
                let run = Run { order, places, before, after, is_forward, doubled };
                fixes.extend(run.fixes(puzzle, clashes, oracle).into_iter().flatten());
            }
        }
    }
    fixes
}

impl Run<'_> {
    fn fixes(
        &self,
        puzzle: &Puzzle,
        clashes: &[Conflict],
        oracle: &mut Oracle,
    ) -> Option<Vec<(Fix, u32)>> {
        let size = puzzle.shape().size();
        let (first, last) = (self.places[0], *self.places.last()?);
        let landing = if self.is_forward { last + 1 } else { first.checked_sub(1)? };
        let row_end = last.max(landing) / size * size + size - 1;
        // What is typed beyond the last cell of a grid overwrites that cell.
        let is_overwritten = first / size < last / size && self.after == self.order.len() - 1;
        let ends_row = self.after > row_end || self.after == landing && landing == row_end;
        let cost = match ends_row || is_overwritten {
            true if first / size == last / size => TO_END_OF_ROW,
            true => TO_END_OF_ROW + ACROSS_ROWS,
            false if first / size == last / size => WITHIN_ROW,
            false => return None,
        };
        let (edits, shifted) = self.shifted(puzzle, landing)?;
        let stands =
            |clash: &Conflict| clash.cells.iter().all(|&cell| shifted[cell] == Some(clash.digit));
        if clashes.iter().any(stands) {
            return None;
        }
        let verdict = oracle.judge(&shifted);
        let Verdict::Many(..) = verdict else {
            return matches!(verdict, Verdict::Unique(_))
                .then(|| vec![(Fix::new(edits, shifted), cost)]);
        };
        // What was missed, or was pushed off the end, may have been a digit.
        let gaps = match self.is_forward {
            _ if cost == WITHIN_ROW => return None,
            true => self.before.map_or(0, |at| at + 1).max(first.saturating_sub(size))..=first,
            false => row_end.min(self.after - 1)..=row_end.min(self.after - 1),
        };
        let digits = puzzle.shape().digits();
        let lost = self.order[gaps].iter().flat_map(|&cell| {
            digits.iter().map(move |digit| Edit::Add(Candidate::new(cell, digit)))
        });
        let found = search::combine(&shifted, &[lost.collect()], &edits, oracle);
        Some(found.into_iter().map(|fix| (fix, cost + LOST_DIGIT)).collect())
    }

    /// The edits and their result, unless a clue would clash where it lands, or would cover another.
    fn shifted(&self, puzzle: &Puzzle, landing: usize) -> Option<(Vec<Edit>, Puzzle)> {
        let clue = |at: usize| Some(Candidate::new(self.order[at], puzzle[self.order[at]]?));
        let mut edits = Vec::from_iter(self.doubled.and_then(clue).map(Edit::Remove));
        let mut shifted = puzzle.clone();
        self.doubled.into_iter().for_each(|at| shifted.set(self.order[at], None));
        if shifted[*self.order.get(landing)?].is_some() {
            return None;
        }
        self.places.iter().for_each(|&at| shifted.set(self.order[at], None));
        for &at in self.places {
            let (clue, to) = (clue(at)?, self.order[if self.is_forward { at + 1 } else { at - 1 }]);
            if !search::fits(&shifted, Candidate::new(to, clue.digit)) {
                return None;
            }
            shifted.set(to, Some(clue.digit));
            edits.push(Edit::Move { clue, to });
        }
        Some((edits, shifted))
    }
}
