//! Solves an entry or, failing that, says what is wrong with it.

use nonet_engine::grid::{Cell, DigitSet, Puzzle};
use nonet_engine::phrase;
use nonet_engine::repair::{Options, Problem, Report, repair_judged};
use nonet_engine::solve::{End, Solver, Verdict};
use nonet_engine::words::{Phrase, Sentence};
use serde::{Deserialize, Serialize};

use crate::jobs::play::with_other_boxes;
use crate::jobs::{Job, Worker};

/// Beyond this many solutions or guesses, the total is left to the Count tool.
const QUICK_COUNT: u64 = 1000;
const QUICK_COUNT_GUESSES: u64 = 20_000;

#[derive(Serialize, Deserialize)]
pub struct Judge(pub Puzzle);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Solutions {
    /// None exists, or none was found.
    #[default]
    None,
    One,
    /// With the total, if it is small.
    Many(Option<u32>),
}

/// All that is known of an entry.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Finding {
    pub solutions: Solutions,
    /// The first solution.
    pub solution: Option<Puzzle>,
    pub words: Sentence,
    /// Givens that cannot stand together.
    pub(crate) culprits: Vec<Cell>,
    /// For each cell of an ambiguous entry, the digits that it may hold. Otherwise empty.
    pub(crate) possible: Vec<DigitSet>,
    /// Each in words, with the puzzle that it leaves.
    pub fixes: Vec<(Sentence, Puzzle)>,
}

impl Job for Judge {
    const NAME: &'static str = "judge";
    /// The verdict alone, since the search for fixes may take much longer.
    type Progress = Finding;
    type Reply = Finding;

    fn run(self, worker: &Worker<'_, Finding>) -> Finding {
        let (Self(puzzle), voice) = (self, worker.voice);
        let verdict = Solver::new().judge(&puzzle);
        let (solutions, solution, words) = match verdict.clone() {
            Verdict::Unique(only) => (Solutions::One, Some(only), phrase!("solve-one")),
            Verdict::Many(first, _) => (Solutions::Many(None), Some(first), phrase!("solve-many")),
            Verdict::NoSolution => (Solutions::None, None, phrase!("solve-none")),
            Verdict::GaveUp => (Solutions::None, None, phrase!("solve-undecided")),
        };
        let mut finding =
            Finding { solutions, solution, words: voice.say(&words), ..Finding::default() };
        if puzzle.shape().size() > 9 {
            worker.send(&finding);
        }

        let repair = repair_judged(&puzzle, &verdict, &Options::default());
        finding.culprits = repair.problem.culprits();
        let diagnosis = diagnosis(&puzzle, &repair).unwrap_or(words);
        finding.words = voice.say(&match repair.thorough || repair.problem == Problem::GaveUp {
            true => diagnosis,
            false => phrase!("solve-cut-short", diagnosis),
        });
        if let Problem::ManySolutions(ambiguity) = repair.problem {
            finding.possible = ambiguity.possible;
            let count = Solver::with_budget(QUICK_COUNT_GUESSES).count(&puzzle, QUICK_COUNT);
            finding.solutions =
                Solutions::Many((count.end == End::Complete).then_some(count.found as u32));
        }
        let is_unsound = matches!(verdict, Verdict::NoSolution | Verdict::Many(..));
        let reboxed = is_unsound.then(|| with_other_boxes(&puzzle)).flatten().map(|puzzle| {
            let (height, width) = (puzzle.shape().box_height(), puzzle.shape().box_width());
            (phrase!("solve-use-boxes", height, width), puzzle)
        });
        let fixes = reboxed
            .into_iter()
            .chain(repair.fixes.into_iter().map(|fix| (fix.phrase(), fix.puzzle)));
        finding.fixes = fixes.map(|(words, puzzle)| (voice.say(&words), puzzle)).collect();
        finding
    }
}

/// What is wrong with `puzzle`, if anything, in few words, since the board marks the cells.
fn diagnosis(puzzle: &Puzzle, repair: &Report) -> Option<Phrase> {
    Some(match &repair.problem {
        Problem::None if repair.fixes.is_empty() => return None,
        problem @ Problem::NoSolution(_) if puzzle.rules().is_classic() => {
            phrase!("solve-culprits", count = problem.culprits().len())
        }
        Problem::Conflict(clashes) => {
            let has_more = clashes.len() > 2;
            let named = clashes.iter().take(if has_more { 1 } else { 2 });
            let clashes: Vec<_> = named.map(|clash| clash.phrase(puzzle.rules())).collect();
            phrase!("solve-clashes", clashes, has_more)
        }
        _ => repair.phrase(puzzle),
    })
}

/// The solution at this place in the solver's order, counted from 0.
#[derive(Serialize, Deserialize)]
pub struct NthSolution(pub Puzzle, pub u32);

impl Job for NthSolution {
    const NAME: &'static str = "nth-solution";
    type Progress = ();
    type Reply = Option<Puzzle>;

    fn run(self, _: &Worker<'_, ()>) -> Option<Puzzle> {
        let place = self.1 as usize;
        Solver::new().solutions(&self.0, place + 1).0.into_iter().nth(place)
    }
}
