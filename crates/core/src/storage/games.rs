//! Saved games, each under its own key. A save that cannot be read is never written over.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nonet_engine::format::write_line;
use nonet_engine::game::{DecodeError, Game, Save};
use nonet_engine::grid::Puzzle;

use super::Shelf;

pub(super) const PREFIX: &str = "nonet.game.";

/// How many finished games give up their undo history each time that storage is found full.
const SQUEEZED_AT_ONCE: usize = 20;

/// Where a game is kept: `nonet.game.PUZZLE.COPY`. The puzzle's hash finds its games without
/// reading any others; the copy number tells several games of one puzzle apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKey {
    puzzle: u64,
    pub copy: u32,
}

impl GameKey {
    pub fn of(puzzle: &Puzzle, copy: u32) -> Self {
        // 64-bit FNV-1a.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let text = format!("{}:{}", puzzle.shape(), write_line(puzzle));
        Self { puzzle: text.bytes().fold(0xcbf2_9ce4_8422_2325, mix), copy }
    }

    /// The same for every game of one puzzle.
    pub(crate) fn puzzle_hash(self) -> u64 {
        self.puzzle
    }

    /// The keys of all games of the same puzzle.
    pub(super) fn siblings(self) -> RangeInclusive<Self> {
        Self { copy: 0, ..self }..=Self { copy: u32::MAX, ..self }
    }

    /// Those whose copy number is within `reach` of this one's.
    pub(super) fn neighbours(self, reach: u32) -> RangeInclusive<Self> {
        let with = |copy: u32| Self { copy, ..self };
        with(self.copy.saturating_sub(reach))..=with(self.copy.saturating_add(reach))
    }

    pub(super) fn under(self, prefix: &str) -> String {
        format!("{prefix}{:x}.{}", self.puzzle, self.copy)
    }

    pub(super) fn parse_under(prefix: &str, key: &str) -> Option<Self> {
        let (puzzle, copy) = key.strip_prefix(prefix)?.split_once('.')?;
        Some(Self { puzzle: u64::from_str_radix(puzzle, 16).ok()?, copy: copy.parse().ok()? })
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.under(PREFIX))
    }
}

impl FromStr for GameKey {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        Self::parse_under(PREFIX, key).ok_or(())
    }
}

/// This device's games of one puzzle.
pub struct Copies {
    pub(crate) readable: Vec<(GameKey, Save)>,
    /// Why one of them cannot be read, if one cannot.
    pub unreadable: Option<DecodeError>,
}

impl Shelf {
    pub(crate) fn game_keys(&self) -> Vec<GameKey> {
        self.keys(PREFIX).iter().filter_map(|key| key.parse().ok()).collect()
    }

    /// What is stored under `key`, readable or not.
    pub(crate) fn game_text(&self, key: GameKey) -> Option<String> {
        self.get(&key.to_string())
    }

    pub fn game(&self, key: GameKey) -> Option<Result<Save, DecodeError>> {
        self.game_text(key).map(|text| Save::decode(&text))
    }

    pub(crate) fn copies_of(&self, puzzle: &Puzzle) -> Copies {
        let mut copies = Copies { readable: Vec::new(), unreadable: None };
        let siblings = GameKey::of(puzzle, 0).siblings();
        for key in self.game_keys().into_iter().filter(|key| siblings.contains(key)) {
            match self.game(key) {
                Some(Ok(save)) if save.game.puzzle() == puzzle => copies.readable.push((key, save)),
                Some(Err(error)) => copies.unreadable = Some(error),
                _ => {}
            }
        }
        copies
    }

    /// Stores `save` as a further game, beside any others of its puzzle.
    pub(crate) fn add_game(&self, save: &Save) -> GameKey {
        let key = self.vacant(GameKey::of(save.game.puzzle(), 0));
        self.store_game(key, &save.encode());
        key
    }

    /// `key`, or else the next of its puzzle that holds nothing. A deleted game keeps its key, since
    /// an address or another tab may still name it.
    pub(super) fn vacant(&self, key: GameKey) -> GameKey {
        let mut keys = (0..).map(|step| GameKey { copy: key.copy.wrapping_add(step), ..key });
        keys.find(|&key| self.game_text(key).is_none() && self.deleted(key).is_none())
            .unwrap_or(key)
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

/// Whether the whole of a game is the player's own work. A full grid leaves none to do.
pub(crate) fn is_own(save: &Save) -> bool {
    !save.head_start && save.game.puzzle().blanks().next().is_some()
}
