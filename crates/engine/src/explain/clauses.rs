//! The clauses that the sentences of every argument share: facts and effects.

use super::story::{cells_of, grouped};
use crate::grid::{Candidate, Cell, Digit};
use crate::phrase;
use crate::proof::digits_of;
use crate::words::Phrase;

/// Each candidate as a noun.
pub(super) fn mentions(candidates: &[Candidate]) -> Vec<Phrase> {
    let mention = |&Candidate { cell, digit }| phrase!("step-candidate", digit, cell);
    candidates.iter().map(mention).collect()
}

/// That at least one of `candidates` is true.
pub(super) fn is_true(candidates: &[Candidate]) -> Phrase {
    let facts = by_digits(candidates, |cells, digits| phrase!("step-one-is", cells, digits));
    joined(facts, |facts| phrase!("step-alternatives", facts))
}

/// That all of `candidates`, which share a cell or a digit, are false.
pub(super) fn is_false(candidates: &[Candidate]) -> Phrase {
    phrase!("step-none-is", cells = cells_of(candidates), digits = digits_of(candidates))
}

pub(super) fn effects(placements: &[Candidate], eliminations: &[Candidate]) -> Phrase {
    list_effects(
        placements,
        eliminations,
        |cells, digit| phrase!("step-must-be", cells, digit),
        |cells, digits| phrase!("step-cannot-be", cells, digits),
    )
}

pub(super) fn brief_effects(placements: &[Candidate], eliminations: &[Candidate]) -> Phrase {
    list_effects(
        placements,
        eliminations,
        |cells, digit| phrase!("step-equals", cells, digit),
        |cells, digits| phrase!("step-differs", cells, digits),
    )
}

type Clause = fn(&[Cell], &[Digit]) -> Phrase;

fn list_effects(placed: &[Candidate], removed: &[Candidate], yes: Clause, no: Clause) -> Phrase {
    // What a placement removes from its own cell goes without saying.
    let mut removed = removed.to_vec();
    removed.retain(|it| placed.iter().all(|placement| placement.cell != it.cell));
    let mut clauses = by_digits(placed, yes);
    clauses.extend(by_digits(&removed, no));
    joined(clauses, |clauses| phrase!("step-clauses", clauses))
}

/// A clause for each group of cells that have the same digits among `candidates`.
fn by_digits(candidates: &[Candidate], clause: Clause) -> Vec<Phrase> {
    if let [only] = candidates {
        return vec![clause(&[only.cell], &[only.digit])];
    }
    let by_cell = grouped(candidates.iter().map(|it| (it.cell, it.digit)));
    let groups = grouped(by_cell.into_iter().map(|(cell, digits)| (digits, cell)));
    groups.iter().map(|(digits, cells)| clause(cells, digits)).collect()
}

/// Most steps have one clause, which needs no message around it.
fn joined(clauses: Vec<Phrase>, join: fn(Vec<Phrase>) -> Phrase) -> Phrase {
    <[Phrase; 1]>::try_from(clauses).map_or_else(join, |[only]| only)
}
