use nonet_engine::grid::{Candidate, Cell, Shape};

/// How a pointer or the keyboard's focus came to a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Tap(Cell),
    /// A click, which is exact enough to mean one candidate's place.
    Point(Candidate),
    /// A tap with Shift or Ctrl.
    Add(Cell),
    Drag(Cell),
    Focus(Cell),
}

impl Pick {
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::Tap(cell) | Self::Add(cell) | Self::Drag(cell) | Self::Focus(cell) => cell,
            Self::Point(candidate) => candidate.cell,
        }
    }
}

/// The chosen cells, and the cursor that arrow keys move. It is no part of the game or of undo.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    cells: Vec<Cell>,
    /// It stays where it was when the selection is cleared.
    cursor: Cell,
    multiple: bool,
    focus_requests: u32,
}

impl Selection {
    /// Holds one cell at most, and at first the first.
    pub(crate) fn single() -> Self {
        Self { cells: vec![Cell::new(0)], multiple: false, ..Self::multiple() }
    }

    /// Holds one cell at most, and at first none.
    pub(crate) fn unchosen() -> Self {
        Self { multiple: false, ..Self::multiple() }
    }

    /// Holds any number of cells, and at first none.
    pub(crate) fn multiple() -> Self {
        Self { cells: Vec::new(), cursor: Cell::new(0), multiple: true, focus_requests: 0 }
    }

    pub fn is_multiple(&self) -> bool {
        self.multiple
    }

    /// In the order chosen.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Goes up each time that the keyboard's focus should move to the cursor.
    pub fn focus_requests(&self) -> u32 {
        self.focus_requests
    }

    /// Follows a pick on a grid of `shape`. Gives the cell if a pointer has just chosen it.
    pub(crate) fn pick(&mut self, shape: Shape, pick: Pick) -> Option<Cell> {
        let cell = pick.cell();
        let is_chosen = self.cells.contains(&cell);
        match pick {
            // The board may still be showing the grid before this one.
            _ if cell.index() >= shape.cell_count() => return None,
            Pick::Drag(_) if is_chosen || !self.multiple => return None,
            Pick::Focus(_) if is_chosen => {}
            Pick::Tap(_) | Pick::Point(_) | Pick::Focus(_) => self.select(cell, false),
            Pick::Add(_) | Pick::Drag(_) => self.select(cell, true),
        }
        (pick != Pick::Focus(cell)).then_some(cell)
    }

    /// Moves the cursor to `cell` and chooses it, with the others or instead of them.
    pub fn select(&mut self, cell: Cell, extend: bool) {
        self.cursor = cell;
        self.cells.retain(|&other| extend && self.multiple && other != cell);
        self.cells.push(cell);
    }

    /// Moves the cursor alone.
    pub(crate) fn point_at(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    pub(crate) fn deselect(&mut self, cell: Cell) {
        self.cells.retain(|&other| other != cell);
    }

    pub(crate) fn clear(&mut self) {
        self.cells.clear();
    }

    /// Moves the cursor, wrapping at the edges, and takes the keyboard's focus along. With nothing
    /// chosen, it chooses the cursor's cell instead.
    pub fn step(&mut self, shape: Shape, (rows, columns): (isize, isize), extend: bool) {
        let stride = isize::from(!self.cells.is_empty());
        let by = |from: usize, by: isize| {
            (from as isize + by * stride).rem_euclid(shape.size() as isize) as usize
        };
        let row = by(shape.row_of(self.cursor), rows);
        self.select(shape.cell(row, by(shape.column_of(self.cursor), columns)), extend);
        self.request_focus();
    }

    pub(crate) fn request_focus(&mut self) {
        self.focus_requests += 1;
    }
}
