//! The solver against puzzles of our own and, where `NONET_SHARED` names them, the public lists.

use std::path::Path;
use std::{env, fs};

use nonet_engine::generate::{Order, generate};
use nonet_engine::grid::{Level, Position, Puzzle, Shape};
use nonet_engine::solve::{End, Solver, Verdict};

fn generated(size: usize, level: Level, seed: u64) -> Puzzle {
    let order = Order::new(Shape::for_size(size).unwrap(), level);
    generate(&order, seed, &mut |_| {}).unwrap().puzzle
}

fn published(name: &str) -> Vec<String> {
    let shared = env::var_os("NONET_SHARED").expect("NONET_SHARED must name a folder");
    let path = Path::new(&shared).join("corpora").join(name);
    let text =
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(!text.is_empty(), "{} is empty", path.display());
    text.lines().map(str::to_owned).collect()
}

/// Counts by plain backtracking, which shares no code with the solver.
fn count_slowly(puzzle: &Puzzle) -> u64 {
    let position = Position::new(puzzle).unwrap();
    let Some(cell) = puzzle.blanks().min_by_key(|&cell| position.candidates(cell).len()) else {
        return 1;
    };
    let with = |digit| {
        let mut fuller = puzzle.clone();
        fuller.set(cell, Some(digit));
        count_slowly(&fuller)
    };
    position.candidates(cell).iter().map(with).sum()
}

fn assert_one_solution(solver: &mut Solver, puzzle: &Puzzle) {
    let verdict = solver.judge(puzzle);
    assert!(matches!(verdict, Verdict::Unique(grid) if grid.solves(puzzle)), "{puzzle}");
}

fn assert_two_solutions(puzzle: &Puzzle) {
    let Verdict::Many(first, second) = Solver::new().judge(puzzle) else { panic!("{puzzle}") };
    assert!(first != second && first.solves(puzzle) && second.solves(puzzle), "{puzzle}");
}

fn assert_count(puzzle: &Puzzle, expected: u64) {
    let count = Solver::new().count(puzzle, u64::MAX);
    assert_eq!((count.found, count.end), (expected, End::Complete), "{puzzle}");
}

#[test]
fn generated_puzzles_have_one_solution() {
    let mut solver = Solver::new();
    for &level in Level::ALL {
        for seed in 0..5 {
            let puzzle = generated(9, level, seed);
            assert_eq!(count_slowly(&puzzle), 1, "{puzzle}");
            assert_one_solution(&mut solver, &puzzle);
        }
        assert_one_solution(&mut solver, &generated(16, level, 0));
    }
}

#[test]
fn puzzles_that_lack_two_digits_have_two_solutions() {
    for size in [9, 16, 25] {
        // The two digits can change places in any solution.
        let mut puzzle = generated(size, Level::Beginner, 1);
        for clue in puzzle.clone().clues().filter(|clue| clue.digit.value() <= 2) {
            puzzle.set(clue.cell, None);
        }
        assert_two_solutions(&puzzle);
    }
}

#[test]
fn counts_are_those_of_plain_backtracking() {
    let mut most = 0;
    for (size, seed) in [6, 9].into_iter().flat_map(|size| (0..10).map(move |seed| (size, seed))) {
        let mut puzzle = generated(size, Level::Medium, seed);
        for clue in puzzle.clone().clues().take(3) {
            puzzle.set(clue.cell, None);
        }
        let expected = count_slowly(&puzzle);
        assert_count(&puzzle, expected);
        most = most.max(expected);
    }
    assert!(most > 100, "the largest count is only {most}");
}

#[test]
#[ignore = "needs the public lists in NONET_SHARED"]
fn published_puzzles_have_one_solution() {
    let mut solver = Solver::new();
    for name in ["easy", "17-clue", "top1465", "hardest-1106", "hardest-11plus", "16x16-tough"] {
        for line in published(&format!("{name}.txt")) {
            assert_one_solution(&mut solver, &line.parse().unwrap());
        }
    }
}

#[test]
#[ignore = "needs the public lists in NONET_SHARED"]
fn published_ambiguous_puzzles_have_two() {
    for line in published("25x25-many-solutions.txt") {
        assert_two_solutions(&line.parse().unwrap());
    }
}

#[test]
#[ignore = "needs the public lists in NONET_SHARED"]
fn published_counts_are_exact() {
    for line in published("solution-counts.txt") {
        let fields: Vec<_> = line.split(':').collect();
        assert_count(&fields[0].parse().unwrap(), fields[1].parse().unwrap());
    }
}
