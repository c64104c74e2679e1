//! The list of algorithms, with their names and budgets.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Space;
use crate::grid::{Puzzle, Shape, UnknownName};
use crate::words::Phrase;

/// A way to solve a puzzle. [`summary`](Self::summary) says how each works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// An odometer over every digit.
    Exhaustive,
    /// An odometer over the starting candidates.
    Candidate,
    /// Every legal partial filling, level by level.
    BreadthFirst,
    /// Depth-first, in row order.
    Backtracking,
    /// Backtracking that looks ahead for a cell with no candidate.
    ForwardChecking,
    /// Forward checking that jumps back to the cause of a dead end.
    Backjumping,
    /// Backtracking on the cell with the fewest legal values.
    Mrv,
    /// The same, after the basic techniques at every node.
    MrvTechniques,
    /// The technique catalogue, with no search.
    Human,
    /// The tuned [`Solver`](crate::solve::Solver).
    #[default]
    Fast,
}

impl Algorithm {
    /// Every algorithm, roughly from the most naive.
    pub const ALL: &'static [Self] = &[
        Self::Exhaustive,
        Self::Candidate,
        Self::BreadthFirst,
        Self::Backtracking,
        Self::ForwardChecking,
        Self::Backjumping,
        Self::Mrv,
        Self::MrvTechniques,
        Self::Human,
        Self::Fast,
    ];

    /// The stable, lower-case name.
    pub const fn id(self) -> &'static str {
        self.words()[0]
    }

    /// The name for a heading.
    pub const fn name(self) -> &'static str {
        self.words()[1]
    }

    /// How it works, in a sentence.
    pub const fn summary(self) -> &'static str {
        self.words()[2]
    }

    /// Its [`name`](Self::name), to say in any language.
    #[doc(hidden)]
    pub fn phrase(self) -> Phrase {
        Phrase::of_family("algorithm", self.id())
    }

    /// Its [`summary`](Self::summary), to say in any language.
    #[doc(hidden)]
    pub fn summary_phrase(self) -> Phrase {
        Phrase::of_family("algorithm", &[self.id(), ".summary"].concat())
    }

    /// A `const fn` cannot read the catalogue, so a test keeps these words equal to it.
    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Exhaustive => [
                "exhaustive",
                "Exhaustive",
                "Counts through every filling of the blanks like an odometer, testing only full grids.",
            ],
            Self::Candidate => [
                "candidate",
                "Candidate",
                "Counts like an odometer, but only through the values that the givens leave each cell.",
            ],
            Self::BreadthFirst => [
                "breadth-first",
                "Breadth-first",
                "Keeps every legal way to fill the first blank, then the first two, and so on.",
            ],
            Self::Backtracking => [
                "backtracking",
                "Backtracking",
                "Writes a legal value in the first empty cell, and backs up when that cell has none.",
            ],
            Self::ForwardChecking => [
                "forward-checking",
                "Forward checking",
                "Backtracks as soon as any empty cell, however far ahead, has no value left.",
            ],
            Self::Backjumping => [
                "backjumping",
                "Backjumping",
                "Checks forward, and from a dead end jumps back to the latest cell that helped cause it.",
            ],
            Self::Mrv => [
                "mrv",
                "MRV",
                "Backtracks on the cell with the minimum remaining values, chosen afresh each time.",
            ],
            Self::MrvTechniques => [
                "mrv-techniques",
                "MRV with techniques",
                "Applies singles, locked candidates, subsets and X-Wings before every guess of MRV.",
            ],
            Self::Human => [
                "human",
                "Human",
                "Applies the easiest technique that works, again and again, and never guesses.",
            ],
            Self::Fast => [
                "fast",
                "Fast",
                "Nonet's own solver works on many cells at once, and guesses only when deduction stalls.",
            ],
        }
    }

    /// Whether it can solve a variant. The others follow only the classic rules.
    pub const fn knows_variants(self) -> bool {
        matches!(self, Self::Human | Self::Fast)
    }

    /// A budget that ends a hopeless run within seconds.
    pub fn default_budget(self, shape: Shape) -> u64 {
        let at_classic_size = match self {
            Self::Fast => return 50_000_000,
            Self::Human => return shape.cell_count() as u64,
            Self::MrvTechniques => 500_000,
            Self::Mrv => 20_000_000,
            _ => 100_000_000,
        };
        // An assignment costs more on a larger grid.
        let classic = Shape::CLASSIC.cell_count();
        at_classic_size * classic as u64 / shape.cell_count().max(classic) as u64
    }

    /// The fillings that it faces at the start: of any digits for
    /// [`Exhaustive`](Self::Exhaustive), and of the cells' candidates for the others.
    pub fn space(self, puzzle: &Puzzle) -> Space {
        let legal = puzzle.legal_digits();
        Space::of(puzzle.blanks().map(|cell| match self {
            Self::Exhaustive => puzzle.shape().size(),
            _ => legal[cell.index()].len(),
        }))
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Algorithm {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find(name, Self::ALL.iter().copied(), Self::id)
    }
}
