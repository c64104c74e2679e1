use serde::{Deserialize, Serialize};

use super::rule::Law;
use super::{Disjoint, Fault, Parts, Rule};
use crate::grid::{Cell, HouseKind, Shape};
use crate::phrase;
use crate::words::Phrase;

/// The regions of a jigsaw, which take the place of the boxes. Each holds every digit once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Regions(Vec<Option<u16>>);

impl Regions {
    /// The regions in which cells, given in row order, have the same label. A cell may be in none.
    ///
    /// ```
    /// use nonet_engine::grid::Cell;
    /// use nonet_engine::rules::Regions;
    ///
    /// let regions = Regions::new("aaabcabbccdbcddd".chars().map(Some));
    /// assert_eq!(regions.of(Cell::new(4)), Some(2));
    /// ```
    pub fn new<T: PartialEq>(labels: impl IntoIterator<Item = Option<T>>) -> Self {
        let mut seen: Vec<T> = Vec::new();
        let mut number = |label: T| {
            seen.iter().position(|it| *it == label).unwrap_or_else(|| {
                seen.push(label);
                seen.len() - 1
            }) as u16
        };
        Self(labels.into_iter().map(|label| label.map(&mut number)).collect())
    }

    pub(super) fn none(shape: Shape) -> Self {
        Self(vec![None; shape.cell_count()])
    }

    /// The region of `cell`, from 0 in the row order of their first cells.
    pub fn of(&self, cell: Cell) -> Option<usize> {
        self.0.get(cell.index()).copied().flatten().map(usize::from)
    }
}

/// The shape that a sorted `list` calls for. Regions that are only its boxes leave the list.
pub(super) fn settle(shape: Shape, list: &mut Vec<Rule>) -> Result<Shape, Fault> {
    let regions = match &list[..] {
        [Rule::Regions(_), Rule::Regions(_), ..] => {
            return Err(Fault::new(phrase!("rules-two-layouts"), &[]));
        }
        [Rule::Regions(regions), ..] => regions,
        _ if shape.has_boxes() => return Ok(shape),
        _ => {
            list.insert(0, Regions::none(shape).into());
            return Ok(shape);
        }
    };
    let is_laid_out =
        |boxes: &Shape| boxes.cells().all(|it| regions.of(it) == Some(boxes.box_of(it)));
    match Shape::all_of_size(shape.size()).find(is_laid_out) {
        Some(boxes) => {
            list.remove(0);
            Ok(boxes)
        }
        // Disjoint groups still go by the boxes.
        None if list.contains(&Disjoint.into()) => Ok(shape),
        None => Ok(Shape::for_regions(shape.size()).unwrap_or(shape)),
    }
}

impl Law for Regions {
    fn tidy(&mut self) {
        *self = Self::new(self.0.iter().copied());
    }

    fn check(&self, shape: Shape) -> Result<(), Fault> {
        let size = shape.size();
        if self.0.len() != shape.cell_count() {
            return Err(Fault::new(phrase!("rules-off-grid", size), &[]));
        }
        let mut counts =
            vec![0; self.0.iter().flatten().max().map_or(0, |&it| usize::from(it) + 1)];
        self.0.iter().flatten().for_each(|&region| counts[usize::from(region)] += 1);
        let Some(region) = counts.iter().position(|&count| count != size && count != 0) else {
            return Ok(());
        };
        let cells: Vec<Cell> = shape.cells().filter(|&it| self.of(it) == Some(region)).collect();
        let fault = phrase!("rules-region-size", cell = cells[0], count = cells.len(), size);
        Err(Fault::new(fault, &cells))
    }

    fn lay(&self, parts: &mut Parts, _: &[Rule]) {
        parts.add_houses(HouseKind::Region, |cell| self.of(cell));
    }

    fn name(&self, _: Shape) -> Phrase {
        phrase!("rule-name-regions")
    }

    fn numbers(&self) -> Vec<usize> {
        self.0.iter().map(|region| region.map_or(0, |it| usize::from(it) + 1)).collect()
    }

    fn from_numbers(numbers: &[u16]) -> Option<Self> {
        Some(Self(numbers.iter().map(|number| number.checked_sub(1)).collect()))
    }
}
