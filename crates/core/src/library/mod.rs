//! The Library screen: saved games, times, deleted games, and restoring a backup.

mod record;
mod restoring;
#[cfg(test)]
mod tests;
mod times;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use nonet_engine::game::{DecodeError, Save};
use nonet_engine::phrase;

pub use self::record::{DeletedRecord, Record};
pub use self::restoring::Restoring;
pub use self::times::Tally;
use crate::screen::{self, Change, Effect, Notice, Screen};
use crate::storage::backup::Refusal;
use crate::storage::{DAYS_KEPT, GameKey};

type Context = screen::Context<Msg>;

const CARDS_AT_ONCE: usize = 12;

/// How much text is read between frames, so that a thousand games do not stall the page.
const SLICE_BYTES: usize = 40_000;

#[derive(Default)]
pub struct Library {
    /// The latest first.
    records: BTreeMap<(Reverse<u64>, GameKey), Record>,
    unreadable: Vec<(GameKey, DecodeError)>,
    /// The latest first.
    deleted: Vec<DeletedRecord>,
    to_read: Vec<GameKey>,
    /// What Undo brings back.
    last_deleted: Option<GameKey>,
    /// How many times each [`Section`] has been asked to show more.
    expansions: [usize; 3],
    restoring: Restoring,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    InProgress,
    Finished,
    Deleted,
}

pub enum Msg {
    ShowMore(Section),
    Delete(GameKey),
    /// Brings back the game that was deleted last.
    Undo,
    BringBack(GameKey),
    /// Gives up all the deleted games.
    DeleteForGood,
    /// A file that was chosen as a backup.
    Restore(Result<Vec<u8>, Refusal>),
    RestoreMore,
    StopRestoring,
    /// Takes the backup's settings, where they differ.
    AdoptSettings,
    ReadMore,
}

impl Library {
    pub fn open(cx: &mut Context) -> Self {
        let mut library = Self::default();
        library.list_keys(cx);
        library.read_some(cx);
        library
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.to_read.is_empty()
    }

    /// The cards that a section of games shows, and how many it has in all.
    pub fn section(&self, section: Section) -> (Vec<Record>, usize) {
        let is_finished = section == Section::Finished;
        let all = self.records.values().filter(|record| record.finished == is_finished);
        (all.clone().take(self.limit(section)).cloned().collect(), all.count())
    }

    /// The same for the deleted games.
    pub fn deleted(&self) -> (Vec<DeletedRecord>, usize) {
        let shown = self.deleted.iter().take(self.limit(Section::Deleted));
        (shown.cloned().collect(), self.deleted.len())
    }

    pub fn unreadable(&self) -> &[(GameKey, DecodeError)] {
        &self.unreadable
    }

    pub fn times(&self) -> Vec<Tally> {
        times::tallies(self.records.values())
    }

    pub fn restoring(&self) -> &Restoring {
        &self.restoring
    }

    fn limit(&self, section: Section) -> usize {
        (1 + 2 * self.expansions[section as usize]) * CARDS_AT_ONCE
    }

    /// Forgets what has been read, and notes what there is to read.
    fn list_keys(&mut self, cx: &Context) {
        (self.records, self.unreadable, self.deleted) = Default::default();
        self.to_read = [cx.shelf.game_keys(), cx.shelf.deleted_keys()].concat();
        self.to_read.sort_unstable();
        self.to_read.dedup();
    }

    fn read_some(&mut self, cx: &mut Context) {
        let mut bytes = 0;
        while let Some(key) = self.to_read.pop() {
            bytes += self.read(key, cx);
            if bytes > SLICE_BYTES {
                return cx.emit(Effect::After(0, Msg::ReadMore));
            }
        }
    }

    /// Shows what is now under each of `keys`, in place of what was.
    fn read_again(&mut self, keys: impl IntoIterator<Item = GameKey>, cx: &Context) {
        for key in keys {
            self.records.retain(|_, record| record.key != key);
            self.unreadable.retain(|other| other.0 != key);
            self.deleted.retain(|other| other.key != key);
            self.to_read.retain(|&other| other != key);
            self.read(key, cx);
        }
    }

    /// Adds what is stored or deleted under `key`, and gives its length.
    fn read(&mut self, key: GameKey, cx: &Context) -> usize {
        let (text, deleted) = (cx.shelf.game_text(key), cx.shelf.deleted(key));
        match text.as_deref().map(Save::decode) {
            Some(Ok(save)) => {
                self.records.insert((Reverse(save.played_at), key), Record::of(key, &save));
            }
            Some(Err(error)) => self.unreadable.push((key, error)),
            None => {}
        }
        let length = text.map_or(0, |text| text.len());
        let Some(deleted) = deleted else { return length };
        match deleted.days_left(cx.now.unix_time) {
            Some(days_left) => {
                let record = Save::decode(&deleted.text).ok().map(|save| Record::of(key, &save));
                let place =
                    self.deleted.partition_point(|it| (it.days_left, it.key) > (days_left, key));
                self.deleted.insert(place, DeletedRecord { key, record, days_left });
            }
            None => cx.shelf.delete_for_good(key),
        }
        length + deleted.text.len()
    }

    fn bring_back(&mut self, key: GameKey, cx: &mut Context) {
        self.withdraw_undo(cx);
        self.read_again([key].into_iter().chain(cx.shelf.bring_back(key)), cx);
    }

    fn withdraw_undo(&mut self, cx: &mut Context) {
        if self.last_deleted.take().is_some() {
            cx.emit(Effect::Dismiss(deletion().words));
        }
    }
}

fn deletion() -> Notice {
    Notice::news(phrase!("library-deleted", days = DAYS_KEPT))
}

impl Screen for Library {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        let was_restoring = self.restoring.percent().is_some();
        let is_new_file = matches!(msg, Msg::Restore(_));
        match msg {
            Msg::ShowMore(section) => self.expansions[section as usize] += 1,
            Msg::Delete(key) => {
                let Some(deleted) = cx.shelf.delete(key, cx.now.unix_time) else { return };
                self.last_deleted = Some(deleted);
                self.read_again([key, deleted], cx);
                cx.emit(Effect::Offer(deletion(), phrase!("action-undo"), || Msg::Undo));
            }
            Msg::Undo => self.last_deleted.into_iter().for_each(|key| self.bring_back(key, cx)),
            Msg::BringBack(key) => self.bring_back(key, cx),
            Msg::DeleteForGood => {
                self.withdraw_undo(cx);
                self.deleted.drain(..).for_each(|it| cx.shelf.delete_for_good(it.key));
            }
            Msg::Restore(file) => self.restoring.begin(file, cx),
            Msg::RestoreMore => self.restoring.advance(cx),
            Msg::StopRestoring => self.restoring.stop(cx),
            Msg::AdoptSettings => self.restoring.adopt_settings(cx),
            Msg::ReadMore => self.read_some(cx),
        }
        if was_restoring && (is_new_file || self.restoring.percent().is_none()) {
            // This task has done its share of work already.
            self.list_keys(cx);
            cx.emit(Effect::After(0, Msg::ReadMore));
        }
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context) {
        match change {
            Change::Stored(key) => self.read_again(GameKey::in_storage(key), cx),
            Change::Leaving => {
                self.withdraw_undo(cx);
                self.restoring.leave(cx);
            }
            Change::Settings => {}
        }
    }
}
