//! The text of the Learn pages, and their examples.

use nonet_engine::explain::{Account, lesson_phrases};
use nonet_engine::generate::practice;
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::Sentence;
use serde::{Deserialize, Serialize};

use super::Scene;
use crate::jobs::{Job, Worker};

/// The lesson on each of some techniques: its idea, why it works, and how to spot it.
#[derive(Serialize, Deserialize)]
pub struct ReadLessons(pub Vec<Technique>);

impl Job for ReadLessons {
    const NAME: &'static str = "read-lessons";
    type Progress = ();
    type Reply = Vec<(Technique, [Sentence; 3])>;

    fn run(self, worker: &Worker<'_, ()>) -> Self::Reply {
        let lesson = |it: Technique| (it, lesson_phrases(it).map(|part| worker.voice.say(&part)));
        self.0.into_iter().map(lesson).collect()
    }
}

/// A generated position in which the technique is the next move.
#[derive(Serialize, Deserialize)]
pub struct FindExample {
    pub technique: Technique,
    pub seed: u64,
}

impl Job for FindExample {
    const NAME: &'static str = "find-example";
    type Progress = ();
    type Reply = Scene;

    fn run(self, &Worker { voice, .. }: &Worker<'_, ()>) -> Scene {
        match practice(self.technique, self.seed, &mut |_| {}) {
            Ok(it) => Scene::argument(voice, &it.position, &Account::of(&it.position, &it.step)),
            Err(cause) => {
                let why = phrase!("learn-no-example-why", cause = cause.phrase());
                Scene::note(voice, &phrase!("learn-no-example"), &why, None)
            }
        }
    }
}
