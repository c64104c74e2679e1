//! The backup file: a header line, then each key and its value, as they are in storage.

use nonet_engine::game::Save;
use percent_encoding::{AsciiSet, percent_decode_str, utf8_percent_encode};

use super::games::{self, GameKey};
use super::{Shelf, remembered};

/// Several times what localStorage can hold.
pub const MAX_BYTES: usize = 20_000_000;

/// What would break a value's line.
const ESCAPED: &AsciiSet = &AsciiSet::EMPTY.add(b'%').add(b'\n').add(b'\r');
const HEADER: &str = "nonet-backup";
const VERSION: u32 = 1;

/// Everything stored, including what only memory holds and what cannot be read.
pub fn write(shelf: &Shelf) -> String {
    let mut file = format!("{HEADER} {VERSION}\n");
    for key in [games::PREFIX, remembered::PREFIX].into_iter().flat_map(|it| shelf.keys(it)) {
        let value = shelf.get(&key).unwrap_or_default();
        file += &format!("{key} {}\n", utf8_percent_encode(&value, ESCAPED));
    }
    file
}

/// What a restore did with the file's games.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: usize,
    pub already_here: usize,
    /// Damaged or from a newer version, and stored as they are.
    pub set_aside: usize,
    /// Lines that are neither a game nor a setting.
    pub unknown: usize,
}

/// Why a file was not restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    Unreadable,
    NoBackup,
    Newer,
}

/// Merges `file` into storage. Nothing here is lost: where two games differ, both are kept.
pub fn restore(shelf: &Shelf, file: &str) -> Result<Restored, Refusal> {
    let mut lines = file.trim_start_matches('\u{feff}').lines().filter(|line| !line.is_empty());
    match lines.next().and_then(|line| line.strip_prefix(HEADER)?.trim().parse().ok()) {
        Some(VERSION) => {}
        Some(_) => return Err(Refusal::Newer),
        None => return Err(Refusal::NoBackup),
    }
    let mut restored = Restored::default();
    let mut here = shelf.game_keys();
    for line in lines {
        let (key, value) = line.split_once(' ').unwrap_or((line, ""));
        let value = percent_decode_str(value).decode_utf8_lossy();
        if let Ok(key) = key.parse() {
            merge_game(shelf, key, &value, &mut here, &mut restored);
        } else if !key.starts_with(remembered::PREFIX) {
            restored.unknown += 1;
        } else if shelf.get(key).is_none() {
            shelf.set(key, &value);
        }
    }
    Ok(restored)
}

fn merge_game(
    shelf: &Shelf,
    key: GameKey,
    text: &str,
    here: &mut Vec<GameKey>,
    restored: &mut Restored,
) {
    let incoming = Save::decode(text);
    let mut older = None;
    for &other in here.iter().filter(|other| other.same_puzzle(key)) {
        let stored = shelf.game_text(other).unwrap_or_default();
        let both = Save::decode(&stored).ok().zip(incoming.as_ref().ok());
        if stored == text || both.as_ref().is_some_and(|(ours, theirs)| covers(ours, theirs)) {
            restored.already_here += 1;
            return;
        }
        if both.is_some_and(|(ours, theirs)| covers(theirs, &ours)) {
            older = Some(other);
        }
    }
    let key = older.unwrap_or_else(|| shelf.vacant(key));
    shelf.store_game(key, text);
    here.push(key);
    *if incoming.is_ok() { &mut restored.added } else { &mut restored.set_aside } += 1;
}

/// Whether `later` is the game `earlier`, as it was or played further.
fn covers(later: &Save, earlier: &Save) -> bool {
    if games::is_finished(&earlier.game) {
        // A result is a record of its own, even if another game took the same moves.
        return (later.played_at, later.elapsed_ms) == (earlier.played_at, earlier.elapsed_ms);
    }
    later.game.continues(&earlier.game)
}
