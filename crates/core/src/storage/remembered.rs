//! Settings and other small values, each under its own key.

use std::fmt::Display;
use std::str::FromStr;

use super::{GameKey, Shelf};

pub(super) const PREFIX: &str = "nonet.setting.";
/// For what is true of this browser alone, and so stays out of backups.
const DEVICE_PREFIX: &str = "nonet.device.";
const VERSION: &str = "1.";
const LAST_PLAYED: &str = "last-played";

impl Shelf {
    /// The value stored as `name`, if there is one that this release can read.
    pub fn recall<T: FromStr>(&self, name: &str) -> Option<T> {
        self.recall_text(PREFIX, name)?.parse().ok()
    }

    fn recall_text(&self, prefix: &str, name: &str) -> Option<String> {
        Some(self.get(&format!("{prefix}{name}"))?.strip_prefix(VERSION)?.to_owned())
    }

    pub fn remember(&self, name: &str, value: &dyn Display) {
        self.set(&format!("{PREFIX}{name}"), &format!("{VERSION}{value}"));
    }

    pub(crate) fn forget(&self, name: &str) {
        self.remove(&format!("{PREFIX}{name}"));
    }

    /// The rest of each name that begins with `start`.
    pub(crate) fn names_after(&self, start: &str) -> Vec<String> {
        let prefix = format!("{PREFIX}{start}");
        self.keys(&prefix).iter().map(|key| key[prefix.len()..].to_owned()).collect()
    }

    /// When `event` last happened in this browser, in seconds since 1970.
    pub fn time_of(&self, event: &str) -> Option<u64> {
        self.recall_text(DEVICE_PREFIX, event)?.parse().ok()
    }

    pub fn record_time_of(&self, event: &str, unix_time: u64) {
        self.set(&format!("{DEVICE_PREFIX}{event}"), &format!("{VERSION}{unix_time}"));
    }

    /// The game that a plain visit opens.
    pub(crate) fn last_played(&self) -> Option<GameKey> {
        self.recall(LAST_PLAYED)
    }

    pub(crate) fn set_last_played(&self, key: GameKey) {
        self.remember(LAST_PLAYED, &key);
    }
}

/// The name of the value that is stored under `key`, unless that is a game.
pub fn setting_of(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}
