//! What the rules between two cells tell: dots, signs, whispers, chess moves and the like.

use super::MAX_PLACES;
use crate::bits::count;
use crate::grid::{Candidate, Cell};
use crate::logic::board::Board;
use crate::logic::sink::{Found, Sink};
use crate::proof::{Constraint, Proof, shared_constraint};
use crate::rules::{Bar, Kind};

/// The places of a digit in a house are harder to see than the digits of a cell.
const IN_A_HOUSE: usize = 100;

/// A candidate goes if clues of `kind` set it against every digit of another cell, or, with the
/// houses, against every place for some digit in a house.
pub(in crate::logic) fn find(board: &Board, sink: &mut Sink, kind: Option<Kind>) {
    let is_ours = |bar: &&Bar| board.givens.rules().kind_of(bar.rule) == kind;
    for cell in board.cells().filter(|&cell| !board.digits(cell).is_empty()) {
        for bar in board.geometry.bars(cell).iter().filter(is_ours) {
            if sink.spend(10) {
                across(board, sink, cell, bar);
            }
        }
    }
    for constraint in board.tables.cell_count..board.open.len() {
        let size = count(board.open[constraint]);
        if (2..=MAX_PLACES).contains(&size) && sink.wants(IN_A_HOUSE + size) && sink.spend(50) {
            let places: Vec<_> = board.options(constraint).collect();
            let needs_clue = |&victim: &Candidate| {
                let mut bars = board.geometry.bars(victim.cell).iter().filter(is_ours);
                let bars_out = |bar: &Bar, it: &Candidate| {
                    it.cell == bar.other && bar.by(victim.digit).contains(it.digit)
                };
                bars.any(|bar| {
                    places.iter().any(|it| bars_out(bar, it) && !is_plain(board, victim, *it))
                })
            };
            let mut victims = board.victims_of(&places);
            victims.retain(needs_clue);
            let proof = Proof::Single(board.tables.constraint(constraint));
            sink.offer(Found::new(IN_A_HOUSE + size, victims, proof));
        }
    }
}

/// Offers the digits beyond `bar` that no digit of `cell` can go with.
fn across(board: &Board, sink: &mut Sink, cell: Cell, bar: &Bar) {
    let digits = board.digits(cell);
    let sees = board.geometry.sees(cell, bar.other);
    let barred = |digit| bar.by(digit) | sees.then_some(digit).into_iter().collect();
    let gone = digits.iter().fold(board.digits(bar.other), |all, digit| all & barred(digit));
    // A lone candidate is a naked single.
    if !gone.is_empty() && digits.len() > 1 {
        let victims = gone.iter().map(|digit| Candidate::new(bar.other, digit)).collect();
        sink.offer(Found::new(digits.len(), victims, Proof::Single(Constraint::Cell(cell))));
    }
}

/// Whether two candidates conflict by the classic rules too.
fn is_plain(board: &Board, a: Candidate, b: Candidate) -> bool {
    shared_constraint(board.geometry, &[a, b]).is_some()
}
