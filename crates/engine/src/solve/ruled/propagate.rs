//! Follows the consequences of a change until nothing more is forced. Each stage gives `None` at a
//! dead end.

use super::credit::Credit;
use super::memory::{Lanes, MAX_CELLS, Memory};
use super::network::{Cells, Network};
use crate::bits::{Set, bits};
use crate::rules::{self, Mask, is_filled};

/// The digits of each cell. There is room for any `u8`, so that indexing needs no check.
pub(super) type Masks = [Mask; Set::CAPACITY];

pub(super) struct Propagator<'a> {
    network: &'a Network<'a>,
    pub masks: Masks,
    pub placements: u64,
    /// The cells that are newly down to one digit or none, which their peers have yet to lose.
    filled: Vec<u8>,
    /// The cells that have changed, and the houses and checks that have therefore to be looked at.
    changed: Set,
    houses: u128,
    checks: Set,
    memory: Memory,
    credit: Credit,
}

impl<'a> Propagator<'a> {
    pub fn new(network: &'a Network, masks: Masks) -> Self {
        let cells = 0..network.nodes.len();
        let filled = cells.clone().filter(|&cell| is_filled(masks[cell])).map(|cell| cell as u8);
        let (houses, checks, placements, memory) = Default::default();
        let credit = Credit::new(network.checks.len(), network.first_derived);
        Self {
            network,
            filled: filled.collect(),
            changed: cells.collect(),
            masks,
            placements,
            houses,
            checks,
            memory,
            credit,
        }
    }

    /// Returns to masks that were settled.
    pub fn go_back(&mut self, masks: &[Mask]) {
        self.masks[..masks.len()].copy_from_slice(masks);
        self.filled.clear();
        (self.changed, self.houses, self.checks) = Default::default();
    }

    /// Takes all other digits out of a cell.
    #[inline]
    pub fn keep(&mut self, cell: usize, digits: Mask) {
        let mask = &mut self.masks[cell % Set::CAPACITY];
        if *mask & !digits != 0 {
            *mask &= digits;
            self.changed.insert(cell);
            if is_filled(*mask) {
                self.filled.push(cell as u8);
            }
        }
    }

    /// Does the cheapest thing that is waiting, again and again.
    pub fn settle(&mut self) -> Option<()> {
        loop {
            self.clear_peers()?;
            self.spread_changes();
            while self.filled.is_empty() && self.houses != 0 {
                let house = self.houses.trailing_zeros() as usize;
                self.houses &= self.houses - 1;
                self.place_hidden_singles(&self.network.houses[house])?;
            }
            while self.filled.is_empty()
                && let Some(check) = self.checks.pop()
            {
                let has_narrowed = self.narrow(check);
                self.credit.note(check, has_narrowed);
                has_narrowed?;
            }
            if self.filled.is_empty() && self.changed.is_empty() {
                return Some(());
            }
        }
    }

    fn clear_peers(&mut self) -> Option<()> {
        while let Some(cell) = self.filled.pop().map(usize::from) {
            let digit = Some(self.masks[cell]).filter(|&it| it != 0)?;
            self.placements += 1;
            self.take_out(digit, self.network.peers_of(cell));
        }
        Some(())
    }

    /// Gathering the losers first leaves one branch to mispredict, and not one for each cell.
    #[inline]
    fn take_out(&mut self, digit: Mask, cells: &[u8]) {
        for cells in cells.chunks(32) {
            bits(self.places(digit, cells))
                .for_each(|place| self.keep(cells[place].into(), !digit));
        }
    }

    #[inline]
    fn places(&self, digit: Mask, cells: &[u8]) -> u32 {
        cells
            .iter()
            .rev()
            .fold(0, |all, &cell| all << 1 | u32::from(self.masks[usize::from(cell)] & digit != 0))
    }

    fn spread_changes(&mut self) {
        while let Some(cell) = self.changed.pop() {
            let node = &self.network.nodes[cell];
            self.houses |= node.houses;
            self.checks |= node.checks - self.credit.spent;
            for bar in &node.bars {
                let barred = bits(self.masks[cell].into()).fold(!0, |all, it| all & bar.barred[it]);
                self.keep(bar.other.index(), !barred);
            }
        }
    }

    fn place_hidden_singles(&mut self, house: &Cells) -> Option<()> {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for mask in house.as_slice().iter().map(|&cell| self.masks[usize::from(cell)]) {
            twice |= once & mask;
            once |= mask;
            placed |= if is_filled(mask) { mask } else { 0 };
        }
        let hidden = (once == self.network.digits).then_some(once & !twice & !placed)?;
        for &cell in house.as_slice().iter().filter(|_| hidden != 0) {
            match self.masks[usize::from(cell)] & hidden {
                0 => {}
                digit if is_filled(digit) => self.keep(cell.into(), digit),
                _ => return None,
            }
        }
        Some(())
    }

    /// Returns whether it changed any of the check's cells.
    fn narrow(&mut self, number: usize) -> Option<bool> {
        let (network, check) = (self.network, &self.network.checks[number]);
        let (cells, mut has_narrowed) = (check.cells.as_slice(), false);
        let needed = if cells.len() <= MAX_CELLS {
            let question = Lanes::new(|it| self.masks[check.cells.in_lane(it)], number as Mask);
            let answer = self.memory.recall(question, || network.answer(check, question));
            (answer != Lanes::default()).then_some(())?;
            for lane in answer.changes(question) {
                self.keep(check.cells.in_lane(lane), answer.get(lane));
                has_narrowed = true;
            }
            answer.get(MAX_CELLS)
        } else {
            let mut masks: rules::Masks =
                cells.iter().map(|&it| self.masks[usize::from(it)]).collect();
            let needed = check.narrow(&mut masks)?;
            for (&mask, cell) in masks.iter().zip(cells.iter().map(|&it| usize::from(it))) {
                has_narrowed |= mask != self.masks[cell];
                self.keep(cell, mask);
            }
            needed
        };
        for digit in bits(needed.into()) {
            let seeing = network.seeing(cells, self.places(1 << digit, cells));
            seeing.iter().for_each(|cell| self.keep(cell, !(1 << digit)));
        }
        Some(has_narrowed)
    }
}
