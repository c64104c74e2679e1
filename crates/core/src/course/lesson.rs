//! A lesson's worked example, and how far the player has come with it.

use std::sync::Arc;

use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::Phrase;

use super::record::Record;
use super::{Progress, Standing};
use crate::jobs::coach::FindExample;
use crate::jobs::logic::Scene;
use crate::screen::{Change, Context, Screen};
use crate::task::{News, Task};

pub struct Lesson {
    technique: Technique,
    pub standing: Standing,
    pub example: Option<Arc<Scene>>,
    /// How many examples have been asked for, which is the seed of the latest.
    examples: u64,
    finding: Task<FindExample>,
}

pub enum Msg {
    Another,
    /// Whether the player says that they know it.
    Claim(bool),
    Cancel,
    Example(News<FindExample>),
}

impl Lesson {
    pub fn open(technique: Technique, cx: &mut Context<Msg>) -> Self {
        Record::of(technique, cx).read();
        let standing = Progress::read(&cx.shelf).standing(technique);
        let mut lesson =
            Self { technique, standing, example: None, examples: 0, finding: Task::default() };
        lesson.update(Msg::Another, cx);
        lesson
    }

    pub fn activity(&self) -> Option<Phrase> {
        self.finding.is_running().then(|| phrase!("learn-finding-example"))
    }
}

impl Screen for Lesson {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context<Msg>) {
        let technique = self.technique;
        match msg {
            Msg::Another => {
                self.examples += 1;
                self.finding.start(
                    &FindExample { technique, seed: self.examples },
                    Msg::Example,
                    cx,
                );
            }
            Msg::Claim(is_known) => {
                Record::of(technique, cx).claim(is_known);
                self.standing.is_claimed = is_known;
            }
            Msg::Cancel => self.finding.cancel(cx),
            Msg::Example(news) => {
                self.example = self.finding.hear(news).or(self.example.take());
            }
        }
    }

    fn follow(&mut self, _: Change<'_>, cx: &mut Context<Msg>) {
        self.standing = Progress::read(&cx.shelf).standing(self.technique);
    }
}
