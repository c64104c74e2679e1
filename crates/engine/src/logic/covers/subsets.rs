//! Locked candidates, and naked and hidden subsets.

use super::{cover_step, locked_sets};
use crate::bits::{Set, count, is_single};
use crate::grid::{Cell, DigitSet, House};
use crate::logic::board::Board;
use crate::logic::sink::Sink;
use crate::rules::{ODD_DIGITS, Sort};

pub fn pointing(board: &Board, sink: &mut Sink) {
    locked_candidates(board, sink, true);
}

pub fn claiming(board: &Board, sink: &mut Sink) {
    locked_candidates(board, sink, false);
}

fn locked_candidates(board: &Board, sink: &mut Sink, from_box: bool) {
    let (tables, geometry) = (board.tables, board.geometry);
    let is_base = |&house: &House| geometry.kind(house).is_block() == from_box;
    for house in geometry.houses().filter(is_base) {
        for (digit, &places) in board.all_digits().iter().zip(board.places_by_digit(house)) {
            if places == 0 || is_single(places) {
                continue;
            }
            for segment in tables.segments(house).iter().filter(|it| places & !it.here == 0) {
                if board.places(segment.other, digit) & !segment.there != 0 {
                    let [base, cover] = [house, segment.other].map(|it| tables.digit_in(it, digit));
                    sink.offer(cover_step(board, &[base], &[cover]));
                }
            }
        }
    }
}

pub fn naked(board: &Board, sink: &mut Sink, size: usize) {
    for house in board.geometry.houses() {
        let masks = &board.digits_by_place(house)[..board.tables.size];
        locked_sets(masks, size, sink, &mut |sink, places, digits| {
            let [cells, digits] = constraints(board, house, places, digits);
            sink.offer(cover_step(board, &cells, &digits));
        });
    }
}

pub fn hidden(board: &Board, sink: &mut Sink, size: usize) {
    for house in board.geometry.houses() {
        locked_sets(board.places_by_digit(house), size, sink, &mut |sink, digits, places| {
            let [cells, digits] = constraints(board, house, places, digits);
            sink.offer(cover_step(board, &digits, &cells));
        });
    }
}

/// As many marked cells of a house as it lacks odd digits, or even ones, take them all.
pub fn parity(board: &Board, sink: &mut Sink) {
    let rules = board.givens.rules();
    for (sort, parity) in [(Sort::Odd, ODD_DIGITS), (Sort::Even, !ODD_DIGITS)] {
        let marked: Set =
            rules.clues().filter(|it| it.sort == sort).map(|it| it.cells[0].index()).collect();
        let is_open = |cell: Cell| marked.contains(cell.index()) && !board.digits(cell).is_empty();
        for house in board.geometry.houses() {
            let places = board.tables.mask(house, &is_open);
            let lacked = board.places_by_digit(house).iter().rev();
            let digits =
                u32::from(parity) & lacked.fold(0, |all, &it| all << 1 | u32::from(it != 0));
            if count(places) > 1 && count(places) == count(digits) {
                let [cells, digits] = constraints(board, house, places, digits);
                sink.offer(cover_step(board, &cells, &digits));
            }
        }
    }
}

/// The constraints of some cells of a house, and of some digits in it.
fn constraints(board: &Board, house: House, places: u32, digits: u32) -> [Vec<usize>; 2] {
    let tables = board.tables;
    [
        tables.cells(house, places).map(|cell| cell.index()).collect(),
        DigitSet::from(digits).iter().map(|digit| tables.digit_in(house, digit)).collect(),
    ]
}
