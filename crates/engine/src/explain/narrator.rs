//! An [`Account`] as English text.

use super::{Account, Diagram, Remark, effects, title};
use crate::grid::{Cell, Digit, Position, Shape};
use crate::proof::Step;
use crate::words::{Catalogue, Phrase};

/// All that a hint says and shows, from the gentlest nudge to the whole argument.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Where to look, without giving the step away.
    pub nudge: String,
    /// The cells that the nudge points to, in row order.
    pub region: Vec<Cell>,
    /// The technique and its sub-type: `Unique Rectangle, type 4`.
    pub title: String,
    /// What the step does, as a sentence.
    pub outcome: String,
    /// The argument, one inference at a time.
    pub lines: Vec<Line>,
    /// The drawing, whose parts come and go with the lines.
    pub diagram: Diagram,
}

/// One inference of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// A sentence or two.
    pub text: String,
    /// How many cases or inner suppositions it lies within.
    pub depth: usize,
}

impl Explanation {
    /// The argument as one paragraph.
    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

/// Puts the steps of one grid into English.
#[derive(Clone, Debug)]
pub struct Narrator {
    shape: Shape,
    /// A digit beyond the end of these goes by its usual symbol.
    symbols: Vec<String>,
}

impl Narrator {
    /// A narrator that writes digits as a puzzle line does.
    pub fn new(shape: Shape) -> Self {
        Self::with_symbols(shape, Vec::new())
    }

    /// A narrator that writes `symbols`, in order, for the digits from 1.
    pub fn with_symbols(shape: Shape, symbols: Vec<String>) -> Self {
        Self { shape, symbols }
    }

    /// Explains `step`, which must pass [`check`](crate::proof::check) in `position`.
    pub fn explain(&self, position: &Position, step: &Step) -> Explanation {
        let Account { nudge, region, title, outcome, lines, elements, legend, needs_candidates } =
            Account::of(position, step);
        let line = |(depth, words): &(usize, Phrase)| Line { text: self.say(words), depth: *depth };
        let legend = legend.iter().map(|(role, caption)| (*role, self.say(caption))).collect();
        Explanation {
            nudge: self.say(&nudge),
            region,
            title: self.say(&title),
            outcome: self.say(&outcome),
            lines: lines.iter().map(line).collect(),
            diagram: Diagram { elements, legend, needs_candidates },
        }
    }

    /// The step's technique, with its sub-type.
    pub fn title(&self, step: &Step) -> String {
        self.say(&title(step))
    }

    /// The step's effects in brief: `r1c2 = 7`, or `r4c1, r4c9 ≠ 3`.
    pub fn effects(&self, step: &Step) -> String {
        self.say(&effects(self.shape, step))
    }

    /// `remark` as a sentence or two.
    pub fn remark(&self, remark: Remark<'_>) -> String {
        self.say(&remark.phrase(self.shape))
    }

    fn say(&self, phrase: &Phrase) -> String {
        let symbol = |digit: Digit| {
            self.symbols.get(digit.index()).cloned().unwrap_or_else(|| digit.to_string())
        };
        Catalogue::english().say(phrase).text(&symbol)
    }
}
