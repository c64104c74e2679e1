//! What one cage, line or outside clue tells by itself. A `kind` is that of the clues to look at,
//! or none for cages.

use super::one_of;
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::board::Board;
use crate::logic::sink::{Found, Sink};
use crate::proof::{Fillings, Proof};
use crate::rules::{Group, Kind, Mask, Masks};

/// Roughly what narrowing a group costs, for each of its cells.
const WORK_A_CELL: usize = 20;
/// A digit that a clue must hold is harder to see than any that does not fit.
const NEEDED_SIZE: usize = 1000;

pub(in crate::logic) fn last_in_cage(board: &Board, sink: &mut Sink) {
    for (group, _) in groups(board, None).filter(|&(_, blanks)| blanks == 1) {
        let left = group.narrowed(&board.masks(group)).unwrap_or_default();
        last_cell(sink, group, open_among(board, group, left));
    }
}

/// Only the clue's own digits count here, so that the step needs no candidates. Of a sandwich, only
/// the filling need be nearly full.
pub(in crate::logic) fn last_of_clue(board: &Board, sink: &mut Sink) {
    let placed = |cell: Cell| board.values[cell.index()].map_or(board.all_digits(), DigitSet::only);
    for group in board.groups() {
        let Some(clue) = board.givens.rules().list()[group.rule].as_clue() else { continue };
        let cells = clue.filling(&board.values).unwrap_or(&group.cells).iter();
        let mut blanks = cells.filter(|cell| board.values[cell.index()].is_none());
        if let (Some(last), None) = (blanks.next(), blanks.next())
            && board.blanks_in(group) <= group.test.most_in_a_step()
            && let Some(left) = group.narrowed(&group.masks(placed))
        {
            let only = |(cell, mask): (&Cell, Mask)| {
                if cell == last && mask.is_power_of_two() { mask } else { 0 }
            };
            last_cell(
                sink,
                group,
                open_among(board, group, group.cells.iter().zip(left).map(only)),
            );
        }
    }
}

fn last_cell(sink: &mut Sink, group: &Group, placements: Vec<Candidate>) {
    if placements.len() == 1 {
        sink.offer(Found::new(group.cells.len(), Vec::new(), proof(group)).placing(placements));
    }
}

pub(in crate::logic) fn of_clues(board: &Board, sink: &mut Sink, kind: Option<Kind>) {
    misfits(board, sink, kind);
    if sink.wants(NEEDED_SIZE) {
        needed_digits(board, sink, kind);
    }
}

pub(in crate::logic) fn misfits(board: &Board, sink: &mut Sink, kind: Option<Kind>) {
    for (group, blanks) in groups(board, kind) {
        let before = board.masks(group);
        if sink.wants(blanks)
            && sink.spend(blanks * WORK_A_CELL)
            && let Some(left) = group.narrowed(&before).filter(|left| *left != before)
        {
            let victims = open_among(board, group, left.iter().map(|it| !it));
            sink.offer(Found::new(blanks, victims, proof(group)));
        }
    }
}

pub(in crate::logic) fn needed_digits(board: &Board, sink: &mut Sink, kind: Option<Kind>) {
    // A whole row must hold every digit, whatever its clue.
    let is_of_use = |(_, blanks): &(&Group, usize)| *blanks > 1 && kind != Some(Kind::Sandwich);
    for (group, blanks) in groups(board, kind).filter(is_of_use) {
        let (masks, size) = (board.masks(group), blanks + kind.map_or(0, |_| NEEDED_SIZE));
        let placed = group.cells.iter().filter_map(|cell| board.values[cell.index()]).collect();
        let open = group.cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | board.digits(cell));
        for digit in open - placed {
            let only: Mask = 1 << digit.index();
            let without: Masks = masks.iter().map(|it| it & !only).collect();
            if sink.spend(blanks * WORK_A_CELL) && group.narrowed(&without).is_none() {
                let proof = Proof::Fillings(Fillings { rule: group.rule, needs: Some(digit) });
                let places = open_among(board, group, std::iter::repeat(only));
                sink.offer(one_of(board, size, places, proof));
            }
        }
    }
}

/// Each with its number of empty cells, if it has any and not too many.
fn groups<'a>(board: &'a Board, kind: Option<Kind>) -> impl Iterator<Item = (&'a Group, usize)> {
    let all = board.groups().iter().filter(move |it| board.givens.rules().kind_of(it.rule) == kind);
    let counted = all.map(|group| (group, board.blanks_in(group)));
    counted.filter(|(group, blanks)| (1..=group.test.most_in_a_step()).contains(blanks))
}

/// The group's candidates that `masks` has.
fn open_among(
    board: &Board,
    group: &Group,
    masks: impl IntoIterator<Item = Mask>,
) -> Vec<Candidate> {
    let cells = group.cells.iter().map(|cell| cell.index()).zip(masks);
    cells
        .flat_map(|(cell, mask)| board.tables.members(cell, board.open[cell] & u32::from(mask)))
        .collect()
}

fn proof(group: &Group) -> Proof {
    Proof::Fillings(Fillings { rule: group.rule, needs: None })
}
