//! Finds the strong links of each kind that a technique may put in its graph.

use super::{Graph, Kind};
use crate::bits::{bits, count, is_pair};
use crate::grid::{Candidate, DigitSet, Segment};
use crate::logic::covers::Combinations;
use crate::logic::sink::Sink;
use crate::proof::Tridagon;

/// Keeps the graph of a large, nearly empty grid to a few megabytes.
const MAX_JOINS: usize = 500_000;

impl Graph<'_> {
    /// Bonds `part` of a constraint's candidates to the rest.
    fn add_split(&mut self, constraint: usize, part: u32) {
        let all = self.board.open[constraint];
        let parts = [(constraint, part), (constraint, all & !part)];
        self.add_bond(Kind::Constraint(constraint), count(all) - 1, &mut parts.into_iter());
    }

    /// Adds the cells that have two candidates, if their digits pass a test.
    pub fn add_cells(&mut self, test: &dyn Fn(DigitSet) -> bool) {
        for (cell, &mask) in self.board.open[..self.board.tables.cell_count].iter().enumerate() {
            if is_pair(mask) && test(mask.into()) {
                self.add_split(cell, mask & (mask - 1));
            }
        }
    }

    /// Adds each of `digits` wherever a house has two places for it.
    pub fn add_conjugates(&mut self, digits: DigitSet) {
        for house in self.board.geometry.houses() {
            for digit in digits {
                let places = self.board.places(house, digit);
                if is_pair(places) {
                    self.add_split(self.board.tables.digit_in(house, digit), places & (places - 1));
                }
            }
        }
    }

    /// Adds each of `digits` wherever its three or more places in a house fall into two groups,
    /// each within another house.
    pub fn add_groups(&mut self, digits: DigitSet) {
        let tables = self.board.tables;
        for house in self.board.geometry.houses() {
            for digit in digits {
                let places = self.board.places(house, digit);
                let first = self.bonds.len();
                for segment in tables.segments(house).iter().filter(|_| count(places) > 2) {
                    let (part, rest) = (places & segment.here, places & !segment.here);
                    if part != 0 && rest != 0 && tables.segment_around(house, rest).is_some() {
                        let constraint = tables.digit_in(house, digit);
                        let node = self.node(constraint, part);
                        if !self.bonds[first..].iter().any(|it| self.ends(it).contains(&node)) {
                            self.add_split(constraint, part);
                        }
                    }
                }
            }
        }
    }

    /// Adds the almost locked sets whose number of cells is in `sizes`, from 2.
    pub fn add_als(&mut self, sink: &mut Sink, sizes: [usize; 2]) {
        let (board, tables) = (self.board, self.board.tables);
        for house in board.geometry.houses() {
            let is_box = board.geometry.kind(house).is_block();
            let masks = &board.digits_by_place(house)[..tables.size];
            self.add_sets(sink, masks, sizes, &mut |graph, places, digits| {
                // A set that lies in a line as well as a box is added once, for the line.
                let is_earlier = |segment: Segment| segment.other < house;
                if !is_box || !tables.segment_around(house, places).is_some_and(is_earlier) {
                    let parts = &mut DigitSet::from(digits).iter().map(|digit| {
                        (tables.digit_in(house, digit), board.places(house, digit) & places)
                    });
                    graph.add_bond(Kind::Als { house, places, digits }, count(places), parts);
                }
            });
        }
    }

    /// Adds the almost hidden sets of up to `largest` digits.
    pub fn add_ahs(&mut self, sink: &mut Sink, largest: usize) {
        let board = self.board;
        for house in board.geometry.houses() {
            let masks = board.places_by_digit(house);
            self.add_sets(sink, masks, [1, largest], &mut |graph, digits, places| {
                let cells = board.geometry.cells_of(house);
                let cells = bits(places).map(|place| cells[place].index());
                let parts = &mut cells.map(|cell| (cell, board.open[cell] & digits));
                graph.add_bond(Kind::Ahs { house, places, digits }, count(digits), parts);
            });
        }
    }

    /// Bonds a tridagon's guardians, if they fall into two nodes.
    pub fn add_tridagon(&mut self, tridagon: Tridagon) {
        let tables = self.board.tables;
        let as_node = |members: &[Candidate]| {
            tables.homes(*members.first()?).iter().find_map(|shared| {
                let seat =
                    |&it| tables.homes(it).iter().find(|it| it.constraint() == shared.constraint());
                let mask = members.iter().try_fold(0, |mask, it| Some(mask | seat(it)?.bit()))?;
                Some((shared.constraint(), mask))
            })
        };
        let guardians = &tridagon.guardians;
        let parts = (1..1_u32 << guardians.len()).step_by(2).find_map(|chosen| {
            let [first, second] = [chosen, !chosen & ((1 << guardians.len()) - 1)]
                .map(|mask| bits(mask).map(|index| guardians[index]).collect::<Vec<_>>());
            Some([as_node(&first)?, as_node(&second)?])
        });
        if let Some(parts) = parts {
            let kind = Kind::Tridagon(self.tridagons.len());
            self.add_bond(kind, guardians.len(), &mut parts.into_iter());
            self.tridagons.push(tridagon);
        }
    }

    /// Calls `add` for each few masks that have one more bit between them than their number.
    fn add_sets(
        &mut self,
        sink: &mut Sink,
        masks: &[u32],
        sizes: [usize; 2],
        add: &mut dyn FnMut(&mut Self, u32, u32),
    ) {
        let combinations = Combinations { masks, sizes, max_bits: sizes[1] + 1 };
        combinations.for_each(sink, &mut |sink, chosen, union| {
            if count(union) == count(chosen) + 1 {
                sink.gave_up |= self.joined.len() > MAX_JOINS;
                if sink.spend(100) {
                    add(self, chosen, union);
                }
            }
        });
    }
}
