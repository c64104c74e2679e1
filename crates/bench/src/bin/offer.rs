//! Prints the generator's table of the techniques on offer: those that puzzles of each size and
//! level often need. Each sample is about as large as the number of puzzles that one search looks at.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use clap::Parser;
use nonet_engine::generate::{Order, generate, levels};
use nonet_engine::grid::{Level, Position, Puzzle, Shape, Symmetry};
use nonet_engine::logic::{Options, path_with_progress};
use nonet_engine::proof::{Technique, Uniqueness};

const STOCK: [&str; 2] = [
    include_str!("../../../engine/src/generate/bank.txt"),
    include_str!("../../../engine/src/generate/reserve.txt"),
];
/// A technique is offered if a sample has this many uses, among them every symmetry and box shape.
const LEAST_USES: usize = 6;
const PATH_BUDGET: u64 = 200_000_000;

#[derive(Parser)]
struct Args {
    /// The sizes to sample [default: all]
    sizes: Vec<usize>,
}

fn main() {
    let Args { sizes } = Args::parse();
    for &size in if sizes.is_empty() { Shape::SIZES } else { &sizes } {
        for &level in levels(Shape::for_size(size).expect("a size that grids come in")) {
            println!("{size} {level} {}", entries(size, level).join(" "));
        }
    }
}

fn entries(size: usize, level: Level) -> Vec<String> {
    let mut orders = Vec::new();
    for shape in Shape::all_of_size(size) {
        for &symmetry in Symmetry::ALL {
            let mut order = Order::new(shape, level);
            order.symmetry = symmetry;
            orders.extend(order.check().is_ok().then_some(order));
        }
    }
    let mut uses = BTreeMap::<Technique, Vec<&Order>>::new();
    for (seed, order) in
        (0..sample(size, level).max(orders.len() as u64)).zip(orders.iter().cycle())
    {
        let Ok(made) = generate(order, seed, &mut |_| {}) else { continue };
        needed(&made.puzzle, level)
            .into_iter()
            .for_each(|it| uses.entry(it).or_default().push(order));
    }
    let mut entries = Vec::new();
    for &technique in Technique::ALL {
        let met = uses.remove(&technique).unwrap_or_default();
        let is_covered = |order: &Order| {
            met.iter().any(|it| it.shape == order.shape)
                && met.iter().any(|it| it.symmetry == order.symmetry)
        };
        let stocked = if size == 9 { stocked(technique, level) } else { Vec::new() };
        if met.len() >= LEAST_USES && orders.iter().all(is_covered)
            || stocked.len() == Symmetry::ALL.len()
        {
            entries.push(technique.to_string());
        } else {
            entries.extend(stocked.iter().map(|symmetry| format!("{technique}:{symmetry}")));
        }
    }
    entries
}

fn sample(size: usize, level: Level) -> u64 {
    let puzzles = match size {
        // At 6x6 these levels are themselves rare.
        6 if level == Level::Hard => 32,
        6 if level == Level::Extreme => 200,
        ..=6 => 2400,
        7..=9 => 800,
        10..=12 => 240,
        13..=16 => 80,
        17..=21 => 32,
        _ => 16,
    };
    match level {
        Level::Beginner => puzzles / 2,
        Level::Expert | Level::Extreme => puzzles,
        _ => 3 * puzzles,
    }
}

/// The techniques that the path of `puzzle` uses before anything harder.
fn needed(puzzle: &Puzzle, level: Level) -> BTreeSet<Technique> {
    let options = Options::new(Uniqueness::Known).up_to(level).with_budget(PATH_BUDGET);
    let start = Position::new(puzzle).expect("a puzzle with a solution has no clash");
    let mut needed = BTreeSet::new();
    path_with_progress(&start, &options, &mut |_, step| {
        if needed.last() < Some(&step.technique) {
            needed.insert(step.technique);
        }
        ControlFlow::Continue(())
    });
    needed
}

/// The symmetries that the bank or the reserve can supply.
fn stocked(technique: Technique, level: Level) -> Vec<Symmetry> {
    let has = |symmetry: Symmetry| {
        let named = if symmetry == Symmetry::None { "" } else { symmetry.id() };
        let start = format!("{technique} {level} {named}");
        STOCK.iter().flat_map(|file| file.lines()).any(|line| line.starts_with(&start))
    };
    Symmetry::ALL.iter().copied().filter(|&symmetry| has(symmetry)).collect()
}
