use std::ops::Index;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::{Candidate, Cell, Digit, DigitSet, House, Shape};
use crate::phrase;
use crate::rules::{Rule, Rules};
use crate::words::{Catalogue, Phrase};

/// Digits written in a grid: givens, a partial filling or a solution. They may clash.
///
/// It parses from, and displays as, a puzzle line: cells row by row, `.` for a blank. A line
/// has only digits: [`write_line`](crate::format::write_line) keeps a variant's rules too.
///
/// ```
/// use nonet_engine::grid::Puzzle;
///
/// let puzzle: Puzzle = "1..1............".parse()?;
/// assert_eq!(puzzle.clue_count(), 2);
/// assert_eq!(puzzle.conflicts()[0].describe(puzzle.shape()), "1 is twice in row 1: r1c1 and r1c4");
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Puzzle {
    rules: Rules,
    values: Vec<Option<Digit>>,
}

#[derive(Deserialize)]
struct Unchecked {
    shape: Shape,
    values: Vec<Option<Digit>>,
    #[serde(default)]
    rules: Vec<Rule>,
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = &'static str;

    fn try_from(Unchecked { shape, values, rules }: Unchecked) -> Result<Self, Self::Error> {
        let rules = Rules::try_from((shape, rules))?;
        Self::from_values(shape, values)
            .and_then(|it| it.with_rules(rules))
            .ok_or("the cells do not fit the grid")
    }
}

impl Serialize for Puzzle {
    /// A format without names for its fields cannot leave one out.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_rules = !self.rules.is_classic() || !serializer.is_human_readable();
        let mut fields = serializer.serialize_struct("Puzzle", 2 + usize::from(has_rules))?;
        fields.serialize_field("shape", &self.shape())?;
        fields.serialize_field("values", &self.values)?;
        if has_rules {
            fields.serialize_field("rules", self.rules.list())?;
        }
        fields.end()
    }
}

/// The same digit twice in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conflict {
    /// The house.
    pub house: House,
    /// The digit.
    pub digit: Digit,
    /// The two cells, in row order.
    pub cells: [Cell; 2],
}

impl Conflict {
    /// The clash in words.
    pub fn describe(&self, shape: Shape) -> String {
        self.describe_with(shape, &|digit| digit.to_string())
    }

    /// The same, with `symbol` to write the digit.
    pub fn describe_with(&self, shape: Shape, symbol: &dyn Fn(Digit) -> String) -> String {
        Catalogue::english().say(&self.phrase(shape)).text(symbol)
    }

    /// The same, to say in any language. It takes a variant's rules to name all of its houses.
    #[doc(hidden)]
    pub fn phrase(&self, grid: impl Into<Rules>) -> Phrase {
        phrase!("clash", digit = self.digit, house = self.house, cells = self.cells).on(grid)
    }
}

impl Puzzle {
    /// A grid with no digits.
    pub fn empty(shape: Shape) -> Self {
        Self::under(shape.into())
    }

    /// A grid with no digits, under these rules.
    pub fn under(rules: Rules) -> Self {
        Self { values: vec![None; rules.shape().cell_count()], rules }
    }

    /// The grid with these cells in row order, if their number and digits suit `shape`.
    #[inline]
    pub fn from_values(shape: Shape, values: Vec<Option<Digit>>) -> Option<Self> {
        let highest = values.iter().map(|value| value.map_or(0, Digit::value)).max()?;
        (values.len() == shape.cell_count() && usize::from(highest) <= shape.size())
            .then(|| Self { rules: shape.into(), values })
    }

    /// The grid's shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.rules.shape()
    }

    /// What its digits must obey.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same digits under other rules, if they are for a grid of the same size.
    pub fn with_rules(self, rules: Rules) -> Option<Self> {
        (rules.shape().size() == self.shape().size()).then_some(Self { rules, ..self })
    }

    /// The same digits with other boxes, if `shape` has the same size.
    pub fn with_shape(self, shape: Shape) -> Option<Self> {
        let rules = Rules::new(shape, self.rules.list().to_vec()).ok()?;
        self.with_rules(rules)
    }

    /// Every cell's content, in row order.
    #[inline]
    pub fn values(&self) -> &[Option<Digit>] {
        &self.values
    }

    /// Writes or blanks a cell.
    ///
    /// # Panics
    ///
    /// If the grid has no such cell or digit.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: Option<Digit>) {
        assert!(value.is_none_or(|digit| digit.index() < self.shape().size()));
        self.values[cell.index()] = value;
    }

    /// The filled cells, in row order.
    pub fn clues(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        self.shape().cells().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    /// The empty cells, in row order.
    pub fn blanks(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.shape().cells().filter(|&cell| self[cell].is_none())
    }

    /// The number of filled cells.
    pub fn clue_count(&self) -> usize {
        self.values.iter().flatten().count()
    }

    /// Whether every cell is filled and no rule is broken. Under an unknown rule, only the setter's
    /// own solution is known to be right.
    pub fn is_solved(&self) -> bool {
        if let Some(unknown) = self.rules.unknown() {
            return self.values.iter().copied().eq(unknown.answer.iter().copied().map(Some));
        }
        self.values.iter().all(Option::is_some)
            && self.conflicts().is_empty()
            && self.obeys_other_rules()
    }

    /// Whether this is a solution of `puzzle`.
    pub fn solves(&self, puzzle: &Self) -> bool {
        let under_its_rules = || self.clone().with_rules(puzzle.rules.clone());
        self.shape() == puzzle.shape()
            && under_its_rules().is_some_and(|grid| grid.is_solved())
            && puzzle.clues().all(|clue| self[clue.cell] == Some(clue.digit))
    }

    /// For each cell in row order, the digits that clash with no other; none for a filled cell.
    pub fn legal_digits(&self) -> Vec<DigitSet> {
        let geometry = self.rules.geometry();
        let used: Vec<DigitSet> = geometry
            .houses()
            .map(|house| geometry.cells_of(house).iter().filter_map(|&cell| self[cell]).collect())
            .collect();
        let legal = |cell: Cell| match self[cell] {
            Some(_) => DigitSet::EMPTY,
            None => (geometry.houses_of(cell).iter())
                .fold(self.shape().digits(), |left, house| left - used[house.index()]),
        };
        let mut legal: Vec<_> = self.shape().cells().map(legal).collect();
        for Candidate { cell, digit } in self.clues().filter(|_| !self.rules.is_classic()) {
            geometry.bars(cell).iter().for_each(|bar| legal[bar.other.index()] -= bar.by(digit));
        }
        for limit in self.rules.groups().iter().filter(|group| group.is_limit()) {
            legal[limit.cells[0].index()] &= self.left_in(limit, limit.cells[0]);
        }
        legal
    }

    /// Every repeat of a digit in a house, paired with its first place there. A variant has other
    /// [`breaches`](Self::breaches) too.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let geometry = self.rules.geometry();
        let mut conflicts = Vec::new();
        for house in geometry.houses() {
            let mut first_place = [None; Shape::MAX_SIZE];
            for &cell in geometry.cells_of(house) {
                let Some(digit) = self[cell] else { continue };
                match first_place[digit.index()] {
                    Some(first) => conflicts.push(Conflict { house, digit, cells: [first, cell] }),
                    None => first_place[digit.index()] = Some(cell),
                }
            }
        }
        conflicts
    }
}

impl Index<Cell> for Puzzle {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.values[cell.index()]
    }
}
