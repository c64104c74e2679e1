//! The times of the player's own finished games, by size and level, with hinted games apart.

use nonet_engine::grid::Level;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::Record;

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    /// Size, level, and whether hints were taken.
    kind: (usize, Option<Level>, bool),
    pub games: u64,
    pub best_ms: u64,
    total_ms: u64,
}

impl Tally {
    pub fn name(&self) -> Phrase {
        let (size, level, hinted) = self.kind;
        let level = level.map_or(phrase!("library-unrated"), Level::phrase);
        let puzzle = phrase!("app-puzzle", level, size = phrase!("grid-size", size));
        phrase!("library-kind", puzzle, hinted)
    }

    pub fn average_ms(&self) -> u64 {
        self.total_ms / self.games
    }
}

pub(super) fn tallies<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<Tally> {
    let mut tallies: Vec<Tally> = Vec::new();
    for record in records.filter(|record| record.finished && record.is_own) {
        let kind = (record.puzzle.shape().size(), record.level, record.hinted);
        let place =
            tallies.binary_search_by_key(&kind, |tally| tally.kind).unwrap_or_else(|place| {
                tallies.insert(place, Tally { kind, games: 0, best_ms: u64::MAX, total_ms: 0 });
                place
            });
        let tally = &mut tallies[place];
        tally.games += 1;
        tally.best_ms = tally.best_ms.min(record.elapsed_ms);
        tally.total_ms = tally.total_ms.saturating_add(record.elapsed_ms);
    }
    tallies
}
