//! What is found out about the puzzle itself. Its verdict and its level are saved with the game, so
//! it is solved once.

use nonet_engine::game::Save;
use nonet_engine::grid::{Puzzle, Shape};
use nonet_engine::solve::Verdict;

use super::session::Session;
use super::{Context, Msg};
use crate::jobs::play::{FindBoxes, FindLevel, FindVerdict};
use crate::task::{News, Task};

#[derive(Default)]
pub struct Appraisal {
    solving: Task<FindVerdict>,
    grading: Task<FindLevel>,
    reboxing: Task<FindBoxes>,
    /// The puzzle as it was probably meant, if its link has lost its boxes.
    pub with_other_boxes: Option<Puzzle>,
}

pub enum Finding {
    Verdict(News<FindVerdict>),
    Level(News<FindLevel>),
    Boxes(News<FindBoxes>),
}

impl Appraisal {
    /// A puzzle that came with a level is sound, and is not solved until help is wanted.
    pub fn begin(save: &Save, cx: &mut Context) -> Self {
        let mut appraisal = Self::default();
        if save.level.is_none() {
            appraisal.seek_verdict(save, cx);
            appraisal.follow_verdict(save, cx);
        }
        appraisal
    }

    pub fn is_solving(&self) -> bool {
        self.solving.is_running()
    }

    /// Unless it is known or on its way. The search outlasts the hint that wanted it.
    pub fn seek_verdict(&mut self, save: &Save, cx: &mut Context) {
        if save.verdict.is_none() && !self.is_solving() {
            let job = FindVerdict(save.game.puzzle().clone());
            self.solving.start(&job, |news| Msg::Found(Finding::Verdict(news)), cx);
        }
    }

    pub fn hear(&mut self, finding: Finding, session: &mut Session, cx: &mut Context) {
        match finding {
            Finding::Verdict(news) => {
                if let Some(verdict) = self.solving.hear(news) {
                    session.set_verdict(verdict, cx);
                    self.follow_verdict(session.save(), cx);
                }
            }
            Finding::Level(news) => {
                self.grading.hear(news).into_iter().for_each(|level| session.set_level(level, cx));
            }
            Finding::Boxes(news) => self.with_other_boxes = self.reboxing.hear(news).flatten(),
        }
    }

    fn follow_verdict(&mut self, save: &Save, cx: &mut Context) {
        let puzzle = save.game.puzzle().clone();
        let has_other_boxes = Shape::all_of_size(puzzle.shape().size()).count() > 1;
        match save.verdict {
            Some(Verdict::Unique(_)) if save.level.is_none() => {
                self.grading.start(&FindLevel(puzzle), |news| Msg::Found(Finding::Level(news)), cx);
            }
            Some(Verdict::NoSolution | Verdict::Many(..)) if has_other_boxes => {
                self.reboxing.start(
                    &FindBoxes(puzzle),
                    |news| Msg::Found(Finding::Boxes(news)),
                    cx,
                );
            }
            _ => {}
        }
    }
}
