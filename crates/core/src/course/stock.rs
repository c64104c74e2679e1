//! Positions to practise on. Most techniques are too rare to find in a moment, so those have a stock
//! of positions, which is dealt in disguise.
//!
//! A line of `stock.txt` is a technique and a position, as a line of HoDoKu's library. A variant
//! has no disguises, so its lines are more, and each is the link of a puzzle. The `stock` program
//! of the `nonet-bench` crate writes the file.

use nonet_engine::format;
use nonet_engine::generate::{Order, batch_seeds, generate};
use nonet_engine::grid::{Candidate, Position, Puzzle, Shape, Shuffle};
use nonet_engine::logic::{Options, next_step, path};
use nonet_engine::proof::{Step, Technique, Uniqueness};
use nonet_engine::random::Random;

use super::syllabus::rivals;

const STOCK: &str = include_str!("stock.txt");

/// The most puzzles to generate for a technique with no stock.
const MOST_TRIES: usize = 200;

/// A position where nothing taught before a technique is of use, and it is. Its puzzle can be
/// finished with nothing that is taught later.
pub struct Exercise {
    pub position: Position,
    pub step: Step,
}

/// Whether the generator finds puzzles for `technique` quickly enough to need no stock.
pub fn is_common(technique: Technique) -> bool {
    use Technique::*;
    match technique.variant() {
        Some(_) => !matches!(technique, InnieOutieDifference | SplitCage | NonConsecutive),
        None => (HiddenSingle..=HiddenPair).contains(&technique),
    }
}

pub fn only(techniques: &[Technique]) -> Options {
    Options::new(Uniqueness::Known).only(techniques)
}

pub fn exercise(technique: Technique, seed: u64) -> Option<Exercise> {
    let position = match is_common(technique) {
        true => generated(technique, seed)?,
        false => {
            let mut random = Random::new(seed);
            let position = read(random.pick(&lines(technique))?)?;
            match technique.variant() {
                Some(_) => first_need(position.givens(), technique)?,
                None => disguised(&position, &Shuffle::random(position.shape(), &mut random))?,
            }
        }
    };
    Some(Exercise { step: next_step(&position, &only(&[technique])).ok()?, position })
}

/// Where `puzzle` first needs `technique`, if it makes an [`Exercise`].
pub fn first_need(puzzle: &Puzzle, technique: Technique) -> Option<Position> {
    let (mut position, mut allowed) = (Position::new(puzzle).ok()?, rivals(technique));
    path(&position, &only(&allowed)).steps.iter().for_each(|step| step.apply(&mut position));
    allowed.push(technique);
    (!position.is_solved() && path(&position, &only(&allowed)).is_solved()).then_some(position)
}

/// The position of an exercise, from puzzles made for it.
pub fn generated(technique: Technique, seed: u64) -> Option<Position> {
    let order = Order::practising(Shape::CLASSIC, technique);
    let mut puzzles =
        batch_seeds(seed).take(MOST_TRIES).map_while(|it| generate(&order, it, &mut |_| {}).ok());
    puzzles.find_map(|made| first_need(&made.puzzle, technique))
}

fn lines(technique: Technique) -> Vec<&'static str> {
    STOCK.lines().filter_map(|line| line.strip_prefix(technique.id())?.strip_prefix(' ')).collect()
}

fn read(line: &str) -> Option<Position> {
    format::read(line.as_bytes(), None).pop()?.ok()?.position().ok()
}

fn disguised(position: &Position, shuffle: &Shuffle) -> Option<Position> {
    let [givens, values] = [position.givens(), position.values()].map(|it| shuffle.puzzle(it));
    let mut disguised = Position::with_entries(&givens, values.clues()).ok()?;
    for (cell, legal) in position.shape().cells().zip(position.values().legal_digits()) {
        for digit in legal - position.candidates(cell) {
            disguised.eliminate(shuffle.candidate(Candidate::new(cell, digit)));
        }
    }
    Some(disguised)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use nonet_engine::solve::{Solver, Verdict};

    use super::*;

    #[test]
    fn every_line_of_the_stock_is_where_a_proper_puzzle_first_needs_its_technique() {
        for &technique in Technique::ALL.iter().filter(|&&it| !is_common(it)) {
            assert!(lines(technique).len() >= 6, "run the stock program again: {technique}");
            for line in lines(technique) {
                let position = read(line).unwrap();
                assert!(matches!(Solver::new().judge(position.givens()), Verdict::Unique(_)));
                let needed = first_need(position.givens(), technique).expect(line);
                assert!(technique.variant().is_some() || needed == position, "{technique} {line}");
            }
        }
    }

    #[test]
    fn every_seed_gives_another_position_with_a_step_of_the_technique() {
        for &technique in Technique::ALL {
            let exercises = (0..4).map(|seed| exercise(technique, seed).unwrap());
            let checked = exercises.inspect(|it| assert_eq!(it.step.technique, technique));
            assert_eq!(
                BTreeSet::from_iter(checked.map(|it| it.position.values().clone())).len(),
                4
            );
        }
    }
}
