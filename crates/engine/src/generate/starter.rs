//! A puzzle for a first visit, which must not wait for the searching code to arrive.

use super::transform::disguise;
use crate::grid::{Puzzle, Shape, Symmetry};
use crate::random::Random;

/// The easy 9x9 puzzles of the seeds from 1.
const ORIGINALS: &str = include_str!("starters.txt");

/// An easy 9x9 puzzle, made with no search: a disguise of one of a few that are known.
///
/// ```
/// use nonet_engine::generate::starter;
///
/// assert_ne!(starter(1), starter(2));
/// ```
pub fn starter(seed: u64) -> Puzzle {
    let mut random = Random::new(seed);
    let originals: Vec<Puzzle> = ORIGINALS.lines().flat_map(str::parse).collect();
    let original = &originals[random.below(originals.len())];
    disguise(Shape::CLASSIC, Symmetry::Rotational, &mut random).puzzle(original)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::transform::has_symmetry;
    use crate::generate::{Order, generate};
    use crate::grid::Level;
    use crate::logic::grade;
    use crate::solve::{Solver, Verdict};

    #[test]
    fn the_originals_are_what_their_seeds_give() {
        let order = Order::new(Shape::CLASSIC, Level::Easy);
        let line = |seed| format!("{}\n", generate(&order, seed, &mut |_| {}).unwrap().puzzle);
        assert_eq!(ORIGINALS, (1..=8).map(line).collect::<String>());
    }

    #[test]
    fn every_starter_is_easy_sound_and_symmetric() {
        for puzzle in (0..200).map(starter) {
            assert!(matches!(Solver::new().judge(&puzzle), Verdict::Unique(_)), "{puzzle}");
            assert_eq!(grade(&puzzle, Level::Extreme), Some(Level::Easy), "{puzzle}");
            assert!(has_symmetry(&puzzle, Symmetry::Rotational), "{puzzle}");
        }
    }
}
