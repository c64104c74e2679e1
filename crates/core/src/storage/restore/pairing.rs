//! Pairs the file's games with those here that cover them, one to one.
//!
//! One game here cannot stand for two in the file, or a second attempt at a puzzle would be dropped
//! for beginning as the first did. As many as possible are paired, so that restoring the same file
//! again finds every game already here.

use std::collections::{BTreeMap, BTreeSet};

use crate::storage::GameKey;

#[derive(Default)]
pub struct Pairing {
    /// For each of the file's games, its key there, and the games here that cover it.
    covers: Vec<(GameKey, Vec<GameKey>)>,
    /// For a game here, the place in `covers` of the one that it stands for.
    partners: BTreeMap<GameKey, usize>,
}

impl Pairing {
    /// Returns whether the game could be paired, perhaps by giving others new partners.
    pub fn add(&mut self, in_file: GameKey, covered_by: Vec<GameKey>) -> bool {
        self.covers.push((in_file, covered_by));
        self.pair(self.covers.len() - 1, &mut BTreeSet::new())
    }

    pub fn is_taken(&self, here: GameKey) -> bool {
        self.partners.contains_key(&here)
    }

    /// The game here that stands for one of the file's.
    pub fn partner_of(&self, in_file: GameKey) -> Option<GameKey> {
        let mut pairs = self.partners.iter();
        pairs.find(|(_, game)| self.covers[**game].0 == in_file).map(|(&here, _)| here)
    }

    fn pair(&mut self, game: usize, tried: &mut BTreeSet<GameKey>) -> bool {
        let options = self.covers[game].1.clone();
        let free = options.iter().copied().find(|&here| !self.is_taken(here));
        let freed = |here: &GameKey| tried.insert(*here) && self.pair(self.partners[here], tried);
        let here = free.or_else(|| options.into_iter().find(freed));
        here.map(|here| self.partners.insert(here, game)).is_some()
    }
}
