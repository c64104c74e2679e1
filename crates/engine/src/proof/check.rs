use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Constraint, Proof, Step, conflict};
use crate::grid::{Candidate, Cell, DigitSet, Geometry, House, Position};

/// Whether the puzzle's givens are known to have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Uniqueness {
    /// They are, so deadly patterns may be ruled out.
    Known,
    /// They may have any number.
    Unknown,
}

/// What is wrong with a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the proof fails: {0}")]
pub struct Flaw(pub(super) &'static str);

pub(super) type Checked<T = ()> = Result<T, Flaw>;

/// Verifies that a step's proof holds in `position` and yields every one of its effects.
///
/// ```
/// use nonet_engine::grid::Position;
/// use nonet_engine::logic::{Options, next_step};
/// use nonet_engine::proof::{Uniqueness, check};
///
/// let position = Position::new(&"123.............".parse()?).expect("no clash");
/// let step = next_step(&position, &Options::default()).expect("a full house");
/// assert!(check(&position, &step, Uniqueness::Unknown).is_ok());
///
/// let other = Position::new(&"1...............".parse()?).expect("no clash");
/// assert!(check(&other, &step, Uniqueness::Unknown).is_err());
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
pub fn check(position: &Position, step: &Step, uniqueness: Uniqueness) -> Result<(), Flaw> {
    let checker = Checker { position, geometry: position.rules().geometry(), step };
    require(step.placements.len() + step.eliminations.len() > 0, "the step changes nothing")?;
    checker.open(&step.placements)?;
    checker.open(&step.eliminations)?;
    match &step.proof {
        Proof::Single(constraint) => checker.one_of(&checker.options(*constraint)?),
        Proof::Cover(cover) => cover.verify(&checker),
        Proof::Chain(chain) => chain.verify(&checker),
        Proof::Fork(fork) => fork.verify(&checker),
        Proof::Colouring(colouring) => colouring.verify(&checker),
        Proof::Deadly(deadly) => {
            require(uniqueness == Uniqueness::Known, "the puzzle may have several solutions")?;
            deadly.verify(&checker)
        }
        Proof::Exclusion(exclusion) => exclusion.verify(&checker),
        Proof::Overlay(overlay) => overlay.verify(&checker),
        Proof::Contradiction(net) => net.verify(&checker),
        Proof::Agreement(agreement) => agreement.verify(&checker),
        Proof::Tridagon(tridagon) => {
            tridagon.verify(&checker)?;
            checker.one_of(&tridagon.guardians)
        }
        Proof::Fireworks(fireworks) => fireworks.verify(&checker),
        Proof::Exocet(exocet) => exocet.verify(&checker),
        Proof::DoubleExocet(double) => double.verify(&checker),
        Proof::Fillings(fillings) => fillings.verify(&checker),
        Proof::Balance(balance) => balance.verify(&checker),
        Proof::Leftovers(leftovers) => leftovers.verify(&checker),
    }
}

pub(super) fn require(condition: bool, otherwise: &'static str) -> Checked {
    if condition { Ok(()) } else { Err(Flaw(otherwise)) }
}

pub(super) fn same_set<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    a.iter().all(|item| b.contains(item)) && b.iter().all(|item| a.contains(item))
}

pub(super) fn all_different<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(index, item)| !items[..index].contains(item))
}

/// The questions that each shape of proof asks. A proof may name cells, houses and digits that
/// the grid lacks, so it passes them through here before it indexes anything with them.
pub(super) struct Checker<'a> {
    pub position: &'a Position,
    pub geometry: &'a Geometry,
    pub step: &'a Step,
}

impl Checker<'_> {
    pub fn has_cell(&self, cell: Cell) -> bool {
        cell.index() < self.position.shape().cell_count()
    }

    pub fn open(&self, candidates: &[Candidate]) -> Checked {
        let open = |&each: &Candidate| self.has_cell(each.cell) && self.position.has(each);
        require(candidates.iter().all(open), "it names a candidate that is not open")
    }

    pub fn cells_of(&self, house: House) -> Checked<&[Cell]> {
        require(house.index() < self.geometry.houses().len(), "there is no such house")?;
        Ok(self.geometry.cells_of(house))
    }

    /// The candidates of a constraint that is still to be satisfied. One of them is true.
    pub fn options(&self, constraint: Constraint) -> Checked<Vec<Candidate>> {
        let values = self.position.values();
        let unsatisfied = match constraint {
            Constraint::Cell(cell) => self.has_cell(cell) && values[cell].is_none(),
            Constraint::Digit(house, digit) => {
                self.position.shape().digits().contains(digit)
                    && self.cells_of(house)?.iter().all(|&cell| values[cell] != Some(digit))
            }
        };
        require(unsatisfied, "it relies on a cell or digit that is already placed")?;
        Ok(constraint.candidates(self.position))
    }

    /// The candidates of some different, empty cells of one house.
    pub fn set(&self, house: House, cells: &[Cell]) -> Checked<Vec<Candidate>> {
        let members = self.cells_of(house)?;
        let inside = cells.iter().all(|cell| members.contains(cell));
        require(inside && all_different(cells), "a set's cells are not in its house")?;
        let mut candidates = Vec::new();
        for &cell in cells {
            candidates.extend(self.options(Constraint::Cell(cell))?);
        }
        Ok(candidates)
    }

    pub fn conflict(&self, a: Candidate, b: Candidate) -> bool {
        conflict(self.geometry, a, b)
    }

    pub fn against_all(&self, candidate: Candidate, others: &[Candidate]) -> bool {
        others.iter().all(|&other| self.conflict(candidate, other))
    }

    /// Accepts the step if it places only what `is_true` and eliminates only what `is_false`.
    pub fn conclude(
        &self,
        is_true: &dyn Fn(Candidate) -> bool,
        is_false: &dyn Fn(Candidate) -> bool,
    ) -> Checked {
        let Step { placements, eliminations, .. } = self.step;
        require(placements.iter().all(|&each| is_true(each)), "a placement does not follow")?;
        require(eliminations.iter().all(|&each| is_false(each)), "an elimination does not follow")
    }

    /// Accepts a step that places nothing and eliminates only what `is_false`.
    pub fn rule_out(&self, is_false: &dyn Fn(Candidate) -> bool) -> Checked {
        self.conclude(&|_| false, is_false)
    }

    /// Accepts the effects that follow from at least one of `candidates` being true.
    pub fn one_of(&self, candidates: &[Candidate]) -> Checked {
        require(!candidates.is_empty(), "nothing is left to be true")?;
        self.conclude(&|placed| candidates.iter().all(|&each| each == placed), &|victim| {
            self.against_all(victim, candidates)
        })
    }
}

pub(crate) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}
