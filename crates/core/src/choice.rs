//! Rules, a size and a level, as someone chooses them for a new puzzle.

use nonet_engine::generate::{Order, levels_under};
use nonet_engine::grid::{Level, Puzzle, Shape};
use nonet_engine::rules::{Kind, Mix};

use crate::storage::Shelf;

/// The classic, and the variants that newspapers print. New game has them at a tap, and each has
/// daily puzzles.
pub fn popular() -> impl Iterator<Item = Mix> {
    let variants = [Kind::Killer, Kind::Jigsaw, Kind::Diagonal, Kind::Windoku];
    [Mix::CLASSIC].into_iter().chain(variants.map(Mix::from))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub rules: Mix,
    pub shape: Shape,
    /// Kept even while the size lacks it, so that it comes back with a size that has it.
    pub wanted: Level,
}

/// Where a choice is remembered, and its level at first.
pub(crate) struct Memory {
    pub rules: &'static str,
    pub shape: &'static str,
    pub level: &'static str,
    pub(crate) first_level: Level,
}

impl Choice {
    pub(crate) fn classic(shape: Shape, wanted: Level) -> Self {
        Self { rules: Mix::CLASSIC, shape, wanted }
    }

    /// For another puzzle like this one, if such are made.
    pub fn like(puzzle: &Puzzle, wanted: Level) -> Option<Self> {
        let choice = Self { rules: puzzle.rules().mix(), shape: puzzle.shape(), wanted };
        (!choice.levels().is_empty()).then_some(choice)
    }

    /// With other rules, and as 9x9 unless they suit its size.
    #[must_use]
    pub fn under(self, rules: Mix) -> Self {
        let same_size = Self { rules, ..self };
        let shape = if same_size.levels().is_empty() { Shape::CLASSIC } else { self.shape };
        Self { shape, ..same_size }
    }

    /// Those that the rules and the size have.
    pub fn levels(self) -> &'static [Level] {
        levels_under(self.rules, self.shape)
    }

    /// The nearest of them.
    pub fn level(self) -> Level {
        let offered = self.levels();
        let nearest = offered.iter().rfind(|&&level| level <= self.wanted).or(offered.first());
        nearest.copied().unwrap_or(self.wanted)
    }

    pub(crate) fn order(self) -> Order {
        let mut order = Order::new(self.shape, self.level());
        order.rules = self.rules;
        order
    }
}

impl Memory {
    pub fn recall(&self, shelf: &Shelf) -> Choice {
        let without_boxes = || {
            let size = shelf.recall::<String>(self.shape)?.strip_prefix("1x")?.parse().ok()?;
            Shape::for_regions(size).ok()
        };
        let shape = shelf.recall(self.shape).or_else(without_boxes).unwrap_or_default();
        let wanted = shelf.recall(self.level).unwrap_or(self.first_level);
        Choice::classic(shape, wanted).under(shelf.recall(self.rules).unwrap_or_default())
    }

    pub fn remember(&self, choice: Choice, shelf: &Shelf) {
        shelf.remember(self.rules, &choice.rules);
        shelf.remember(self.shape, &choice.shape);
        shelf.remember(self.level, &choice.wanted);
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        [self.rules, self.shape, self.level].contains(&name)
    }
}
