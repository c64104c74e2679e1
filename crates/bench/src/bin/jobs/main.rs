//! The native side of bench/tables/worker.

mod calls;

use std::io;

use clap::{Parser, ValueEnum};
use nonet_bench::{full, timed};
use serde_json::{Value, json};

/// A job, with the size, level and number of its puzzles. Each takes about a tenth of a second.
const CASES: [(Job, usize, &str, usize); 10] = [
    (Job::Rate, 9, "medium", 200),
    (Job::Rate, 9, "extreme", 20),
    (Job::Rate, 16, "expert", 10),
    (Job::Explain, 9, "medium", 100),
    (Job::Explain, 9, "extreme", 30),
    (Job::Explain, 16, "expert", 10),
    (Job::Generate, 9, "easy", 1_000),
    (Job::Generate, 9, "extreme", 50),
    (Job::Generate, 16, "expert", 3),
    (Job::Generate, 25, "hard", 1),
];

#[derive(Parser)]
enum Command {
    /// Prints what is to be measured, as JSON.
    Cases,
    /// Does a job on standard input, and prints its checksum and CPU seconds as JSON.
    Time { job: Job },
}

/// In lower case, each is also an export of bench/wasm.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Job {
    Rate,
    Explain,
    Generate,
}

impl Job {
    fn run(self, input: &str) -> u32 {
        match self {
            Self::Rate => calls::rate(input),
            Self::Explain => calls::explain(input),
            Self::Generate => calls::generate(input),
        }
    }
}

fn case((job, size, level, count): (Job, usize, &str, usize)) -> Value {
    let count = if full() { 10 * count } else { count };
    let orders = (1..=count).map(|seed| format!("{size} {level} {seed}"));
    let lines: Vec<String> = match job {
        Job::Generate => orders.collect(),
        _ => orders.map(|order| calls::ordered(&order).expect("a puzzle").to_string()).collect(),
    };
    let (job, puzzles) = (format!("{job:?}"), format!("{size}x{size} {level}"));
    json!({ "job": job, "puzzles": puzzles, "lines": lines })
}

fn main() -> io::Result<()> {
    let answer = match Command::parse() {
        Command::Cases => CASES.into_iter().map(case).collect(),
        Command::Time { job } => {
            let input = io::read_to_string(io::stdin())?;
            // The worker is timed warm, with its tables built and its memory grown.
            job.run(&input);
            let (result, time) = timed(|| job.run(&input));
            json!({ "result": result, "seconds": time.as_secs_f64() })
        }
    };
    println!("{answer}");
    Ok(())
}
