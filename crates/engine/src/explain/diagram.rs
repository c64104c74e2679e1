use std::cmp::Ordering;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, House};
use crate::words::Term;

/// What to draw on the board for a step. It says what each part means, and not how it looks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The parts, in the order in which the argument comes to them.
    pub elements: Vec<Element>,
    /// A few words for each role that an element has.
    pub legend: Vec<(Role, String)>,
    /// Whether the board should show its candidates. Singles are argued from placed digits.
    pub needs_candidates: bool,
}

/// One part of a [`Diagram`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Element {
    /// What it means.
    pub role: Role,
    /// Where it is.
    pub figure: Figure,
    /// The lines of the explanation during which it shows. The first introduces it.
    pub lines: Range<usize>,
    /// Whether it belongs in the picture of the whole step, or only to its own lines.
    pub in_overview: bool,
}

/// Where an [`Element`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// A whole house.
    House(House),
    /// Some cells, to be outlined together.
    Cells(Vec<Cell>),
    /// A full-sized digit: one that is on the board, or that is about to be.
    Digit(Candidate),
    /// Some candidates, each marked.
    Candidates(Vec<Candidate>),
    /// A line from some candidates to others.
    Link(Vec<Candidate>, Vec<Candidate>),
    /// A line from a placed digit, along its row or column, as far as another cell.
    Ray(Cell, Cell),
    /// The name of a part of the pattern, written at one of its cells.
    Label(Term, Cell),
}

/// What an [`Element`] means. Greater roles are drawn over lesser ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// A house that the argument starts from.
    Base,
    /// A house that the pattern uses up.
    Cover,
    /// The cells of the pattern.
    Pattern,
    /// An almost locked or almost hidden set, numbered from 0.
    Set(u8),
    /// The cell or house that a supposition leaves with nothing.
    Broken,
    /// A placed digit, and the ray along which it rules itself out.
    Source,
    /// A cell where the digit cannot go.
    Blocked,
    /// A link from a candidate that may be true to one that it would rule out.
    Sight,
    /// A weak link: if this is true, that is false.
    Weak,
    /// A strong link: if this is false, that is true.
    Strong,
    /// Two candidates of which exactly one is true.
    Pair,
    /// A candidate of the pattern.
    Key,
    /// A candidate that is false under the supposition.
    False,
    /// A candidate that is true under the supposition.
    True,
    /// The candidate supposed true.
    Supposed,
    /// A coloured candidate: 0 and 1 in the first cluster, 2 and 3 in the second.
    Colour(u8),
    /// A fin of a fish.
    Fin,
    /// A candidate that would prevent a deadly pattern.
    Guardian,
    /// A candidate that the step rules out.
    Eliminated,
    /// A digit that the step places.
    Placed,
    /// Cells of the pattern that have a name, such as the pivot.
    Part(Term),
}

impl Role {
    /// The letter by which the text calls the [`Set`](Self::Set) with this number.
    pub fn letter(number: u8) -> char {
        char::from(b'A' + number % 26)
    }

    /// Its layer, and its place in that. A new variant must come last, wherever it is drawn.
    fn rank(self) -> (u8, u8) {
        match self {
            Self::Base => (0, 0),
            Self::Cover => (1, 0),
            Self::Pattern => (2, 0),
            Self::Part(term) => (3, term as u8),
            Self::Set(number) => (4, number),
            Self::Broken => (5, 0),
            Self::Source => (6, 0),
            Self::Blocked => (7, 0),
            Self::Sight => (8, 0),
            Self::Weak => (9, 0),
            Self::Strong => (10, 0),
            Self::Pair => (11, 0),
            Self::Key => (12, 0),
            Self::False => (13, 0),
            Self::True => (14, 0),
            Self::Supposed => (15, 0),
            Self::Colour(number) => (16, number),
            Self::Fin => (17, 0),
            Self::Guardian => (18, 0),
            Self::Eliminated => (19, 0),
            Self::Placed => (20, 0),
        }
    }
}

impl Ord for Role {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Role {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
