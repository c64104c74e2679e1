//! Saved games, each under its own key. A save that cannot be read is never written over.

use std::fmt;
use std::str::FromStr;

use nonet_engine::game::{DecodeError, Game, Save};
use nonet_engine::grid::Puzzle;

use super::Shelf;

pub(super) const PREFIX: &str = "nonet.game.";

/// How many finished games give up their undo history each time that storage is found full.
const SQUEEZED_AT_ONCE: usize = 20;

/// Where a game is kept: `nonet.game.PUZZLE.COPY`. The puzzle's hash finds its games without
/// reading any others; the copy number tells several games of one puzzle apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKey {
    puzzle: u64,
    pub copy: u32,
}

impl GameKey {
    fn first_of(puzzle: &Puzzle) -> Self {
        // 64-bit FNV-1a.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let text = format!("{}:{puzzle}", puzzle.shape());
        Self { puzzle: text.bytes().fold(0xcbf2_9ce4_8422_2325, mix), copy: 0 }
    }

    pub(super) fn same_puzzle(self, other: Self) -> bool {
        self.puzzle == other.puzzle
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{:x}.{}", self.puzzle, self.copy)
    }
}

impl FromStr for GameKey {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        let (puzzle, copy) =
            key.strip_prefix(PREFIX).and_then(|key| key.split_once('.')).ok_or(())?;
        let puzzle = u64::from_str_radix(puzzle, 16).map_err(drop)?;
        Ok(Self { puzzle, copy: copy.parse().map_err(drop)? })
    }
}

/// This device's games of one puzzle.
pub struct Copies {
    pub readable: Vec<(GameKey, Save)>,
    /// Why one of them cannot be read, if one cannot.
    pub unreadable: Option<DecodeError>,
}

impl Shelf {
    pub fn game_keys(&self) -> Vec<GameKey> {
        self.keys(PREFIX).iter().filter_map(|key| key.parse().ok()).collect()
    }

    /// What is stored under `key`, readable or not.
    pub fn game_text(&self, key: GameKey) -> Option<String> {
        self.get(&key.to_string())
    }

    pub fn game(&self, key: GameKey) -> Option<Result<Save, DecodeError>> {
        self.game_text(key).map(|text| Save::decode(&text))
    }

    /// Whether another game of the same puzzle is stored.
    pub fn has_siblings(&self, key: GameKey) -> bool {
        self.game_keys().into_iter().any(|other| other != key && other.same_puzzle(key))
    }

    pub fn copies_of(&self, puzzle: &Puzzle) -> Copies {
        let mut copies = Copies { readable: Vec::new(), unreadable: None };
        let first = GameKey::first_of(puzzle);
        for key in self.game_keys().into_iter().filter(|key| key.same_puzzle(first)) {
            match self.game(key) {
                Some(Ok(save)) if save.game.puzzle() == puzzle => copies.readable.push((key, save)),
                Some(Err(error)) => copies.unreadable = Some(error),
                _ => {}
            }
        }
        copies
    }

    /// Stores `save` as a further game, beside any others of its puzzle.
    pub fn add_game(&self, save: &Save) -> GameKey {
        let key = self.vacant(GameKey::first_of(save.game.puzzle()));
        self.store_game(key, &save.encode());
        key
    }

    /// Deletes a game, and returns what was stored.
    pub fn take_game(&self, key: GameKey) -> Option<String> {
        self.game_text(key).inspect(|_| self.remove(&key.to_string()))
    }

    /// Undoes [`take_game`](Self::take_game), under another key if that one has been used since.
    pub fn put_back(&self, key: GameKey, text: &str) -> GameKey {
        let key = if self.game_text(key).is_none() { key } else { self.vacant(key) };
        self.store_game(key, text);
        key
    }

    /// The first key of the same puzzle that holds nothing.
    pub(super) fn vacant(&self, key: GameKey) -> GameKey {
        let mut copies = (0..).map(|copy| GameKey { copy, ..key });
        copies.find(|&key| self.game_text(key).is_none()).unwrap_or(key)
    }

    pub(super) fn store_game(&self, key: GameKey, text: &str) {
        self.set(&key.to_string(), text);
        if self.is_full() {
            self.make_room();
        }
    }

    /// Drops the undo history of some finished games. Their boards and times stay. Unfinished
    /// games are never touched, and nor are those of an earlier format.
    fn make_room(&self) {
        let seen = self.squeezed();
        for key in self.game_keys().into_iter().skip(seen.get()).take(SQUEEZED_AT_ONCE) {
            seen.set(seen.get() + 1);
            if let Some(text) = self.game_text(key).filter(|it| !Save::is_of_earlier_format(it))
                && let Ok(mut save) = Save::decode(&text)
                && is_finished(&save.game)
            {
                save.game.forget_history();
                self.set(&key.to_string(), &save.encode());
            }
        }
    }
}

pub fn is_finished(game: &Game) -> bool {
    game.values().is_solved()
}
