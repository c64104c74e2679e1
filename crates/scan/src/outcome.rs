//! What a scan comes to, and the words for it.

use nonet_engine::grid::{Digit, Puzzle, Shape};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;
use serde::{Deserialize, Serialize};

use crate::{MAX_FILE_BYTES, MAX_PIXELS, Picture, Point};

/// The puzzle in one grid of a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// Its rows: 4, 6, 8 or 9.
    pub(crate) size: usize,
    /// The rows in each of its boxes.
    pub(crate) box_height: usize,
    /// Each cell's digit in row order, or 0 for a blank.
    pub(crate) digits: Vec<u8>,
    /// The cells that someone should check, in row order. There are some whenever there is trouble.
    pub doubtful: Vec<usize>,
    /// What is wrong with it as a whole.
    pub trouble: Option<Trouble>,
    /// Where its corners are in the picture, in pixels, clockwise from that of its first cell.
    #[doc(hidden)]
    pub corners: [Point; 4],
    /// The grid alone, square and upright.
    #[doc(hidden)]
    pub straightened: Picture,
}

/// Why a [`Reading`] may not be the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Trouble {
    /// Its digits make no solution, or several.
    NotOneSolution,
    /// The printed digits make a puzzle, and the doubtful cells have handwriting that was left out.
    HandwritingLeftOut,
    /// The digits are handwritten, so each is only a guess.
    Handwritten,
}

/// Why a picture gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Refusal {
    /// It has nothing like a grid.
    NoGrid,
    /// Its grid is empty, or nearly so.
    NoDigits,
    /// Its grid has something other than digits, or is too blurred to tell.
    Illegible,
    /// Its grid has handwriting that makes no puzzle.
    Handwriting,
    /// Its grid has the cages of a killer.
    Cages,
    /// Its grid has this many rows, which is more than nine.
    LargeGrid(usize),
    /// Its file is broken, or of a kind that could not be decoded.
    NoPicture,
    /// Its file has more than [`MAX_FILE_BYTES`].
    LargeFile,
    /// It has more than [`MAX_PIXELS`].
    ManyPixels,
}

impl Reading {
    /// Its digits as givens.
    pub fn puzzle(&self) -> Puzzle {
        let shape =
            Shape::new(self.box_height, self.size / self.box_height.max(1)).unwrap_or_default();
        let values = self.digits.iter().map(|&digit| Digit::new(digit)).collect();
        Puzzle::from_values(shape, values).unwrap_or_else(|| Puzzle::empty(shape))
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.trouble != Some(Trouble::NotOneSolution)
    }
}

impl Trouble {
    /// A clause that says it.
    pub fn phrase(self) -> Phrase {
        match self {
            Self::NotOneSolution => phrase!("scan-not-one-solution"),
            Self::HandwritingLeftOut => phrase!("scan-handwriting-left-out"),
            Self::Handwritten => phrase!("scan-handwritten"),
        }
    }
}

impl Refusal {
    /// A clause that says it, and what to do instead.
    pub fn phrase(self) -> Phrase {
        match self {
            Self::NoGrid => phrase!("scan-no-grid"),
            Self::NoDigits => phrase!("scan-no-digits"),
            Self::Illegible => phrase!("scan-illegible"),
            Self::Handwriting => phrase!("scan-handwriting"),
            Self::Cages => phrase!("scan-cages"),
            Self::LargeGrid(size) => phrase!("scan-large-grid", size),
            Self::NoPicture => phrase!("scan-no-picture"),
            Self::LargeFile => phrase!("scan-large-file", megabytes = MAX_FILE_BYTES / 1_000_000),
            Self::ManyPixels => phrase!("scan-many-pixels", megapixels = MAX_PIXELS / 1_000_000),
        }
    }

    /// Whether it tells of a puzzle that cannot be read, and not of a shape that is none.
    pub(crate) fn is_final(&self) -> bool {
        matches!(self, Self::Handwriting | Self::Cages | Self::LargeGrid(_))
    }
}
