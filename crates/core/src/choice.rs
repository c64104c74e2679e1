//! A size and a level, as someone chooses them for a new puzzle.

use nonet_engine::generate::{Order, levels};
use nonet_engine::grid::{Level, Shape};

use crate::storage::Shelf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub shape: Shape,
    /// Kept even while the size lacks it, so that it comes back with a size that has it.
    pub wanted: Level,
}

/// Where a choice is remembered, and its level at first.
pub(crate) struct Memory {
    pub shape: &'static str,
    pub level: &'static str,
    pub first_level: Level,
}

impl Choice {
    /// The nearest level that the size has.
    pub fn level(self) -> Level {
        let offered = levels(self.shape);
        let nearest = offered.iter().rfind(|&&level| level <= self.wanted).or(offered.first());
        nearest.copied().unwrap_or(self.wanted)
    }

    pub fn order(self) -> Order {
        Order::new(self.shape, self.level())
    }
}

impl Memory {
    pub fn recall(&self, shelf: &Shelf) -> Choice {
        Choice {
            shape: shelf.recall(self.shape).unwrap_or_default(),
            wanted: shelf.recall(self.level).unwrap_or(self.first_level),
        }
    }

    pub fn remember(&self, choice: Choice, shelf: &Shelf) {
        shelf.remember(self.shape, &choice.shape);
        shelf.remember(self.level, &choice.wanted);
    }
}
