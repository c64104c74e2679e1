//! One form for all the disguises of a puzzle, so that no figure depends on which was typed in.
//!
//! Rows, columns and digits are given fingerprints that depend on how the clues connect them and
//! not on where they are. Sorting lines by fingerprint undoes any reordering of them. Ties go by
//! place, so every reflection is tried, and the least result wins.

use crate::grid::{Digit, Puzzle, Shape};

/// Each round carries information one clue further.
const ROUNDS: usize = 4;

/// A disguise of a puzzle.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Form {
    pub puzzle: Puzzle,
    /// What each of the original digits became, from 1 up.
    pub digits: Vec<Digit>,
}

/// The same puzzle for every rotation, reflection and relabelling of `puzzle`, and nearly always
/// for every reordering of its lines.
pub(super) fn canonical(puzzle: &Puzzle) -> Form {
    least_reflection(puzzle).min(least_reflection(&transposed(puzzle)))
}

fn transposed(puzzle: &Puzzle) -> Puzzle {
    let shape = puzzle.shape();
    let mut turned = Puzzle::empty(shape.transposed());
    for clue in puzzle.clues() {
        turned.set(
            turned.shape().cell(shape.column_of(clue.cell), shape.row_of(clue.cell)),
            Some(clue.digit),
        );
    }
    turned
}

fn least_reflection(puzzle: &Puzzle) -> Form {
    let shape = puzzle.shape();
    let (rows, columns) = fingerprints(puzzle);
    let both_ways =
        |prints: &[u64], span| [false, true].map(|backward| line_order(prints, span, backward));
    let rows = both_ways(&rows, shape.box_height());
    let columns = both_ways(&columns, shape.box_width());
    let form = |row: usize, column: usize| rearranged(puzzle, &rows[row], &columns[column]);
    form(0, 0).min(form(0, 1)).min(form(1, 0)).min(form(1, 1))
}

/// The fingerprints of the rows and of the columns, by colour refinement.
fn fingerprints(puzzle: &Puzzle) -> (Vec<u64>, Vec<u64>) {
    let shape = puzzle.shape();
    let mut prints = [(); 3].map(|()| vec![0_u64; shape.size()]);
    for _ in 0..ROUNDS {
        let [rows, columns, digits] = prints.clone();
        let (bands, stacks) = (sums(&rows, shape.box_height()), sums(&columns, shape.box_width()));
        for clue in puzzle.clues() {
            let at @ [row, column, digit] =
                [shape.row_of(clue.cell), shape.column_of(clue.cell), clue.digit.index()];
            let (band, stack) = (row / shape.box_height(), column / shape.box_width());
            let parts = [rows[row], columns[column], digits[digit], bands[band], stacks[stack]];
            let print = parts.into_iter().fold(0, mix);
            for (prints, index) in prints.iter_mut().zip(at) {
                prints[index] = prints[index].wrapping_add(print);
            }
        }
    }
    let [rows, columns, _] = prints;
    (rows, columns)
}

/// A fingerprint for each run of `span` lines, whatever their order.
fn sums(prints: &[u64], span: usize) -> Vec<u64> {
    let sum = |run: &[u64]| run.iter().fold(0, |sum: u64, &print| sum.wrapping_add(mix(0, print)));
    prints.chunks(span).map(sum).collect()
}

fn mix(state: u64, value: u64) -> u64 {
    let product = (state ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// The lines by fingerprint, keeping each run of `span` together.
fn line_order(prints: &[u64], span: usize, backward: bool) -> Vec<usize> {
    let runs = sums(prints, span);
    let place = |line: usize| if backward { prints.len() - 1 - line } else { line };
    let key = |line: usize| (runs[line / span], place(line) / span, prints[line], place(line));
    let mut lines: Vec<usize> = (0..prints.len()).collect();
    lines.sort_by_cached_key(|&line| key(line));
    lines
}

/// `puzzle` with its lines in this order, and its digits numbered as they first appear.
fn rearranged(puzzle: &Puzzle, rows: &[usize], columns: &[usize]) -> Form {
    let shape = puzzle.shape();
    let (mut labels, mut used) = ([None; Shape::MAX_SIZE], 0);
    let mut relabel = |digit: Digit| {
        *labels[digit.index()].get_or_insert_with(|| {
            used += 1;
            Digit::from_index(used - 1)
        })
    };
    let mut form = Puzzle::empty(shape);
    for (new_row, &row) in rows.iter().enumerate() {
        for (new_column, &column) in columns.iter().enumerate() {
            let digit = puzzle[shape.cell(row, column)];
            form.set(shape.cell(new_row, new_column), digit.map(&mut relabel));
        }
    }
    Form { puzzle: form, digits: shape.digits().iter().map(relabel).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Shuffle;
    use crate::random::Random;
    use crate::testing::{every_shape, partial_grid};

    fn mirrored(puzzle: &Puzzle) -> Puzzle {
        let lines: Vec<usize> = (0..puzzle.shape().size()).collect();
        let backward: Vec<usize> = lines.iter().rev().copied().collect();
        rearranged(puzzle, &lines, &backward).puzzle
    }

    #[test]
    fn rotations_and_reflections_share_a_form_even_when_fingerprints_tie() {
        let mut random = Random::new(1);
        for (shape, percent) in every_shape().flat_map(|shape| [(shape, 40), (shape, 97)]) {
            let mut puzzle = partial_grid(shape, percent, &mut random);
            let form = canonical(&puzzle).puzzle;
            assert_eq!((form.clue_count(), form.conflicts()), (puzzle.clue_count(), vec![]));
            for turn in [mirrored, transposed].repeat(4) {
                puzzle = turn(&puzzle);
                assert_eq!(canonical(&puzzle).puzzle, form);
            }
        }
    }

    #[test]
    fn reordered_lines_share_a_form() {
        let mut random = Random::new(2);
        for shape in every_shape().filter(|shape| shape.size() >= 8) {
            let puzzle = partial_grid(shape, 40, &mut random);
            let shuffled = Shuffle::random(shape, &mut random).puzzle(&puzzle);
            assert_eq!(canonical(&shuffled).puzzle, canonical(&puzzle).puzzle);
        }
    }
}
