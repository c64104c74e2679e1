//! Deals a drill, with its four stages of help.

use std::sync::Arc;

use nonet_engine::explain::{Account, Role, lesson_phrases};
use nonet_engine::grid::Position;
use nonet_engine::phrase;
use nonet_engine::proof::{Step, Technique};
use serde::{Deserialize, Serialize};

use crate::course::stock::{Exercise, exercise};
use crate::jobs::logic::Scene;
use crate::jobs::{Job, Voice, Worker, encode};

#[derive(Serialize, Deserialize)]
pub struct DealDrill {
    pub technique: Technique,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Dealt {
    pub position: Position,
    /// The step that the help leads to, encoded for [`JudgeAnswer`](super::JudgeAnswer).
    #[serde(with = "serde_bytes")]
    pub step: Vec<u8>,
    /// The task, and then the digit, the place, the pattern and the result.
    pub(crate) stages: [Arc<Scene>; 5],
}

/// Whether an answer is a digit to place. Otherwise it is a candidate to remove.
pub(super) fn is_placing(step: &Step) -> bool {
    step.eliminations.is_empty() || step.technique == Technique::Bug && !step.placements.is_empty()
}

impl Job for DealDrill {
    const NAME: &'static str = "deal-drill";
    type Progress = ();
    type Reply = Option<Dealt>;

    fn run(self, &Worker { voice, .. }: &Worker<'_, ()>) -> Option<Dealt> {
        let Exercise { position, step } = exercise(self.technique, self.seed)?;
        let (account, placing) = (Account::of(&position, &step), is_placing(&step));
        let digit = if placing { &step.placements } else { &step.eliminations }.first()?.digit;
        let [idea, ..] = lesson_phrases(self.technique);
        let task = phrase!("drill-task", placing, technique = self.technique, idea);
        let which = phrase!("drill-which-digit", placing, digit);
        let stages = [
            Scene::note(voice, &phrase!("drill-your-turn"), &task, Vec::new()),
            Scene {
                digit: Some(digit),
                ..Scene::note(voice, &phrase!("drill-title-digit"), &which, Vec::new())
            },
            Scene::nudge(voice, &phrase!("drill-title-place"), &account),
            pattern(voice, &position, &step, account.clone()),
            Scene::argument(voice, &position, &step, &account),
        ];
        Some(Dealt { position, step: encode(Vec::new(), &step), stages: stages.map(Arc::new) })
    }
}

/// The argument as far as it goes without naming what follows from it.
fn pattern(voice: Voice, position: &Position, step: &Step, mut account: Account) -> Scene {
    let gives_away = |role: Role| match role {
        Role::Sight | Role::Eliminated | Role::Placed => true,
        // A rectangle's argument goes on by supposing the very candidate that it removes.
        Role::Supposed => step.technique.needs_uniqueness(),
        _ => false,
    };
    let giveaways = account.elements.iter().filter(|it| gives_away(it.role));
    let end = giveaways.map(|it| it.lines.start).min().unwrap_or(account.lines.len());
    account.lines.truncate(end);
    account.elements.retain(|it| it.lines.start < end);
    account.legend.retain(|(role, _)| account.elements.iter().any(|it| it.role == *role));
    account.title = phrase!("drill-title-pattern");
    account.outcome = phrase!("drill-what-follows", placing = is_placing(step));
    Scene { notation: None, ..Scene::argument(voice, position, step, &account) }
}
