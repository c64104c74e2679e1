//! Prints a line for the generator's reserve: a symmetric puzzle that needs a rare technique.
//!
//! Breeding within a symmetry, as `bank` does, seldom meets the rarest techniques. This starts from
//! a puzzle that needs one, with any pattern, and breeds from the most nearly symmetric of its
//! descendants that still need it.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use clap::Parser;
use nonet_engine::generate::{Order, generate};
use nonet_engine::grid::{Cell, Level, Position, Puzzle, Shape, Shuffle, Symmetry};
use nonet_engine::logic::{Options, grade, path_with_progress};
use nonet_engine::proof::{Technique, Uniqueness};
use nonet_engine::random::Random;
use nonet_engine::solve::Solver;

/// The disguises among which the most nearly symmetric is looked for.
const DISGUISES: usize = 1500;
/// The children that a parent has in one turn.
const LITTER: usize = 25;
/// Just inside what the generator allows for one path.
const PATH_BUDGET: u64 = 900_000_000;

#[derive(Parser)]
struct Args {
    technique: Technique,
    level: Level,
    symmetry: Symmetry,
    /// A puzzle of that level that needs the technique, with any symmetry or none
    start: Puzzle,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let args = Args::parse();
    assert!(args.is_met_by(&args.start), "the puzzle to start from must need the technique");
    let random = &mut Random::new(args.seed);
    let mut seen = BTreeSet::new();
    // Each turn counts against a parent as an unmatched clue does, so no dead end holds the search.
    let mut parents = vec![(0, args.oriented(args.start.clone(), random))];
    loop {
        let best = parents.iter_mut().rev().min_by_key(|(cost, _)| *cost);
        let (cost, parent) = best.expect("no parent is dropped");
        *cost += 1;
        let litter: Vec<_> = (0..LITTER).map(|_| args.changed(parent, random)).collect();
        for child in litter {
            if !seen.insert(child.clone()) || !args.is_met_by(&child) {
                continue;
            }
            let child = args.oriented(child, random);
            let unmatched = args.unmatched(&child).len();
            if unmatched == 0 && args.survives_disguise(&child) {
                let Args { technique, level, symmetry, .. } = args;
                return println!("{technique} {level} {symmetry} {}", args.thinned(child));
            }
            parents.push((unmatched, child));
        }
    }
}

impl Args {
    fn is_met_by(&self, puzzle: &Puzzle) -> bool {
        if !is_unique(puzzle) || grade(puzzle, Level::Extreme) != Some(self.level) {
            return false;
        }
        let no_harder: Vec<_> =
            Technique::ALL.iter().copied().filter(|&it| it <= self.technique).collect();
        let options = Options::new(Uniqueness::Known).only(&no_harder).with_budget(PATH_BUDGET);
        let start = Position::new(puzzle).expect("a puzzle with a solution has no clash");
        let mut is_met = false;
        path_with_progress(&start, &options, &mut |_, step| {
            is_met = step.technique == self.technique;
            if is_met { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        is_met
    }

    fn survives_disguise(&self, puzzle: &Puzzle) -> bool {
        let mut order = Order::disguising(puzzle).expect("it has one solution");
        (order.symmetry, order.technique) = (self.symmetry, Some(self.technique));
        (0..8).all(|seed| generate(&order, seed, &mut |_| {}).is_ok())
    }

    fn orbit(&self, cell: Cell) -> [Cell; 2] {
        [cell, self.symmetry.partner(Shape::CLASSIC, cell)]
    }

    /// The clues whose partners are blank.
    fn unmatched(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let clues = puzzle.clues().map(|clue| clue.cell);
        clues.filter(|&cell| puzzle[self.orbit(cell)[1]].is_none()).collect()
    }

    /// `puzzle`, or a disguise of it that is more nearly symmetric.
    fn oriented(&self, puzzle: Puzzle, random: &mut Random) -> Puzzle {
        let disguises =
            (0..DISGUISES).map(|_| Shuffle::random(Shape::CLASSIC, random).puzzle(&puzzle));
        let nearest = disguises.min_by_key(|it| self.unmatched(it).len());
        let is_nearer = |it: &Puzzle| self.unmatched(it).len() < self.unmatched(&puzzle).len();
        nearest.filter(|it| is_nearer(it) && self.is_met_by(it)).unwrap_or(puzzle)
    }

    /// A puzzle close to `parent` with one solution, and at most a little less symmetric.
    fn changed(&self, parent: &Puzzle, random: &mut Random) -> Puzzle {
        let (unmatched, mut solver) = (self.unmatched(parent), Solver::new());
        let clues: Vec<Cell> = parent.clues().map(|clue| clue.cell).collect();
        let most = unmatched.len() + random.below(3);
        loop {
            let (mut child, mut filled) = (parent.clone(), Vec::new());
            for _ in 0..=random.below(6) {
                let clue = clues[random.below(clues.len())];
                let lone = random.pick(&unmatched).copied().unwrap_or(clue);
                let any = Cell::new(random.below(Shape::CLASSIC.cell_count()));
                match random.below(8) {
                    0 => child.set(lone, None),
                    1 => filled.extend(self.orbit(lone)),
                    2 => self.orbit(clue).into_iter().for_each(|cell| child.set(cell, None)),
                    3 => filled.extend(self.orbit(any)),
                    4 => child.set(clue, None),
                    5 => filled.push(any),
                    _ => {
                        child.set(clue, None);
                        filled.push(clue);
                    }
                }
            }
            let solutions = solver.solutions(&child, 10).0;
            let solution = random.pick(&solutions).expect("the parent's solution still fits");
            filled.into_iter().for_each(|cell| child.set(cell, solution[cell]));
            if child != *parent && self.unmatched(&child).len() <= most && is_unique(&child) {
                return child;
            }
        }
    }

    /// `puzzle` without the clues that it can spare, so that it suits more ceilings.
    fn thinned(&self, puzzle: Puzzle) -> Puzzle {
        Shape::CLASSIC.cells().fold(puzzle, |kept, cell| {
            let mut next = kept.clone();
            self.orbit(cell).into_iter().for_each(|cell| next.set(cell, None));
            let is_good = next != kept && self.is_met_by(&next) && self.survives_disguise(&next);
            if is_good { next } else { kept }
        })
    }
}

fn is_unique(puzzle: &Puzzle) -> bool {
    puzzle.clue_count() >= 17 && Solver::new().count(puzzle, 2).found == 1
}
