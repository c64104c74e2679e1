//! Makes puzzles to order, each with one solution and exactly the level asked for.
//!
//! ```
//! use nonet_engine::generate::{Order, generate};
//! use nonet_engine::grid::{Level, Shape};
//!
//! let order = Order::new(Shape::CLASSIC, Level::Easy);
//! let made = generate(&order, 7, &mut |_| {})?;
//! assert!(made.solution.solves(&made.puzzle));
//! # Ok::<(), nonet_engine::generate::GenerateError>(())
//! ```

mod bank;
mod budget;
mod climb;
mod dig;
mod draft;
mod error;
mod fill;
mod generous;
mod links;
mod offer;
mod order;
mod practice;
mod range;
mod reduce;
mod rivals;
mod scale;
mod search;
mod seeds;
mod singles;
mod source;
mod starter;
mod stock;
#[cfg(test)]
mod tests;
mod transform;
mod variant;
mod vary;

use serde::{Deserialize, Serialize};

pub use climb::generate_rated;
pub use error::GenerateError;
pub use order::{Method, Order, fewest_clues, levels};
pub use practice::{Practice, practice};
pub use range::{RangeError, RatingRange};
pub use reduce::{reduce, reduce_budget};
pub use seeds::{batch_seeds, daily_seed};
pub use variant::levels_under;

// The app's first game, before its worker has arrived.
#[doc(hidden)]
pub use starter::starter;

use crate::grid::{Level, Puzzle};
use crate::random::Random;
use crate::rate::SeRating;
use crate::rules::Mix;
use budget::Budget;
use dig::Digger;

/// The searches, each with its own budget, that an order may take if it is on offer.
const SEARCHES: usize = 16;

/// A puzzle made to order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    pub puzzle: Puzzle,
    /// Their only solution.
    pub solution: Puzzle,
    /// The puzzle's level.
    pub level: Level,
}

/// How far the search for a puzzle has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// The attempt under way, from 1.
    pub attempt: u32,
    /// The clues left in that attempt.
    pub clues: usize,
    /// In [`generate_rated`], the rating that has come nearest to the range.
    #[serde(default)]
    pub nearest: Option<SeRating>,
}

/// The puzzle that `order` and `seed` name, on every platform.
///
/// `progress` may be called many times in a millisecond.
pub fn generate(
    order: &Order,
    seed: u64,
    progress: &mut dyn FnMut(Progress),
) -> Result<Generated, GenerateError> {
    // Without the level, a day's six puzzles would share a solution.
    let mut random = Random::new(Random::new(seed).seed() ^ order.level as u64);
    if order.rules != Mix::CLASSIC {
        order.check()?;
        // Without the rules, a day's killer and its classic would share a solution too.
        let salt = order.rules.kinds().fold(0, |salt, kind| salt | 1 << kind as u64);
        return variant::generate(order, &mut Random::new(random.seed() ^ salt), progress);
    }
    if let Some(source) = &order.from {
        if order.method != Method::Transform {
            return Err(GenerateError::SourceMethod);
        }
        return source::checked(source, order)?.disguised(order, &mut random);
    }
    order.check()?;
    banked_or_searched(order, &mut random, progress, &mut Budget::new(order.shape))
}

/// A puzzle for an order that has passed its check. The work of any search is added to `tally`.
fn banked_or_searched(
    order: &Order,
    random: &mut Random,
    progress: &mut dyn FnMut(Progress),
    tally: &mut Budget,
) -> Result<Generated, GenerateError> {
    if let Some(banked) = random.pick(&bank::puzzles(order)) {
        return source::checked(banked, order)?.disguised(order, random);
    }
    let mut outcome = match order.technique.filter(|&technique| bank::is_unfound(technique)) {
        Some(technique) => Err(GenerateError::UnfoundTechnique(technique)),
        None => searched(order, random, progress, tally),
    };
    // All else comes after that search, so that a seed which it serves keeps its puzzle.
    if outcome.is_ok() {
        return outcome;
    }
    if let Some(reserved) = random.pick(&bank::reserve(order)) {
        return source::checked(reserved, order)?.disguised(order, random);
    }
    if order.technique.is_some() && order.max_clues.is_none() && order.is_on_offer() {
        for _ in 1..SEARCHES {
            outcome = outcome.or_else(|_| searched(order, random, progress, tally));
        }
    }
    outcome
}

fn searched(
    order: &Order,
    random: &mut Random,
    progress: &mut dyn FnMut(Progress),
    tally: &mut Budget,
) -> Result<Generated, GenerateError> {
    let mut digger = Digger::new(order, random, progress);
    let made = digger.puzzle();
    tally.add(&digger.budget);
    let made = made?;
    match order.method {
        Method::Transform => made.disguised(order, random),
        Method::Dig | Method::Fill => Ok(made),
    }
}
