//! The hint in play, in stages: where to look, which technique, why, and then the move itself.

use std::sync::Arc;

use nonet_engine::game::Save;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::session::{Move, Session};
use super::{Context, Msg};
use crate::jobs::logic::{Action, FindHint, Hint, Onward, Scene};
use crate::task::{News, Task};

/// The hint being shown in a game, if any. It lasts until the board changes.
#[derive(Default)]
pub struct Hints {
    /// One has been asked for, and awaits the puzzle's verdict.
    pub(super) is_waiting: bool,
    finding: Task<FindHint>,
    stage: Option<(Arc<Scene>, Option<Onward>)>,
    /// The stages that are still to come.
    rest: Hint,
    /// What to show once the hint's own edit has reached the board.
    receipt: Option<Scene>,
}

impl Hints {
    pub fn is_open(&self) -> bool {
        self.stage.is_some() || self.is_looking()
    }

    fn is_looking(&self) -> bool {
        self.is_waiting || self.finding.is_running()
    }

    pub fn scene(&self) -> Option<&Arc<Scene>> {
        self.stage.as_ref().map(|(scene, _)| scene)
    }

    /// The label of the button that leads on, if one does.
    pub fn onward(&self) -> Option<Phrase> {
        Some(match self.stage.as_ref()?.1? {
            Onward::Technique => phrase!("hint-which-technique"),
            Onward::Show => phrase!("hint-show"),
            Onward::Apply => phrase!("hint-apply"),
            Onward::TakeOut => phrase!("hint-take-out"),
            Onward::Restore => phrase!("hint-restore"),
            Onward::Digit => phrase!("hint-give-digit"),
            Onward::NextStep => phrase!("hint-next-step"),
        })
    }

    /// How the search for a hint is going, while there is one.
    pub fn activity(&self) -> Option<Phrase> {
        self.is_looking().then(|| match self.finding.progress().filter(|_| !self.is_waiting) {
            Some(technique) => phrase!("hint-trying", technique),
            None => phrase!("hint-looking"),
        })
    }

    pub(super) fn advance(&mut self, session: &mut Session, cx: &mut Context) {
        if self.is_looking() || self.next_stage() {
            return;
        }
        let Action { changes, receipt } = std::mem::take(&mut self.rest.action);
        if changes.is_empty() {
            (self.stage, self.is_waiting) = (None, true);
        } else if session.make(Move::Write(&changes), cx) {
            self.receipt = receipt;
        }
    }

    /// Starts the search that is waiting, if one is.
    pub(super) fn proceed(&mut self, save: &Save, cx: &mut Context) {
        if std::mem::take(&mut self.is_waiting) {
            let job = FindHint { save: save.encode(), tidy: cx.settings.tidy_notes };
            self.finding.start(&job, Msg::HintNews, cx);
        }
    }

    pub(super) fn hear(&mut self, news: News<FindHint>, session: &mut Session, cx: &Context) {
        if let Some(hint) = self.finding.hear(news) {
            session.mark_hinted(cx);
            self.rest = hint;
            self.next_stage();
        }
    }

    pub(super) fn close(&mut self, cx: &mut Context) {
        self.finding.cancel(cx);
        (self.is_waiting, self.stage, self.rest) = (false, None, Hint::default());
    }

    /// The board has changed, perhaps by the hint's own edit.
    pub(super) fn outdate(&mut self, cx: &mut Context) {
        self.close(cx);
        self.stage = self.receipt.take().map(|scene| (Arc::new(scene), Some(Onward::NextStep)));
    }

    fn next_stage(&mut self) -> bool {
        let has_next = !self.rest.stages.is_empty();
        if has_next {
            let (scene, onward) = self.rest.stages.remove(0);
            self.stage = Some((Arc::new(scene), onward));
        }
        has_next
    }
}
