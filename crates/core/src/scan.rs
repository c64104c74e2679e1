//! Checking and correcting what was read from a picture, and outlining a grid that was not found.

use nonet_engine::grid::{Cell, Digit, Puzzle};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;
use nonet_scan::{Point, Reading, Trouble, sound_shape};

/// A puzzle as it was read, with the player's corrections.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    puzzle: Puzzle,
    digits_read: usize,
    doubtful: Vec<Cell>,
    selected: Cell,
    /// What the reader said of handwriting, which no correction changes.
    handwriting: Option<Trouble>,
    has_one_solution: bool,
}

impl Check {
    pub fn new(reading: &Reading) -> Self {
        let doubtful = reading.doubtful.iter().copied().map(Cell::new).collect();
        Self::of(reading.puzzle(), doubtful, reading.trouble)
    }

    fn of(puzzle: Puzzle, doubtful: Vec<Cell>, trouble: Option<Trouble>) -> Self {
        Self {
            digits_read: puzzle.clue_count(),
            puzzle,
            selected: doubtful.first().copied().unwrap_or(Cell::new(0)),
            doubtful,
            handwriting: trouble.filter(|&it| it != Trouble::NotOneSolution),
            has_one_solution: trouble != Some(Trouble::NotOneSolution),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn selected(&self) -> Cell {
        self.selected
    }

    pub fn is_doubtful(&self, cell: Cell) -> bool {
        self.doubtful.contains(&cell)
    }

    pub fn clashes(&self, cell: Cell) -> bool {
        let (digit, geometry) = (self.puzzle[cell], self.puzzle.rules().geometry());
        digit.is_some() && geometry.peers(cell).iter().any(|&peer| self.puzzle[peer] == digit)
    }

    pub fn select(&mut self, cell: Cell) {
        self.selected = cell;
    }

    /// Moves the selection by so many rows and columns, as far as the edge.
    pub fn step(&mut self, by: (isize, isize)) {
        self.selected = self.puzzle.shape().moved(self.selected, by).unwrap_or(self.selected);
    }

    /// Settles the selected cell. The selection stays, so that a double tap cannot settle another.
    pub fn enter(&mut self, digit: Option<Digit>) {
        if digit.is_some_and(|digit| digit.index() >= self.puzzle.shape().size()) {
            return;
        }
        self.puzzle.set(self.selected, digit);
        // A misread digit can also have given it the wrong boxes.
        let sound = sound_shape(&self.puzzle).and_then(|it| self.puzzle.clone().with_shape(it));
        self.has_one_solution = sound.map(|it| self.puzzle = it).is_some();
        self.doubtful.retain(|&cell| cell != self.selected);
    }

    /// What is wrong with the reading as a whole, as a clause.
    pub fn trouble(&self) -> Option<Phrase> {
        (!self.has_one_solution)
            .then_some(Trouble::NotOneSolution)
            .or(self.handwriting)
            .map(Trouble::phrase)
    }

    /// What there is to do.
    pub fn advice(&self) -> Phrase {
        phrase!("scan-checked", doubtful = self.doubtful.len(), count = self.digits_read)
    }

    /// What a screen reader says of `cell`.
    pub fn label(&self, cell: Cell) -> Phrase {
        let held =
            self.puzzle[cell].map_or(phrase!("cell-empty"), |digit| phrase!("cell-entry", digit));
        let doubt = self.is_doubtful(cell).then(|| phrase!("scan-cell-doubtful"));
        let (shape, facts) = (self.puzzle.shape(), Vec::from_iter([held].into_iter().chain(doubt)));
        phrase!(
            "cell-label",
            row = shape.row_of(cell) + 1,
            column = shape.column_of(cell) + 1,
            facts
        )
    }
}

/// The corners of a grid, as shares of its picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners([Point; 4]);

impl Default for Corners {
    fn default() -> Self {
        Self(
            [(0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85)].map(|(x, y)| Point::new(x, y)),
        )
    }
}

impl Corners {
    /// None lies beyond the picture's edge.
    pub fn new(points: [Point; 4]) -> Self {
        let mut corners = Self(points);
        (0..4).for_each(|corner| corners.put(corner, points[corner]));
        corners
    }

    pub fn get(self, corner: usize) -> Point {
        self.0[corner]
    }

    /// Moves one corner, no further than the picture's edge.
    pub fn put(&mut self, corner: usize, to: Point) {
        self.0[corner] = Point::new(to.x.clamp(0.0, 1.0), to.y.clamp(0.0, 1.0));
    }

    /// In order round their middle, so that two that were dragged past each other still make a shape.
    pub fn in_order(self) -> [Point; 4] {
        let middle = self.0.into_iter().fold(Point::default(), |sum, it| sum + it * 0.25);
        // It grows with the angle, and needs no trigonometry.
        let turn = |it: Point| {
            let Point { x, y } = it - middle;
            (1.0 - x / (x.abs() + y.abs())).copysign(y)
        };
        let mut corners = self.0;
        corners.sort_by(|&a, &b| turn(a).total_cmp(&turn(b)));
        corners
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{SMALL, puzzle, said};

    #[test]
    fn a_doubtful_cell_is_selected_and_a_digit_settles_it() {
        let doubtful = vec![Cell::new(1), Cell::new(6)];
        let mut check = Check::of(puzzle(SMALL), doubtful, Some(Trouble::NotOneSolution));
        assert_eq!(said(&check.label(Cell::new(6))), "Row 2, column 3, 2, doubtful");
        check.enter(None);
        assert_eq!(said(&check.advice()), "Check the marked cell against the picture.");
        assert!(check.trouble().is_none());
        check.enter(Digit::new(1));
        assert!(check.clashes(Cell::new(0)) && check.trouble().is_some());
        check.enter(Digit::new(5));
        check.step((-1, 0));
        assert_eq!((check.selected(), check.puzzle()[Cell::new(1)]), (Cell::new(1), Digit::new(1)));
    }

    #[test]
    fn a_correction_can_turn_the_boxes() {
        let tall = "142536253614361425415263526341634152";
        let mut check =
            Check::of(puzzle(&tall.replacen('1', "2", 1)), vec![], Some(Trouble::NotOneSolution));
        check.enter(Digit::new(1));
        assert_eq!((check.puzzle().shape().box_height(), check.trouble()), (3, None));
    }

    #[test]
    fn corners_stay_in_the_picture_and_never_cross() {
        let mut corners = Corners::default();
        corners.put(0, Point::new(2.0, 0.1));
        corners.put(1, Point::new(0.1, -1.0));
        let expected = [(0.1, 0.0), (1.0, 0.1), (0.85, 0.85), (0.15, 0.85)];
        assert_eq!(corners.in_order(), expected.map(|(x, y)| Point::new(x, y)));
    }
}
