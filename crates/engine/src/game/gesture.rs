use super::{Game, Layer, Marks};
use crate::grid::{Candidate, Cell, Digit, DigitSet};

/// Something that the player does to the chosen cells. Each is one step of undo.
///
/// Placing, noting and colouring toggle: when every chosen cell has the mark, they all lose it.
/// A digit that is erased or replaced gives back the notes that it tidied away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture<'a> {
    /// Writes a digit.
    Place {
        /// The digit.
        digit: Digit,
        /// Whether to take it out of the notes of the cells' peers too.
        tidy: bool,
    },
    /// Writes a small digit in the empty cells.
    Note(Layer, Digit),
    /// Like [`Note`](Self::Note), but a digit is listed only once: one that a cell has in either
    /// kind of note goes, and one that is noted is no longer struck out.
    Pencil(Layer, Digit),
    /// Takes a digit out of the empty cells' [open marks](Game::open_marks), or puts it in. Their
    /// notes follow.
    Candidate(Digit),
    /// Colours the cells.
    Colour(u8),
    /// Clears the topmost thing there: digits, or else notes, or else colours. What has been
    /// struck out stays so.
    Erase,
    /// Notes every candidate of every empty cell, whichever cells are chosen.
    FillNotes,
    /// The same, but only in the cells that have no notes.
    FillMissingNotes,
    /// Clears the whole board, and its mark-up.
    Restart,
    /// Carries out a hint, whichever cells are chosen.
    Deduce {
        /// The digits to write.
        placements: &'a [Candidate],
        /// The candidates to strike out.
        eliminations: &'a [Candidate],
        /// Whether to take the digits out of their peers' notes.
        tidy: bool,
    },
}

impl Game {
    /// Carries out `gesture` on `cells`. Returns whether anything changed.
    pub fn apply(&mut self, cells: &[Cell], gesture: Gesture<'_>) -> bool {
        let mut draft = Draft { game: self, marks: self.marks.clone() };
        match gesture {
            Gesture::Place { digit, tidy } => draft.toggle_digit(cells, digit, tidy),
            Gesture::Note(layer, digit) => draft.toggle_note(cells, layer, digit),
            Gesture::Pencil(layer, digit) => draft.pencil(cells, layer, digit),
            Gesture::Candidate(digit) => draft.toggle_candidate(cells, digit),
            Gesture::Colour(colour) => draft.toggle_colour(cells, colour),
            Gesture::Erase => draft.erase(cells),
            Gesture::FillNotes => draft.fill_notes(|_| true),
            Gesture::FillMissingNotes => draft.fill_notes(|marks| marks.notes().is_empty()),
            Gesture::Restart => draft.marks.fill(Marks::default()),
            Gesture::Deduce { placements, eliminations, tidy } => {
                placements.iter().for_each(|&placement| draft.place(placement, tidy));
                eliminations.iter().for_each(|&elimination| draft.strike(elimination));
            }
        }
        if gesture != Gesture::Restart {
            self.untidy(&mut draft.marks);
        }
        let board: Vec<_> = self.puzzle.shape().cells().zip(draft.marks).collect();
        if gesture == Gesture::Restart { self.rewrite(&board, &[]) } else { self.write(&board) }
    }
}

/// The board as it will be after a gesture.
struct Draft<'a> {
    game: &'a Game,
    marks: Vec<Marks>,
}

impl Draft<'_> {
    fn at(&mut self, cell: Cell) -> &mut Marks {
        &mut self.marks[cell.index()]
    }

    fn without_givens(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| self.game.puzzle[cell].is_none()).collect()
    }

    fn toggle_digit(&mut self, cells: &[Cell], digit: Digit, tidy: bool) {
        let cells = self.without_givens(cells);
        let clear = cells.iter().all(|&cell| self.at(cell).value == Some(digit));
        for cell in cells {
            if clear {
                self.at(cell).value = None;
            } else {
                self.place(Candidate::new(cell, digit), tidy);
            }
        }
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate, tidy: bool) {
        self.at(cell).value = Some(digit);
        if tidy && self.game.puzzle.rules().unknown().is_none() {
            for &peer in self.game.puzzle.rules().geometry().peers(cell) {
                self.at(peer).remove_note(digit);
            }
        }
    }

    fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.at(cell).struck.insert(digit);
        self.at(cell).remove_note(digit);
    }

    fn empty(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut cells = self.without_givens(cells);
        cells.retain(|cell| self.marks[cell.index()].value.is_none());
        cells
    }

    fn toggle_note(&mut self, cells: &[Cell], layer: Layer, digit: Digit) {
        let cells = self.empty(cells);
        let clear = cells.iter().all(|&cell| self.at(cell).layer(layer).contains(digit));
        for cell in cells {
            let notes = self.at(cell).layer(layer);
            if clear { notes.remove(digit) } else { notes.insert(digit) }
        }
    }

    fn pencil(&mut self, cells: &[Cell], layer: Layer, digit: Digit) {
        let cells = self.empty(cells);
        let clear = cells.iter().all(|&cell| self.at(cell).notes().contains(digit));
        for cell in cells {
            let marks = self.at(cell);
            marks.remove_note(digit);
            if !clear {
                marks.struck.remove(digit);
                marks.layer(layer).insert(digit);
            }
        }
    }

    /// Among several cells the digit goes if any shows it, as that is how a pattern is applied.
    fn toggle_candidate(&mut self, cells: &[Cell], digit: Digit) {
        let (cells, open) = (self.empty(cells), self.game.open_marks());
        let shows = |cell: Cell| open[cell.index()].all().contains(digit);
        let clear = cells.iter().any(|&cell| shows(cell));
        for cell in cells.into_iter().filter(|&cell| shows(cell) == clear) {
            let (candidates, marks) = (open[cell.index()].candidates, self.at(cell));
            // The work then shows even while candidates do not.
            if marks.notes().is_empty() {
                marks.centre = candidates;
            }
            if !clear {
                marks.struck.remove(digit);
                marks.centre.insert(digit);
            } else if candidates.contains(digit) {
                self.strike(Candidate::new(cell, digit));
            } else {
                marks.remove_note(digit);
            }
        }
    }

    fn toggle_colour(&mut self, cells: &[Cell], colour: u8) {
        let clear = cells.iter().all(|&cell| self.at(cell).colour == colour);
        for &cell in cells {
            self.at(cell).colour = if clear { 0 } else { colour };
        }
    }

    fn erase(&mut self, cells: &[Cell]) {
        let from_the_top: [fn(Marks) -> Marks; 3] = [
            |marks| Marks { value: None, ..marks },
            |marks| Marks { corner: DigitSet::EMPTY, centre: DigitSet::EMPTY, ..marks },
            |marks| Marks { colour: 0, ..marks },
        ];
        let mut clears_something = |clear: &fn(Marks) -> Marks| {
            cells.iter().any(|&cell| clear(*self.at(cell)) != *self.at(cell))
        };
        if let Some(clear) = from_the_top.into_iter().find(|clear| clears_something(clear)) {
            cells.iter().for_each(|&cell| *self.at(cell) = clear(*self.at(cell)));
        }
    }

    fn fill_notes(&mut self, is_wanted: fn(Marks) -> bool) {
        let legal: Vec<DigitSet> = self.game.values().fitting_digits();
        for (marks, legal) in self.marks.iter_mut().zip(legal) {
            if marks.value.is_none() && is_wanted(*marks) {
                marks.centre = legal - marks.struck;
            }
        }
    }
}
