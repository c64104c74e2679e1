use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Digit, DigitSet, Puzzle};

/// The number of colours that a cell can be given.
pub const COLOURS: u8 = 9;

/// What the player has put in one cell. Notes stay under a digit, and show again if it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Marks {
    /// The digit placed.
    pub value: Option<Digit>,
    /// The corner notes.
    pub corner: DigitSet,
    /// The centre notes.
    pub centre: DigitSet,
    /// The candidates struck out, by the player or by a hint.
    pub struck: DigitSet,
    /// From 1 to [`COLOURS`], or 0 for none.
    pub colour: u8,
}

/// One of a cell's sets of small digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// [`Marks::corner`].
    Corner,
    /// [`Marks::centre`].
    Centre,
    /// [`Marks::struck`].
    Struck,
}

impl Marks {
    /// The corner and the centre notes together.
    pub fn notes(self) -> DigitSet {
        self.corner | self.centre
    }

    pub(super) fn layer(&mut self, layer: Layer) -> &mut DigitSet {
        match layer {
            Layer::Corner => &mut self.corner,
            Layer::Centre => &mut self.centre,
            Layer::Struck => &mut self.struck,
        }
    }

    pub(super) fn remove_note(&mut self, digit: Digit) {
        self.corner.remove(digit);
        self.centre.remove(digit);
    }

    /// These marks less what `cell` cannot hold: a given takes only a colour.
    pub(super) fn fitted(self, puzzle: &Puzzle, cell: Cell) -> Self {
        let digits = if puzzle[cell].is_some() { DigitSet::EMPTY } else { puzzle.shape().digits() };
        Self {
            value: self.value.filter(|&digit| digits.contains(digit)),
            corner: self.corner & digits,
            centre: self.centre & digits,
            struck: self.struck & digits,
            colour: if self.colour <= COLOURS { self.colour } else { 0 },
        }
    }
}
