//! A game that is open in this tab, and perhaps in others.
//!
//! Each change first takes up whatever another tab has stored. Two tabs can still write at the
//! same instant, since localStorage has no locks, so a save counts each writer's changes: a tab
//! that finds some of its own missing makes them again.

use nonet_engine::game::{Annotation, Game, Marks, Save};
use nonet_engine::grid::Cell;

use super::{GameKey, Shelf};

const WRITERS_KEPT: usize = 6;
const CHANGES_KEPT: usize = 32;

pub struct LiveGame {
    key: GameKey,
    save: Save,
    /// What storage held when this tab last looked or wrote.
    stored: Option<String>,
    /// It then stays out of storage until someone makes a move.
    is_deleted: bool,
    writer: u32,
    changes: u32,
    /// This tab's latest changes, oldest first.
    recent: Vec<Change>,
}

/// What one change did to the board.
struct Change {
    cells: Vec<(Cell, Marks)>,
    drawn: Vec<Annotation>,
    rubbed_out: Vec<Annotation>,
    at_ms: u64,
}

impl Change {
    fn make_again(&self, game: &mut Game) {
        let mut annotations = [game.annotations(), &self.drawn].concat();
        annotations.retain(|it| !self.rubbed_out.contains(it));
        if game.rewrite(&self.cells, &annotations) {
            game.time_last_move(self.at_ms);
        }
    }
}

impl LiveGame {
    /// `writer` is a number that no other tab has.
    pub fn new(key: GameKey, save: Save, writer: u32, shelf: &Shelf) -> Self {
        let (stored, is_deleted) = look_up(key, shelf);
        Self { key, save, stored, is_deleted, writer, changes: 0, recent: Vec::new() }
    }

    pub fn key(&self) -> GameKey {
        self.key
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    /// Changes the game and stores it. One of an earlier format stays as it is stored until it is
    /// played, so that merely looking at it does not take it from a tab of that release.
    pub fn change(&mut self, shelf: &Shelf, change: &mut dyn FnMut(&mut Save)) {
        self.refresh(shelf);
        let (before, stance_before) = (self.save.game.marks().to_vec(), stance(&self.save));
        let annotations = self.save.game.annotations().to_vec();
        change(&mut self.save);
        let game = &self.save.game;
        let board = game.puzzle().shape().cells().zip(game.marks().iter().copied());
        let cells: Vec<_> = board.filter(|(cell, now)| before[cell.index()] != *now).collect();
        let is_move = !cells.is_empty() || annotations != game.annotations();
        if is_move {
            let beyond = |these: &[Annotation], those: &[Annotation]| {
                these.iter().copied().filter(|it| those.binary_search(it).is_err()).collect()
            };
            let drawn = beyond(game.annotations(), &annotations);
            let rubbed_out = beyond(&annotations, game.annotations());
            self.changes += 1;
            self.recent.push(Change { cells, drawn, rubbed_out, at_ms: self.save.elapsed_ms });
            self.recent.drain(..self.recent.len().saturating_sub(CHANGES_KEPT));
        }
        let is_earlier = self.stored.as_deref().is_some_and(Save::is_of_earlier_format);
        let is_only_looked_at = is_earlier && stance(&self.save) == stance_before;
        if is_move || !(self.is_deleted || is_only_looked_at) {
            self.store(shelf);
        }
    }

    /// Takes up what another tab has stored. Returns whether there was anything.
    pub fn refresh(&mut self, shelf: &Shelf) -> bool {
        let text;
        (text, self.is_deleted) = look_up(self.key, shelf);
        let Some(text) = text else {
            self.stored = None;
            return false;
        };
        if self.stored.as_ref() == Some(&text) {
            return false;
        }
        // Once a game has been deleted for good, its key may go to another of the same puzzle.
        let was_gone = self.stored.is_none();
        let is_ours = |theirs: &Save| match was_gone {
            true => theirs.game.continues(&self.save.game),
            false => theirs.game.puzzle() == self.save.game.puzzle(),
        };
        if let Some(theirs) = Save::decode(&text).ok().filter(is_ours) {
            self.stored = Some(text);
            self.adopt(theirs, shelf);
        } else {
            // Not ours to write over, so the game moves to another key.
            (self.key, self.is_deleted) = (shelf.vacant(self.key), was_gone);
            if !was_gone {
                self.store(shelf);
            }
        }
        true
    }

    fn adopt(&mut self, mut theirs: Save, shelf: &Shelf) {
        let missing = self.changes_missing_from(&theirs).min(self.recent.len());
        for change in &self.recent[self.recent.len() - missing..] {
            change.make_again(&mut theirs.game);
        }
        theirs.complete_from(&self.save);
        self.save = theirs;
        if missing > 0 {
            self.store(shelf);
        }
    }

    fn changes_missing_from(&self, theirs: &Save) -> usize {
        let is_new = |entry: &&(u32, u32)| !self.save.writers.contains(entry);
        match theirs.writers.iter().find(|(writer, _)| *writer == self.writer) {
            Some(&(_, included)) => self.changes.saturating_sub(included) as usize,
            // So many have written since that this tab has dropped off the list.
            None if theirs.writers.iter().filter(is_new).count() >= WRITERS_KEPT => 0,
            None => self.changes as usize,
        }
    }

    fn store(&mut self, shelf: &Shelf) {
        if self.changes > 0 {
            let writers = &mut self.save.writers;
            writers.retain(|(writer, _)| *writer != self.writer);
            writers.insert(0, (self.writer, self.changes));
            writers.truncate(WRITERS_KEPT);
        }
        if std::mem::take(&mut self.is_deleted) {
            shelf.bring_back(self.key);
        }
        let text = self.save.encode();
        shelf.store_game(self.key, &text);
        self.stored = Some(text);
    }
}

/// A game's text, and whether it has been deleted.
fn look_up(key: GameKey, shelf: &Shelf) -> (Option<String>, bool) {
    match shelf.game_text(key) {
        Some(text) => (Some(text), false),
        None => (shelf.deleted(key).map(|deleted| deleted.text), true),
    }
}

/// What a player can change in a game without changing its board.
fn stance(save: &Save) -> (usize, Option<usize>, bool, u32) {
    (save.game.moves(), save.game.what_if(), save.paused, save.hints)
}
