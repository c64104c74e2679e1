//! How often `repair` finds the real puzzle behind an entry with one slip.

use nonet_bench::{Table, corpus, full, percentile, time, timed};
use nonet_engine::generate::{Order, generate};
use nonet_engine::grid::{Candidate, Digit, DigitSet, Level, Puzzle, Shape};
use nonet_engine::random::Random;
use nonet_engine::repair::{Problem, repair};

/// Mistypes one clue of a puzzle, unless this clue cannot be mistyped in that way.
type Slip = fn(&Puzzle, Candidate, &mut Random) -> Option<Puzzle>;

const SLIPS: [(&str, Slip); 8] = [
    ("Wrong or shifted, half each", either),
    ("Wrong digit", wrong_digit),
    ("Wrong digit that clashes with nothing", quiet_wrong_digit),
    ("Shifted one cell", shifted),
    ("Blank missed, rest of the row out", |real, clue, _| missed(real, clue, false)),
    ("Blank missed, rest of the grid out", |real, clue, _| missed(real, clue, true)),
    ("Digit missed, rest of the row out", missed_digit),
    ("Cell typed twice, rest of the row out", doubled),
];

const COLUMNS: [&str; 9] = [
    "Puzzles",
    "Slip",
    "Entries",
    "Invisible",
    "First",
    "First three",
    "First three, if visible",
    "Median",
    "Slowest",
];

fn main() {
    let mut table = Table::new("Repair: where the real puzzle comes among the fixes", COLUMNS);
    if let Some(puzzles) = corpus("human-times.tsv") {
        for (name, slip) in SLIPS {
            table.row(
                ["human-times", name].map(String::from).into_iter().chain(measure(slip, &puzzles)),
            );
        }
    }
    for (size, count) in [(6, 200), (9, 200), (16, 30), (25, 6)] {
        let puzzles = generated(size, if full() { 5 * count } else { count });
        let label = [format!("generated {size}x{size}"), SLIPS[0].0.to_owned()];
        table.row(label.into_iter().chain(measure(either, &puzzles)));
        let (name, slip) = SLIPS[4];
        let label = [format!("generated {size}x{size}"), name.to_owned()];
        table.row(label.into_iter().chain(measure(slip, &puzzles)));
    }
    println!("{table}");
    println!("An invisible slip leaves a puzzle with one solution and nothing to suspect.");
}

fn generated(size: usize, count: u64) -> Vec<Puzzle> {
    let order = Order::new(Shape::for_size(size).expect("a listed size"), Level::Medium);
    let made = (0..count).map(|seed| generate(&order, seed, &mut |_| {}));
    made.map(|made| made.expect("medium puzzles exist at this size").puzzle).collect()
}

fn measure(slip: Slip, puzzles: &[Puzzle]) -> [String; 7] {
    let mut random = Random::new(2026);
    let (mut invisible, mut first, mut first_three, mut times) = (0, 0, 0, Vec::new());
    for real in puzzles {
        let clues: Vec<_> = real.clues().collect();
        let entry = loop {
            if let Some(entry) = slip(real, clues[random.below(clues.len())], &mut random) {
                break entry;
            }
        };
        let (report, spent) = timed(|| repair(&entry));
        let place = report.fixes.iter().position(|fix| fix.puzzle == *real);
        invisible += usize::from(report.problem == Problem::None && report.fixes.is_empty());
        first += usize::from(place == Some(0));
        first_three += usize::from(matches!(place, Some(0..3)));
        times.push(spent);
    }
    let all = puzzles.len();
    let share = |part: usize, whole: usize| format!("{:.1}%", 100.0 * part as f64 / whole as f64);
    [
        all.to_string(),
        share(invisible, all),
        share(first, all),
        share(first_three, all),
        share(first_three, all - invisible),
        time(percentile(&times, 50)),
        time(percentile(&times, 100)),
    ]
}

fn either(real: &Puzzle, clue: Candidate, random: &mut Random) -> Option<Puzzle> {
    // The kind of slip depends on the puzzle alone, so that retrying a shift does not skew the mix.
    let sum: usize = real.clues().map(|clue| clue.digit.index()).sum();
    if sum.is_multiple_of(2) {
        wrong_digit(real, clue, random)
    } else {
        shifted(real, clue, random)
    }
}

fn wrong_digit(real: &Puzzle, clue: Candidate, random: &mut Random) -> Option<Puzzle> {
    let others = real.shape().digits() - DigitSet::only(clue.digit);
    let mut entry = real.clone();
    entry.set(clue.cell, others.iter().nth(random.below(others.len())));
    Some(entry)
}

fn quiet_wrong_digit(real: &Puzzle, clue: Candidate, random: &mut Random) -> Option<Puzzle> {
    wrong_digit(real, clue, random).filter(|entry| entry.conflicts().is_empty())
}

fn shifted(real: &Puzzle, clue: Candidate, random: &mut Random) -> Option<Puzzle> {
    let shape = real.shape();
    let (down, right) = [(0, 1), (0, -1), (1, 0), (-1, 0)][random.below(4)];
    let step = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < shape.size());
    let to =
        shape.cell(step(shape.row_of(clue.cell), down)?, step(shape.column_of(clue.cell), right)?);
    let mut entry = real.clone();
    entry.set(clue.cell, None);
    entry.set(to, Some(clue.digit));
    real[to].is_none().then_some(entry)
}

/// The entry after `slip` is done to what is typed from the cell `start` to the end of its row, or
/// of the grid.
fn retyped(
    real: &Puzzle,
    start: usize,
    to_end: bool,
    slip: fn(&mut Vec<Option<Digit>>),
) -> Option<Puzzle> {
    let (shape, mut values) = (real.shape(), real.values().to_vec());
    let end = if to_end { values.len() } else { (start + 1).next_multiple_of(shape.size()) };
    let mut typed = values[start..end].to_vec();
    slip(&mut typed);
    typed.resize(end - start, None);
    values.splice(start..end, typed);
    Puzzle::from_values(shape, values).filter(|entry| entry != real)
}

fn missed(real: &Puzzle, clue: Candidate, to_end: bool) -> Option<Puzzle> {
    let blank = clue.cell.index().checked_sub(1).filter(|&at| real.values()[at].is_none())?;
    retyped(real, blank, to_end, |typed| _ = typed.remove(0))
}

fn missed_digit(real: &Puzzle, clue: Candidate, _: &mut Random) -> Option<Puzzle> {
    retyped(real, clue.cell.index(), false, |typed| _ = typed.remove(0))
}

fn doubled(real: &Puzzle, clue: Candidate, random: &mut Random) -> Option<Puzzle> {
    let start = clue.cell.index().checked_sub(random.below(2))?;
    retyped(real, start, false, |typed| typed.insert(0, typed[0]))
}
