//! Which cell to guess in.

use super::board::Board;
use super::boxes::{ALL, Boxes, without_lowest};

/// What it is worth, in open peers, that either guess would fill another cell at once.
const CHAIN_BONUS: u16 = 4;

/// A cell, with its candidates split in two. The vectors are empty outside its box.
pub(super) struct Choice<B> {
    pub spot: usize,
    pub first: B,
    pub others: B,
    /// Whether `others` is one digit.
    pub is_pair: bool,
}

/// Of the cells with the fewest candidates, the one whose digit should force the most.
/// Some cell must have more than one candidate.
#[inline(always)]
pub(super) fn choose<B: Boxes>(board: &Board<B>) -> Choice<B> {
    let scores = scores(board);
    let mut surplus = board.spots;
    for sets in &mut surplus {
        *sets = without_lowest(*sets);
    }
    let mut is_pair = true;
    loop {
        let mut eligible = scores;
        for spot in 0..9 {
            let fewer = without_lowest(surplus[spot]);
            eligible[spot] = scores[spot].where_filled(surplus[spot]).where_empty(fewer);
            surplus[spot] = fewer;
        }
        if let Some((spot, index)) = B::greatest(&eligible) {
            let digits = board.spots[spot] & B::only(index, ALL);
            let others = without_lowest(digits);
            return Choice { spot, first: digits ^ others, others, is_pair };
        }
        is_pair = false;
    }
}

/// For each cell: the open cells that it sees or is, and a bonus if each of its digits is in a
/// peer with two candidates.
#[inline(always)]
fn scores<B: Boxes>(board: &Board<B>) -> [B; 9] {
    let none = B::splat(0);
    let (mut open, mut pairs) = (board.spots, board.spots);
    let (mut box_open, mut box_pairs, mut in_a_pair) = (none, none, none);
    for spot in 0..9 {
        let surplus = without_lowest(board.spots[spot]);
        open[spot] = B::splat(1).where_filled(surplus);
        pairs[spot] = board.spots[spot].without(board.placed).where_empty(without_lowest(surplus));
        box_open = box_open + open[spot];
        box_pairs = box_pairs | (in_a_pair & pairs[spot]);
        in_a_pair = in_a_pair | pairs[spot];
    }
    let (mut row_open, mut column_open) = ([none, none, none], [none, none, none]);
    let (mut row_pairs, mut column_pairs) = ([none, none, none], [none, none, none]);
    for line in 0..3 {
        let [a, b] = (open[3 * line] + open[3 * line + 1] + open[3 * line + 2]).band_mates();
        row_open[line] = box_open + a + b;
        let [a, b] = (open[line] + open[line + 3] + open[line + 6]).stack_mates();
        column_open[line] = a + b;
        let [a, b] = (pairs[3 * line] | pairs[3 * line + 1] | pairs[3 * line + 2]).band_mates();
        row_pairs[line] = box_pairs | a | b;
        let [a, b] = (pairs[line] | pairs[line + 3] | pairs[line + 6]).stack_mates();
        column_pairs[line] = a | b;
    }
    let mut scores = open;
    for spot in 0..9 {
        let (row, column) = (spot / 3, spot % 3);
        let unpaired = pairs[spot].without(row_pairs[row] | column_pairs[column]);
        scores[spot] =
            row_open[row] + column_open[column] + B::splat(CHAIN_BONUS).where_empty(unpaired);
    }
    scores
}
