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

/// What an [`Element`] means. Later roles are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// A house that the argument starts from.
    Base,
    /// A house that the pattern uses up.
    Cover,
    /// The cells of the pattern.
    Pattern,
    /// Cells of the pattern that have a name, such as the pivot.
    Part(Term),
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
}

impl Role {
    /// The letter by which the text calls the [`Set`](Self::Set) with this number.
    pub fn letter(number: u8) -> char {
        char::from(b'A' + number % 26)
    }
}
