//! The text of the lessons and the glossary, and worked examples.

use std::sync::Arc;

use nonet_engine::explain::lesson_phrases;
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::{Sentence, Term};
use serde::{Deserialize, Serialize};

use crate::course::stock::exercise;
use crate::jobs::logic::Scene;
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

/// Every term, with its name and its meaning.
#[derive(Serialize, Deserialize)]
pub struct ReadGlossary;

impl Job for ReadGlossary {
    const NAME: &'static str = "read-glossary";
    type Progress = ();
    type Reply = Vec<(Term, [Sentence; 2])>;

    fn run(self, worker: &Worker<'_, ()>) -> Self::Reply {
        let entry =
            |&it: &Term| (it, [it.phrase(), it.meaning()].map(|part| worker.voice.say(&part)));
        Term::ALL.iter().map(entry).collect()
    }
}

/// A position that needs the technique, with its argument.
#[derive(Serialize, Deserialize)]
pub struct FindExample {
    pub technique: Technique,
    pub seed: u64,
}

impl Job for FindExample {
    const NAME: &'static str = "find-example";
    type Progress = ();
    type Reply = Arc<Scene>;

    fn run(self, &Worker { voice, .. }: &Worker<'_, ()>) -> Arc<Scene> {
        Arc::new(match exercise(self.technique, self.seed) {
            Some(it) => Scene::of_step(voice, &it.position, &it.step),
            None => Scene::note(
                voice,
                &phrase!("learn-no-example"),
                &phrase!("learn-no-example-why"),
                Vec::new(),
            ),
        })
    }
}
