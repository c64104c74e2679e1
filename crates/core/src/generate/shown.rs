//! The puzzle on show, which outlasts a reload.

use std::fmt;
use std::str::FromStr;

use crate::daily::has_dailies;
use nonet_engine::format::write_line;
use nonet_engine::grid::{Level, Puzzle, Shape, Symmetry};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::method_name;
use crate::jobs::generate::Make;
use crate::route::Route;
use crate::storage::{Shelf, read_spelt, spell};
use crate::words::{level_name, puzzle_name};

const PUZZLE: &str = "generate-puzzle";
/// The puzzle's line and its order's link. The first release, which stores no order, may have
/// replaced the puzzle since.
const ORDER: &str = "generate-order";

/// Stored as its puzzle, its level and its origin.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub(super) origin: Origin,
    /// What makes it again, if anything does.
    pub order: Option<Make>,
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
    pub(super) fn recall(shelf: &Shelf) -> Option<Self> {
        let shown: Self = shelf.recall(PUZZLE)?;
        let stored: String = shelf.recall(ORDER).unwrap_or_default();
        match stored.strip_prefix(&format!("{} ", write_line(&shown.puzzle))).map(Route::parse) {
            Some(Ok(Route::Generate(order))) => Some(Self { order, ..shown }),
            _ => Some(shown),
        }
    }

    pub(super) fn remember(&self, shelf: &Shelf) {
        shelf.remember(PUZZLE, self);
        shelf.remember(ORDER, &format!("{} {}", write_line(&self.puzzle), self.route().hash()));
    }

    /// The link that repeats its order.
    pub fn route(&self) -> Route {
        Route::Generate(self.order.clone())
    }

    pub fn is_by_rating(&self) -> bool {
        self.order.as_ref().is_some_and(|order| order.rating.is_some())
    }

    /// Where to play it. A day's 9x9 is that day's daily puzzle, and counts for the streak.
    pub fn game(&self) -> Route {
        let rules = self.puzzle.rules().mix();
        match (&self.origin, self.level) {
            (Origin::Day(day), Some(level))
                if self.puzzle.shape() == Shape::CLASSIC && has_dailies(rules) =>
            {
                Route::Daily(level, day.parse().ok(), rules)
            }
            _ => Route::play(self.puzzle.clone()),
        }
    }

    /// Its seed, and the options without which that gives another puzzle.
    pub fn options(&self) -> Option<Phrase> {
        let Make { order, rating, seed } = self.order.as_ref()?;
        let symmetry = match order.symmetry {
            Symmetry::None => phrase!("generate-with-no-symmetry"),
            symmetry => phrase!("generate-with-symmetry", symmetry = symmetry.phrase()),
        };
        let options = [
            Some(match order.from {
                Some(_) => phrase!("generate-with-source"),
                None => level_name(order.level),
            }),
            rating.map(|range| phrase!("generate-with-rating", range)),
            order.from.is_none().then_some(symmetry),
            self.puzzle
                .rules()
                .is_classic()
                .then(|| phrase!("generate-with-method", method = method_name(order.method))),
            order.max_clues.map(|clues| phrase!("generate-with-clues", clues)),
            order.technique.map(|technique| phrase!("generate-with-technique", technique)),
            Some(seed_name(*seed)),
        ];
        Some(phrase!(
            "generate-options",
            options = options.into_iter().flatten().collect::<Vec<_>>()
        ))
    }

    pub fn summary(&self) -> Phrase {
        let origin = match &self.origin {
            Origin::Seed(seed) => seed_name(*seed),
            Origin::Day(day) => phrase!("generate-of-day", day),
            Origin::Fewest => phrase!("generate-of-search"),
        };
        phrase!("generate-summary", facts = self.facts(), origin)
    }

    /// The summary without a seed, which is among the options.
    pub fn caption(&self) -> Phrase {
        if matches!(self.origin, Origin::Seed(_)) { self.facts() } else { self.summary() }
    }

    fn facts(&self) -> Phrase {
        let (size, clues) = (puzzle_name(&self.puzzle, None), self.puzzle.clue_count());
        phrase!("generate-facts", size, clues)
    }
}

/// As text, since a number in a message loses figures beyond 2^53.
fn seed_name(seed: u64) -> Phrase {
    phrase!("generate-of-seed", seed = seed.to_string())
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = self.level.map_or("unknown", Level::id);
        write!(f, "{} {level} ", spell(&self.puzzle))?;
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
        let [first, second, level, origin @ ..] = &words[..] else { return Err(()) };
        let origin = match origin {
            ["seed", seed] => Origin::Seed(seed.parse().map_err(drop)?),
            ["puzzle", "of", day] => Origin::Day((*day).to_owned()),
            _ => Origin::Fewest,
        };
        let puzzle = read_spelt(first, second).ok_or(())?;
        Ok(Self { puzzle, level: level.parse().ok(), origin, order: None })
    }
}
