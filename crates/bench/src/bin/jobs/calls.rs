//! The engine calls that the app's worker makes, compiled both here and into bench/wasm.
//!
//! Each function works through lines of input and returns a checksum of the answers, so that the
//! two builds can be shown to have done the same work.

use std::hint::black_box;
use std::ops::ControlFlow;

use nonet_engine::explain::Narrator;
use nonet_engine::generate::Order;
use nonet_engine::grid::{Level, Position, Puzzle, Shape};
use nonet_engine::logic::{Options, grade, path_with_progress};
use nonet_engine::proof::Uniqueness;
use nonet_engine::rate::Rater;
use nonet_engine::solve::{Solver, Verdict};

#[derive(Default)]
struct Checksum(u32);

impl Checksum {
    fn add(&mut self, number: usize) {
        self.0 = self.0.wrapping_mul(31).wrapping_add(number as u32);
    }
}

fn puzzles(lines: &str) -> impl Iterator<Item = Puzzle> {
    lines.lines().map(|line| line.parse().expect("a puzzle"))
}

/// Rates each puzzle: for a 9x9 the figures that are shown first, and then the whole rating.
pub fn rate(lines: &str) -> u32 {
    let mut sum = Checksum::default();
    for puzzle in puzzles(lines) {
        let mut rater = Rater::new();
        if puzzle.shape() == Shape::CLASSIC {
            black_box((rater.measure(&puzzle).ok(), grade(&puzzle, Level::Extreme)));
        }
        let difficulty = rater.rate(&puzzle).expect("one solution");
        sum.add(difficulty.rating.tenths.into());
        sum.add(difficulty.effort as usize);
    }
    sum.0
}

/// Finds each puzzle's path, and the words and diagram for every step of it.
pub fn explain(lines: &str) -> u32 {
    let mut sum = Checksum::default();
    for puzzle in puzzles(lines) {
        assert!(matches!(Solver::new().judge(&puzzle), Verdict::Unique(_)));
        let (start, narrator) = (Position::new(&puzzle), Narrator::new(puzzle.shape()));
        let options = Options::new(Uniqueness::Known);
        path_with_progress(&start.expect("no clash"), &options, &mut |position, step| {
            let explanation = narrator.explain(position, step);
            sum.add(narrator.title(step).len() + narrator.effects(step).len());
            explanation.lines.iter().for_each(|line| sum.add(line.text.len()));
            sum.add(explanation.diagram.elements.len());
            ControlFlow::Continue(())
        });
    }
    sum.0
}

/// Makes a puzzle for each line, which is a size, a level and a seed.
pub fn generate(lines: &str) -> u32 {
    let mut sum = Checksum::default();
    for line in lines.lines() {
        for clue in ordered(line).expect("a size, a level and a seed").clues() {
            sum.add(clue.cell.index());
            sum.add(clue.digit.index());
        }
    }
    sum.0
}

/// The puzzle that a line such as `9 hard 1` orders.
pub fn ordered(line: &str) -> Option<Puzzle> {
    let mut fields = line.split(' ');
    let shape = Shape::for_size(fields.next()?.parse().ok()?).ok()?;
    let order = Order::new(shape, fields.next()?.parse().ok()?);
    let made = nonet_engine::generate::generate(&order, fields.next()?.parse().ok()?, &mut |_| {});
    Some(made.ok()?.puzzle)
}
