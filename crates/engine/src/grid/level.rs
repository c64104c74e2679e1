use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::phrase;
use crate::words::Phrase;

/// How hard a puzzle is: the lowest level whose techniques, with all easier ones, finish it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Full houses, and hidden singles in boxes.
    Beginner,
    /// Hidden singles in rows and columns.
    Easy,
    /// Naked singles, pointing and claiming.
    Medium,
    /// Naked and hidden pairs, triples and quads.
    Hard,
    /// Fish, single-digit patterns, wings, colouring and uniqueness.
    Expert,
    /// Chains, almost locked and almost hidden sets, and forcing.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &'static [Self] =
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The stable, lower-case name.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// Its name, to say in any language. In English it has no capital.
    #[doc(hidden)]
    pub fn phrase(self) -> Phrase {
        Phrase::of_family("level", self.id())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find(name, Self::ALL.iter().copied(), Self::id)
    }
}

/// A name that is not one of those on offer.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", phrase!("fault-unknown-name", name = self.name, known = self.known))]
pub struct UnknownName {
    name: String,
    known: Vec<&'static str>,
}

impl UnknownName {
    /// The choice whose id is `name`, in any letter case.
    pub(crate) fn find<T: Copy>(
        name: &str,
        choices: impl Iterator<Item = T> + Clone,
        id: impl Fn(T) -> &'static str,
    ) -> Result<T, Self> {
        choices
            .clone()
            .find(|&choice| id(choice).eq_ignore_ascii_case(name))
            .ok_or_else(|| Self { name: name.to_owned(), known: choices.map(&id).collect() })
    }
}
