//! What a player draws over the board to think with. It changes no cell, and no hint reads it.

use super::{COLOURS, Game};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Shape};

/// One piece of mark-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Annotation {
    /// A line between two cells.
    Line([Cell; 2]),
    /// A link between two candidates.
    Link([Candidate; 2], Strength),
    /// A candidate's colour, from 1 to [`COLOURS`].
    Tint(Candidate, u8),
    /// Picks out the cells that can hold this digit.
    DigitFilter(Digit),
    /// Picks out the cells that have two candidates.
    PairFilter,
    /// A combination that is struck out, for the cage whose first cell this is.
    StruckCombination(Cell, DigitSet),
}

/// What a link claims of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// They are not both true.
    Weak,
    /// They are not both false.
    Strong,
}

impl Annotation {
    /// The cells that it is drawn on.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Line(ends) => ends.to_vec(),
            _ => self.candidates().iter().map(|it| it.cell).collect(),
        }
    }

    /// The candidates that it is drawn on.
    pub fn candidates(self) -> Vec<Candidate> {
        match self {
            Self::Link(ends, _) => ends.to_vec(),
            Self::Tint(candidate, _) => vec![candidate],
            _ => Vec::new(),
        }
    }

    /// With its ends in order, if a grid of `shape` can hold it.
    pub(super) fn fitted(self, shape: Shape) -> Option<Self> {
        fn ordered<T: Ord + Copy>([a, b]: [T; 2]) -> Option<[T; 2]> {
            (a != b).then(|| [a.min(b), a.max(b)])
        }
        let is_on_grid = self.cells().iter().all(|cell| cell.index() < shape.cell_count())
            && self.candidates().iter().all(|it| shape.digits().contains(it.digit));
        match self {
            _ if !is_on_grid => None,
            Self::Line(ends) => ordered(ends).map(Self::Line),
            Self::Link(ends, strength) => Some(Self::Link(ordered(ends)?, strength)),
            Self::Tint(_, colour) => (1..=COLOURS).contains(&colour).then_some(self),
            Self::DigitFilter(digit) => shape.digits().contains(digit).then_some(self),
            Self::PairFilter => Some(self),
            Self::StruckCombination(cell, digits) => (cell.index() < shape.cell_count()
                && digits.is_subset(shape.digits()))
            .then_some(self),
        }
    }

    fn has_the_place_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Link(ours, _), Self::Link(theirs, _)) => ours == theirs,
            (Self::Tint(ours, _), Self::Tint(theirs, _)) => ours == theirs,
            (Self::DigitFilter(_), Self::DigitFilter(_)) => true,
            _ => self == other,
        }
    }
}

impl Game {
    /// The mark-up, in order.
    #[doc(hidden)]
    pub fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }

    /// Whether the board has `annotation`, whichever way round its ends are given.
    #[doc(hidden)]
    pub fn has_annotation(&self, annotation: Annotation) -> bool {
        annotation
            .fitted(self.puzzle.shape())
            .is_some_and(|it| self.annotations.binary_search(&it).is_ok())
    }

    /// Draws `annotations` as one edit, each in the place of any that it covers. If the board has
    /// them all, it loses them. Returns whether anything changed.
    #[doc(hidden)]
    pub fn annotate(&mut self, annotations: &[Annotation]) -> bool {
        let shape = self.puzzle.shape();
        let mut new = Vec::new();
        annotations.iter().filter_map(|it| it.fitted(shape)).for_each(|it| put(&mut new, it));
        let mut after = self.annotations.clone();
        match new.iter().all(|&it| self.has_annotation(it)) {
            true => toggle(&mut after, &new),
            false => after.extend(new),
        }
        self.rewrite(&[], &after)
    }
}

/// Puts `annotation` among the ordered `annotations`, where any that has its place is a neighbour.
pub(super) fn put(annotations: &mut Vec<Annotation>, annotation: Annotation) {
    let place =
        annotations.partition_point(|&it| it < annotation && !it.has_the_place_of(annotation));
    match annotations.get_mut(place).filter(|it| it.has_the_place_of(annotation)) {
        Some(old) => *old = annotation,
        None => annotations.insert(place, annotation),
    }
}

/// Takes each of `toggled` out of the ordered `annotations`, or else puts it in.
pub(super) fn toggle(annotations: &mut Vec<Annotation>, toggled: &[Annotation]) {
    for &annotation in toggled {
        match annotations.binary_search(&annotation) {
            Ok(place) => _ = annotations.remove(place),
            Err(place) => annotations.insert(place, annotation),
        }
    }
}
