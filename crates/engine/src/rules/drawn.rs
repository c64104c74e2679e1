//! A setter's own drawings, which are shown and mean nothing to the engine.

use serde::{Deserialize, Serialize};

use super::rule::{Law, Numbers, spell_text};
use super::{Fault, Parts, Rule};
use crate::grid::Shape;
use crate::phrase;
use crate::words::Phrase;

/// Drawings, from the bottom up.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drawn {
    /// What they are made of.
    #[doc(hidden)]
    pub marks: Vec<Mark>,
}

/// One stroke of a drawing. Its lengths are in hundredths of a cell, from the grid's top left corner.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// What it is.
    pub pen: Pen,
    /// The points that it passes through, each across and then down.
    pub points: Vec<[i16; 2]>,
    /// The width of its line, or the size of its font.
    pub size: u16,
    /// Its colour.
    pub paint: Paint,
    /// Whether it lies over the grid's lines, and not under its digits.
    pub is_over: bool,
}

/// What a [`Mark`] makes of its points.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pen {
    /// A line with round ends, so that one point is a disc.
    Line,
    /// A dashed line.
    Dashes,
    /// An area.
    Fill,
    /// Writing, centred on its one point.
    Text(String),
}

/// The colour of a [`Mark`]. Each medium chooses the shade of those that have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Paint {
    /// That of the digits.
    Ink,
    /// That of an empty cell.
    Paper,
    /// A grey for thin lines.
    Pencil,
    /// A pale grey, on which a digit can be read.
    Grey,
    /// A pale green.
    Green,
    /// A pale purple.
    Purple,
    /// A pale blue.
    Blue,
    /// A pale orange.
    Orange,
    /// Black, in any theme.
    Black,
    /// White, in any theme.
    White,
    /// Red, green and blue, as a setter chose them.
    Own([u8; 3]),
}

impl Paint {
    /// Those that have names, by their stored number. Append only.
    const NAMED: [Self; 10] = [
        Self::Ink,
        Self::Paper,
        Self::Pencil,
        Self::Grey,
        Self::Green,
        Self::Purple,
        Self::Blue,
        Self::Orange,
        Self::Black,
        Self::White,
    ];
    const OWN: u16 = 100;
}

impl Drawn {
    /// The most points in all, and the most letters in one mark.
    const MOST_POINTS: usize = 12_000;
    const MOST_LETTERS: usize = 200;
    /// How far from the grid a point may lie.
    pub(crate) const REACH: i16 = 300;

    /// These `marks`.
    pub(crate) fn new(marks: Vec<Mark>) -> Self {
        Self { marks }
    }
}

impl Law for Drawn {
    fn check(&self, shape: Shape) -> Result<(), Fault> {
        let near = -Self::REACH..=100 * shape.size() as i16 + Self::REACH;
        let is_long =
            |it: &Mark| matches!(&it.pen, Pen::Text(text) if text.len() > Self::MOST_LETTERS);
        let points = self.marks.iter().flat_map(|mark| &mark.points);
        let fault = if points.clone().count() > Self::MOST_POINTS || self.marks.iter().any(is_long)
        {
            phrase!("rules-too-much-drawn")
        } else if self.marks.iter().any(|mark| mark.points.is_empty())
            || !points.flatten().all(|it| near.contains(it))
        {
            phrase!("rules-drawn-off-grid", size = shape.size())
        } else {
            return Ok(());
        };
        Err(Fault::new(fault, &[]))
    }

    fn lay(&self, _: &mut Parts, _: &[Rule]) {}

    fn name(&self, _: Shape) -> Phrase {
        phrase!("rule-name-drawn")
    }

    fn numbers(&self) -> Vec<usize> {
        let mut numbers = Vec::new();
        for Mark { pen, points, size, paint, is_over } in &self.marks {
            match pen {
                Pen::Line => numbers.push(0),
                Pen::Dashes => numbers.push(1),
                Pen::Fill => numbers.push(2),
                Pen::Text(text) => {
                    numbers.push(3);
                    spell_text(text, &mut numbers);
                }
            }
            numbers
                .push(Paint::NAMED.iter().position(|it| it == paint).unwrap_or(Paint::OWN.into()));
            if let Paint::Own(parts) = paint {
                numbers.extend(parts.map(usize::from));
            }
            numbers.extend([usize::from(*size), usize::from(*is_over), points.len()]);
            numbers.extend(points.iter().flatten().map(|it| (it + Self::REACH) as usize));
        }
        numbers
    }

    /// The checksum has passed, so what cannot be read has a later release's pen or paint.
    fn is_newer(numbers: &[u16]) -> bool {
        Self::from_numbers(numbers).is_none()
    }

    fn from_numbers(numbers: &[u16]) -> Option<Self> {
        let (mut input, mut marks) = (Numbers(numbers), Vec::new());
        while let Some(pen) = input.next() {
            let pen = match pen {
                0 => Pen::Line,
                1 => Pen::Dashes,
                2 => Pen::Fill,
                3 => Pen::Text(input.text()?),
                _ => return None,
            };
            let paint = match input.next()? {
                Paint::OWN => {
                    Paint::Own([input.next()?, input.next()?, input.next()?].map(|it| it as u8))
                }
                named => *Paint::NAMED.get(usize::from(named))?,
            };
            let (size, is_over, count) = (input.next()?, input.next()? != 0, input.next()?);
            let mut length = || i16::try_from(input.next()?).ok().map(|it| it - Self::REACH);
            let points = (0..count).map(|_| Some([length()?, length()?])).collect::<Option<_>>()?;
            marks.push(Mark { pen, points, size, paint, is_over });
        }
        Some(Self { marks })
    }
}
