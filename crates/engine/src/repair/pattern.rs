//! The symmetry that an entry's clues have, or all but have.

use crate::grid::{Cell, Puzzle, Shape, Symmetry};

/// With more unmatched clues than this, a pattern was never meant to be symmetric.
const MOST_UNMATCHED: usize = 6;

/// A symmetry, followed or not by a half turn. The turn gives the two reflections that
/// [`Symmetry`] lacks: top to bottom, and in the other diagonal.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    symmetry: Symmetry,
    turned: bool,
}

impl Pattern {
    const NONE: Self = Self { symmetry: Symmetry::None, turned: false };

    /// The symmetry with the fewest unmatched clues, if they are too few to be chance.
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let rarer = puzzle.clue_count().min(puzzle.blanks().count());
        let patterns = [
            (Symmetry::Rotational, false),
            (Symmetry::Mirror, false),
            (Symmetry::Mirror, true),
            (Symmetry::Diagonal, false),
            (Symmetry::Diagonal, true),
        ];
        (patterns.into_iter())
            .map(|(symmetry, turned)| Self { symmetry, turned })
            .min_by_key(|pattern| pattern.breaches(puzzle))
            .filter(|pattern| pattern.breaches(puzzle) <= MOST_UNMATCHED.min(rarer / 3))
            .unwrap_or(Self::NONE)
    }

    /// The symmetry that `puzzle` has with no clue unmatched.
    pub(super) fn exactly(puzzle: &Puzzle) -> Option<Self> {
        Some(Self::of(puzzle)).filter(|it| it.is_symmetric() && it.breaches(puzzle) == 0)
    }

    pub(super) fn is_symmetric(self) -> bool {
        self.symmetry != Symmetry::None
    }

    pub(super) fn partner(self, shape: Shape, cell: Cell) -> Cell {
        let image = self.symmetry.partner(shape, cell);
        if self.turned { Symmetry::Rotational.partner(shape, image) } else { image }
    }

    /// Whether the partner of this clue is blank.
    pub(super) fn is_unmatched(self, puzzle: &Puzzle, clue: Cell) -> bool {
        puzzle[self.partner(puzzle.shape(), clue)].is_none()
    }

    /// The blanks whose partners are clues.
    pub(super) fn missing_partners(self, puzzle: &Puzzle) -> Vec<Cell> {
        puzzle.blanks().filter(|&cell| !self.is_unmatched(puzzle, cell)).collect()
    }

    /// The number of clues whose partners are blank.
    pub(super) fn breaches(self, puzzle: &Puzzle) -> usize {
        self.missing_partners(puzzle).len()
    }

    /// The pairs of blanks that are partners, and the blanks that are their own.
    pub(super) fn blank_orbits(self, puzzle: &Puzzle) -> Vec<Vec<Cell>> {
        let pairs = puzzle.blanks().map(|cell| (cell, self.partner(puzzle.shape(), cell)));
        pairs
            .filter(|&(cell, partner)| cell <= partner && puzzle[partner].is_none())
            .map(|(cell, partner)| if cell == partner { vec![cell] } else { vec![cell, partner] })
            .collect()
    }

    /// The groups of blanks where clues may have been left out, likeliest first: those that would
    /// restore the symmetry, then any one blank, then pairs that would keep the symmetry.
    pub(super) fn gaps(self, puzzle: &Puzzle) -> Vec<Vec<Cell>> {
        let missing = self.missing_partners(puzzle);
        let mut gaps = vec![missing.clone()];
        gaps.extend(puzzle.blanks().map(|cell| vec![cell]).filter(|gap| *gap != missing));
        if missing.is_empty() {
            gaps.extend(self.blank_orbits(puzzle).into_iter().filter(|orbit| orbit.len() == 2));
        }
        gaps
    }
}
