use serde::{Deserialize, Serialize};

use super::check::{Checked, Checker, Flaw, require};
use super::{Equation, Ways};
use crate::grid::{Cell, House, Position};

/// The rule of 45: some houses have a known total, and so have some cages.
///
/// The cells that are only in the houses, the innies, less those that are only in the cages, the
/// outies, make up the difference. A candidate that is in no way of doing so is eliminated, and one
/// that is in every way is placed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Balance {
    /// The houses.
    pub houses: Vec<House>,
    /// The cages, by their places in [`Rules::list`](crate::rules::Rules::list).
    pub cages: Vec<usize>,
    /// A cage that holds all the empty innies or outies, and is filled along with them.
    pub split: Option<usize>,
}

impl Balance {
    /// The most empty cells that the checker will try to fill.
    pub(crate) const MAX_CELLS: usize = 7;

    /// The innies less the outies, filled or not, unless a cell would count twice.
    pub(crate) fn equation(&self, position: &Position) -> Option<Equation> {
        let (rules, shape) = (position.rules(), position.shape());
        let mut counts = vec![0; shape.cell_count()];
        let mut total = (self.houses.len() * shape.house_total()) as i32;
        for &house in &self.houses {
            rules.geometry().cells_of(house).iter().for_each(|cell| counts[cell.index()] += 1);
        }
        for &rule in &self.cages {
            let cage = rules.group_of(rule)?;
            cage.cells.iter().for_each(|cell| counts[cell.index()] -= 1);
            total -= cage.test.total()?;
        }
        let counted = |times: i32| shape.cells().filter(|it| counts[it.index()] == times).collect();
        let equation = Equation { plus: counted(1), minus: counted(-1), total };
        counts.iter().all(|count| (-1..=1).contains(count)).then_some(equation)
    }

    /// The ways to fill the empty cells that it is about, unless they are too many.
    pub(crate) fn ways<'a>(&self, position: &'a Position) -> Option<Ways<'a>> {
        let mut equations = vec![self.equation(position)?.open(position)];
        let mut cells = equations[0].cells();
        if let Some(rule) = self.split {
            let cage = position.rules().group_of(rule)?;
            let whole = Equation::sum(cage.cells.clone(), cage.test.total()?).open(position);
            let rest: Vec<Cell> =
                whole.plus.iter().copied().filter(|it| !cells.contains(it)).collect();
            cells.extend(rest);
            equations.push(whole);
        }
        (cells.len() <= Self::MAX_CELLS).then(|| Ways::of_sums(position, cells, &equations))
    }

    pub(super) fn verify(&self, checker: &Checker) -> Checked {
        self.houses.iter().try_for_each(|&house| checker.cells_of(house).map(drop))?;
        require(!self.houses.is_empty(), "a balance has no house")?;
        let ways = self.ways(checker.position).ok_or(Flaw("the sums leave no few cells"))?;
        checker.conclude(&|placed| ways.needs(placed), &|victim| ways.excludes(victim))
    }
}
