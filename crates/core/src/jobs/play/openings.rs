//! What was there to be found at moments of a finished game.

use std::sync::Arc;

use nonet_engine::explain::Account;
use nonet_engine::game::{Game, Save};
use nonet_engine::logic::next_step;
use nonet_engine::proof::Technique;
use nonet_engine::solve::{Solver, Verdict};
use serde::{Deserialize, Serialize};

use super::{Review, review};
use crate::jobs::logic::{Scene, options_for, players_position};
use crate::jobs::{Job, Voice, Worker};

#[derive(Serialize, Deserialize)]
pub struct FindOpenings {
    /// An encoded [`Save`].
    pub save: String,
    /// For each moment, how many moves were in force.
    pub moves: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opening {
    /// The easiest step, and its argument.
    Step(Technique, Arc<Scene>),
    /// The board was already wrong.
    Mistake,
    Nothing,
}

impl Job for FindOpenings {
    const NAME: &'static str = "find-openings";
    type Progress = ();
    type Reply = Vec<Opening>;

    fn run(self, worker: &Worker<'_, ()>) -> Vec<Opening> {
        let Ok(Save { game, verdict, .. }) = Save::decode(&self.save) else { return Vec::new() };
        let verdict = verdict.unwrap_or_else(|| Solver::new().judge(game.puzzle()));
        let at = |&moves: &usize| {
            let mut then = game.clone();
            then.rewind(moves);
            opening(&then, &verdict, worker.voice).unwrap_or(Opening::Nothing)
        };
        self.moves.iter().map(at).collect()
    }
}

fn opening(game: &Game, verdict: &Verdict, voice: Voice) -> Option<Opening> {
    if let Review::Wrong(_) = review(game, verdict) {
        return Some(Opening::Mistake);
    }
    let position = players_position(game)?;
    let step = next_step(&position, &options_for(verdict)).ok()?;
    let scene = Scene::argument(voice, &position, &Account::of(&position, &step));
    Some(Opening::Step(step.technique, Arc::new(scene)))
}
