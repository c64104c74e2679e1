//! Progress in the course, as numbers that only ever rise. Two tabs, or a backup and this browser,
//! are reconciled by taking the greater of each.

use super::Shelf;

pub(super) const PREFIX: &str = "nonet.course.";
const VERSION: &str = "1.";

fn number(value: &str) -> Option<u64> {
    value.strip_prefix(VERSION)?.parse().ok()
}

impl Shelf {
    /// Each name that has a number.
    pub(crate) fn tallies(&self) -> Vec<(String, u64)> {
        let read =
            |key: &String| Some((key.strip_prefix(PREFIX)?.to_owned(), number(&self.get(key)?)?));
        self.keys(PREFIX).iter().filter_map(read).collect()
    }

    pub fn tally(&self, name: &str) -> u64 {
        self.get(&[PREFIX, name].concat()).and_then(|it| number(&it)).unwrap_or(0)
    }

    pub(crate) fn raise(&self, name: &str, to: u64) {
        if to > self.tally(name) {
            self.set(&[PREFIX, name].concat(), &format!("{VERSION}{to}"));
        }
    }

    /// Takes in a line of a backup. Returns whether it was a tally.
    pub(super) fn restore_tally(&self, key: &str, value: &str) -> bool {
        key.strip_prefix(PREFIX).zip(number(value)).map(|(name, to)| self.raise(name, to)).is_some()
    }
}
