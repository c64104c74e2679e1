//! What was in storage when a restore began, so that no game of the file needs a search of it all.

use std::collections::{BTreeSet, HashMap};

use crate::storage::{GameKey, Shelf};

/// Two moments of one game have nearly the same copy number. A pair that is further apart is kept
/// as two games.
const KIN_WITHIN: u32 = 16;

pub struct Inventory {
    unread: Vec<GameKey>,
    /// The games that no game of the file has yet accounted for.
    unclaimed: BTreeSet<GameKey>,
    by_text: HashMap<String, Vec<GameKey>>,
    deleted_texts: HashMap<String, GameKey>,
    /// Every key in use, including those that the restore has taken.
    taken: BTreeSet<GameKey>,
}

impl Inventory {
    pub fn new(shelf: &Shelf) -> Self {
        let unclaimed = BTreeSet::from_iter(shelf.game_keys());
        let taken = BTreeSet::from_iter(unclaimed.iter().copied().chain(shelf.deleted_keys()));
        let (by_text, deleted_texts) = Default::default();
        Self { unread: Vec::from_iter(taken.clone()), unclaimed, by_text, deleted_texts, taken }
    }

    /// Reads what is under one more key, if there is one, and gives its length.
    pub fn read_next(&mut self, shelf: &Shelf) -> Option<usize> {
        let key = self.unread.pop()?;
        let (text, deleted) = (shelf.game_text(key), shelf.deleted(key).map(|it| it.text));
        let length = text.iter().chain(&deleted).map(String::len).sum();
        text.into_iter().for_each(|text| self.by_text.entry(text).or_default().push(key));
        self.deleted_texts.extend(deleted.map(|text| (text, key)));
        Some(length)
    }

    /// Claims a game that is `text` to the letter.
    pub fn claim_twin(&mut self, text: &str) -> Option<GameKey> {
        self.by_text.get_mut(text)?.pop().inspect(|&twin| self.claim(twin))
    }

    pub fn claim(&mut self, key: GameKey) {
        self.unclaimed.remove(&key);
    }

    /// The unclaimed games that may be the file's game `key` at another moment.
    pub fn kin(&self, key: GameKey) -> Vec<GameKey> {
        self.unclaimed.range(key.neighbours(KIN_WITHIN)).copied().collect()
    }

    /// A deleted game that is `text` to the letter.
    pub fn deleted_twin(&self, text: &str) -> Option<GameKey> {
        self.deleted_texts.get(text).copied()
    }

    /// As [`Shelf::bring_back`].
    pub fn bring_back(&mut self, key: GameKey, shelf: &Shelf) -> Option<GameKey> {
        self.deleted_texts.remove(&shelf.deleted(key)?.text);
        shelf.bring_back(key)
    }

    /// Takes `key` if it is free, or else one after the last of its puzzle.
    pub fn take_vacant(&mut self, key: GameKey, shelf: &Shelf) -> GameKey {
        let last = self.taken.range(key.siblings()).next_back();
        let vacant = shelf.vacant(*last.filter(|_| self.taken.contains(&key)).unwrap_or(&key));
        self.taken.insert(vacant);
        vacant
    }
}
