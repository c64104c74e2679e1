//! Deleted games, which can be brought back for a while.
//!
//! The key is four characters shorter than a game's and the value four longer, so that deleting
//! works even when storage is full.

use super::{GameKey, Shelf};

pub(crate) const DAYS_KEPT: u64 = 30;

pub(super) const PREFIX: &str = "nonet.~";
const DAY_SECONDS: u64 = 24 * 60 * 60;

/// Stored as its day in four hexadecimal figures, and then its text.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    /// When it was deleted, in days since 1970.
    day: u64,
    /// What the game's own key held.
    pub text: String,
}

impl Deleted {
    pub(super) fn parse(value: &str) -> Option<Self> {
        let (day, text) = value.split_at_checked(4)?;
        Some(Self { day: u64::from_str_radix(day, 16).ok()?, text: text.to_owned() })
    }

    /// The whole days for which it will still be kept, unless its time is up.
    pub(crate) fn days_left(&self, unix_time: u64) -> Option<u64> {
        days_left(self.day * DAY_SECONDS, unix_time)
    }
}

/// The whole days for which something deleted at one time is still kept at another, unless its time is up.
pub(crate) fn days_left(deleted_at: u64, now: u64) -> Option<u64> {
    (deleted_at / DAY_SECONDS + DAYS_KEPT).checked_sub(now / DAY_SECONDS)
}

impl GameKey {
    /// The game that is stored, or lies deleted, under `key`.
    pub(crate) fn in_storage(key: &str) -> Option<Self> {
        key.parse().ok().or_else(|| Self::parse_under(PREFIX, key))
    }
}

impl Shelf {
    pub(crate) fn deleted_keys(&self) -> Vec<GameKey> {
        self.keys(PREFIX).iter().filter_map(|key| GameKey::parse_under(PREFIX, key)).collect()
    }

    pub fn deleted(&self, key: GameKey) -> Option<Deleted> {
        Deleted::parse(&self.get(&key.under(PREFIX))?)
    }

    /// Gives the key that it lies under. That is its own, unless a tab of the first release has
    /// used that again since an earlier game was deleted from it.
    pub(crate) fn delete(&self, key: GameKey, unix_time: u64) -> Option<GameKey> {
        self.game_text(key)?;
        let place = self.deleted(key).map_or(key, |_| self.vacant(key));
        let day = (unix_time / DAY_SECONDS).min(0xffff);
        self.rename(&key.to_string(), &place.under(PREFIX), &|text| format!("{day:04x}{text}"));
        Some(place)
    }

    /// Gives the key that it is back under.
    pub(crate) fn bring_back(&self, key: GameKey) -> Option<GameKey> {
        self.deleted(key)?;
        let home = self.game_text(key).map_or(key, |_| self.vacant(key));
        let text = |value: &str| Deleted::parse(value).map(|it| it.text).unwrap_or_default();
        self.rename(&key.under(PREFIX), &home.to_string(), &text);
        Some(home)
    }

    pub(crate) fn delete_for_good(&self, key: GameKey) {
        self.remove(&key.under(PREFIX));
    }
}
