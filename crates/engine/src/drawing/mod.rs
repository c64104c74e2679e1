//! What a board looks like, as lines and digits in no medium yet. The screen, the SVG picture and
//! the printed page each draw this one description with pens of their own.
//!
//! A cell is [`CELL`] units wide. A rule is a [`Brush`] and the lines that it follows, or some marks.
//!
//! ```
//! use nonet_engine::drawing::{Brush, Drawing};
//! use nonet_engine::grid::Shape;
//!
//! let drawing = Drawing::grid(Shape::for_size(4)?);
//! let boxes = drawing.strokes.iter().find(|stroke| stroke.brush == Brush::Region).expect("boxes");
//! assert_eq!(boxes.path(1.0), "M0 200L400 200M200 0L200 400");
//! # Ok::<(), nonet_engine::grid::ShapeError>(())
//! ```

mod borders;
mod clues;
mod marks;
mod places;
mod rules;

use std::fmt::Write;

pub(crate) use self::marks::{barbs, capsule, square};
pub(crate) use self::rules::cage_outlines;
pub use places::{CELL, NoteArea, Point, note_grid, note_place};

use crate::grid::{Candidate, Digit, DigitSet, Puzzle, Shape};
use crate::rules::{Mark, Rules};

/// The size of a placed digit, and the largest of a note.
const DIGIT_SIZE: f32 = 0.6 * CELL;
const NOTE_SIZE: f32 = 0.27 * CELL;

/// A board, from the bottom up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Drawing {
    /// The grid that it shows.
    pub shape: Shape,
    /// Its lines.
    pub strokes: Vec<Stroke>,
    /// The clues that its rules write on it.
    pub labels: Vec<Label>,
    /// Its digits.
    pub glyphs: Vec<Glyph>,
    /// The lines, dots and writing of its clues, and any drawings of its setter's own.
    pub marks: Vec<Mark>,
    /// Whether its digits must be shown as numbers.
    pub needs_numbers: bool,
}

/// What a line means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Brush {
    /// It runs between two cells.
    Cell,
    /// It runs between two boxes, or regions.
    Region,
    /// It runs round the grid.
    Frame,
    /// It runs round an extra region, which is to be filled in.
    Shade,
    /// It runs along a diagonal that has no repeat.
    Diagonal,
    /// It runs round a cage.
    Cage,
}

/// A small clue, such as a cage's sum.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Label {
    /// What it says.
    pub text: String,
    /// The start of its baseline.
    pub foot: Point,
    /// The size of its font.
    pub size: f32,
}

/// All the lines of one brush.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stroke {
    /// What they mean.
    pub brush: Brush,
    /// Each as the points that it passes through.
    pub lines: Vec<Vec<Point>>,
}

/// Whose digit a [`Glyph`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// The puzzle's.
    Given,
    /// The player's, or the solution's.
    Entry,
    /// A small one.
    Note,
}

/// A digit in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glyph {
    /// Whose it is.
    pub ink: Ink,
    /// What it says.
    pub digit: Digit,
    /// Its middle.
    pub centre: Point,
    /// The size of its font.
    pub size: f32,
}

/// What stands for a digit.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    /// Figures or a letter.
    Text(String),
    /// A filled outline.
    Shape {
        /// SVG path data, in a square of [`CELL`] units.
        path: &'static str,
        /// An SVG colour.
        colour: &'static str,
    },
}

impl Drawing {
    /// An empty grid under these rules, or the classic ones of a shape.
    pub fn grid(rules: impl Into<Rules>) -> Self {
        let rules = rules.into();
        Self {
            needs_numbers: rules.needs_numbers(),
            ..Self::with_rules(rules.shape(), rules.list())
        }
    }

    /// A grid with its `givens`, and the digits of `values` in its blanks.
    pub fn filled(givens: &Puzzle, values: &Puzzle) -> Self {
        let (shape, rules) = (givens.shape(), givens.rules());
        let entries = values.clues().filter(|entry| givens[entry.cell].is_none());
        let glyph = |ink: Ink, Candidate { cell, digit }: Candidate| Glyph {
            ink,
            digit,
            centre: Point::of_cell(shape, cell),
            size: DIGIT_SIZE,
        };
        let givens = givens.clues().map(|given| glyph(Ink::Given, given));
        let glyphs = givens.chain(entries.map(|entry| glyph(Ink::Entry, entry))).collect();
        Self { glyphs, ..Self::grid(rules) }
    }

    /// Adds small digits: a set for each cell, in row order.
    #[must_use]
    pub(crate) fn with_notes(mut self, notes: &[DigitSet], rules: &Rules) -> Self {
        let (shape, area) = (self.shape, NoteArea::of(rules));
        let size = NOTE_SIZE.min(0.78 * CELL / note_grid(shape).0 as f32) * area.scale();
        for (cell, digits) in shape.cells().zip(notes) {
            self.glyphs.extend(digits.iter().map(|digit| {
                let centre = area.place(Candidate::new(cell, digit));
                Glyph { ink: Ink::Note, digit, centre, size }
            }));
        }
        self
    }

    /// Its width and height.
    pub fn side(&self) -> f32 {
        self.shape.size() as f32 * CELL
    }

    /// How far its marks reach beyond the grid: above it or to its left, and below or to its right.
    pub fn rim(&self) -> [f32; 2] {
        let beyond = |[before, after]: [f32; 2], [least, most]: [f32; 2]| {
            [before.max(-least), after.max(most - self.side())]
        };
        self.marks.iter().map(Mark::span).fold([0.0; 2], beyond).map(f32::ceil)
    }

    /// The digits of one ink.
    pub fn glyphs_of(&self, ink: Ink) -> impl Iterator<Item = &Glyph> {
        self.glyphs.iter().filter(move |glyph| glyph.ink == ink)
    }
}

impl Stroke {
    /// Whether it lies under the digits, and under the marks of clues.
    pub fn is_ground(&self) -> bool {
        matches!(self.brush, Brush::Shade | Brush::Diagonal)
    }

    /// As SVG path data, `scale` times as large.
    pub fn path(&self, scale: f32) -> String {
        let mut path = String::new();
        for (place, point) in self.lines.iter().flat_map(|line| line.iter().enumerate()) {
            _ = write!(path, "{}{}", if place == 0 { 'M' } else { 'L' }, point.scaled(scale));
        }
        path
    }
}

impl Glyph {
    /// The middle of its baseline, for viewers that cannot centre text vertically.
    pub fn foot(&self) -> Point {
        Point { y: self.centre.y + 0.36 * self.size, ..self.centre }
    }

    /// The SVG transform that puts a [`Sign::Shape`] in its place, on a board `scale` times as
    /// large. A shape has no bold, so an entry's is smaller than a given's.
    pub fn shape_transform(&self, scale: f32) -> String {
        let side = self.size * if self.ink == Ink::Entry { 0.72 } else { 1.0 };
        let corner = Point { x: self.centre.x - side / 2.0, y: self.centre.y - side / 2.0 };
        format!("translate({}) scale({})", corner.scaled(scale), side * scale / CELL)
    }
}
