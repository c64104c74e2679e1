//! A backup being restored, and what is said of it afterwards.

use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::{Context, Msg};
use crate::screen::{Effect, Notice};
use crate::set::drafts::{self, take_in_drafts};
use crate::settings::Settings;
use crate::solve;
use crate::storage::backup::{self, Refusal};
use crate::storage::restore::{Restore, Restored};

#[derive(Default)]
pub struct Restoring {
    restore: Option<Restore>,
    /// How many drafts there were when it began.
    drafts_before: usize,
    outcome: Option<Notice>,
    /// The last backup's settings, until they are taken.
    settings: Option<Settings>,
}

impl Restoring {
    /// How far it has got, while it runs.
    pub fn percent(&self) -> Option<usize> {
        self.restore.as_ref().map(Restore::percent)
    }

    /// What the last restore did, or why it did nothing.
    pub fn outcome(&self) -> Option<&Notice> {
        self.outcome.as_ref()
    }

    /// Whether the backup had settings other than these.
    pub fn offers_settings(&self, current: &Settings) -> bool {
        self.settings.is_some_and(|theirs| theirs != *current)
    }

    pub(super) fn begin(&mut self, file: Result<Vec<u8>, Refusal>, cx: &mut Context) {
        let is_ticking = self.restore.is_some();
        *self = Self { drafts_before: count_drafts(cx), ..Self::default() };
        match file.and_then(|file| Restore::begin(file, &cx.shelf)) {
            Ok(restore) => self.restore = Some(restore),
            Err(refusal) => self.outcome = Some(Notice::problem(excuse(refusal))),
        }
        if !is_ticking {
            cx.emit(Effect::After(0, Msg::RestoreMore));
        }
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        let Some(restore) = &mut self.restore else { return };
        match restore.advance(&cx.shelf, cx.now.unix_time) {
            true => cx.emit(Effect::After(0, Msg::RestoreMore)),
            false => self.end(None, cx),
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        self.end(Some(phrase!("backup-stopped")), cx);
    }

    /// The screen is going, so what it would have said goes into a notice.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        if self.restore.is_some() {
            self.stop(cx);
            self.outcome.take().into_iter().for_each(|outcome| cx.notify(outcome));
        }
    }

    pub(super) fn adopt_settings(&mut self, cx: &mut Context) {
        if let Some(theirs) = self.settings.take() {
            theirs.store(&cx.settings, &cx.shelf);
            cx.emit(Effect::LoadSettings);
        }
    }

    fn end(&mut self, interruption: Option<Phrase>, cx: &mut Context) {
        let Some(restore) = self.restore.take() else { return };
        let restored = restore.restored();
        let blocked = cx.shelf.is_blocked().then(|| phrase!("backup-only-in-memory"));
        self.settings = interruption.is_none().then(|| Settings::load(restore.remembered()));
        solve::take_in_entry(restore.remembered(), &cx.shelf);
        take_in_drafts(restore.remembered(), &cx.shelf);
        let warnings: Vec<Phrase> = interruption.into_iter().chain(blocked).collect();
        let is_problem = restored.not_stored > 0 || !warnings.is_empty();
        let counts = counts(restored, count_drafts(cx).saturating_sub(self.drafts_before));
        let words = phrase!("app-sentences", sentences = [counts, warnings].concat());
        self.outcome = Some(Notice { words, is_problem });
        // Another language builds every screen afresh, and this one would forget what it had to say.
        if Settings::load(&cx.shelf).language != cx.settings.language {
            self.outcome.take().into_iter().for_each(|outcome| cx.notify(outcome));
        }
        cx.emit(Effect::LoadSettings);
        cx.emit(Effect::Safeguard);
    }
}

fn count_drafts(cx: &Context) -> usize {
    drafts::list(&cx.shelf, cx.now.unix_time).iter().filter(|it| it.days_left.is_none()).count()
}

fn counts(restored: Restored, drafts: usize) -> Vec<Phrase> {
    let Restored {
        added,
        advanced,
        already_here,
        set_aside,
        deleted,
        not_stored,
        days,
        has_course,
        unknown,
    } = restored;
    let counts = [
        Some(phrase!("backup-added", count = added)),
        (advanced > 0).then(|| phrase!("backup-advanced", count = advanced)),
        (already_here > 0).then(|| phrase!("backup-already-here", count = already_here)),
        (set_aside > 0).then(|| phrase!("backup-set-aside", count = set_aside)),
        (deleted > 0).then(|| phrase!("backup-deleted", count = deleted)),
        (days > 0).then(|| phrase!("backup-days", count = days)),
        (drafts > 0).then(|| phrase!("backup-drafts", count = drafts)),
        has_course.then(|| phrase!("backup-course")),
        (unknown > 0).then(|| phrase!("backup-unknown", count = unknown)),
        (not_stored > 0).then(|| phrase!("backup-not-stored", count = not_stored)),
    ];
    counts.into_iter().flatten().collect()
}

fn excuse(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::TooLarge => phrase!("backup-too-large", megabytes = backup::MAX_BYTES / 1_000_000),
        Refusal::Unreadable => phrase!("backup-unreadable"),
        Refusal::NoBackup => phrase!("backup-other-file"),
        Refusal::Newer => phrase!("backup-newer"),
    }
}
