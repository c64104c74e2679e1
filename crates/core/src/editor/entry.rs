//! The puzzle being entered, with the history behind Undo.

use std::fmt;
use std::str::FromStr;

use nonet_engine::grid::{Puzzle, Shape};

use crate::storage::{read_spelt, spell};

/// The history is saved on every key, so it is kept to about this many characters.
const MOST_LETTERS: usize = 25_000;
/// But however large the puzzle, so many steps can be undone.
const FEWEST_STEPS: usize = 20;

/// Written as the current state's index, then each state's puzzle: `0 2x2 1...…`.
#[derive(Debug, PartialEq)]
pub struct Entry {
    states: Vec<Puzzle>,
    current: usize,
}

impl Default for Entry {
    fn default() -> Self {
        Self { states: vec![Puzzle::empty(Shape::CLASSIC)], current: 0 }
    }
}

impl Entry {
    pub fn puzzle(&self) -> &Puzzle {
        &self.states[self.current]
    }

    /// All that Undo and Redo can reach.
    pub(crate) fn states(&self) -> &[Puzzle] {
        &self.states
    }

    /// Makes `puzzle` the entry, as one step that can be undone. Returns whether it differs.
    pub(crate) fn set(&mut self, puzzle: Puzzle) -> bool {
        let differs = puzzle != *self.puzzle();
        if differs {
            self.states.truncate(self.current + 1);
            self.shorten(FEWEST_STEPS.max(MOST_LETTERS / spell(&puzzle).len()));
            self.current = self.states.len();
            self.states.push(puzzle);
        }
        differs
    }

    /// Other boxes keep the puzzle, and another size starts an empty grid. Returns whether it differs.
    pub(crate) fn reshape(&mut self, shape: Shape) -> bool {
        let same = Some(self.puzzle().clone()).filter(|it| it.shape().size() == shape.size());
        self.set(same.and_then(|it| it.with_shape(shape)).unwrap_or_else(|| Puzzle::empty(shape)))
    }

    /// Forgets all but so many steps of Undo. Returns whether there were more.
    pub(crate) fn shorten(&mut self, steps: usize) -> bool {
        let excess = self.current.saturating_sub(steps);
        self.states.drain(..excess);
        self.current -= excess;
        excess > 0
    }

    /// Makes `puzzle` the entry if that is empty, and otherwise puts it one Undo away. Returns
    /// whether it was new.
    pub(crate) fn take_in(&mut self, puzzle: &Puzzle) -> bool {
        let is_new = !is_blank(puzzle) && !self.states.contains(puzzle);
        if is_new {
            self.states.insert(self.current, puzzle.clone());
            self.current += usize::from(!is_blank(&self.states[self.current + 1]));
        }
        is_new
    }

    /// Undoes the last step, and leaves nothing to redo.
    pub(crate) fn take_back(&mut self) -> bool {
        let has_gone = self.go(-1);
        self.states.truncate(self.current + 1);
        has_gone
    }

    /// Whether there is a state this many steps on: -1 for Undo, 1 for Redo.
    pub fn can_go(&self, steps: isize) -> bool {
        self.current.wrapping_add_signed(steps) < self.states.len()
    }

    pub(crate) fn go(&mut self, steps: isize) -> bool {
        let can_go = self.can_go(steps);
        if can_go {
            self.current = self.current.wrapping_add_signed(steps);
        }
        can_go
    }
}

/// Whether nothing has been entered: no digit, and no rule.
pub fn is_blank(puzzle: &Puzzle) -> bool {
    *puzzle == Puzzle::empty(puzzle.shape())
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.current)?;
        self.states.iter().try_for_each(|state| write!(f, " {}", spell(state)))
    }
}

impl FromStr for Entry {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut words = text.split(' ');
        let current = words.next().and_then(|word| word.parse().ok()).ok_or(())?;
        let mut states = Vec::new();
        while let (Some(first), Some(second)) = (words.next(), words.next()) {
            states.push(read_spelt(first, second).ok_or(())?);
        }
        (current < states.len()).then_some(Self { states, current }).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_reads_back_with_its_history_and_box_shapes() {
        let mut entry = Entry::default();
        entry.set(Puzzle::empty("3x2".parse().unwrap()));
        entry.set("1.....2..3.....4".parse().unwrap());
        entry.go(-1);
        assert_eq!(entry.to_string().parse(), Ok(entry));
    }

    #[test]
    fn a_damaged_entry_is_refused() {
        for text in ["", "0", "1 2x2 ................", "0 2x2 ....", "x 2x2 ................"] {
            assert_eq!(text.parse::<Entry>(), Err(()), "{text}");
        }
    }

    #[test]
    fn the_history_is_bounded_and_has_ends() {
        let mut entry = Entry::default();
        assert!(!entry.can_go(-1) && !entry.can_go(1));
        for size in [24, 25].repeat(100) {
            entry.set(Puzzle::empty(Shape::for_size(size).unwrap()));
        }
        assert!(entry.to_string().len() < 2 * MOST_LETTERS);
        assert!(entry.can_go(-1) && !entry.can_go(1));
    }
}
