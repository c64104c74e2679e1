//! The backup file: a header line, then each key and its value, as they are in storage.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, percent_decode, utf8_percent_encode};

use super::{Shelf, days, deleted, games, remembered, tallies};

/// Several times what localStorage can hold.
pub const MAX_BYTES: usize = 20_000_000;

/// The event of making one, for [`Shelf::time_of`].
pub const MADE: &str = "last-backup";

/// What would break a value's line.
const ESCAPED: &AsciiSet = &AsciiSet::EMPTY.add(b'%').add(b'\n').add(b'\r');
const HEADER: &[u8] = b"nonet-backup ";
const VERSION: &[u8] = b"1";

/// A byte order mark, empty lines or a remark may come before the header.
const HEADER_WITHIN_BYTES: usize = 1000;

/// Why a file was not restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    Unreadable,
    NoBackup,
    Newer,
}

/// Everything stored, including what only memory holds and what cannot be read.
pub fn write(shelf: &Shelf) -> String {
    let mut file = String::from_utf8_lossy(&[HEADER, VERSION, b"\n"].concat()).into_owned();
    let prefixes =
        [games::PREFIX, deleted::PREFIX, days::PREFIX, tallies::PREFIX, remembered::PREFIX];
    for key in prefixes.map(|it| shelf.keys(it)).concat() {
        let value = shelf.get(&key).unwrap_or_default();
        file += &format!("{key} {}\n", utf8_percent_encode(&value, ESCAPED));
    }
    file
}

/// Whether `file` is a backup, of this version or another.
pub fn is_backup(file: &[u8]) -> bool {
    first_line(file) != Err(Refusal::NoBackup)
}

/// Where the line after the header begins.
pub(super) fn first_line(file: &[u8]) -> Result<usize, Refusal> {
    let mut head = file.windows(HEADER.len()).take(HEADER_WITHIN_BYTES);
    let start = head.position(|bytes| bytes == HEADER).ok_or(Refusal::NoBackup)? + HEADER.len();
    let rest = line_at(file, start);
    match rest.trim_ascii() {
        VERSION => Ok(start + rest.len()),
        [b'2'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] => Err(Refusal::Newer),
        _ => Err(Refusal::NoBackup),
    }
}

/// The bytes from `start` to the end of their line, with its ending.
pub(super) fn line_at(file: &[u8], start: usize) -> &[u8] {
    let mut lines = file[start..].split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    lines.next().unwrap_or_default()
}

pub(super) fn key_and_value(line: &[u8]) -> (Cow<'_, str>, Cow<'_, str>) {
    let line = line.trim_ascii();
    let (key, value) =
        line.split_at(line.iter().take_while(|it| !it.is_ascii_whitespace()).count());
    (String::from_utf8_lossy(key), percent_decode(value.trim_ascii()).decode_utf8_lossy())
}
