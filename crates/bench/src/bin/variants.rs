//! Variants: how far steps get in the public lists, and generating beside Solo.

use std::process::{Command, Stdio};
use std::time::Duration;

use nonet_bench::{Table, figure, full, percentile, time, timed, timed_children, variant_list};
use nonet_engine::generate::{Order, generate};
use nonet_engine::grid::Level::{self, Beginner, Extreme, Hard, Medium};
use nonet_engine::grid::{Position, Puzzle, Shape};
use nonet_engine::logic::{Options, next_step};
use nonet_engine::proof::{Step, Uniqueness};

/// Solo's order for each of ours: its trivial, intermediate, advanced and extreme levels, which are
/// singles in a box, locked candidates, subsets, and chains. Its killers have no givens at any level.
const LIKE_ORDERS: [(&str, Level, &str); 11] = [
    ("killer", Medium, "3x3kdi"),
    ("killer", Hard, "3x3kda"),
    ("killer", Extreme, "3x3kde"),
    ("jigsaw", Beginner, "9jdt"),
    ("jigsaw", Medium, "9jdi"),
    ("jigsaw", Hard, "9jda"),
    ("jigsaw", Extreme, "9jde"),
    ("diagonal", Beginner, "3x3xdt"),
    ("diagonal", Medium, "3x3xdi"),
    ("diagonal", Hard, "3x3xda"),
    ("diagonal", Extreme, "3x3xde"),
];

const STEPS_AT_NINE: [&str; 5] = ["killer", "jigsaw", "diagonal", "windoku", "combined"];
const STEPS_AT_ANY_SIZE: [&str; 5] = ["kropki", "greaterthan", "oddeven", "consecutive", "modern"];

fn main() {
    steps();
    generating();
}

fn steps() {
    let columns =
        ["List", "Puzzles", "Finished", "With no forcing", "A step, 95th percentile", "Slowest"];
    let mut table = Table::new("Steps in variants", columns);
    for name in STEPS_AT_NINE.into_iter().chain(STEPS_AT_ANY_SIZE) {
        let Some((_, mut puzzles)) = variant_list(name) else { return };
        // Hints in a large killer or jigsaw may spend their whole budget.
        puzzles.retain(|puzzle| puzzle.shape().size() == 9 || !STEPS_AT_NINE.contains(&name));
        let mut times = Vec::new();
        let paths: Vec<_> = puzzles.iter().filter_map(|puzzle| walk(puzzle, &mut times)).collect();
        let is_forcing = |step: &Step| {
            step.technique.id().contains("forcing") || step.technique.id() == "nishio"
        };
        let plain = paths.iter().filter(|path| !path.iter().any(is_forcing)).count();
        let counts = [puzzles.len(), paths.len(), plain].map(|count| count.to_string());
        let times = [95, 100].map(|percent| time(percentile(&times, percent)));
        table.row([name.to_owned()].into_iter().chain(counts).chain(times));
    }
    println!("{table}");
}

/// The steps that finish `puzzle`, each found afresh as a hint is.
fn walk(puzzle: &Puzzle, times: &mut Vec<Duration>) -> Option<Vec<Step>> {
    let (mut position, mut steps) = (Position::new(puzzle).ok()?, Vec::new());
    while !position.is_solved() {
        let (step, time) = timed(|| next_step(&position, &Options::new(Uniqueness::Known)));
        times.push(time);
        steps.push(step.ok()?);
        steps.last()?.apply(&mut position);
    }
    Some(steps)
}

fn generating() {
    let solo = std::env::var("NONET_SOLO").unwrap_or("/usr/games/sgt-solo".to_owned());
    let columns =
        ["Order", "Puzzles", "Nonet, mean", "Solo's order", "Solo, mean", "Times as fast"];
    let mut table = Table::new("Generating 9x9 variants", columns);
    for (rules, level, theirs) in LIKE_ORDERS {
        // Solo's extreme killers take seconds each.
        let count: u32 =
            if rules == "killer" && level > Hard { 5 } else { 50 } * if full() { 5 } else { 1 };
        let mut order = Order::new(Shape::CLASSIC, level);
        order.rules = rules.parse().expect("rules that are generated");
        let make = |seed: u32| generate(&order, seed.into(), &mut |_| {}).expect("a puzzle");
        let ours = timed(|| (0..count).map(make).collect::<Vec<_>>()).1 / count;
        let mut row =
            vec![format!("{rules}, {level}"), count.to_string(), time(ours), theirs.to_owned()];
        row.extend(match solo_time(&solo, theirs, count) {
            Some(solo) => [time(solo), figure(solo.as_secs_f64() / ours.as_secs_f64())],
            None => ["skipped: no Solo".to_owned(), String::new()],
        });
        table.row(row);
    }
    println!("{table}");
}

fn solo_time(program: &str, order: &str, count: u32) -> Option<Duration> {
    let mut command = Command::new(program);
    command.args(["--generate", &count.to_string(), &format!("{order}#1")]).stdout(Stdio::null());
    let (status, time) = timed_children(|| command.status());
    status.ok()?.success().then(|| time / count)
}
