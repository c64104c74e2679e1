//! A position as the finders see it: the open candidates of every constraint, as masks.

use std::cell::OnceCell;

use crate::bits::Set;
use crate::grid::{Candidate, Cell, Digit, DigitSet, Geometry, House, Position, Puzzle, Tables};
use crate::proof::{Step, conflict};
use crate::rules::{self, Group};

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub tables: &'a Tables,
    pub geometry: &'a Geometry,
    pub givens: &'a Puzzle,
    /// Each constraint's open candidates; none once it is satisfied.
    pub open: Vec<u32>,
    pub values: Vec<Option<Digit>>,
    pub blanks: usize,
    /// Whether some constraint has lost all of its candidates.
    pub is_broken: bool,
    /// For each digit, the result of [`suspects`](Self::suspects) until the digit next changes.
    pub suspects: Vec<OnceCell<Vec<Cell>>>,
    changed_digits: DigitSet,
}

impl<'a> Board<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self::build(position.givens(), position.values(), &|cell| position.candidates(cell))
    }

    /// The start of a puzzle. It is broken if givens clash.
    pub fn start(puzzle: &'a Puzzle) -> Self {
        let legal = puzzle.legal_digits();
        Self::build(puzzle, puzzle, &|cell| legal[cell.index()])
    }

    fn build(givens: &'a Puzzle, values: &Puzzle, candidates: &dyn Fn(Cell) -> DigitSet) -> Self {
        let tables = givens.rules().tables();
        let mut open = vec![0; tables.constraint_count];
        let (mut blanks, mut satisfied) = (0, 0);
        for cell in givens.shape().cells() {
            match values[cell] {
                Some(digit) => satisfied += tables.homes(Candidate::new(cell, digit)).len(),
                None => blanks += 1,
            }
            for digit in candidates(cell) {
                for home in tables.homes(Candidate::new(cell, digit)) {
                    open[home.constraint()] |= home.bit();
                }
            }
        }
        let closed = open.iter().filter(|&&mask| mask == 0).count();
        Self {
            tables,
            geometry: &tables.geometry,
            givens,
            open,
            values: values.values().to_vec(),
            blanks,
            is_broken: closed != satisfied || !values.obeys_other_rules(),
            suspects: vec![OnceCell::new(); tables.size],
            changed_digits: DigitSet::EMPTY,
        }
    }

    /// The same as a position, unless it is broken.
    pub fn position(&self) -> Option<Position> {
        let entry = |cell: Cell| Some(Candidate::new(cell, self.values[cell.index()]?));
        let mut position =
            Position::with_entries(self.givens, self.cells().filter_map(entry)).ok()?;
        self.cells().for_each(|cell| position.restrict(cell, self.digits(cell)));
        Some(position)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.tables.cell_count).map(Cell::new)
    }

    pub fn all_digits(&self) -> DigitSet {
        DigitSet::first(self.tables.size)
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.open[cell.index()].into()
    }

    #[inline]
    pub fn places(&self, house: House, digit: Digit) -> u32 {
        self.open[self.tables.digit_in(house, digit)]
    }

    /// The places of each digit in `house`.
    #[inline]
    pub fn places_by_digit(&self, house: House) -> &[u32] {
        &self.open[self.tables.digit_in(house, Digit::from_index(0))..][..self.tables.size]
    }

    /// The places of `digit` in each of `lines`.
    pub fn places_by_line(&self, lines: &[House], digit: Digit) -> Masks {
        let mut masks = Masks::default();
        masks.iter_mut().zip(lines).for_each(|(mask, &line)| *mask = self.places(line, digit));
        masks
    }

    /// The digits of each cell of `house`.
    pub fn digits_by_place(&self, house: House) -> Masks {
        let mut masks = Masks::default();
        for (mask, cell) in masks.iter_mut().zip(self.geometry.cells_of(house)) {
            *mask = self.open[cell.index()];
        }
        masks
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    /// The open candidates of a constraint.
    #[inline]
    pub fn options(&self, constraint: usize) -> impl Iterator<Item = Candidate> + Clone + use<'a> {
        self.tables.members(constraint, self.open[constraint])
    }

    /// Every open candidate, in row order.
    pub fn candidates(&self) -> Vec<Candidate> {
        let mut candidates = Vec::with_capacity(self.blanks * 4);
        (0..self.tables.cell_count).for_each(|cell| candidates.extend(self.options(cell)));
        candidates
    }

    /// The open candidates of one digit, in row order.
    pub fn candidates_of(&self, digit: Digit) -> Vec<Candidate> {
        let rows = self.tables.rows.iter();
        rows.flat_map(|&row| self.options(self.tables.digit_in(row, digit))).collect()
    }

    #[inline]
    pub fn conflict(&self, a: Candidate, b: Candidate) -> bool {
        conflict(self.geometry, a, b)
    }

    /// The open candidates that a variant's rules, other than houses, forbid along with `candidate`.
    #[inline]
    pub fn foes(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = Candidate> {
        self.geometry.bars(cell).iter().flat_map(move |bar| {
            (bar.by(digit) & self.digits(bar.other)).iter().map(|it| Candidate::new(bar.other, it))
        })
    }

    pub fn groups(&self) -> &'a [Group] {
        self.givens.rules().groups()
    }

    /// The digit of `cell`, or else its candidates.
    #[inline]
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.values[cell.index()].map_or(self.digits(cell), DigitSet::only)
    }

    /// The same for each cell of a group.
    pub fn masks(&self, group: &Group) -> rules::Masks {
        group.masks(|cell| self.possible(cell))
    }

    pub fn blanks_in(&self, group: &Group) -> usize {
        group.cells.iter().filter(|cell| self.values[cell.index()].is_none()).count()
    }

    /// The cells of a variant that have a digit.
    pub fn filled(&self) -> Set {
        (0..self.values.len()).filter(|&cell| self.values[cell].is_some()).collect()
    }

    /// The open candidates that conflict with every one of `truth`, some perhaps twice.
    pub fn victims_of(&self, truth: &[Candidate]) -> Vec<Candidate> {
        let mut victims = Vec::new();
        for home in truth.first().map_or(&[][..], |&first| self.tables.homes(first)) {
            let rivals = self.options(home.constraint());
            victims.extend(rivals.filter(|&it| truth.iter().all(|&each| self.conflict(it, each))));
        }
        let foes = truth.first().into_iter().flat_map(|&first| self.foes(first));
        victims.extend(foes.filter(|&it| truth.iter().all(|&each| self.conflict(it, each))));
        victims
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminations.iter().for_each(|&candidate| self.eliminate(candidate));
        // Of steps that are applied together, two may fill the same cell.
        for &candidate in &step.placements {
            match self.has(candidate) {
                true => self.place(candidate),
                false => {
                    self.is_broken |= self.values[candidate.cell.index()] != Some(candidate.digit)
                }
            }
        }
        self.forget_changed_digits();
    }

    /// Fills a cell. Call [`forget_changed_digits`](Self::forget_changed_digits) before searching.
    pub fn place(&mut self, candidate: Candidate) {
        let tables = self.tables;
        let homes = tables.homes(candidate);
        for home in homes {
            let rivals = self.open[home.constraint()] & !home.bit();
            tables.members(home.constraint(), rivals).for_each(|rival| self.eliminate(rival));
        }
        homes.iter().for_each(|home| self.open[home.constraint()] = 0);
        self.values[candidate.cell.index()] = Some(candidate.digit);
        self.changed_digits.insert(candidate.digit);
        self.blanks -= 1;
        if !self.givens.rules().is_classic() {
            self.follow_other_rules(candidate);
        }
    }

    fn follow_other_rules(&mut self, placed: Candidate) {
        let tables = self.tables;
        for bar in self.geometry.bars(placed.cell) {
            let (other, barred) = (bar.other.index(), bar.by(placed.digit).bits());
            tables.members(other, self.open[other] & barred).for_each(|foe| self.eliminate(foe));
        }
        let mut groups = self.groups().iter().filter(|it| it.set.contains(placed.cell.index()));
        self.is_broken |= groups.any(|group| group.narrowed(&self.masks(group)).is_none());
    }

    #[inline]
    fn eliminate(&mut self, candidate: Candidate) {
        for home in self.tables.homes(candidate) {
            let open = &mut self.open[home.constraint()];
            self.is_broken |= *open == home.bit();
            *open &= !home.bit();
        }
        self.changed_digits.insert(candidate.digit);
    }

    pub fn forget_changed_digits(&mut self) {
        for digit in std::mem::take(&mut self.changed_digits) {
            self.suspects[digit.index()].take();
        }
    }
}

/// A mask for each place in a house, or each row or digit; zero beyond the grid's size.
pub(super) type Masks = [u32; 25];
