//! A variant's further houses and forbidden pairs, as clauses.

use super::literal::Literal;
use crate::grid::{Candidate, Cell, Puzzle};
use crate::rules::Rules;

/// A longer list of the digits that may go with one seldom comes down to its last.
const FEW_PARTNERS: usize = 2;

/// Whether the learner can take a puzzle under `rules`. It has no way to explain what a sum rules
/// out, and seats every candidate in a region.
pub(in crate::solve) fn suit(rules: &Rules) -> bool {
    let has_region = |cell| rules.geometry().region_of(cell).is_some();
    rules.groups().iter().all(|group| group.test.is_pairwise())
        && rules.shape().cells().all(has_region)
}

/// The clauses over `variables`, which are in order, that rows, columns and regions do not give.
pub(super) fn clauses(puzzle: &Puzzle, variables: &[Candidate]) -> Vec<Vec<Literal>> {
    let (geometry, shape) = (puzzle.rules().geometry(), puzzle.shape());
    let literal = |cell: Cell, digit| {
        variables.binary_search(&Candidate::new(cell, digit)).ok().map(Literal::of)
    };
    let mut clauses = Vec::new();
    for cells in geometry.houses().skip(3 * shape.size()).map(|house| geometry.cells_of(house)) {
        for digit in shape.digits() - cells.iter().filter_map(|&cell| puzzle[cell]).collect() {
            clauses.push(cells.iter().filter_map(|&cell| literal(cell, digit)).collect());
        }
    }
    for (variable, &Candidate { cell, digit }) in variables.iter().enumerate() {
        let is_seated_with = |other: Cell| {
            geometry.houses_of(cell)[..3].iter().any(|&it| geometry.contains(it, other))
        };
        let peers = geometry
            .peers(cell)
            .iter()
            .filter(|&&peer| !is_seated_with(peer))
            .map(|&peer| (peer, digit));
        let barred = geometry
            .bars(cell)
            .iter()
            .flat_map(|bar| bar.by(digit).iter().map(|it| (bar.other, it)));
        let foes =
            peers.chain(barred.filter(|&(_, it)| it != digit)).filter(|&(other, _)| other > cell);
        // What is barred says it all, but that one of the rest must be true is quicker to learn from.
        for bar in geometry.bars(cell).iter().filter(|bar| puzzle[bar.other].is_none()) {
            let partners = shape.digits() - bar.by(digit);
            if partners.len() <= FEW_PARTNERS {
                let partners = partners.iter().filter_map(|it| literal(bar.other, it));
                clauses.push([!Literal::of(variable)].into_iter().chain(partners).collect());
            }
        }
        clauses.extend(foes.filter_map(|(other, digit)| {
            Some(vec![!Literal::of(variable), !literal(other, digit)?])
        }));
    }
    clauses
}
