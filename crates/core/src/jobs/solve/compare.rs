//! Runs algorithms side by side.

use std::hint::black_box;

use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::solve::Solver;
use nonet_engine::textbook::{Algorithm, Run};
use nonet_engine::words::{Phrase, Sentence};
use serde::{Deserialize, Serialize};

use crate::jobs::{Job, Worker};
use crate::words::superscript;

/// A first run quicker than this may be mostly warming up, so it is timed again.
const WARM_MS: f64 = 200.0;
/// Browsers blur their clocks, so a quick run is repeated for this long.
const MEASURABLE_MS: f64 = 20.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    pub puzzle: Puzzle,
    pub algorithms: Vec<Algorithm>,
    /// No algorithm gets more than its own default.
    pub budget: u64,
}

/// What one algorithm cost.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Timed {
    pub algorithm: Algorithm,
    pub assignments: u64,
    pub guesses: u64,
    pub microseconds: u64,
    pub gave_up: bool,
    pub ending: Sentence,
}

impl Job for Compare {
    const NAME: &'static str = "compare";
    /// The results so far.
    type Progress = Vec<Timed>;
    type Reply = ();

    fn run(self, worker: &Worker<'_, Vec<Timed>>) {
        let mut results = Vec::new();
        for &algorithm in &self.algorithms {
            results.push(self.time(algorithm, worker));
            worker.send(&results);
        }
    }
}

impl Compare {
    fn time(&self, algorithm: Algorithm, worker: &Worker<'_, Vec<Timed>>) -> Timed {
        let budget = self.budget.min(algorithm.default_budget(self.puzzle.shape()));
        let mut solver = Solver::with_budget(budget);
        let mut once = || match algorithm {
            Algorithm::Fast => Run::fast(&mut solver, &self.puzzle),
            _ => algorithm.run(&self.puzzle, budget),
        };
        let start = worker.steady_ms();
        let run = once();
        let mut milliseconds = worker.steady_ms() - start;
        if milliseconds < WARM_MS {
            let (start, mut repeats) = (worker.steady_ms(), 0.0);
            while repeats == 0.0 || worker.steady_ms() - start < MEASURABLE_MS {
                black_box(once());
                repeats += 1.0;
            }
            milliseconds = (worker.steady_ms() - start) / repeats;
        }
        Timed {
            algorithm,
            assignments: run.assignments,
            guesses: run.guesses,
            microseconds: (milliseconds * 1000.0).ceil() as u64,
            gave_up: run.excuse_phrase().is_some(),
            ending: worker.voice.say(&ending(algorithm, &self.puzzle, &run)),
        }
    }
}

/// How a run ended.
pub(super) fn ending(algorithm: Algorithm, puzzle: &Puzzle, run: &Run) -> Phrase {
    let Some(excuse) = run.excuse_phrase() else {
        return phrase!("compare-ended", solved = run.solution().is_some());
    };
    let (space, assignments) = (algorithm.space(puzzle), run.assignments);
    match space.scientific() {
        Some((tenths, power)) => {
            let (whole, tenth, power) = (tenths / 10, tenths % 10, superscript(power));
            let space = phrase!("compare-vast", whole, tenth, power);
            phrase!("compare-gave-up-facing", assignments, space, excuse)
        }
        None => phrase!("compare-gave-up-facing", assignments, space = space.to_string(), excuse),
    }
}
