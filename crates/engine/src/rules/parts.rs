//! The three primitives that every rule comes down to.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{Mask, Masks, Rule, Rules, Tally};
use crate::bits::Set;
use crate::grid::{Cell, Digit, DigitSet, HouseKind, Puzzle, Shape};

/// All that a list of rules amounts to. A `rule` here is a place in that list.
pub(crate) struct Parts {
    pub shape: Shape,
    /// Rows, columns, boxes or regions, and then any others.
    pub houses: Vec<HouseCells>,
    /// Forbidden pairs in their commonest form: a rule, and cells that may not repeat a digit.
    pub apart: Vec<(usize, Set)>,
    /// Any other forbidden pairs: a cell, and what its digits bar from another.
    pub bars: Vec<(Cell, Bar)>,
    /// At most one for each rule.
    pub groups: Vec<Group>,
    /// For each cell, the others that may not have its digit.
    pub peers: Vec<Set>,
    /// The rule that is being laid.
    rule: usize,
}

/// As many cells as there are digits, which hold each digit once.
pub(crate) struct HouseCells {
    pub kind: HouseKind,
    /// Among its kind, from 1.
    pub number: usize,
    pub cells: Set,
}

/// What each digit of one cell rules out of an `other`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bar {
    pub other: Cell,
    pub rule: usize,
    pub barred: [Mask; Rules::MAX_SIZE],
}

/// Cells whose digits must pass a test together.
pub(crate) struct Group {
    pub rule: usize,
    pub cells: Vec<Cell>,
    pub set: Set,
    pub test: Box<dyn Test>,
}

/// The test of a [`Group`], twice over: plainly for the checker, and quickly for the searches.
pub(crate) trait Test: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Whether a digit for each cell passes.
    fn holds(&self, digits: &[Digit]) -> bool;

    /// All that the later cells need to know of the `first` digits, besides the rule's forbidden
    /// pairs and its sum so far. It is none if they have failed already.
    fn gist(&self, first: &[Digit]) -> Option<u64> {
        Some(first.iter().fold(0, |all, digit| all << 4 | digit.index() as u64))
    }

    /// Takes out digits that are in no filling that passes, from masks that each have some. It may
    /// miss a few, but not where only one cell is open. Unless no filling is left, it returns some
    /// of the digits that the cells must hold between them.
    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask>;

    /// What the digits add up to, if it is a cage.
    fn total(&self) -> Option<i32> {
        None
    }

    /// The weight of each cell and their total, if it is any other sum.
    fn equation(&self) -> Option<(&[i32], i32)> {
        None
    }

    /// Whether its rule's forbidden pairs say all that it does, if less quickly.
    fn is_pairwise(&self) -> bool {
        false
    }

    /// The most open cells with which the checker is still quick.
    fn most_in_a_step(&self) -> usize {
        usize::MAX
    }
}

impl Parts {
    pub(super) fn of(shape: Shape, list: &[Rule]) -> Self {
        let (houses, apart, bars, groups, rule) = Default::default();
        let peers = vec![Set::EMPTY; shape.cell_count()];
        let mut parts = Self { shape, houses, apart, bars, groups, peers, rule };
        parts.add_houses(HouseKind::Row, |cell| Some(shape.row_of(cell)));
        parts.add_houses(HouseKind::Column, |cell| Some(shape.column_of(cell)));
        if !matches!(list.first(), Some(Rule::Regions(_))) {
            parts.add_houses(HouseKind::Box, |cell| Some(shape.box_of(cell)));
        }
        // An unknown rule may give cages and clues other meanings.
        let is_known = !list.iter().any(Rule::is_unknown);
        for rule in list {
            if is_known || !matches!(rule, Rule::Cage(_) | Rule::Clue(_)) {
                rule.law().lay(&mut parts, list);
            }
            parts.rule += 1;
        }
        parts
    }

    /// Adds a house for each number, from 0, that `house_of` gives any cell.
    pub(super) fn add_houses(&mut self, kind: HouseKind, house_of: impl Fn(Cell) -> Option<usize>) {
        let mut houses = [Set::EMPTY; Rules::MAX_SIZE];
        for cell in self.shape.cells() {
            house_of(cell).into_iter().for_each(|house| houses[house].insert(cell.index()));
        }
        for (number, cells) in (1..).zip(houses).filter(|(_, cells)| !cells.is_empty()) {
            self.add_house(kind, number, cells);
        }
    }

    pub(super) fn add_house(&mut self, kind: HouseKind, number: usize, cells: Set) {
        self.make_peers(cells);
        self.houses.push(HouseCells { kind, number, cells });
    }

    pub(super) fn keep_apart(&mut self, cells: &[Cell]) {
        self.make_peers(Set::of(cells));
        self.apart.push((self.rule, Set::of(cells)));
    }

    fn make_peers(&mut self, cells: Set) {
        for cell in cells.iter() {
            self.peers[cell] |= cells;
            self.peers[cell].remove(cell);
        }
    }

    pub(super) fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a.index()].contains(b.index())
    }

    /// Forbids, in each of `pairs`, every two values that `allows` does not.
    pub(super) fn relate(&mut self, pairs: &[[Cell; 2]], allows: &dyn Fn(i32, i32) -> bool) {
        let (size, mut barred) = (self.shape.size(), [[0; Rules::MAX_SIZE]; 2]);
        for a in 0..size {
            for b in 0..size {
                let is_barred = Mask::from(!allows(a as i32 + 1, b as i32 + 1));
                barred[0][a] |= is_barred << b;
                barred[1][b] |= is_barred << a;
            }
        }
        let must_differ = (1..=size as i32).all(|value| !allows(value, value));
        for &[first, second] in pairs {
            let bar = |other, barred| Bar { other, rule: self.rule, barred };
            self.bars.extend([(first, bar(second, barred[0])), (second, bar(first, barred[1]))]);
            if must_differ && !self.sees(first, second) {
                self.keep_apart(&[first, second]);
            }
        }
    }

    pub(super) fn add_group(&mut self, cells: &[Cell], test: Box<dyn Test>) {
        self.groups.push(Group {
            rule: self.rule,
            cells: cells.to_vec(),
            set: Set::of(cells),
            test,
        });
    }

    /// Adds a group in which `terms`, each a cell and its weight, make `total`.
    pub(super) fn add_sum(&mut self, terms: Vec<(Cell, i32)>, total: i32) {
        let (cells, tally) = Tally::new(self.shape.size(), terms, total, &self.peers);
        self.add_group(&cells, Box::new(tally));
    }

    /// The first rule that no digits could obey, even if it were the only one.
    pub(super) fn impossible_rule(&self) -> Option<usize> {
        let digits = self.shape.digits();
        let bars = self.bars.iter().map(|(_, bar)| bar);
        let barring = bars.filter(|bar| digits.iter().all(|it| bar.by(it) == digits));
        let groups = self.groups.iter().filter(|group| group.test.total().is_none());
        let failing = groups.filter(|group| group.narrowed(&group.masks(|_| digits)).is_none());
        barring.map(|bar| bar.rule).chain(failing.map(|group| group.rule)).next()
    }

    /// Whether `grid`, which is full, obeys `rule` as it would be laid among these parts. A rule
    /// that says nothing does not count.
    pub(super) fn would_pass(&mut self, rule: &Rule, grid: &Puzzle) -> bool {
        let (apart, bars, groups) = (self.apart.len(), self.bars.len(), self.groups.len());
        let peers: Vec<Set> = rule.cells().iter().map(|it| self.peers[it.index()]).collect();
        rule.law().lay(self, &[]);
        let has_effect = self.bars.len() > bars || self.groups.len() > groups;
        rule.cells().iter().zip(peers).for_each(|(it, peers)| self.peers[it.index()] = peers);
        let digits =
            |cells: &[Cell]| -> Vec<Digit> { cells.iter().filter_map(|&it| grid[it]).collect() };
        let differ = |(_, cells): (usize, Set)| {
            cells.cells().filter_map(|it| grid[it]).collect::<DigitSet>().len() == cells.len()
        };
        let go_together = |(cell, bar): (Cell, Bar)| {
            grid[cell].zip(grid[bar.other]).is_some_and(|(own, it)| !bar.by(own).contains(it))
        };
        has_effect
            & self.apart.drain(apart..).all(differ)
            & self.bars.drain(bars..).all(go_together)
            & self.groups.drain(groups..).all(|group| group.test.holds(&digits(&group.cells)))
    }
}

impl Bar {
    #[inline]
    pub fn by(&self, digit: Digit) -> DigitSet {
        u32::from(self.barred[digit.index()]).into()
    }
}

impl Group {
    /// The `digits` of each of its cells, in order.
    #[inline]
    pub fn masks(&self, digits: impl Fn(Cell) -> DigitSet) -> Masks {
        self.cells.iter().map(|&cell| digits(cell).bits() as Mask).collect()
    }

    /// What its test leaves of `masks`, unless it leaves nothing.
    #[inline]
    pub fn narrowed(&self, masks: &[Mask]) -> Option<Masks> {
        let mut left = Masks::from_slice(masks);
        (!masks.contains(&0) && self.test.narrow(&mut left).is_some()).then_some(left)
    }

    /// Whether it is a cage with a sum.
    pub fn is_cage(&self) -> bool {
        self.test.total().is_some()
    }

    /// Whether it only says which digits one cell may have, as a mark of parity does.
    pub fn is_limit(&self) -> bool {
        self.cells.len() == 1 && !self.is_cage()
    }
}
