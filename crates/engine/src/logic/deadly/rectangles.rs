//! Unique, hidden and avoidable rectangles.

use super::Pattern;
use crate::bits::{count, is_pair};
use crate::grid::{Candidate, Cell, Digit, DigitSet, House};
use crate::logic::board::Board;
use crate::logic::sink::Sink;
use crate::proof::{Constraint, Corner, Escape};

pub fn unique(board: &Board, sink: &mut Sink) {
    open_rectangles(board, &mut |corners| {
        let pattern = Pattern::new(board, corners);
        let is_aligned = pattern.shared_houses().next().is_some();
        pattern.offer_escapes(sink, if is_aligned { 2 } else { 5 });
        if pattern.guarded.len() == 2 && !is_aligned {
            offer_type_6(&pattern, sink);
        }
        sink.spend(100)
    });
}

/// If one guarded corner took a digit that is confined to the rectangle in two parallel lines, the
/// opposite corner would too.
fn offer_type_6(pattern: &Pattern, sink: &mut Sink) {
    let board = pattern.board;
    let cells = [0, 1].map(|index| pattern.guarded[index].cell);
    let [first, second] = cells.map(|cell| lines_of(board, cell));
    for digit in pattern.corners[0].pair & board.digits(cells[0]) & board.digits(cells[1]) {
        for lines in [[first[0], second[0]], [first[1], second[1]]] {
            if let Some(escape) = confined(pattern, lines, digit) {
                let victims = cells.map(|cell| Candidate::new(cell, digit)).to_vec();
                sink.offer(pattern.found(6, 0, victims, escape));
            }
        }
    }
}

/// One digit is confined to the rectangle in both lines of the corner opposite a bare pair, so
/// that corner cannot take the other digit.
pub fn hidden(board: &Board, sink: &mut Sink) {
    open_rectangles(board, &mut |corners| {
        let (pattern, Corner { cell, pair }) = (Pattern::new(board, corners), corners[2]);
        for digit in pair.iter().filter(|_| pattern.guarded.len() > 1) {
            if let Some(escape) = confined(&pattern, lines_of(board, cell), digit) {
                let victims = pattern.open_in(cell, pair - DigitSet::only(digit)).collect();
                sink.offer(pattern.found(0, 0, victims, escape).variant(None));
            }
        }
        sink.spend(50)
    });
}

/// The escape, if in each line the places for `digit` are exactly the rectangle's two corners.
fn confined(pattern: &Pattern, lines: [House; 2], digit: Digit) -> Option<Escape> {
    let board = pattern.board;
    let is_confined = |line| {
        let places = board.places(line, digit);
        let is_corner = |cell| pattern.corners.iter().any(|corner| corner.cell == cell);
        count(places) == 2 && board.tables.cells(line, places).all(is_corner)
    };
    let constraints = || lines.map(|line| Constraint::Digit(line, digit)).to_vec();
    lines.into_iter().all(is_confined).then(|| Escape::Confined(constraints()))
}

pub fn avoidable(board: &Board, sink: &mut Sink) {
    let value = |cell: Cell| board.values[cell.index()];
    let possible = |cell| board.possible(cell);
    for start in board.cells().filter(|&cell| board.givens[cell].is_none()) {
        let Some(digit) = value(start) else { continue };
        rectangles(board, start, &|cell| board.givens[cell].is_none(), &mut |cells| {
            let filled = cells.iter().filter(|&&cell| value(cell).is_some()).count();
            if !(2..=3).contains(&filled) || !possible(cells[2]).contains(digit) {
                return;
            }
            for other in possible(cells[1]) & possible(cells[3]) {
                let pair = DigitSet::only(digit) | DigitSet::only(other);
                let corners = cells.map(|cell| Corner { cell, pair });
                let pattern = Pattern::new(board, &corners);
                if pattern.guarded.len() + filled == 4 {
                    pattern.offer_direct(sink, 2);
                }
            }
        });
    }
}

/// Visits each rectangle of empty cells that starts at a bare pair and could be filled with its
/// two digits, while `visit` returns true.
fn open_rectangles(board: &Board, visit: &mut dyn FnMut(&[Corner; 4]) -> bool) {
    let mut go_on = true;
    for start in board.cells().filter(|cell| is_pair(board.open[cell.index()])) {
        let pair = board.digits(start);
        rectangles(board, start, &|cell| !(board.digits(cell) & pair).is_empty(), &mut |cells| {
            let diagonal =
                |side: usize| board.digits(cells[side]) & board.digits(cells[side + 2]) & pair;
            let [main, cross] = [diagonal(0), diagonal(1)];
            if go_on && !main.is_empty() && !cross.is_empty() && main | cross == pair {
                go_on = visit(&cells.map(|cell| Corner { cell, pair }));
            }
        });
    }
}

/// Visits, in order round it, each rectangle of suitable cells in two boxes that begins at `start`.
fn rectangles(
    board: &Board,
    start: Cell,
    suits: &dyn Fn(Cell) -> bool,
    visit: &mut dyn FnMut([Cell; 4]),
) {
    let shape = board.givens.shape();
    let home = board.geometry.region_of(start);
    let is_jigsaw = !board.geometry.has_boxes();
    let [across, down] = lines_of(board, start).map(|line| {
        let cells = board.geometry.cells_of(line).iter().copied().enumerate();
        let cells = cells.filter(|&(_, cell)| cell != start && suits(cell));
        cells
            .map(|(place, cell)| (place, cell, board.geometry.region_of(cell) == home))
            .collect::<Vec<_>>()
    });
    for &(column, beside, is_near) in &across {
        for &(row, below, _) in
            down.iter().filter(|&&(.., is_also_near)| is_near != is_also_near || is_jigsaw)
        {
            if suits(shape.cell(row, column)) {
                visit([start, beside, shape.cell(row, column), below]);
            }
        }
    }
}

/// The row and the column of a cell.
fn lines_of(board: &Board, cell: Cell) -> [House; 2] {
    let shape = board.givens.shape();
    [board.tables.rows[shape.row_of(cell)], board.tables.columns[shape.column_of(cell)]]
}
