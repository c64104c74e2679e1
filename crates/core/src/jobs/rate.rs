//! Rates a puzzle.

use nonet_engine::grid::{Level, Puzzle, Shape};
use nonet_engine::logic::grade;
use nonet_engine::rate::{Difficulty, Minutes, Rater, SeRating, Unrated};
use serde::{Deserialize, Serialize};

use super::{Call, Job, Worker};

pub(super) fn serve(call: &Call<'_>) -> bool {
    call.answer::<Rate>()
}

#[derive(Serialize, Deserialize)]
pub struct Rate(pub Puzzle);

/// The figures that lead, which are known before the rest.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub level: Level,
    pub rating: SeRating,
    pub(crate) minutes: Option<Minutes>,
}

impl Job for Rate {
    const NAME: &'static str = "rate";
    type Progress = Outline;
    type Reply = Result<Difficulty, Unrated>;

    fn run(self, worker: &Worker<'_, Outline>) -> Self::Reply {
        let mut rater = Rater::new();
        // The path of the hardest puzzles takes seconds, and what leads does not need it.
        if *self.0.rules() == Shape::CLASSIC.into()
            && let Ok((rating, Some(workload))) = rater.measure(&self.0)
            && let Some(level) = grade(&self.0, Level::Extreme)
        {
            worker.send(&Outline { level, rating, minutes: Some(workload.minutes()) });
        }
        rater.rate(&self.0)
    }
}
