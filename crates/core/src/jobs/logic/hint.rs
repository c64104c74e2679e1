//! What a player can ask about a game, and the shape of the answer.

use std::sync::Arc;

use nonet_engine::game::{Marks, Save};
use nonet_engine::grid::{Candidate, Cell};
use nonet_engine::proof::Technique;
use serde::{Deserialize, Serialize};

use super::tutor::Tutor;
use super::{Item, Scene};
use crate::course::Learner;
use crate::jobs::{Job, Worker};

#[derive(Serialize, Deserialize)]
pub struct FindHint {
    /// An encoded [`Save`], with its verdict.
    pub save: String,
    /// Whether a placed digit leaves its peers' notes.
    pub tidy: bool,
    pub(crate) learner: Learner,
    pub question: Question,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// What to do next.
    #[default]
    Next,
    /// How to settle this cell.
    Cell(Cell),
    WhyNot(Candidate),
    /// What else could be done.
    Moves,
    /// One of those, by its token.
    Move(#[serde(with = "serde_bytes")] Vec<u8>),
    /// What the drawn links prove. Of several chains, it means the one through this cell.
    Chain(Option<Cell>),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Hint {
    /// Each gives more away than the one before.
    pub(crate) stages: Vec<Arc<Scene>>,
    pub action: Option<Action>,
    /// The technique that the player did not find unaided.
    pub technique: Option<Technique>,
    /// Moves to choose from.
    pub moves: Vec<Item>,
}

/// What a hint offers to do to the board.
#[derive(Serialize, Deserialize)]
pub struct Action {
    pub(crate) deed: Deed,
    /// One edit.
    pub changes: Vec<(Cell, Marks)>,
    /// What to say afterwards, when the board may not show it or there is more to come.
    pub(crate) receipt: Option<Arc<Scene>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Apply,
    TakeOut,
    Restore,
    GiveDigit,
}

impl Job for FindHint {
    const NAME: &'static str = "find-hint";
    /// What is being tried.
    type Progress = Technique;
    type Reply = Hint;

    fn run(self, worker: &Worker<'_, Technique>) -> Hint {
        let Ok(Save { game, verdict: Some(verdict), .. }) = Save::decode(&self.save) else {
            return Hint::default();
        };
        // The last techniques are the slow ones, and each is announced only once.
        let trying = |technique: Technique| match technique >= Technique::ForcingNet {
            true => worker.send(&technique),
            false => worker.tick(&technique),
        };
        let Self { tidy, learner, question, .. } = &self;
        Tutor {
            game: &game,
            verdict: &verdict,
            learner,
            voice: worker.voice,
            tidy: *tidy,
            trying: &trying,
        }
        .answer(question)
    }
}
