//! The ways to fill a few cells, found by trying them. It shares nothing with the rules' own
//! quick tests, which the finders use.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use crate::grid::{Candidate, Cell, Digit, DigitSet, Geometry, Position};
use crate::rules::Group;

/// Some cells, less some others, that make a total.
#[derive(Clone)]
pub(crate) struct Equation {
    pub plus: Vec<Cell>,
    pub minus: Vec<Cell>,
    pub total: i32,
}

impl Equation {
    /// `cells` add up to `total`.
    pub fn sum(cells: Vec<Cell>, total: i32) -> Self {
        Self { plus: cells, minus: Vec::new(), total }
    }

    /// The same, with the digits that are placed taken into the total.
    pub fn open(mut self, position: &Position) -> Self {
        for (cells, sign) in [(&mut self.plus, 1), (&mut self.minus, -1)] {
            let values = cells.iter().filter_map(|&cell| position.values()[cell]);
            self.total -= sign * values.map(|digit| i32::from(digit.value())).sum::<i32>();
            cells.retain(|&cell| position.values()[cell].is_none());
        }
        self
    }

    pub fn cells(&self) -> Vec<Cell> {
        [&self.plus[..], &self.minus].concat()
    }

    fn sign(&self, cell: Cell) -> i32 {
        i32::from(self.plus.contains(&cell)) - i32::from(self.minus.contains(&cell))
    }
}

/// Cells to fill, with no digit twice among those that see each other.
#[derive(Clone)]
pub(crate) struct Ways<'a> {
    geometry: &'a Geometry,
    pub cells: Vec<Cell>,
    pub options: Vec<DigitSet>,
    /// For each sum that must come out, the weight of each cell in it, and its total.
    sums: Vec<(Vec<i32>, i32)>,
    group: Option<&'a Group>,
}

impl<'a> Ways<'a> {
    /// The ways to fill `cells` that meet every one of `equations`, which name no other cells.
    pub fn of_sums(position: &'a Position, cells: Vec<Cell>, equations: &[Equation]) -> Self {
        let signs = |it: &Equation| (cells.iter().map(|&cell| it.sign(cell)).collect(), it.total);
        Self {
            geometry: position.rules().geometry(),
            options: cells.iter().map(|&cell| position.possible(cell)).collect(),
            sums: equations.iter().map(signs).collect(),
            group: None,
            cells,
        }
    }

    pub fn of_group(position: &'a Position, group: &'a Group) -> Self {
        let sum = group.test.total().map(|total| Equation::sum(group.cells.clone(), total));
        let mut ways = Self::of_sums(position, group.cells.clone(), sum.as_slice());
        ways.sums.extend(group.test.equation().map(|(weights, total)| (weights.to_vec(), total)));
        Self { group: Some(group), ..ways }
    }

    /// Those of the ways that use only what `keep` leaves of each cell's digits.
    pub fn narrowed(&self, keep: &dyn Fn(Cell, DigitSet) -> DigitSet) -> Self {
        let options =
            self.cells.iter().zip(&self.options).map(|(&cell, &digits)| keep(cell, digits));
        Self { options: options.collect(), ..self.clone() }
    }

    /// One of them, as a digit for each cell.
    pub fn any(&self) -> Option<Vec<Digit>> {
        let mut chosen = Vec::new();
        self.extend(&mut chosen, &self.options, &mut BTreeSet::new()).then_some(chosen)
    }

    /// The first so many, in order.
    pub fn first(&self, most: usize) -> Vec<Vec<Digit>> {
        let Some(way) = self.any().filter(|_| most > 0) else { return Vec::new() };
        let Some(place) = self.options.iter().position(|it| it.len() > 1) else { return vec![way] };
        let mut ways = Vec::new();
        for digit in self.options[place].iter() {
            let mut fixed = self.clone();
            fixed.options[place] = DigitSet::only(digit);
            ways.extend(fixed.first(most - ways.len()));
        }
        ways
    }

    /// One that has `candidate`, which is in one of the cells.
    pub fn with(&self, candidate: Candidate) -> Option<Vec<Digit>> {
        let only = DigitSet::only(candidate.digit);
        self.narrowed(&|cell, digits| if cell == candidate.cell { only } else { digits }).any()
    }

    /// Whether `candidate` is in one of the cells, but in none of the ways.
    pub fn excludes(&self, candidate: Candidate) -> bool {
        self.cells.contains(&candidate.cell) && self.with(candidate).is_none()
    }

    /// Whether there is no way without `candidate`, which is in one of the cells.
    pub fn needs(&self, Candidate { cell, digit }: Candidate) -> bool {
        let without = |it, digits| if it == cell { digits - DigitSet::only(digit) } else { digits };
        self.cells.contains(&cell) && self.narrowed(&without).any().is_none()
    }

    /// The candidates that are in none of the ways.
    pub fn excluded(&self) -> Vec<Candidate> {
        let (mut unseen, mut excluded) = (self.options.clone(), Vec::new());
        for (place, &cell) in self.cells.iter().enumerate() {
            while let Some(digit) = unseen[place].iter().next() {
                unseen[place].remove(digit);
                match self.with(Candidate::new(cell, digit)) {
                    Some(way) => unseen.iter_mut().zip(way).for_each(|(all, it)| all.remove(it)),
                    None => excluded.push(Candidate::new(cell, digit)),
                }
            }
        }
        excluded
    }

    /// `left` has the digits that the `chosen` leave to each later cell. `dead` has the states that
    /// have led nowhere.
    fn extend(
        &self,
        chosen: &mut Vec<Digit>,
        left: &[DigitSet],
        dead: &mut BTreeSet<State>,
    ) -> bool {
        let Some(gist) = self.group.map_or(Some(0), |group| group.test.gist(chosen)) else {
            return false;
        };
        let mut rests = SmallVec::new();
        for (weights, total) in &self.sums {
            let terms =
                chosen.iter().zip(weights).map(|(it, weight)| i32::from(it.value()) * weight);
            let rest = total - terms.sum::<i32>();
            if !can_reach(left, &weights[chosen.len()..], rest) {
                return false;
            }
            rests.push(rest);
        }
        let Some((options, later)) = left.split_first() else {
            return self.group.is_none_or(|group| group.test.holds(chosen));
        };
        if later.len() > 2 && chosen.len() > 1 && !dead.insert((gist, rests, left.into())) {
            return false;
        }
        let (cell, cells) = (self.cells[chosen.len()], &self.cells[chosen.len() + 1..]);
        options.iter().any(|digit| {
            let beside =
                |(&digits, &other)| digits - self.barred(Candidate::new(cell, digit), other);
            let later: Options = later.iter().zip(cells).map(beside).collect();
            chosen.push(digit);
            let is_way = !later.contains(&DigitSet::EMPTY) && self.extend(chosen, &later, dead);
            chosen.truncate(chosen.len() - usize::from(!is_way));
            is_way
        })
    }

    /// What `chosen` rules out of `other`, by seeing it or by the group's own rule.
    fn barred(&self, chosen: Candidate, other: Cell) -> DigitSet {
        match self.group.filter(|group| !group.is_cage()) {
            Some(group) => self.geometry.barred(chosen, other, |rule| rule == group.rule),
            None => self.geometry.barred(chosen, other, |_| false),
        }
    }
}

type Options = SmallVec<[DigitSet; 16]>;

/// All that the rest of a filling depends on: the test's gist, what each sum lacks, and the digits
/// that are left to each cell.
type State = (u64, SmallVec<[i32; 2]>, Options);

fn can_reach(options: &[DigitSet], weights: &[i32], total: i32) -> bool {
    let (mut least, mut most) = (0, 0);
    for (&weight, bits) in weights.iter().zip(options.iter().map(|digits| digits.bits())) {
        let ends = [bits.trailing_zeros() + 1, u32::BITS - bits.leading_zeros()]
            .map(|it| weight * it as i32);
        least += ends[usize::from(weight < 0)];
        most += ends[usize::from(weight >= 0)];
    }
    (least..=most).contains(&total)
}
