//! The candidates of a 9x9 grid, and the rules that narrow them.
//!
//! Everything here is inlined and avoids closures over vectors, so that it is compiled with the
//! instructions of the search that calls it.

use super::boxes::{ALL, Boxes, without_lowest};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Puzzle, Shape};

/// The cell at each spot of each box.
const CELLS: [[u8; 9]; 9] = {
    let mut cells = [[0; 9]; 9];
    let mut cell = 0;
    while cell < 81 {
        let (spot, index) = locate(cell);
        cells[spot][index] = cell as u8;
        cell += 1;
    }
    cells
};

/// The candidates of a cell. Arithmetic, unlike a table, is done for many cells at once.
#[inline(always)]
fn set_of(value: Option<Digit>) -> u16 {
    match value.map_or(0, Digit::value) {
        0 => ALL,
        value => (1u32.wrapping_shl(value.into()) >> 1) as u16,
    }
}

/// A cell's spot in its box, and the box.
const fn locate(cell: usize) -> (usize, usize) {
    let (row, column) = (cell / 9, cell % 9);
    (row % 3 * 3 + column % 3, row / 3 * 3 + column / 3)
}

#[derive(Clone, Copy)]
pub(super) struct Board<B> {
    /// The candidates at each of the nine spots of a box, for all boxes at once.
    pub spots: [B; 9],
    /// The digits that are alone in a cell, and have left the rest of its box.
    pub placed: B,
}

impl<B: Boxes> Board<B> {
    #[inline(always)]
    pub fn new(puzzle: &Puzzle, excluded: &[Candidate]) -> Self {
        let values = &puzzle.values()[..81];
        let mut candidates = [0; 81];
        for cell in 0..81 {
            candidates[cell] = set_of(values[cell]);
        }
        let mut spots = [B::splat(0); 9];
        for spot in 0..9 {
            let (mut sets, offset) = ([0; 9], spot / 3 * 9 + spot % 3);
            for index in 0..9 {
                sets[index] = candidates[usize::from(CELLS[0][index]) + offset];
            }
            spots[spot] = B::from_sets(sets);
        }
        for banned in excluded.iter().filter(|it| it.cell.index() < 81 && it.digit.index() < 9) {
            let (spot, index) = locate(banned.cell.index());
            spots[spot] = spots[spot].without(B::only(index, 1 << banned.digit.index()));
        }
        Self { spots, placed: B::splat(0) }
    }

    /// Each cell's candidates, in row order.
    #[inline(always)]
    pub fn candidates(&self) -> [u16; 81] {
        let mut candidates = [0; 81];
        for spot in 0..9 {
            let sets = self.spots[spot].to_sets();
            for index in 0..9 {
                candidates[usize::from(CELLS[spot][index])] = sets[index];
            }
        }
        candidates
    }

    /// Every candidate that is gone.
    pub fn eliminated(&self) -> Vec<Candidate> {
        let gone = |(cell, set): (Cell, u16)| {
            DigitSet::from(u32::from(ALL ^ set))
                .iter()
                .map(move |digit| Candidate::new(cell, digit))
        };
        Shape::CLASSIC.cells().zip(self.candidates()).flat_map(gone).collect()
    }

    /// The grid, once every cell has one candidate.
    #[inline(always)]
    pub fn solution(&self) -> Puzzle {
        let candidates = self.candidates();
        let values = candidates.iter().map(|set| Digit::new(set.trailing_zeros() as u8 + 1));
        Puzzle::from_values(Shape::CLASSIC, values.collect()).expect("81 digits from 1 to 9")
    }

    /// Writes `digit`, which names one digit in one box, at `spot`.
    #[inline(always)]
    pub fn place(&mut self, spot: usize, digit: B) {
        let chosen = self.spots[spot].where_empty(digit) | digit;
        for other in &mut self.spots {
            *other = other.without(digit);
        }
        self.spots[spot] = chosen;
        self.placed = self.placed | digit;
    }

    /// Applies the rules until they place nothing more. Returns false on a contradiction.
    #[inline(always)]
    pub fn propagate(&mut self) -> bool {
        let mut board = *self;
        loop {
            let before = board.placed;
            board.lock_candidates();
            let faults = board.place_singles();
            if !faults.is_empty() {
                self.placed = board.placed;
                return false;
            }
            if (board.placed ^ before).is_empty() {
                *self = board;
                return !board.has_empty_cell();
            }
        }
    }

    /// Applies every rule that concerns rows and columns.
    ///
    /// In a band, a digit takes one triad (the three cells that a line shares with a box) from each
    /// row and each box. It leaves any triad that is part of no such choice; likewise in a stack.
    #[inline(always)]
    fn lock_candidates(&mut self) {
        let [a, b, c, d, e, f, g, h, i] = self.spots;
        let rows = supported([
            (a | b | c).band_mates(),
            (d | e | f).band_mates(),
            (g | h | i).band_mates(),
        ]);
        let columns = supported([
            (a | d | g).stack_mates(),
            (b | e | h).stack_mates(),
            (c | f | i).stack_mates(),
        ]);
        for spot in 0..9 {
            self.spots[spot] = self.spots[spot] & rows[spot / 3] & columns[spot % 3];
        }
    }

    /// Places the hidden and naked singles of each box. Returns something in any box that fails.
    #[inline(always)]
    fn place_singles(&mut self) -> B {
        let none = B::splat(0);
        let (mut once, mut twice) = (none, none);
        for &set in &self.spots {
            twice = twice | (once & set);
            once = once | set;
        }
        let mut singles = self.spots;
        let (mut placed, mut sum) = (none, none);
        for spot in 0..9 {
            let hidden = self.spots[spot].without(twice);
            let set = self.spots[spot].without(twice.where_filled(hidden));
            singles[spot] = set.where_empty(without_lowest(set));
            placed = placed | singles[spot];
            sum = sum + singles[spot];
            self.spots[spot] = set;
        }
        // Indexing by spot here would spill AVX2 registers, and add 4% to the search's instructions.
        for (set, single) in self.spots.iter_mut().zip(singles) {
            *set = set.without(placed) | single;
        }
        self.placed = placed;
        let (repeated, homeless) = (sum ^ placed, B::splat(ALL) ^ (twice | placed));
        repeated | homeless
    }

    /// An empty cell nearly always causes another fault, so one look after the last round is enough.
    #[inline(always)]
    fn has_empty_cell(&self) -> bool {
        let mut filled = B::splat(ALL);
        for &set in &self.spots {
            filled = filled.where_filled(set);
        }
        !(filled ^ B::splat(ALL)).is_empty()
    }
}

/// For each of three lines, the digits that the other two lines can hold in the other two boxes.
#[inline(always)]
fn supported<B: Boxes>([a, b, c]: [[B; 2]; 3]) -> [B; 3] {
    [(b[0] & c[1]) | (b[1] & c[0]), (a[0] & c[1]) | (a[1] & c[0]), (a[0] & b[1]) | (a[1] & b[0])]
}
