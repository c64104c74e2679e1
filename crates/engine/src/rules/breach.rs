//! What the digits that are written down do to the rules, and what the rules leave to the blanks.

use super::{Fault, Group, Masks, Rules};
use crate::bits::wide_bits;
use crate::grid::{Candidate, Cell, Digit, DigitSet, House, Puzzle};
use crate::phrase;

impl Puzzle {
    /// Every rule that its digits break: each repeat in a house, then each other rule once.
    ///
    /// ```
    /// use nonet_engine::grid::Puzzle;
    ///
    /// let puzzle: Puzzle = "1..1............".parse()?;
    /// assert_eq!(puzzle.breaches()[0].to_string(), "1 is twice in row 1: r1c1 and r1c4");
    /// # Ok::<(), nonet_engine::grid::LineError>(())
    /// ```
    pub fn breaches(&self) -> Vec<Fault> {
        let rules = self.rules();
        if rules.unknown().is_some() {
            return Vec::new();
        }
        let repeats = self.conflicts().into_iter();
        let mut found: Vec<_> = repeats.map(|it| Fault::new(it.phrase(rules), &it.cells)).collect();
        let mut broken = Vec::new();
        for (rule, fault) in self.barred_pairs().chain(self.failed_groups()) {
            if !broken.contains(&rule) {
                broken.push(rule);
                found.push(fault.on(rules));
            }
        }
        found
    }

    /// The first of its [`breaches`](Self::breaches), or else sums that cannot all be right.
    #[doc(hidden)]
    pub fn plain_fault(&self) -> Option<Fault> {
        self.breaches().into_iter().next().or_else(|| self.rules().imbalance())
    }

    /// Whether its digits pass every rule that is no house, as far as they go.
    pub(crate) fn obeys_other_rules(&self) -> bool {
        let rules = self.rules();
        rules.is_classic()
            || rules.unknown().is_none()
                && self.barred_pairs().chain(self.failed_groups()).next().is_none()
    }

    /// Forbidden pairs, less unequal digits of a cage, whose sum says more of them.
    fn barred_pairs(&self) -> impl Iterator<Item = (usize, Fault)> {
        let rules = self.rules();
        self.clues().flat_map(move |Candidate { cell, digit }| {
            rules.geometry().bars(cell).iter().filter_map(move |bar| {
                let other = self[bar.other].filter(|&it| bar.by(digit).contains(it))?;
                let (rule, cells) = (rules.name(bar.rule), [cell, bar.other]);
                let fault = match rules.list()[bar.rule].as_clue() {
                    Some(_) => phrase!("breach-pair", rule, digit, cell, other, at = bar.other),
                    None if other == digit => phrase!("breach-repeat", digit, rule, cells),
                    None => return None,
                };
                Some((bar.rule, Fault::new(fault, &cells)))
            })
        })
    }

    fn failed_groups(&self) -> impl Iterator<Item = (usize, Fault)> {
        let groups = self.rules().groups().iter();
        groups.filter(|group| self.left_by(group).is_none()).map(|group| {
            let filled: Vec<Cell> =
                group.cells.iter().copied().filter(|&it| self[it].is_some()).collect();
            let values = filled.iter().filter_map(|&cell| self[cell]);
            let sum: u32 = values.map(|digit| u32::from(digit.value())).sum();
            let (rule, empty) = (self.rules().name(group.rule), group.cells.len() - filled.len());
            let fault = match group.is_cage() {
                true => phrase!("breach-sum", rule, sum, empty),
                false => phrase!("breach-clue", rule, empty),
            };
            (group.rule, Fault::new(fault, &filled))
        })
    }

    /// What a group leaves to each of its cells, going only by the digits in those cells.
    pub(crate) fn left_by(&self, group: &Group) -> Option<Masks> {
        group
            .narrowed(&group.masks(|cell| self[cell].map_or(self.shape().digits(), DigitSet::only)))
    }

    /// As [`legal_digits`](Self::legal_digits), less those that are in no combination that the
    /// cell's cage still has. These are the candidates that a player sees: what a line or an outside
    /// clue rules out besides is for them, or for a hint, to find.
    pub fn fitting_digits(&self) -> Vec<DigitSet> {
        if self.rules().unknown().is_some() {
            return self.shape().cells().map(|cell| self.fitting_in(cell)).collect();
        }
        let mut digits = self.legal_digits();
        for group in self.rules().groups().iter().filter(|group| group.is_cage()) {
            for (cell, &left) in group.cells.iter().zip(self.left_by(group).iter().flatten()) {
                digits[cell.index()] &= u32::from(left).into();
            }
        }
        digits
    }

    /// The same for one cell.
    pub(crate) fn fitting_in(&self, cell: Cell) -> DigitSet {
        let rules = self.rules();
        let peers = rules.geometry().peers(cell).iter().filter(|_| rules.unknown().is_none());
        let seen = peers.filter_map(|&peer| self[peer]).collect();
        let mut digits =
            if self[cell].is_some() { DigitSet::EMPTY } else { self.shape().digits() - seen };
        for bar in rules.geometry().bars(cell) {
            let clashes =
                |&digit: &Digit| self[bar.other].is_some_and(|it| bar.by(digit).contains(it));
            digits -= digits.iter().filter(clashes).collect();
        }
        self.plain_groups(cell).fold(digits, |digits, group| digits & self.left_in(group, cell))
    }

    /// The groups of `cell` whose limits a player is shown.
    fn plain_groups(&self, cell: Cell) -> impl Iterator<Item = &Group> {
        let groups = self.rules().groups().iter().filter(move |it| it.set.contains(cell.index()));
        groups.filter(|group| group.is_cage() || group.is_limit())
    }

    /// What `group` leaves to one of its cells. One that has failed already rules nothing out.
    pub(crate) fn left_in(&self, group: &Group, cell: Cell) -> DigitSet {
        let left = self.left_by(group).zip(group.cells.iter().position(|&it| it == cell));
        left.map_or(self.shape().digits(), |(masks, place)| u32::from(masks[place]).into())
    }

    /// The rule, other than a house, by which the digits on the board leave no room for `candidate`.
    pub(crate) fn rule_against(&self, Candidate { cell, digit }: Candidate) -> Option<usize> {
        let bars = self.rules().geometry().bars(cell).iter();
        let barring =
            bars.filter(|bar| self[bar.other].is_some_and(|it| bar.by(digit).contains(it)));
        let groups =
            self.plain_groups(cell).filter(|group| !self.left_in(group, cell).contains(digit));
        barring.map(|bar| bar.rule).chain(groups.map(|group| group.rule)).next()
    }
}

impl Rules {
    /// The fewest houses that cages fill exactly, and with sums that miss their total.
    #[doc(hidden)]
    pub fn imbalance(&self) -> Option<Fault> {
        let area = self.areas().iter().find(|area| area.innies.is_empty() && area.total != 0)?;
        let houses: Vec<House> = wide_bits(area.houses).map(House::new).collect();
        let size = self.shape().size();
        let needed = houses.len() * self.shape().house_total();
        let sum = needed.saturating_add_signed(-area.total as isize);
        let fault = match houses.len() == size {
            true => phrase!("rules-grid-total", sum, needed),
            false => phrase!("rules-houses-total", houses, sum, needed),
        };
        let cells: Vec<Cell> = area.cells.cells().filter(|_| houses.len() < size).collect();
        Some(Fault::new(fault, &cells).on(self))
    }
}
