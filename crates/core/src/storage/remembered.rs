//! Settings and other small values, each under its own key.

use std::fmt::Display;
use std::str::FromStr;

use super::Shelf;

pub(super) const PREFIX: &str = "nonet.setting.";
const VERSION: &str = "1.";

impl Shelf {
    /// The value stored as `name`, if there is one that this release can read.
    pub fn recall<T: FromStr>(&self, name: &str) -> Option<T> {
        self.recall_text(name)?.parse().ok()
    }

    fn recall_text(&self, name: &str) -> Option<String> {
        Some(self.get(&format!("{PREFIX}{name}"))?.strip_prefix(VERSION)?.to_owned())
    }

    pub fn remember(&self, name: &str, value: &dyn Display) {
        self.set(&format!("{PREFIX}{name}"), &format!("{VERSION}{value}"));
    }
}

/// The name of the value that is stored under `key`, unless that is a game.
pub fn setting_of(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}
