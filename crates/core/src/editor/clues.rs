//! Drawing lines, dots and the other clues. Each is a path of cells, and perhaps a number.

use nonet_engine::grid::{Cell, Digit, Puzzle, Shape};
use nonet_engine::phrase;
use nonet_engine::rules::{Clue, Fault, Form, Rule, Sort, Takes};

use super::brush::under;
use super::{Editor, Entry};
use crate::board::Pick;

impl Editor {
    pub(super) fn pick_for_clue(&mut self, sort: Sort, pick: Pick, entry: &mut Entry) {
        let (shape, cell) = (entry.puzzle().shape(), pick.cell());
        let last = self.sketch.path.last().copied();
        match (pick, self.sketch.tapped) {
            (Pick::Drag(_), tapped) if tapped.or(last) == Some(cell) => {}
            (Pick::Drag(_), tapped) if sort.form() != Form::Cell => {
                // A drag draws afresh, over any clue that the tap at its start has chosen.
                if let Some(start) = tapped.filter(|_| self.sketch.original.is_some()) {
                    self.rest();
                    self.sketch.path.push(start);
                }
                self.drag_clue(sort, cell, entry);
            }
            _ if self.sketch.is_open && last.is_some_and(|it| goes_on(sort, shape, it, cell)) => {
                self.extend(sort, cell);
                self.enter_clue(sort, false, entry);
                self.sketch.is_open = matches!(sort.form(), Form::Line | Form::Arrow | Form::Twins);
                self.sketch.tapped = Some(cell);
            }
            _ if sort.form() == Form::Twins && last.is_some() && !self.sketch.is_rule => {
                self.place_twin(sort, cell, entry);
            }
            _ => self.begin_clue(sort, cell, entry),
        }
        self.selection.point_at(cell);
    }

    /// Chooses the clue that lies on `cell`, or begins a new one. A mark in one cell comes or goes.
    fn begin_clue(&mut self, sort: Sort, cell: Cell, entry: &mut Entry) {
        let is_unfinished = self.sketch.number.is_some() && !self.sketch.is_rule;
        let fault = is_unfinished.then(|| self.entered_clue(sort, true, entry).err()).flatten();
        self.rest();
        let (shape, rules) = (entry.puzzle().shape(), entry.puzzle().rules().clone());
        let is_here = |clue: &&Clue| match sort.form() {
            Form::Corner => clue.cells == corner(shape, &[cell]),
            // These are known by two cells, since many pass through one.
            Form::Pair | Form::Across | Form::Slant => false,
            _ => clue.cells.contains(&cell),
        };
        let here = rules.clues().filter(|clue| clue.sort == sort).find(is_here).cloned();
        self.sketch.path = here.as_ref().map_or(vec![cell], drawn_path);
        (self.sketch.is_open, self.sketch.original) = (here.is_none(), here);
        match self.sketch.original.is_some() && sort.form() == Form::Cell {
            true => self.erase_clue(sort, entry),
            false => self.enter_clue(sort, false, entry),
        }
        self.sketch.tapped = Some(cell);
        self.fault = self.fault.take().or(fault);
    }

    /// A quick drag skips cells, which are filled in.
    fn drag_clue(&mut self, sort: Sort, goal: Cell, entry: &mut Entry) {
        let shape = entry.puzzle().shape();
        (self.sketch.tapped, self.sketch.is_open) = (None, false);
        while let Some(&last) = self.sketch.path.last().filter(|&&last| last != goal) {
            let (down, across) = offset(shape, last, goal);
            let Some(next) = shape.moved(last, (down.signum(), across.signum())) else { break };
            let is_directed = matches!(sort.form(), Form::Corner | Form::Across | Form::Slant);
            if is_directed && self.sketch.path.len() > 1
                || !goes_on(sort, shape, last, next) && sort.form() != Form::Twins
            {
                break;
            }
            if sort.form() == Form::Pair && self.sketch.path.len() > 1 {
                self.rest();
                self.sketch.path.push(last);
            }
            self.extend(sort, next);
            self.enter_clue(sort, false, entry);
        }
    }

    /// Going back over the last step takes it away.
    fn extend(&mut self, sort: Sort, cell: Cell) {
        let path = &mut self.sketch.path;
        match path.iter().rev().position(|&it| it == cell) {
            Some(1) if sort.form() != Form::Pair => _ = path.pop(),
            _ => path.push(cell),
        }
    }

    /// Copies the area that has been drawn, so that its first cell in reading order falls on `cell`.
    fn place_twin(&mut self, sort: Sort, cell: Cell, entry: &mut Entry) {
        let (shape, mut area) = (entry.puzzle().shape(), self.sketch.path.clone());
        area.sort_unstable();
        area.dedup();
        let by = offset(shape, area[0], cell);
        let twin = area.iter().map(|&it| shape.moved(it, by).filter(|it| !area.contains(it)));
        let Some(twin) = twin.collect::<Option<Vec<Cell>>>() else {
            return self.fault = Some(Fault::new(phrase!("editor-twin-no-room"), &area));
        };
        self.rest();
        let clue = Clue::new(sort, [area, twin].concat(), Vec::new());
        self.fault = with_clue(entry.puzzle(), &clue, None).map(|puzzle| entry.set(puzzle)).err();
    }

    pub(super) fn type_number(&mut self, sort: Sort, figure: u8, entry: &mut Entry) {
        let takes_one = matches!(sort.takes(), Takes::Unusual | Takes::Sum) || sort == Sort::Arrow;
        if takes_one && self.sketch.path.len() > 1 {
            // A number that has been refused gives way to the next one, and a bulb's has one figure.
            let typed = self.sketch.number.filter(|_| self.fault.is_none() && sort != Sort::Arrow);
            self.sketch.number = Some(super::with_figure(typed, figure));
            self.enter_clue(sort, false, entry);
        }
    }

    pub(super) fn list_digit(&mut self, sort: Sort, digit: Digit, entry: &mut Entry) {
        if sort.takes() == Takes::Digits && !self.sketch.path.is_empty() {
            // After a full list, or one that has been refused, a new one begins.
            if self.sketch.digits.len() == 4 || self.fault.is_some() {
                self.sketch.digits.clear();
            }
            self.sketch.digits.push(digit.value().into());
            self.enter_clue(sort, false, entry);
        }
    }

    pub(super) fn erase_clue(&mut self, sort: Sort, entry: &mut Entry) {
        if self.sketch.digits.pop().is_some() || self.sketch.number.is_some() {
            self.sketch.number = self.sketch.number.filter(|&sum| sum > 9).map(|sum| sum / 10);
            return self.enter_clue(sort, false, entry);
        }
        let chosen =
            self.sketch.original.clone().or_else(|| self.sketched(sort, entry.puzzle().shape()));
        let goes = |rule: &Rule| {
            rule.as_clue()
                .zip(chosen.as_ref())
                .is_some_and(|(a, b)| a.sort == sort && is_in_place_of(a, b))
        };
        let list =
            entry.puzzle().rules().list().iter().filter(|rule| !goes(rule)).cloned().collect();
        self.rest();
        under(entry.puzzle(), list).into_iter().for_each(|puzzle| _ = entry.set(puzzle));
    }

    pub(super) fn finish_clue(&mut self, sort: Sort, entry: &mut Entry) {
        if self.sketch.number.is_some() && !self.sketch.is_rule {
            self.enter_clue(sort, true, entry);
        }
        if self.fault.is_none() {
            self.rest();
        }
    }

    fn enter_clue(&mut self, sort: Sort, is_final: bool, entry: &mut Entry) {
        let entered = self.entered_clue(sort, is_final, entry);
        self.sketch.is_rule = entered == Ok(true);
        self.fault = entered.err();
        let (sketched, cursor) =
            (self.sketched(sort, entry.puzzle().shape()), self.selection.cursor());
        self.selection.clear();
        let cells = sketched.as_ref().map_or(&self.sketch.path, |clue| &clue.cells);
        cells.iter().for_each(|&cell| self.selection.select(cell, true));
        self.selection.point_at(cursor);
    }

    /// Puts the sketch in the entry, unless it may still be unfinished. Returns whether a clue of its
    /// sort is then in its place.
    fn entered_clue(
        &mut self,
        sort: Sort,
        is_final: bool,
        entry: &mut Entry,
    ) -> Result<bool, Fault> {
        self.sketch.withdraw(entry);
        let (puzzle, original) = (entry.puzzle().clone(), self.sketch.original.as_ref());
        let Some(clue) = self.sketched(sort, puzzle.shape()) else { return Ok(original.is_some()) };
        // A clue that is only chosen keeps its number.
        if self.sketch.number.is_none() && self.sketch.digits.is_empty() {
            let is_there = original.is_some()
                || puzzle.rules().clues().any(|it| (it.sort, &it.cells) == (sort, &clue.cells));
            if is_there || matches!(sort.takes(), Takes::Sum | Takes::Digits) {
                return Ok(is_there);
            }
        }
        let could_grow = |sum: u16| {
            let with = |number| Rule::from(Clue::new(sort, clue.cells.clone(), vec![number]));
            sort.takes() == Takes::Sum
                && super::longer_numbers(sum).any(|it| with(it).check(puzzle.shape()).is_ok())
        };
        match with_clue(&puzzle, &clue, original) {
            Ok(drawn) => self.sketch.is_entered = entry.set(drawn),
            Err(_) if !is_final && self.sketch.number.is_some_and(could_grow) => return Ok(false),
            Err(fault) => return Err(fault),
        }
        Ok(true)
    }

    fn sketched(&self, sort: Sort, shape: Shape) -> Option<Clue> {
        let values = self.sketch.number.iter().chain(&self.sketch.digits).copied().collect();
        clue_along(sort, shape, &self.sketch.path, values)
    }
}

/// The clue that `path` draws, unless it needs more cells. An arrow's value is the length of its bulb.
pub(super) fn clue_along(
    sort: Sort,
    shape: Shape,
    path: &[Cell],
    values: Vec<u16>,
) -> Option<Clue> {
    let cells = match (sort.form(), path) {
        (Form::Cell, [_]) | (Form::Pair | Form::Line, [_, _, ..]) => path.to_vec(),
        (Form::Corner, [_, ..]) => corner(shape, path),
        (Form::Arrow, [_, _, ..]) => {
            let length = values.first().map_or(1, |&it| usize::from(it).clamp(1, path.len() - 1));
            return Some(Clue::arrow(&path[..length], path[length - 1..].to_vec()));
        }
        (Form::Across | Form::Slant, &[first, second]) => {
            let (down, across) = offset(shape, first, second);
            // A row's or a column's clue is written at its start, whichever way it was dragged.
            let stride = if sort.form() == Form::Across {
                (down.abs(), across.abs())
            } else {
                (down, across)
            };
            let back =
                std::iter::successors(Some(first), |&it| shape.moved(it, (-stride.0, -stride.1)));
            Clue::ray(shape, back.last()?, stride)?
        }
        _ => return None,
    };
    Some(Clue::new(sort, cells, values))
}

/// The reverse of [`clue_along`], for a clue that a tap can choose.
fn drawn_path(clue: &Clue) -> Vec<Cell> {
    [&clue.cells[clue.line().len()..], clue.line()].concat()
}

/// Whether a path that has reached `last` can go on to `next`.
fn goes_on(sort: Sort, shape: Shape, last: Cell, next: Cell) -> bool {
    let (down, across) = offset(shape, last, next);
    match (sort.form(), [down.abs(), across.abs()]) {
        (Form::Line | Form::Arrow, steps) => steps[0].max(steps[1]) == 1,
        (Form::Pair | Form::Across | Form::Twins, steps) => steps[0] + steps[1] == 1,
        (Form::Corner | Form::Slant, steps) => steps == [1, 1],
        _ => false,
    }
}

fn offset(shape: Shape, from: Cell, to: Cell) -> (isize, isize) {
    let place = |cell| (shape.row_of(cell) as isize, shape.column_of(cell) as isize);
    (place(to).0 - place(from).0, place(to).1 - place(from).1)
}

/// The four cells round the corner between those of `path`, or else below and right of its one.
fn corner(shape: Shape, path: &[Cell]) -> Vec<Cell> {
    let first = |line: fn(Shape, Cell) -> usize| {
        path.iter().map(|&it| line(shape, it)).fold(shape.size() - 2, usize::min)
    };
    let (row, column) = (first(Shape::row_of), first(Shape::column_of));
    [(0, 0), (0, 1), (1, 0), (1, 1)]
        .map(|(down, across)| shape.cell(row + down, column + across))
        .into()
}

/// Whether two clues would be drawn one over the other. A line or a cell may have rules of several
/// kinds, but there is room for only one mark between two cells.
fn is_in_place_of(a: &Clue, b: &Clue) -> bool {
    let has_same_cells = a.cells == b.cells || a.cells.iter().eq(b.cells.iter().rev());
    let are_pairs = a.sort.form() == Form::Pair && b.sort.form() == Form::Pair;
    has_same_cells && (are_pairs || a.sort.kind() == b.sort.kind())
}

/// `puzzle` with `clue` in the place of the `original`, and of any other that it would hide.
fn with_clue(puzzle: &Puzzle, clue: &Clue, original: Option<&Clue>) -> Result<Puzzle, Fault> {
    let goes = |rule: &Rule| {
        rule.as_clue().is_some_and(|it| is_in_place_of(it, clue) || Some(it) == original)
    };
    let kept = puzzle.rules().list().iter().filter(|rule| !goes(rule)).cloned();
    under(puzzle, kept.chain([clue.clone().into()]).collect())
}
