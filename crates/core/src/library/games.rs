//! Every stored game in brief, read a slice at a time.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use nonet_engine::game::{DecodeError, Save};
use nonet_engine::grid::Level;
use nonet_engine::rules::Mix;

use super::{DeletedRecord, Record};
use crate::day::Day;
use crate::screen::{Change, Context, Effect, Screen};
use crate::storage::GameKey;

/// How much text is read between frames, so that a thousand games do not stall the page.
const SLICE_BYTES: usize = 40_000;

#[derive(Debug, Default, PartialEq)]
pub struct Games {
    /// The latest first.
    records: BTreeMap<(Reverse<u64>, GameKey), Record>,
    pub(super) unreadable: Vec<(GameKey, DecodeError)>,
    /// The latest first.
    pub(super) deleted: Vec<DeletedRecord>,
    to_read: Vec<GameKey>,
}

/// Asks for the next slice.
pub struct ReadMore;

impl Games {
    /// Reads the first slice. Whoever gets `more` must call [`Self::read_some`].
    pub fn open<M>(more: M, cx: &mut Context<M>) -> Self {
        let mut games = Self::unread(cx);
        games.read_some(more, cx);
        games
    }

    pub(super) fn unread<M>(cx: &Context<M>) -> Self {
        let mut to_read = [cx.shelf.game_keys(), cx.shelf.deleted_keys()].concat();
        to_read.sort_unstable();
        to_read.dedup();
        Self { to_read, ..Self::default() }
    }

    pub fn is_read(&self) -> bool {
        self.to_read.is_empty()
    }

    /// The latest first.
    pub(crate) fn records(&self) -> impl DoubleEndedIterator<Item = &Record> + Clone {
        self.records.values()
    }

    /// The games that count, of a size, kind and level.
    pub fn results(
        &self,
        size: usize,
        rules: Mix,
        level: Option<Level>,
    ) -> impl Iterator<Item = &Record> + Clone {
        let is_alike = move |it: &&Record| {
            (it.puzzle.shape().size(), it.rules, it.level) == (size, rules, level)
        };
        self.records().filter(|it| it.counts()).filter(is_alike)
    }

    /// The best time with no hint, or else with.
    pub fn best_ms(&self, size: usize, rules: Mix, level: Level) -> Option<u64> {
        self.results(size, rules, Some(level))
            .map(|it| (it.hinted, it.elapsed_ms))
            .min()
            .map(|it| it.1)
    }

    /// The latest games that have been begun and not finished, apart from the one `in_play`.
    pub fn to_continue(&self, in_play: GameKey, most: usize) -> Vec<Record> {
        let waiting = self.records().filter(|it| it.is_begun && !it.finished && it.key != in_play);
        waiting.take(most).cloned().collect()
    }

    pub(crate) fn is_repeat(&self, key: GameKey) -> bool {
        let deleted = self.deleted.iter().filter_map(|it| it.record.as_ref());
        self.records().chain(deleted).any(|it| it.key == key && it.is_repeat)
    }

    /// The games of a day's puzzles, the latest first.
    pub(crate) fn of_day(&self, day: Day) -> impl Iterator<Item = &Record> {
        self.records().filter(move |it| it.day == Some(day))
    }

    pub fn read_some<M>(&mut self, more: M, cx: &mut Context<M>) {
        let mut bytes = 0;
        while let Some(key) = self.to_read.pop() {
            bytes += self.read(key, cx);
            if bytes > SLICE_BYTES {
                cx.emit(Effect::After(0, more));
                break;
            }
        }
        self.mark_repeats();
    }

    /// Shows what is now under each of `keys`, in place of what was.
    pub(crate) fn read_again<M>(
        &mut self,
        keys: impl IntoIterator<Item = GameKey>,
        cx: &Context<M>,
    ) {
        for key in keys {
            self.records.retain(|_, record| record.key != key);
            self.unreadable.retain(|other| other.0 != key);
            self.deleted.retain(|other| other.key != key);
            self.to_read.retain(|&other| other != key);
            self.read(key, cx);
        }
        self.mark_repeats();
    }

    /// Whoever has solved a puzzle knows it, even if that game has been deleted since.
    fn mark_repeats(&mut self) {
        let deleted = self.deleted.iter_mut().filter_map(|it| it.record.as_mut());
        let mut solved: Vec<_> =
            self.records.values_mut().chain(deleted).filter(|it| it.finished).collect();
        solved.sort_unstable_by_key(|it| (it.key.puzzle_hash(), it.played_at, it.key));
        let mut previous = None;
        for record in solved {
            let puzzle = record.key.puzzle_hash();
            record.is_repeat = previous.replace(puzzle) == Some(puzzle);
        }
    }

    /// Adds what is stored or deleted under `key`, and gives its length.
    fn read<M>(&mut self, key: GameKey, cx: &Context<M>) -> usize {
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
}

impl Screen for Games {
    type Msg = ReadMore;

    fn update(&mut self, more: ReadMore, cx: &mut Context<ReadMore>) {
        self.read_some(more, cx);
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context<ReadMore>) {
        if let Change::Stored(key) = change {
            self.read_again(GameKey::in_storage(key), cx);
        }
    }
}
