//! Junior and double exocets.
//!
//! The base lies where a line meets a box. One cross line runs through the rest of that meeting,
//! and one through a target in each of two other boxes along the line.

use super::board::Board;
use super::covers::fewest_houses;
use super::sink::{Found, Sink};
use crate::grid::{Candidate, Cell, DigitSet, House, HouseKind};
use crate::proof::{DoubleExocet, Exocet, Proof, sees_all};

/// The digits that a base may have. With two it is a naked pair.
const DIGITS: std::ops::RangeInclusive<usize> = 3..=4;

pub(super) fn junior(board: &Board, sink: &mut Sink) {
    let exocets = all(board, sink);
    let Some(position) = exocets.first().and_then(|_| board.position()) else { return };
    for exocet in exocets {
        let mut victims = board.candidates();
        victims.retain(|&victim| exocet.rules_out(&position, victim));
        sink.offer(Found::new(0, victims, Proof::Exocet(exocet)));
    }
}

pub(super) fn double(board: &Board, sink: &mut Sink) {
    let exocets = all(board, sink);
    let Some(position) = exocets.get(1).and_then(|_| board.position()) else { return };
    for first in &exocets {
        if !sink.spend(exocets.len() * 20) {
            return;
        }
        for second in exocets.iter().filter(|it| it.cross_lines == first.cross_lines) {
            let double = DoubleExocet { exocets: [first.clone(), second.clone()] };
            if double.digits().len() == 4 && double.barrier(board.geometry).is_some() {
                let mut victims = board.candidates();
                victims.retain(|&victim| double.rules_out(&position, victim));
                sink.offer(Found::new(0, victims, Proof::DoubleExocet(Box::new(double))));
            }
        }
    }
}

fn all(board: &Board, sink: &mut Sink) -> Vec<Exocet> {
    let mut found = Vec::new();
    for meeting in
        board.geometry.intersections().iter().filter(|it| is_line_and_box(board, it.houses))
    {
        let empty: Vec<Cell> =
            meeting.cells.iter().copied().filter(|&it| board.digits(it).len() >= 2).collect();
        for (index, &second) in empty.iter().enumerate() {
            for &first in &empty[..index] {
                let digits = board.digits(first) | board.digits(second);
                if DIGITS.contains(&digits.len()) && sink.spend(board.tables.cell_count) {
                    let base =
                        Base { board, cells: [first, second], digits, houses: meeting.houses };
                    base.add_exocets(sink, &meeting.cells, &mut found);
                }
            }
        }
    }
    found
}

fn is_line_and_box(board: &Board, [line, block]: [House; 2]) -> bool {
    board.geometry.kind(line).is_line() && board.geometry.kind(block) == HouseKind::Box
}

struct Base<'a> {
    board: &'a Board<'a>,
    cells: [Cell; 2],
    digits: DigitSet,
    /// Its line and its box.
    houses: [House; 2],
}

impl Base<'_> {
    fn add_exocets(&self, sink: &mut Sink, meeting: &[Cell], found: &mut Vec<Exocet>) {
        let targets = self.targets();
        for &beside in meeting.iter().filter(|cell| !self.cells.contains(cell)) {
            for (index, &(second, second_box)) in targets.iter().enumerate() {
                for &(first, _) in targets[..index].iter().filter(|it| it.1 != second_box) {
                    if sink.spend(self.board.tables.cell_count * 4) {
                        found.extend(self.exocet(beside, [first, second]));
                    }
                }
            }
        }
    }

    fn cross_line(&self, cell: Cell) -> House {
        let is_row = self.board.geometry.kind(self.houses[0]) == HouseKind::Row;
        self.board.geometry.houses_of(cell)[usize::from(is_row)]
    }

    fn held(&self, cell: Cell) -> DigitSet {
        self.board.possible(cell) & self.digits
    }

    /// Each cell, with its box, that alone has digits of the base in its part of a cross line.
    fn targets(&self) -> Vec<(Cell, House)> {
        let (geometry, tables) = (self.board.geometry, self.board.tables);
        let [line, own_box] = self.houses;
        let mut targets = Vec::new();
        for segment in tables
            .segments(line)
            .iter()
            .filter(|it| it.other != own_box && is_line_and_box(self.board, [line, it.other]))
        {
            for foot in tables.cells(line, segment.here) {
                let mut holders = geometry.cells_of(self.cross_line(foot)).iter().filter(|&&it| {
                    it != foot && geometry.contains(segment.other, it) && !self.held(it).is_empty()
                });
                if let (Some(&only), None) = (holders.next(), holders.next())
                    && self.board.values[only.index()].is_none()
                {
                    targets.push((only, segment.other));
                }
            }
        }
        targets
    }

    fn exocet(&self, beside: Cell, targets: [Cell; 2]) -> Option<Exocet> {
        let geometry = self.board.geometry;
        let mut cross_lines = [beside, targets[0], targets[1]].map(|cell| self.cross_line(cell));
        cross_lines.sort_unstable();
        let mut rest: Vec<Cell> =
            cross_lines.iter().flat_map(|&line| geometry.cells_of(line)).copied().collect();
        rest.retain(|&it| !targets.contains(&it) && !sees_all(geometry, it, &self.cells));
        let cover = |digit| {
            let places = rest.iter().filter(|&&it| self.held(it).contains(digit));
            let places: Vec<_> = places.map(|&cell| Candidate::new(cell, digit)).collect();
            Some((digit, fewest_houses(self.board, &places, 2)?))
        };
        let covers = self.digits.iter().map(cover).collect::<Option<_>>()?;
        Some(Exocet { base: self.cells, targets, cross_lines, covers })
    }
}
