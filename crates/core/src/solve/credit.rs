//! The title and author that came with a puzzle. They are no part of the entry, so an edit leaves
//! them behind and Undo finds them again.

use nonet_engine::game::Credits;
use nonet_engine::grid::Puzzle;

use crate::route::Credited;
use crate::storage::{Shelf, read_spelt, spell};

const CREDITS: &str = "solve-credits";

/// The last puzzle that came with any.
pub struct Credit(Option<Credited>);

impl Credit {
    pub fn open(link: Option<&Credited>, shelf: &Shelf) -> Self {
        let Some(link) = link.filter(|it| !it.credits.is_empty()) else {
            return Self(shelf.recall::<String>(CREDITS).and_then(|text| read(&text)));
        };
        shelf.remember(CREDITS, &format!("{} {}", link.credits.encode(), spell(&link.puzzle)));
        Self(Some(link.clone()))
    }

    pub fn on(&self, puzzle: &Puzzle) -> Credited {
        let own = self.0.as_ref().filter(|it| it.puzzle == *puzzle);
        own.cloned().unwrap_or_else(|| puzzle.clone().into())
    }
}

fn read(text: &str) -> Option<Credited> {
    let [credits, first, second] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
    Some(Credited { puzzle: read_spelt(first, second)?, credits: Credits::decode(credits).ok()? })
}
