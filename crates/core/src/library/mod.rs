//! The Library screen: saved games, times, and restoring a backup.

mod record;
#[cfg(test)]
mod tests;
mod times;

use nonet_engine::game::{DecodeError, Save};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

pub use self::record::Record;
pub use self::times::Tally;
use crate::screen::{self, Change, Effect, Notice, Screen};
use crate::storage::backup::{self, Refusal, Restored};
use crate::storage::{GameKey, Shelf};

type Context = screen::Context<Msg>;

const CARDS_AT_ONCE: usize = 12;

/// How much text is read between frames, so that a thousand games do not stall the page.
const SLICE_BYTES: usize = 60_000;

pub struct Library {
    /// The latest first.
    records: Vec<Record>,
    unreadable: Vec<(GameKey, DecodeError)>,
    to_read: Vec<GameKey>,
    /// What Undo can bring back, the latest last.
    deleted: Vec<(GameKey, String)>,
    /// How many cards each [`Section`] shows.
    limits: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    InProgress,
    Finished,
}

pub enum Msg {
    ShowMore(Section),
    Delete(GameKey),
    Undo,
    /// The text of a file that was chosen as a backup.
    Restore(Result<String, Refusal>),
    ReadMore,
}

impl Library {
    pub fn open(cx: &mut Context) -> Self {
        let mut library = Self {
            records: Vec::new(),
            unreadable: Vec::new(),
            to_read: cx.shelf.game_keys(),
            deleted: Vec::new(),
            limits: [CARDS_AT_ONCE; 2],
        };
        library.read_some(cx);
        library
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.to_read.is_empty()
    }

    /// The cards that a section shows, and how many it has in all.
    pub fn section(&self, section: Section) -> (Vec<Record>, usize) {
        let is_finished = section == Section::Finished;
        let all = self.records.iter().filter(|record| record.finished == is_finished);
        (all.clone().take(self.limits[section as usize]).cloned().collect(), all.count())
    }

    pub fn unreadable(&self) -> &[(GameKey, DecodeError)] {
        &self.unreadable
    }

    pub fn times(&self) -> Vec<Tally> {
        times::tallies(&self.records)
    }

    fn read_some(&mut self, cx: &mut Context) {
        let mut bytes = 0;
        while let Some(key) = self.to_read.pop() {
            bytes += self.read(key, &cx.shelf);
            if bytes > SLICE_BYTES {
                return cx.emit(Effect::After(0, Msg::ReadMore));
            }
        }
    }

    /// Shows what is now stored under `key`, and gives its length.
    fn read(&mut self, key: GameKey, shelf: &Shelf) -> usize {
        self.records.retain(|record| record.key != key);
        self.unreadable.retain(|other| other.0 != key);
        let Some(text) = shelf.game_text(key) else { return 0 };
        match Save::decode(&text) {
            Ok(save) => {
                let place = self.records.partition_point(|it| it.played_at > save.played_at);
                self.records.insert(place, Record::of(key, &save));
            }
            Err(error) => self.unreadable.push((key, error)),
        }
        text.len()
    }

    /// Offers the latest deletion back, and then each one before it.
    fn offer_undo(&self, cx: &mut Context) {
        if !self.deleted.is_empty() {
            let notice = Notice::news(phrase!("library-deleted"));
            cx.emit(Effect::Offer(notice, phrase!("action-undo"), || Msg::Undo));
        }
    }
}

impl Screen for Library {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::ShowMore(section) => self.limits[section as usize] += 2 * CARDS_AT_ONCE,
            Msg::Delete(key) => {
                self.deleted.extend(cx.shelf.take_game(key).map(|text| (key, text)));
                self.read(key, &cx.shelf);
                self.offer_undo(cx);
            }
            Msg::Undo => {
                let Some((key, text)) = self.deleted.pop() else { return };
                self.read(cx.shelf.put_back(key, &text), &cx.shelf);
                self.offer_undo(cx);
            }
            Msg::Restore(file) => {
                let outcome = file.and_then(|text| backup::restore(&cx.shelf, &text));
                cx.notify(match outcome {
                    Ok(restored) => Notice::news(receipt(&restored)),
                    Err(refusal) => Notice::problem(excuse(refusal)),
                });
                self.to_read = cx.shelf.game_keys();
                self.read_some(cx);
            }
            Msg::ReadMore => self.read_some(cx),
        }
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context) {
        match change {
            Change::Stored(key) => {
                key.parse().into_iter().for_each(|key| _ = self.read(key, &cx.shelf))
            }
            Change::Leaving => cx.emit(Effect::Dismiss(phrase!("library-deleted"))),
            Change::Settings => {}
        }
    }
}

fn receipt(&Restored { added, already_here, set_aside, unknown }: &Restored) -> Phrase {
    let counts = [
        Some(phrase!("backup-added", count = added)),
        (already_here > 0).then(|| phrase!("backup-already-here", count = already_here)),
        (set_aside > 0).then(|| phrase!("backup-set-aside", count = set_aside)),
        (unknown > 0).then(|| phrase!("backup-unknown", count = unknown)),
    ];
    phrase!("app-sentences", sentences = counts.into_iter().flatten().collect::<Vec<_>>())
}

fn excuse(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::TooLarge => phrase!("backup-too-large", megabytes = backup::MAX_BYTES / 1_000_000),
        Refusal::Unreadable => phrase!("backup-unreadable"),
        Refusal::NoBackup => phrase!("backup-other-file"),
        Refusal::Newer => phrase!("backup-newer"),
    }
}
