//! The techniques that only variants have any use for.

pub(super) mod balances;
pub(super) mod groups;
pub(super) mod leftovers;
pub(super) mod pairs;

use super::board::Board;
use super::sink::{Found, Sink};
use crate::bits::count;
use crate::grid::Candidate;
use crate::proof::{Proof, shared_constraint};

/// With more places than this, no cell sees them all but by way of a house.
const MAX_PLACES: usize = 4;

/// A digit goes from a cell that sees all its places in some house, though not all in one way.
pub(super) fn crossover(board: &Board, sink: &mut Sink) {
    for constraint in board.tables.cell_count..board.open.len() {
        if (2..=MAX_PLACES).contains(&count(board.open[constraint])) && sink.spend(50) {
            let places: Vec<_> = board.options(constraint).collect();
            let mut victims = board.victims_of(&places);
            victims.retain(|&it| {
                shared_constraint(board.geometry, &[&places[..], &[it]].concat()).is_none()
            });
            sink.offer(Found::new(
                places.len(),
                victims,
                Proof::Single(board.tables.constraint(constraint)),
            ));
        }
    }
}

/// The step that follows from one of `places` being true.
fn one_of(board: &Board, size: usize, places: Vec<Candidate>, proof: Proof) -> Found {
    match places.len() {
        1 => Found::new(size, Vec::new(), proof).placing(places),
        _ => Found::new(size, board.victims_of(&places), proof),
    }
}
