//! The puzzle on show, which outlasts a reload.

use std::fmt;
use std::str::FromStr;

use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::words::size_name;

/// Stored as `HxW LINE LEVEL ORIGIN`.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub(super) origin: Origin,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Origin {
    Seed(u64),
    /// As `YYYY-MM-DD`.
    Day(String),
    #[default]
    Fewest,
}

impl Shown {
    pub fn summary(&self) -> Phrase {
        let origin = match &self.origin {
            // As text, since a number in a message loses figures beyond 2^53.
            Origin::Seed(seed) => phrase!("generate-of-seed", seed = seed.to_string()),
            Origin::Day(day) => phrase!("generate-of-day", day),
            Origin::Fewest => phrase!("generate-of-search"),
        };
        let (size, clues) = (size_name(self.puzzle.shape()), self.puzzle.clue_count());
        phrase!("generate-summary", size, clues, origin)
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = self.level.map_or("unknown", Level::id);
        write!(f, "{} {} {level} ", self.puzzle.shape(), self.puzzle)?;
        match &self.origin {
            Origin::Seed(seed) => write!(f, "seed {seed}"),
            Origin::Day(day) => write!(f, "puzzle of {day}"),
            Origin::Fewest => write!(f, "fewest found"),
        }
    }
}

impl FromStr for Shown {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let words: Vec<&str> = text.split(' ').collect();
        let [shape, line, level, origin @ ..] = &words[..] else { return Err(()) };
        let origin = match origin {
            ["seed", seed] => Origin::Seed(seed.parse().map_err(drop)?),
            ["puzzle", "of", day] => Origin::Day((*day).to_owned()),
            _ => Origin::Fewest,
        };
        let puzzle = Puzzle::from_line(line, Some(shape.parse().map_err(drop)?)).map_err(drop)?;
        Ok(Self { puzzle, level: level.parse().ok(), origin })
    }
}
