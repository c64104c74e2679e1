use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::logic::grade;
use nonet_engine::proof::Technique;
use serde::{Deserialize, Serialize};

use crate::course::stock::exercise;
use crate::jobs::{Job, Worker};

/// A puzzle that needs a technique, and none that is taught later.
#[derive(Serialize, Deserialize)]
pub struct SetPuzzle {
    pub technique: Technique,
    pub seed: u64,
}

impl Job for SetPuzzle {
    const NAME: &'static str = "set-puzzle";
    type Progress = ();
    type Reply = Option<(Puzzle, Level)>;

    fn run(self, _: &Worker<'_, ()>) -> Self::Reply {
        let puzzle = exercise(self.technique, self.seed)?.position.givens().clone();
        grade(&puzzle, Level::Extreme).map(|level| (puzzle, level))
    }
}
