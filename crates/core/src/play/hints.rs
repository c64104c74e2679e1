//! The hint in play, a sentence at a time: where to look, which technique, why, and what follows.

use std::sync::Arc;

use nonet_engine::game::Save;
use nonet_engine::phrase;
use nonet_engine::words::{Phrase, Sentence};

use super::session::{Move, Session};
use super::{Context, Msg};
use crate::jobs::logic::{Action, Deed, FindHint, Scene};
use crate::task::{News, Task};

/// The hint being shown in a game, if any. It lasts until the board changes.
#[derive(Default)]
pub struct Hints {
    /// One has been asked for, and awaits the puzzle's verdict.
    pub(super) is_waiting: bool,
    finding: Task<FindHint>,
    pages: Vec<Page>,
    at: usize,
    action: Option<Action>,
    /// What to show once the hint's own edit has reached the board.
    receipt: Option<Arc<Scene>>,
    /// Whether what shows is a receipt, from which the next hint follows.
    is_applied: bool,
    /// Whether the board as it stands has had a hint, so that asking again counts no second one.
    is_counted: bool,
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

    fn is_looking(&self) -> bool {
        self.is_waiting || self.finding.is_running()
    }

    pub fn page(&self) -> Option<&Page> {
        self.pages.get(self.at)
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

    pub(super) fn turn(&mut self, forward: bool) {
        self.at = if forward {
            self.at + usize::from(self.has_next())
        } else {
            self.at.saturating_sub(1)
        };
    }

    /// Makes the hint's move or, if it has none, asks for a new hint. Returns whether it moved.
    pub(super) fn end(&mut self, session: &mut Session, cx: &mut Context) -> bool {
        let Some(Action { changes, receipt, .. }) = self.action.take() else {
            if !self.is_looking() {
                self.close(cx);
                self.is_waiting = true;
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
            let job = FindHint { save: save.encode(), tidy: cx.settings.tidies() };
            self.finding.start(&job, Msg::HintNews, cx);
        }
    }

    pub(super) fn hear(&mut self, news: News<FindHint>, session: &mut Session, cx: &Context) {
        if let Some(hint) = self.finding.hear(news) {
            if !std::mem::replace(&mut self.is_counted, true) {
                session.count_hint(cx);
            }
            self.pages = hint.stages.into_iter().flat_map(Page::all_of).collect();
            self.action = hint.action;
        }
    }

    pub(super) fn close(&mut self, cx: &mut Context) {
        self.finding.cancel(cx);
        *self = Self { is_counted: self.is_counted, ..Self::default() };
    }

    /// The board has changed, perhaps by the hint's own edit.
    pub(super) fn outdate(&mut self, cx: &mut Context) {
        self.finding.cancel(cx);
        let pages: Vec<_> = self.receipt.take().into_iter().flat_map(Page::all_of).collect();
        *self = Self { is_applied: !pages.is_empty(), pages, ..Self::default() };
    }
}
