//! Finds too many pigeons in too few holes, such as twelve cells with eleven digits between them.
//!
//! Clause learning needs exponential time to see that; a matching sees it at once.

use super::literal::Literal;
use super::state::{State, Truth};
use crate::grid::{Candidate, Geometry, Shape};
use crate::matching::Matching;

const MAX: usize = Shape::MAX_SIZE;

/// Each house pairs its cells with its digits; each digit pairs rows, columns and regions.
const PAIRINGS: usize = 6;

/// For each pairing: the house or digit, then the pigeon and the hole that `candidate` would join.
fn edges(geometry: &Geometry, candidate: Candidate) -> [[usize; 3]; PAIRINGS] {
    let (cell, digit) = (candidate.cell, candidate.digit.index());
    let (row, column) = (geometry.shape().row_of(cell), geometry.shape().column_of(cell));
    let region = geometry.houses_of(cell)[2];
    let (area, spot) =
        (geometry.number(region) - 1, geometry.cells_of(region).partition_point(|&it| it < cell));
    [
        [row, column, digit],
        [column, row, digit],
        [area, spot, digit],
        [digit, row, column],
        [digit, row, area],
        [digit, column, area],
    ]
}

/// If some pigeons lack holes, the false candidates of which one must be true to give them more.
pub(super) fn find(geometry: &Geometry, state: &State) -> Option<Vec<Literal>> {
    let with_truth = |truth| {
        let all = state.groups.candidates.iter().zip(&state.truths).enumerate();
        all.filter(move |(_, (_, truths))| truths[0] == truth)
            .map(|(variable, (&candidate, _))| (Literal::of(variable), edges(geometry, candidate)))
    };
    let mut options = [[[0_u32; MAX]; MAX]; PAIRINGS];
    for (_, edges) in with_truth(Truth::Unknown) {
        for (options, [family, pigeon, hole]) in options.iter_mut().zip(edges) {
            options[family][pigeon] |= 1 << hole;
        }
    }
    let (at, (pigeons, holes)) = (options.as_flattened().iter().enumerate())
        .find_map(|(at, options)| Some((at, crowd(options)?)))?;
    let escapes = with_truth(Truth::False).filter(|(_, edges)| {
        let [family, pigeon, hole] = edges[at / MAX];
        family == at % MAX && pigeons >> pigeon & 1 == 1 && holes >> hole & 1 == 0
    });
    Some(escapes.map(|(literal, _)| literal).collect())
}

/// Some pigeons and all the holes open to them, which are fewer. Those with no options are settled.
fn crowd(options: &[u32; MAX]) -> Option<(u32, u32)> {
    let mut matching = Matching::new(options);
    let homeless = (0..MAX).find(|&pigeon| options[pigeon] != 0 && !matching.add(pigeon))?;
    Some(matching.crowd(homeless))
}
