//! Merges a backup file into storage, a slice at a time. Nothing here is lost or made poorer, and
//! restoring a file again changes nothing.
//!
//! Each game is first read, then compared with those of its puzzle that were here, and only then
//! stored, so that the file's games are never merged with each other.

mod inventory;
mod kinship;
mod pairing;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use nonet_engine::game::Save;

use self::inventory::Inventory;
use self::kinship::{covers, joined};
use self::pairing::Pairing;
use super::backup::{self, Refusal};
use super::{Deleted, GameKey, Shelf, days, deleted, is_finished, setting_of};

/// The work between two frames, as bytes of games decoded.
const SLICE: usize = 60_000;
/// A call to storage, in the same measure.
const CALL: usize = 150;
/// How many times quicker text is copied than decoded.
const COPYING: usize = 4;

/// The first release put this in backups, though it is true of one browser alone.
const OF_ONE_BROWSER: &str = "asked-to-persist";

/// What a restore did with the file's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: usize,
    /// Here already, but further on in the file.
    pub advanced: usize,
    pub already_here: usize,
    /// Damaged or from a newer version, and stored as they are.
    pub set_aside: usize,
    /// Put among the recently deleted.
    pub deleted: usize,
    /// Refused by full storage.
    pub not_stored: usize,
    /// Solved daily puzzles that were not known here.
    pub days: usize,
    /// Whether it has progress in the course.
    pub has_course: bool,
    /// Lines that are no game, day, tally or setting.
    pub unknown: usize,
}

/// A restore under way.
pub struct Restore {
    file: Vec<u8>,
    next_line: usize,
    lines_read: usize,
    line_starts: BTreeMap<GameKey, usize>,
    to_compare: VecDeque<Line>,
    to_store: BTreeSet<(Priority, Line)>,
    here: Inventory,
    pairing: Pairing,
    /// The file's settings.
    remembered: Shelf,
    /// The key in the file, and the key here, of each game that is unpaired.
    arrivals: Vec<(GameKey, GameKey)>,
    restored: Restored,
    /// Since the slice began.
    work: usize,
}

/// A game in the file: its key, and where its line begins.
type Line = (GameKey, usize);

/// If not everything fits, the greatest goes first. The numbers say when it was last played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Deleted,
    Unreadable,
    Finished(u64),
    InProgress(u64),
}

impl Restore {
    pub fn begin(file: Vec<u8>, shelf: &Shelf) -> Result<Self, Refusal> {
        Ok(Self {
            next_line: backup::first_line(&file)?,
            file,
            lines_read: 0,
            line_starts: BTreeMap::new(),
            to_compare: VecDeque::new(),
            to_store: BTreeSet::new(),
            here: Inventory::new(shelf),
            pairing: Pairing::default(),
            remembered: Shelf::new(None, |_| {}),
            arrivals: Vec::new(),
            restored: Restored::default(),
            work: 0,
        })
    }

    /// Does a slice of the work. Returns whether there is more.
    pub fn advance(&mut self, shelf: &Shelf, unix_time: u64) -> bool {
        self.work = 0;
        while self.work < SLICE {
            if let Some(length) = self.here.read_next(shelf) {
                self.work += 2 * CALL + length / COPYING;
            } else if self.next_line < self.file.len() {
                self.read_line(shelf);
            } else if let Some(line) = self.to_compare.pop_front() {
                self.compare(line, shelf);
            } else if let Some((priority, line)) = self.to_store.pop_last() {
                match priority {
                    Priority::Deleted => self.store_deleted(line, shelf, unix_time),
                    _ => self.store(line, priority, shelf),
                }
            } else {
                self.adopt_last_played(shelf);
                return false;
            }
        }
        true
    }

    /// How far it has got: a fifth for reading, three for comparing, and one for storing.
    pub fn percent(&self) -> usize {
        let read = self.next_line / self.file.len().div_ceil(20);
        if self.next_line < self.file.len() {
            return read;
        }
        let left = 80 * self.to_compare.len() + 20 * self.to_store.len();
        100 - left / self.lines_read.max(1)
    }

    /// What it has done so far.
    pub fn restored(&self) -> Restored {
        self.restored
    }

    /// The file's settings and other small values. Only those not set here have been stored.
    pub fn remembered(&self) -> &Shelf {
        &self.remembered
    }

    fn read_line(&mut self, shelf: &Shelf) {
        let (start, line) = (self.next_line, backup::line_at(&self.file, self.next_line));
        let (key, value) = backup::key_and_value(line);
        self.next_line += line.len();
        self.lines_read += usize::from(!key.is_empty());
        self.work += CALL + line.len() / COPYING;
        if let Ok(key) = key.parse() {
            self.line_starts.insert(key, start);
            if let Some(twin) = self.here.claim_twin(&value) {
                self.restored.already_here += 1;
                self.arrivals.push((key, twin));
            } else {
                self.to_compare.push_back((key, start));
            }
        } else if let Some(key) = GameKey::parse_under(deleted::PREFIX, &key) {
            self.to_store.insert((Priority::Deleted, (key, start)));
        } else if key.starts_with(days::PREFIX) {
            self.restored.days += usize::from(shelf.get(&key).is_none());
            shelf.set(&key, &value);
        } else if shelf.restore_tally(&key, &value) {
            self.restored.has_course = true;
        } else if let Some(name) = setting_of(&key) {
            self.remembered.set(&key, &value);
            if name != OF_ONE_BROWSER && shelf.get(&key).is_none() {
                shelf.set(&key, &value);
            }
        } else {
            self.restored.unknown += usize::from(!key.is_empty());
        }
    }

    fn compare(&mut self, (key, start): Line, shelf: &Shelf) {
        let text = self.value_at(start);
        let theirs = self.decode(&text);
        let mut covered_by = self.here.kin(key);
        covered_by.retain(|&here| {
            let stored = shelf.game_text(here).unwrap_or_default();
            let both = self.decode(&stored).zip(theirs.as_ref());
            both.is_some_and(|(ours, theirs)| covers(&ours, theirs))
        });
        let priority = match theirs {
            _ if self.pairing.add(key, covered_by) => return self.restored.already_here += 1,
            Some(save) if is_finished(&save.game) => Priority::Finished(save.played_at),
            Some(save) => Priority::InProgress(save.played_at),
            None => Priority::Unreadable,
        };
        self.to_store.insert((priority, (key, start)));
    }

    fn store(&mut self, (key, start): Line, priority: Priority, shelf: &Shelf) {
        let text = self.value_at(start);
        let earlier = self.earlier_state(key, &text, shelf);
        let is_new = earlier.is_none();
        let former = self.here.deleted_twin(&text).unwrap_or(key);
        if is_new && shelf.deleted(former).is_some_and(|it| self.text_covers(&text, &it.text)) {
            // It is the same game, so it comes back from among the deleted.
            let here = self.here.bring_back(former, shelf).unwrap_or(former);
            let is_stored = shelf.set_if_room(&here.to_string(), &text);
            self.arrivals.push((key, here));
            return self.count(is_stored, |it| &mut it.added);
        }
        let (here, text) = earlier.unwrap_or_else(|| (self.here.take_vacant(key, shelf), text));
        let is_stored = shelf.set_if_room(&here.to_string(), &text);
        self.arrivals.extend(is_stored.then_some((key, here)));
        match priority {
            Priority::Unreadable => self.count(is_stored, |it| &mut it.set_aside),
            _ if is_new => self.count(is_stored, |it| &mut it.added),
            _ => self.count(is_stored, |it| &mut it.advanced),
        }
    }

    /// A game here of which `text` is another moment, and the text that has all of both.
    fn earlier_state(
        &mut self,
        key: GameKey,
        text: &str,
        shelf: &Shelf,
    ) -> Option<(GameKey, String)> {
        let mut free = self.here.kin(key);
        free.retain(|&here| !self.pairing.is_taken(here));
        free.sort_by_key(|&here| here != key);
        let theirs = free.first().and_then(|_| self.decode(text))?;
        let join =
            |here: GameKey| Some((here, joined(&self.decode(&shelf.game_text(here)?)?, &theirs)?));
        let (here, both) = free.into_iter().find_map(join)?;
        self.here.claim(here);
        // As it stands, if it can, since that may be a format that an older tab reads.
        Some((here, if both == theirs { text.to_owned() } else { both.encode() }))
    }

    fn store_deleted(&mut self, (key, start): Line, shelf: &Shelf, unix_time: u64) {
        let value = self.value_at(start);
        let Some(theirs) = Deleted::parse(&value) else { return self.restored.unknown += 1 };
        let is_here = self.here.deleted_twin(&theirs.text).is_some()
            || shelf.game_text(key).is_some_and(|ours| self.text_covers(&ours, &theirs.text));
        if !is_here && theirs.days_left(unix_time).is_some() {
            let here = self.here.take_vacant(key, shelf);
            let is_stored = shelf.set_if_room(&here.under(deleted::PREFIX), &value);
            self.count(is_stored, |it| &mut it.deleted);
        }
    }

    /// The file's last game opens next, unless the one here has been played since.
    fn adopt_last_played(&mut self, shelf: &Shelf) -> Option<()> {
        let in_file = self.remembered.last_played()?;
        let arrival = self.arrivals.iter().find(|(key, _)| *key == in_file).map(|(_, here)| *here);
        let here = arrival.or_else(|| self.pairing.partner_of(in_file))?;
        let theirs = self.value_at(*self.line_starts.get(&in_file)?);
        let ours = shelf.last_played().and_then(|key| shelf.game_text(key)).unwrap_or_default();
        let played_at = |text: &str| {
            Save::decode(text).ok().filter(|save| save.game.moves() > 0).map(|save| save.played_at)
        };
        let is_older = played_at(&ours).is_none_or(|ours| Some(ours) < played_at(&theirs));
        (is_older && !self.text_covers(&ours, &theirs)).then(|| shelf.set_last_played(here))
    }

    fn count(&mut self, is_stored: bool, kind: fn(&mut Restored) -> &mut usize) {
        *if is_stored { kind(&mut self.restored) } else { &mut self.restored.not_stored } += 1;
    }

    fn text_covers(&mut self, later: &str, earlier: &str) -> bool {
        later == earlier
            || self.decode(later).zip(self.decode(earlier)).is_some_and(|(a, b)| covers(&a, &b))
    }

    fn value_at(&mut self, start: usize) -> String {
        let line = backup::line_at(&self.file, start);
        self.work += 3 * CALL + line.len() / COPYING;
        backup::key_and_value(line).1.into_owned()
    }

    fn decode(&mut self, text: &str) -> Option<Save> {
        self.work += text.len();
        Save::decode(text).ok()
    }
}
