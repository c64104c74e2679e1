use std::fmt;

use serde::{Deserialize, Serialize};

/// A set of cells that holds each digit once. [`Geometry`](super::Geometry) says which cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct House(u8);

impl House {
    /// The house at `index` in [`Geometry::houses`](super::Geometry::houses).
    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its place in [`Geometry::houses`](super::Geometry::houses).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What sort of house it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
    /// A region of a jigsaw.
    Region,
    /// A diagonal: the falling one is number 1, and the rising one 2.
    Diagonal,
    /// A window of windoku.
    Window,
    /// Any other extra region.
    Extra,
    /// The cells at the same place in every box.
    Disjoint,
}

impl HouseKind {
    pub(crate) const COUNT: usize = Self::Disjoint as usize + 1;

    /// Whether its cells lie together, so that the eye takes it in at once.
    pub(crate) const fn is_block(self) -> bool {
        matches!(self, Self::Box | Self::Region | Self::Window | Self::Extra)
    }

    /// Whether it is a row or a column.
    pub(crate) const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Extra => "extra region",
            Self::Disjoint => "disjoint group",
        })
    }
}
