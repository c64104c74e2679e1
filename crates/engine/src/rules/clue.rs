//! The rules of modern variants. Each is a sort of clue, with some cells and perhaps a number.

use serde::{Deserialize, Serialize};

use super::rule::{Law, cells_of};
use super::sorts::Spec;
use super::{Fault, Parts, Rule, Sort};
use crate::grid::{Cell, Shape};
use crate::phrase;
use crate::words::Phrase;

/// A thermometer, a dot, a sandwich sum, or any other rule of a [`Sort`].
///
/// ```
/// use nonet_engine::grid::{Cell, Puzzle, Shape};
/// use nonet_engine::rules::{Clue, Rules, Sort};
/// use nonet_engine::solve::Solver;
///
/// let thermometer = Clue::new(Sort::Thermometer, [0, 1, 2, 3].map(Cell::new).into(), vec![]);
/// let puzzle = Puzzle::under(Rules::new(Shape::for_size(4)?, vec![thermometer.into()])?);
/// assert_eq!(Solver::new().count(&puzzle, 100).found, 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clue {
    /// Which rule it is.
    pub sort: Sort,
    /// Where it is, as its sort's [`Form`] has it.
    pub cells: Vec<Cell>,
    /// What its sort [`Takes`].
    pub values: Vec<u16>,
}

/// How the cells of a [`Clue`] lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// It has none, and holds across the grid.
    Whole,
    /// One cell.
    Cell,
    /// Two cells, with a mark between them.
    Pair,
    /// The four cells round a corner.
    Corner,
    /// A line, from end to end.
    Line,
    /// A line that starts in a bulb, and then any other cells of the bulb. Its one value, if it has
    /// such cells, is their number.
    Arrow,
    /// Some cells, and then as many others.
    Twins,
    /// A row or a column, from the end at which the clue is written.
    Across,
    /// A diagonal, from the end at which the clue is written.
    Slant,
}

/// What is written on a [`Clue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Takes {
    /// Nothing.
    Nothing,
    /// A number, unless that is the usual one.
    Unusual,
    /// A sum.
    Sum,
    /// Some digits.
    Digits,
}

impl Clue {
    /// The most cells on a line, which may cross itself.
    const MAX_CELLS: usize = 256;

    /// A clue, in the one spelling that all its equals share.
    pub fn new(sort: Sort, cells: Vec<Cell>, values: Vec<u16>) -> Self {
        let mut clue = Self { sort, cells, values };
        clue.tidy();
        clue
    }

    /// An arrow along `line`, whose first cell is one of the `bulb`.
    pub fn arrow(bulb: &[Cell], mut line: Vec<Cell>) -> Self {
        let (length, start) = (line.len(), line.first().copied());
        line.extend(bulb.iter().filter(|&&cell| Some(cell) != start));
        let others = (line.len() - length).try_into().unwrap_or(u16::MAX);
        Self::new(Sort::Arrow, line, vec![others])
    }

    /// Its line, or all its cells if it has none.
    pub fn line(&self) -> &[Cell] {
        let others = self.values.first().filter(|_| self.sort.form() == Form::Arrow);
        &self.cells[..self.cells.len().saturating_sub(others.map_or(0, |&it| it.into()))]
    }

    /// The cells of an arrow's bulb, in reading order.
    pub fn bulb(&self) -> Vec<Cell> {
        let others = &self.cells[self.line().len()..];
        let mut bulb: Vec<Cell> = self.cells.iter().take(1).chain(others).copied().collect();
        bulb.sort_unstable();
        bulb
    }

    /// Its number on a grid of `shape`, written or not. It is 0 for a sort that has none.
    pub(crate) fn number(&self, shape: Shape) -> u16 {
        self.values.first().copied().unwrap_or_else(|| (self.sort.spec().usual)(shape))
    }

    /// The cells from one edge of the grid to another, if `first` is where a line that moves by
    /// `stride` comes in.
    pub fn ray(shape: Shape, first: Cell, stride: (isize, isize)) -> Option<Vec<Cell>> {
        let comes_in = stride != (0, 0) && shape.moved(first, (-stride.0, -stride.1)).is_none();
        comes_in
            .then(|| std::iter::successors(Some(first), |&it| shape.moved(it, stride)).collect())
    }

    /// The rows and columns from its first cell to its second. One cell is taken for a corner,
    /// which a diagonal cuts off.
    pub(crate) fn stride(&self, shape: Shape) -> (isize, isize) {
        let place = |cell| (shape.row_of(cell) as isize, shape.column_of(cell) as isize);
        match self.cells[..] {
            [first, second, ..] => {
                (place(second).0 - place(first).0, place(second).1 - place(first).1)
            }
            [only] => (1 - 2 * place(only).0.signum(), 2 * place(only).1.signum() - 1),
            [] => (1, 1),
        }
    }

    /// The row and column at which it is written, if it stands outside the grid.
    pub(crate) fn outside(&self, shape: Shape) -> (isize, isize) {
        let ((down, across), first) = (self.stride(shape), self.cells[0]);
        (shape.row_of(first) as isize - down, shape.column_of(first) as isize - across)
    }

    /// Its rule, as a sentence.
    pub(crate) fn statement(&self, shape: Shape) -> Phrase {
        // A dot shows its own number, and a line does not.
        let number = if self.sort.form() == Form::Line { self.number(shape) } else { 0 };
        let has_number = self.sort.takes() == Takes::Unusual && !self.values.is_empty()
            || self.line().len() < self.cells.len();
        let statement = self.sort.words(".statement").with("size", &shape.size());
        statement.with("number", &number).with("unusual", &has_number).with("elsewhere", &false)
    }

    /// Each cell of its line with the next.
    pub(crate) fn steps(&self) -> Vec<[Cell; 2]> {
        self.cells.windows(2).map(|pair| [pair[0], pair[1]]).collect()
    }

    /// Its cells, less the last of a line that ends where it began.
    pub(super) fn round(&self) -> &[Cell] {
        match &self.cells[..] {
            [first, _, .., last] if first == last => &self.cells[..self.cells.len() - 1],
            all => all,
        }
    }

    /// Refuses a clue with no cells or values of its form, which nothing could draw or name.
    pub(super) fn check_form(&self, shape: Shape) -> Result<(), Fault> {
        let (count, line) = (self.cells.len(), self.line());
        let place = |cell| [shape.row_of(cell) as isize, shape.column_of(cell) as isize];
        let stride = |[a, b]: [Cell; 2]| [0, 1].map(|axis| place(b)[axis] - place(a)[axis]);
        let strides: Vec<[isize; 2]> = self.steps().into_iter().map(stride).collect();
        let is_straight = |length: isize| {
            let is_step = |it: &[isize; 2]| {
                it[0].abs() + it[1].abs() == length && it[0].abs() < 2 && it[1].abs() < 2
            };
            strides.iter().all(|it| *it == strides[0] && is_step(it))
        };
        let has_cells = match self.sort.form() {
            Form::Whole => count == 0,
            Form::Cell => count == 1,
            Form::Pair => count == 2 && line[0] != line[1],
            Form::Corner => strides == [[0, 1], [1, -1], [0, 1]],
            Form::Line | Form::Arrow => line.len() > 1 && line.windows(2).all(|it| it[0] != it[1]),
            Form::Twins => count > 0 && count % 2 == 0,
            Form::Across => count == shape.size() && is_straight(1),
            Form::Slant => line.first().is_some_and(|&first| {
                is_straight(2) && Self::ray(shape, first, self.stride(shape)) == Some(line.to_vec())
            }),
        };
        let (fewest, most) = match self.sort.takes() {
            Takes::Nothing => (0, usize::from(self.sort.form() == Form::Arrow)),
            Takes::Unusual => (0, 1),
            Takes::Sum => (1, 1),
            Takes::Digits => (1, count),
        };

        let fault = if count > Self::MAX_CELLS {
            phrase!("rules-line-too-long", sort = self.sort.phrase(), most = Self::MAX_CELLS)
        } else if !has_cells {
            self.sort.misshapen()
        } else if !(fewest..=most).contains(&self.values.len()) {
            phrase!("rules-values", rule = self.name(shape), count = self.values.len())
        } else {
            return Ok(());
        };
        Err(Fault::new(fault, &self.cells))
    }

    /// The fault of a line, if it has any of `cells` twice.
    pub(super) fn crossing(&self, cells: &[Cell], shape: Shape) -> Option<Phrase> {
        let (_, cell) =
            cells.iter().enumerate().find(|(place, it)| cells[..*place].contains(it))?;
        Some(phrase!("rules-line-crosses", rule = self.name(shape), cell))
    }

    /// The fault of a sum, if it is outside these bounds.
    pub(super) fn out_of_range(&self, [least, most]: [usize; 2], shape: Shape) -> Option<Phrase> {
        let is_possible = (least..=most).contains(&self.number(shape).into());
        (!is_possible).then(|| phrase!("rules-sum-range", rule = self.name(shape), least, most))
    }
}

impl Law for Clue {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn tidy(&mut self) {
        let (&Spec { form, takes, is_directed, .. }, length) =
            (self.sort.spec(), self.line().len());
        match form {
            Form::Corner => self.cells.sort_unstable(),
            Form::Arrow => {
                self.cells[length..].sort_unstable();
                self.values.retain(|&others| others != 0);
            }
            Form::Pair | Form::Line if !is_directed && self.cells.last() < self.cells.first() => {
                self.cells.reverse();
            }
            _ => {}
        }
        match (takes, form) {
            (Takes::Digits, _) => self.values.sort_unstable(),
            // The usual number of a dot is the same at every size.
            (Takes::Unusual, Form::Pair)
                if self.values == [(self.sort.spec().usual)(Shape::CLASSIC)] =>
            {
                self.values.clear();
            }
            _ => {}
        }
    }

    fn check(&self, shape: Shape) -> Result<(), Fault> {
        self.check_form(shape)?;
        let fault = (self.sort.spec().fault)(self, shape);
        fault.map_or(Ok(()), |fault| Err(Fault::new(fault, &self.cells)))
    }

    fn lay(&self, parts: &mut Parts, all: &[Rule]) {
        (self.sort.spec().lay)(self, parts, all);
    }

    fn name(&self, shape: Shape) -> Phrase {
        let first = |count: usize| &self.cells[..self.cells.len().min(count)];
        let is_row = matches!(*first(2), [a, b] if shape.row_of(a) == shape.row_of(b));
        let line = |&it: &Cell| 1 + if is_row { shape.row_of(it) } else { shape.column_of(it) };
        let name = self.sort.words(".name").with("cell", &first(1)).with("pair", &first(2));
        let name = name.with("is_row", &is_row).with("line", &self.cells.first().map_or(0, line));
        name.with("number", &self.number(shape))
    }

    fn numbers(&self) -> Vec<usize> {
        let values = self.values.iter().map(|&value| value.into());
        let cells = self.cells.iter().map(|cell| cell.index());
        [self.sort as usize, self.values.len()].into_iter().chain(values).chain(cells).collect()
    }

    fn from_numbers(numbers: &[u16]) -> Option<Self> {
        let ([sort, count], rest) = numbers.split_first_chunk()?;
        let (values, cells) = rest.split_at_checked((*count).into())?;
        Some(Self::new(*Sort::ALL.get(usize::from(*sort))?, cells_of(cells), values.to_vec()))
    }

    fn is_newer(numbers: &[u16]) -> bool {
        numbers.first().is_some_and(|&sort| usize::from(sort) >= Sort::ALL.len())
    }
}
