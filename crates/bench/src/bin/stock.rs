//! Builds the stock of positions that drills are dealt from.
//!
//! It keeps what is still right in the stock, and breeds more from the puzzles that need the same
//! technique.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use nonet_bench::breed::{exchanged, fresh, mutated, puzzles_in, solution};
use nonet_core::course::stock::{first_need, generated, is_common, only};
use nonet_core::course::syllabus::{in_order, rivals};
use nonet_engine::format::{self, Entry, Format, Marks};
use nonet_engine::grid::{Cell, Level, Position, Puzzle, Shape, Symmetry};
use nonet_engine::logic::{next_step, path};
use nonet_engine::proof::Technique;
use nonet_engine::random::Random;

const POSITIONS_EACH: usize = 16;
/// A variant is dealt with no disguise.
const VARIANTS_EACH: usize = 48;
const PARENTS_EACH: usize = 60;
/// The clues that are tried, to spare a puzzle the techniques that come later.
const EASINGS: usize = 24;
/// Two positions that differ in fewer cells than this are as good as one.
const LEAST_DIFFERENCE: usize = 12;

#[derive(Parser)]
struct Args {
    /// The stock to update
    #[arg(long, default_value = "crates/core/src/course/stock.txt")]
    file: PathBuf,
    /// A file whose lines end in a puzzle to start from
    #[arg(long, default_value = "crates/engine/src/generate/bank.txt")]
    parents: PathBuf,
    /// A list of other people's puzzles, to breed from but never to keep
    #[arg(long)]
    ancestors: Option<PathBuf>,
    /// Look for these techniques only
    #[arg(long, value_delimiter = ',')]
    only: Vec<Technique>,
    /// The most puzzles to try
    #[arg(long, default_value_t = 20_000)]
    tries: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> io::Result<()> {
    let args = Args::parse();
    let mut stock = Stock {
        kept: BTreeMap::new(),
        parents: BTreeMap::new(),
        barred: BTreeSet::new(),
        only: args.only.clone(),
        random: Random::new(args.seed),
    };
    for (id, line) in fs::read_to_string(&args.file)?.lines().filter_map(|it| it.split_once(' ')) {
        if let (Ok(technique), Some(Ok(entry))) =
            (id.parse(), format::read(line.as_bytes(), None).pop())
        {
            stock.keep(technique, &entry.puzzle);
            stock
                .parents
                .entry(technique)
                .or_default()
                .push((entry.puzzle.clone(), entry.values()));
        }
    }
    for technique in in_order().filter(|it| it.variant().is_some()) {
        while stock.lacks(technique) {
            if let Some(position) = generated(technique, stock.random.seed()) {
                stock.keep(technique, position.givens());
            }
        }
    }
    let ancestors = args.ancestors.as_deref().map_or(Ok(Vec::new()), puzzles_in)?;
    stock.barred = ancestors.iter().filter_map(solution).collect();
    let last = in_order().filter(|&it| stock.lacks(it)).last().unwrap_or(Technique::FullHouse);
    for puzzle in [puzzles_in(&args.parents)?, ancestors].concat() {
        stock.offer(&puzzle, last);
    }
    while stock.lacks(Technique::FullHouse) {
        let puzzle = of_full_houses(&mut stock.random);
        stock.keep(Technique::FullHouse, &puzzle);
    }
    for done in 0..args.tries {
        let Some((puzzle, wanted)) = stock.breed() else { break };
        stock.offer(&puzzle, wanted);
        if done % 50 == 0 {
            fs::write(&args.file, stock.text())?;
        }
    }
    for technique in in_order().filter(|&it| stock.lacks(it)) {
        println!("{technique} has only {}", stock.kept.get(&technique).map_or(0, Vec::len));
    }
    fs::write(&args.file, stock.text())
}

struct Stock {
    kept: BTreeMap<Technique, Vec<Position>>,
    /// Each with the digits that it has where it needs the technique. No two have the same.
    parents: BTreeMap<Technique, Vec<(Puzzle, Puzzle)>>,
    /// The solutions of the puzzles that were only to be bred from.
    barred: BTreeSet<Puzzle>,
    /// Every technique if empty.
    only: Vec<Technique>,
    random: Random,
}

impl Stock {
    fn lacks(&self, technique: Technique) -> bool {
        let is_wanted = self.only.is_empty() || self.only.contains(&technique);
        let enough = if technique.variant().is_some() { VARIANTS_EACH } else { POSITIONS_EACH };
        is_wanted && !is_common(technique) && self.kept.get(&technique).map_or(0, Vec::len) < enough
    }

    /// Returns whether `puzzle` makes an exercise for `technique`. It is kept if it is a new one.
    fn keep(&mut self, technique: Technique, puzzle: &Puzzle) -> bool {
        let Some(position) = first_need(puzzle, technique) else { return false };
        let differs = |other: &Position| {
            let pairs = other.values().values().iter().zip(position.values().values());
            pairs.filter(|(theirs, ours)| theirs != ours).count() >= LEAST_DIFFERENCE
        };
        let kept = self.kept.entry(technique).or_default();
        if kept.iter().all(differs) {
            kept.push(position);
        }
        true
    }

    /// Follows `puzzle` through the course as far as `last`, to each technique that it first needs.
    fn offer(&mut self, puzzle: &Puzzle, last: Technique) {
        let (Ok(mut position), Some(solved)) = (Position::new(puzzle), solution(puzzle)) else {
            return;
        };
        let (mut taught, mut stuck_at) = (Vec::new(), BTreeMap::new());
        for technique in in_order() {
            stuck_at.insert(technique, position.clone());
            // A technique with fewer rivals than went before it is needed from an earlier position.
            let (rivals, applies) =
                (rivals(technique), |it: &Position| next_step(it, &only(&[technique])).is_ok());
            let start = &stuck_at[&in_order().find(|it| !rivals.contains(it)).unwrap_or(technique)];
            if self.lacks(technique) && applies(start) {
                self.adopt(technique, start, &solved);
            }
            taught.push(technique);
            if technique == last {
                return;
            }
            if applies(&position) {
                advance(&mut position, &taught);
            }
        }
    }

    fn adopt(&mut self, technique: Technique, needing: &Position, solved: &Puzzle) {
        let (puzzle, parents) = (needing.givens(), self.parents.entry(technique).or_default());
        parents.retain(|(_, digits)| digits != needing.values());
        parents.insert(0, (puzzle.clone(), needing.values().clone()));
        parents.truncate(PARENTS_EACH);
        if technique == Technique::FullHouse || self.barred.contains(solved) {
            return;
        }
        let (rivals, mut eased) = (rivals(technique), puzzle.clone());
        let is_stuck = |puzzle: &Puzzle| {
            Position::new(puzzle).is_ok_and(|it| !path(&it, &only(&rivals)).is_solved())
        };
        let mut blanks: Vec<Cell> = puzzle.blanks().collect();
        self.random.shuffle(&mut blanks);
        // Nested nets finish any puzzle, at great length, so theirs is eased as far as it can be.
        let is_eased_fully = technique == Technique::NestedForcingNet;
        for cell in blanks.into_iter().take(if is_eased_fully { usize::MAX } else { EASINGS }) {
            if !is_eased_fully && self.keep(technique, &eased) {
                return;
            }
            eased.set(cell, solved[cell]);
            if !is_stuck(&eased) {
                eased.set(cell, None);
            }
        }
        self.keep(technique, &eased);
    }

    /// A puzzle to try, and the technique that it is tried for, while any lacks positions.
    fn breed(&mut self) -> Option<(Puzzle, Technique)> {
        let lacking: Vec<_> = in_order().filter(|&it| self.lacks(it)).collect();
        let &wanted = self.random.pick(&lacking)?;
        let parents = self.parents.get(&wanted).filter(|_| self.random.below(8) > 0);
        let puzzle = match parents.and_then(|it| self.random.pick(it)) {
            Some((parent, _)) => (self.random.below(2) == 0)
                .then(|| exchanged(parent, &mut self.random))
                .flatten()
                .unwrap_or_else(|| mutated(parent, Symmetry::None, &mut self.random)),
            None => fresh(wanted.level(), Symmetry::Rotational, self.random.seed()),
        };
        Some((puzzle, wanted))
    }

    fn text(&self) -> String {
        let line = |technique: &Technique, position: &Position| {
            if technique.variant().is_some() {
                return format!("{technique} {}\n", format::write_line(position.givens()));
            }
            let mut entry = Entry::from(position.givens().clone());
            entry.entries = position
                .values()
                .clues()
                .filter(|it| position.givens()[it.cell].is_none())
                .collect();
            entry.marks = Marks::Candidates(
                position.shape().cells().map(|it| position.candidates(it)).collect(),
            );
            format!("{technique} {}", Format::Hodoku.write(&entry))
        };
        self.kept
            .iter()
            .flat_map(|(technique, kept)| kept.iter().map(move |it| line(technique, it)))
            .collect()
    }
}

fn advance(position: &mut Position, techniques: &[Technique]) {
    path(position, &only(techniques)).steps.iter().for_each(|step| step.apply(position));
}

/// A puzzle that full houses alone finish, which is easier than any that the generator makes.
fn of_full_houses(random: &mut Random) -> Puzzle {
    let start = fresh(Level::Beginner, Symmetry::None, random.seed());
    let mut puzzle = solution(&start).expect("a generated puzzle has one solution");
    let mut cells: Vec<Cell> = Shape::CLASSIC.cells().collect();
    random.shuffle(&mut cells);
    for cell in cells {
        let digit = puzzle[cell];
        puzzle.set(cell, None);
        if first_need(&puzzle, Technique::FullHouse).is_none() {
            puzzle.set(cell, digit);
        }
    }
    puzzle
}
