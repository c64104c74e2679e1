//! The list of rules, and what each must say of itself.

use serde::{Deserialize, Serialize};

use super::{Cage, Clue, Diagonal, Disjoint, Drawn, Extra, Fault, Parts, Regions, Unknown};
use crate::grid::{Cell, Shape};
use crate::phrase;
use crate::words::Phrase;

/// What each kind of [`Rule`] implements, in a file of its own.
pub(super) trait Law {
    /// The cells that it names, if it does not hold across the grid.
    fn cells(&self) -> &[Cell] {
        &[]
    }

    /// Puts it in the one form that all its spellings share.
    fn tidy(&mut self) {}

    /// Refuses what no grid of `shape` could obey. Its cells are known to be on the grid.
    fn check(&self, shape: Shape) -> Result<(), Fault>;

    /// Adds its primitives. It is one of `all`.
    fn lay(&self, parts: &mut Parts, all: &[Rule]);

    /// What a sentence calls it.
    fn name(&self, shape: Shape) -> Phrase;

    /// Its spelling in saves and links, which can never change.
    fn numbers(&self) -> Vec<usize>;

    /// The reverse of [`numbers`](Self::numbers).
    fn from_numbers(numbers: &[u16]) -> Option<Self>
    where
        Self: Sized;

    /// Whether `numbers` spell a form of it that only a later release has.
    fn is_newer(_numbers: &[u16]) -> bool
    where
        Self: Sized,
    {
        false
    }
}

macro_rules! rules {
    ($($(#[$doc:meta])* $rule:ident = $tag:literal,)*) => {
        /// One rule, as it was written down.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $rule($rule),)*
        }

        $(impl From<$rule> for Rule {
            fn from(rule: $rule) -> Self {
                Self::$rule(rule)
            }
        })*

        impl Rule {
            pub(super) fn law(&self) -> &dyn Law {
                match self {
                    $(Self::$rule(rule) => rule,)*
                }
            }

            pub(super) fn law_mut(&mut self) -> &mut dyn Law {
                match self {
                    $(Self::$rule(rule) => rule,)*
                }
            }

            /// Its tag and its numbers, as saves and links have them.
            pub(crate) fn spelling(&self) -> (u64, Vec<usize>) {
                match self {
                    $(Self::$rule(rule) => ($tag, rule.numbers()),)*
                }
            }

            /// The reader of the `numbers` that follow `tag`, unless they are from a later release.
            pub(crate) fn reader(tag: u64, numbers: &[u16]) -> Option<fn(&[u16]) -> Option<Self>> {
                match tag {
                    $($tag if !$rule::is_newer(numbers) => Some(|numbers| $rule::from_numbers(numbers).map(Self::$rule)),)*
                    _ => None,
                }
            }
        }
    };
}

// A tag is for ever, and so is this order, in which links list their rules. Append only.
rules! {
    /// A jigsaw's regions.
    Regions = 1,
    /// A diagonal with no repeat.
    Diagonal = 2,
    /// A window, or any other extra region.
    Extra = 3,
    /// Disjoint groups.
    Disjoint = 4,
    /// A killer's cage.
    Cage = 5,
    /// A line, a dot, or any other rule of a modern variant.
    Clue = 6,
    /// Drawings that add no rule.
    Drawn = 7,
    /// A rule that Nonet cannot follow.
    Unknown = 8,
}

impl Rule {
    /// Whether a grid of `shape` could obey this rule by itself, and if not, why.
    pub fn check(&self, shape: Shape) -> Result<(), Fault> {
        self.check_drawing(shape)?;
        self.law().check(shape).map_err(|fault| fault.on(shape))
    }

    /// The same, as far as drawing it goes.
    pub(super) fn check_drawing(&self, shape: Shape) -> Result<(), Fault> {
        if self.cells().iter().any(|cell| cell.index() >= shape.cell_count()) {
            return Err(Fault::new(phrase!("rules-off-grid", size = shape.size()), &[]));
        }
        self.as_clue()
            .map_or(Ok(()), |clue| clue.check_form(shape))
            .map_err(|fault| fault.on(shape))
    }

    /// The cells that it names. A rule that holds across the grid names none.
    pub fn cells(&self) -> &[Cell] {
        self.law().cells()
    }

    /// What a sentence calls it: `the cage of 12 at r1c1`.
    pub fn phrase(&self, shape: Shape) -> Phrase {
        self.law().name(shape).on(shape)
    }

    /// The cage, if it is one.
    pub(crate) fn as_cage(&self) -> Option<&Cage> {
        if let Self::Cage(cage) = self { Some(cage) } else { None }
    }

    pub(super) fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown(_))
    }

    /// The clue, if it is one.
    pub fn as_clue(&self) -> Option<&Clue> {
        if let Self::Clue(clue) = self { Some(clue) } else { None }
    }
}

/// Refuses a rule whose cells must all differ, if it has none or more than there are digits.
pub(super) fn check_apart(law: &dyn Law, shape: Shape) -> Result<(), Fault> {
    let fault = match law.cells().len() {
        0 => Some(phrase!("rules-no-cells")),
        count => too_many(law, count, shape),
    };
    fault.map_or(Ok(()), |fault| Err(Fault::new(fault, law.cells())))
}

/// The fault of a rule that needs `count` different digits, if there are fewer.
pub(super) fn too_many(law: &dyn Law, count: usize, shape: Shape) -> Option<Phrase> {
    let size = shape.size();
    (count > size).then(|| phrase!("rules-too-many-cells", rule = law.name(shape), count, size))
}

pub(super) fn cells_of(numbers: &[u16]) -> Vec<Cell> {
    numbers.iter().map(|&index| Cell::new(index.into())).collect()
}

/// Adds the length of `text`, and its bytes.
pub(super) fn spell_text(text: &str, numbers: &mut Vec<usize>) {
    numbers.push(text.len());
    numbers.extend(text.bytes().map(usize::from));
}

/// What is left to read of a rule's numbers.
pub(super) struct Numbers<'a>(pub &'a [u16]);

impl Numbers<'_> {
    /// The reverse of [`spell_text`].
    pub fn text(&mut self) -> Option<String> {
        let length = self.next()?;
        let bytes = self.0.split_off(..usize::from(length))?;
        String::from_utf8(bytes.iter().map(|&byte| byte as u8).collect()).ok()
    }
}

impl Iterator for Numbers<'_> {
    type Item = u16;

    fn next(&mut self) -> Option<u16> {
        self.0.split_off_first().copied()
    }
}
