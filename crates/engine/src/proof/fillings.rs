use serde::{Deserialize, Serialize};

use super::Ways;
use super::check::{Checked, Checker, Flaw, require};
use crate::grid::{Candidate, Digit, DigitSet, Position};
use crate::rules::Group;

/// The ways to fill a cage, a line or the like from its candidates. What is in none is eliminated, and what is in all
/// is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fillings {
    /// The rule, by its place in [`Rules::list`](crate::rules::Rules::list).
    pub rule: usize,
    /// A digit that every way has somewhere. The step then rests on one of its places being true.
    pub needs: Option<Digit>,
}

impl Fillings {
    pub(super) fn verify(&self, checker: &Checker) -> Checked {
        let (position, group) = (checker.position, checker.group(self.rule)?);
        let ways = Ways::of_group(position, group);
        let Some(digit) = self.needs else {
            return checker.conclude(&|placed| ways.needs(placed), &|victim| ways.excludes(victim));
        };
        let is_placed = group.cells.iter().any(|&cell| position.values()[cell] == Some(digit));
        let without = ways.narrowed(&|_, digits| digits - DigitSet::only(digit));
        require(!is_placed && without.any().is_none(), "the cells can do without the digit")?;
        checker.one_of(&places(position, group, digit))
    }
}

/// The candidates of `digit` in a group.
pub(crate) fn places(position: &Position, group: &Group, digit: Digit) -> Vec<Candidate> {
    let all = group.cells.iter().map(|&cell| Candidate::new(cell, digit));
    all.filter(|&it| position.has(it)).collect()
}

impl Checker<'_> {
    pub(super) fn group(&self, rule: usize) -> Checked<&Group> {
        self.position.rules().group_of(rule).ok_or(Flaw("there is no such group"))
    }
}
