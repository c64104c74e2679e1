use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, Shape, UnknownName};
use crate::words::Phrase;

/// A symmetry of the pattern of clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// No pattern.
    None,
    /// The same after half a turn.
    #[default]
    Rotational,
    /// The left half mirrors the right.
    Mirror,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &'static [Self] = &[Self::None, Self::Rotational, Self::Mirror, Self::Diagonal];

    /// The stable, lower-case name.
    pub const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// Its name, to say in any language. In English it has no capital.
    #[doc(hidden)]
    pub fn phrase(self) -> Phrase {
        Phrase::of_family("symmetry", self.id())
    }

    /// The cell that holds a clue exactly when `cell` does. It may be `cell` itself.
    pub const fn partner(self, shape: Shape, cell: Cell) -> Cell {
        let (row, column, last) = (shape.row_of(cell), shape.column_of(cell), shape.size() - 1);
        match self {
            Self::None => cell,
            Self::Rotational => shape.cell(last - row, last - column),
            Self::Mirror => shape.cell(row, last - column),
            Self::Diagonal => shape.cell(column, row),
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Symmetry {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find(name, Self::ALL.iter().copied(), Self::id)
    }
}
