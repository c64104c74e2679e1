//! The hint in play, or the answer to a question, a sentence at a time.

use std::sync::Arc;

use nonet_engine::game::Save;
use nonet_engine::grid::Candidate;
use nonet_engine::phrase;
use nonet_engine::words::{Phrase, Sentence};

use super::session::{Move, Session};
use super::{Context, Msg};
use crate::course::record::Record;
use crate::course::{Learner, Progress};
use crate::jobs::logic::{Action, Deed, FindHint, Item, Question, Scene};
use crate::task::{News, Task};

/// The hint being shown in a game, if any. It lasts until the board changes.
#[derive(Default)]
pub struct Hints {
    /// One has been asked for, and awaits the puzzle's verdict.
    pub(super) is_waiting: bool,
    question: Question,
    /// The player as they were when they asked: reading a hint changes what they know.
    learner: Option<Learner>,
    finding: Task<FindHint>,
    pages: Vec<Page>,
    at: usize,
    /// Those that the first page lists. The pages after it are of the one chosen.
    moves: Vec<Item>,
    action: Option<Action>,
    /// What to show once the hint's own edit has reached the board.
    receipt: Option<Arc<Scene>>,
    /// Whether what shows is a receipt, from which the next hint follows.
    is_applied: bool,
    /// Whether the board as it stands has had a hint, so that asking again counts no second one.
    is_counted: bool,
    /// The same, for the course's record of which techniques have needed one.
    is_recorded: bool,
}

/// One sentence of a hint.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub scene: Arc<Scene>,
    /// An inference of the scene's argument, or none for its lead and its whole picture.
    pub line: Option<usize>,
}

impl Page {
    pub fn sentence(&self) -> &Sentence {
        self.line.map_or(&self.scene.lead, |line| &self.scene.lines[line].1)
    }

    fn all_of(scene: Arc<Scene>) -> impl Iterator<Item = Self> {
        let lines = (0..scene.lines.len()).map(Some).chain([None]);
        lines.map(move |line| Self { scene: scene.clone(), line })
    }
}

impl Hints {
    pub fn is_open(&self) -> bool {
        !self.pages.is_empty() || self.is_looking()
    }

    pub(super) fn is_about_links(&self) -> bool {
        matches!(self.question, Question::Chain(_))
    }

    fn is_looking(&self) -> bool {
        self.is_waiting || self.finding.is_running()
    }

    pub fn page(&self) -> Option<&Page> {
        self.pages.get(self.at)
    }

    /// The moves to choose from, while their list is on show.
    pub fn moves(&self) -> &[Item] {
        if self.at == 0 { &self.moves } else { &[] }
    }

    /// The page on show, counted from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.at + 1, self.pages.len())
    }

    pub fn has_next(&self) -> bool {
        self.at + 1 < self.pages.len()
    }

    /// The label of the button that ends the hint, if one does.
    pub fn ending(&self) -> Option<Phrase> {
        let deed = self.action.as_ref().map(|action| match action.deed {
            Deed::Apply => phrase!("hint-apply"),
            Deed::TakeOut => phrase!("hint-take-out"),
            Deed::Restore => phrase!("hint-restore"),
            Deed::GiveDigit => phrase!("hint-give-digit"),
        });
        deed.or(self.is_applied.then(|| phrase!("hint-next-step")))
    }

    /// How the search for a hint is going, while there is one.
    pub fn activity(&self) -> Option<Phrase> {
        self.is_looking().then(|| match self.finding.progress().filter(|_| !self.is_waiting) {
            Some(technique) => phrase!("hint-trying", technique),
            None => phrase!("hint-looking"),
        })
    }

    pub(super) fn turn(&mut self, forward: bool, cx: &Context) {
        self.at = if forward {
            self.at + usize::from(self.has_next())
        } else {
            self.at.saturating_sub(1)
        };
        if !self.moves().is_empty() {
            self.pages.truncate(1);
            self.action = None;
        }
        let named = self.page().and_then(|page| page.scene.lesson);
        named.into_iter().for_each(|technique| Record::of(technique, cx).met());
    }

    pub(super) fn ask(&mut self, question: Question, cx: &mut Context) {
        self.close(cx);
        (self.question, self.is_waiting) = (question, true);
    }

    /// Asks again what is being read, to go on at the same sentence.
    pub(super) fn reword(&mut self, cx: &mut Context) {
        // A chosen move is now asked for alone, without the page that listed it.
        let at = self.at.saturating_sub(usize::from(!self.moves.is_empty()));
        let (question, is_asked) = (self.question.clone(), self.is_open() && !self.is_applied);
        let learner = self.learner.take();
        self.close(cx);
        if is_asked {
            (self.question, self.learner, self.at) = (question, learner, at);
            self.is_waiting = true;
        }
    }

    /// Explains one of the moves that are listed.
    pub(super) fn choose(&mut self, place: usize) {
        if let Some(chosen) = self.moves().get(place) {
            (self.question, self.is_waiting) = (Question::Move(chosen.token.clone()), true);
        }
    }

    /// Makes the hint's move or, if it has none, asks for a new hint. Returns whether it moved.
    pub(super) fn end(&mut self, session: &mut Session, cx: &mut Context) -> bool {
        let Some(Action { changes, receipt, .. }) = self.action.take() else {
            if !self.is_looking() {
                // A question about a cell goes on until the cell is filled.
                let question = match self.question {
                    Question::Cell(cell) | Question::WhyNot(Candidate { cell, .. })
                        if self.is_applied =>
                    {
                        Question::Cell(cell)
                    }
                    _ => Question::Next,
                };
                self.ask(question, cx);
            }
            return false;
        };
        let has_moved = session.make(Move::Write(&changes), cx);
        self.receipt = receipt.filter(|_| has_moved);
        has_moved
    }

    /// Starts the search that is waiting, if one is.
    pub(super) fn proceed(&mut self, save: &Save, cx: &mut Context) {
        if std::mem::take(&mut self.is_waiting) {
            let learner = self.learner.get_or_insert_with(|| Progress::read(&cx.shelf).learner());
            let (learner, question) = (learner.clone(), self.question.clone());
            let job =
                FindHint { save: save.encode(), tidy: cx.settings.tidies(), learner, question };
            self.finding.start(&job, Msg::HintNews, cx);
        }
    }

    pub(super) fn hear(&mut self, news: News<FindHint>, session: &mut Session, cx: &Context) {
        let Some(hint) = self.finding.hear(news) else { return };
        // A chain is the player's own work, so checking it is no more a hint than Check is.
        if !self.is_about_links() && !std::mem::replace(&mut self.is_counted, true) {
            // A board that had its hint before a reload has had its record too.
            self.is_recorded |= !session.count_hint(cx);
        }
        if let Some(technique) = hint.technique.filter(|_| !self.is_recorded) {
            self.is_recorded = true;
            Record::of(technique, cx).hinted();
        }
        let is_chosen = !self.moves.is_empty();
        self.pages.extend(hint.stages.into_iter().flat_map(Page::all_of));
        self.moves.extend(hint.moves);
        self.action = hint.action;
        self.at = self.at.min(self.pages.len().saturating_sub(1));
        if is_chosen {
            self.turn(true, cx);
        }
    }

    pub(super) fn close(&mut self, cx: &mut Context) {
        self.finding.cancel(cx);
        *self =
            Self { is_counted: self.is_counted, is_recorded: self.is_recorded, ..Self::default() };
    }

    /// The board has changed, perhaps by the hint's own edit.
    pub(super) fn outdate(&mut self, cx: &mut Context) {
        self.finding.cancel(cx);
        let pages: Vec<_> = self.receipt.take().into_iter().flat_map(Page::all_of).collect();
        let question = std::mem::take(&mut self.question);
        *self = Self { is_applied: !pages.is_empty(), pages, question, ..Self::default() };
    }
}
