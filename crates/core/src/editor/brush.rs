//! The brushes, and what those that draw areas do to a puzzle's rules.

use nonet_engine::grid::{Cell, Puzzle};
use nonet_engine::phrase;
use nonet_engine::rules::{Cage, Extra, Fault, Form, Regions, Rule, Rules, Sort};
use nonet_engine::words::Phrase;

/// What dragged cells become.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// They take the digit that is typed.
    Given,
    Cage,
    Region,
    Extra,
    Clue(Sort),
}

impl Brush {
    /// Those that are less often wanted than givens, cages and regions: lines, then marks.
    pub fn others() -> impl Iterator<Item = Self> {
        let forms = [
            Form::Line,
            Form::Arrow,
            Form::Pair,
            Form::Cell,
            Form::Corner,
            Form::Across,
            Form::Slant,
            Form::Twins,
        ];
        let of_form = |form| Sort::ALL.iter().copied().filter(move |sort| sort.form() == form);
        forms.into_iter().flat_map(of_form).map(Self::Clue).chain([Self::Extra])
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Given => phrase!("editor-givens"),
            Self::Cage => phrase!("editor-cages"),
            Self::Region => phrase!("editor-regions"),
            Self::Extra => phrase!("editor-extra"),
            Self::Clue(sort) => phrase!("app-rules", rules = sort.phrase()),
        }
    }

    /// The cells of its rule that `cell` is in, if there is one.
    pub(super) fn rule_at(self, puzzle: &Puzzle, cell: Cell) -> Vec<Cell> {
        self.pieces(puzzle).into_iter().find(|cells| cells.contains(&cell)).unwrap_or_default()
    }

    fn pieces(self, puzzle: &Puzzle) -> Vec<Vec<Cell>> {
        let shape = puzzle.shape();
        let pieces = |rule: &Rule| match rule {
            Rule::Regions(regions) => {
                let region =
                    |it| shape.cells().filter(|&cell| regions.of(cell) == Some(it)).collect();
                (0..shape.size()).map(region).filter(|cells: &Vec<_>| !cells.is_empty()).collect()
            }
            _ => vec![rule.cells().to_vec()],
        };
        puzzle.rules().list().iter().filter(|rule| self.draws(rule)).flat_map(pieces).collect()
    }

    fn draws(self, rule: &Rule) -> bool {
        matches!(
            (self, rule),
            (Self::Cage, Rule::Cage(_))
                | (Self::Region, Rule::Regions(_))
                | (Self::Extra, Rule::Extra(_))
        )
    }

    /// `puzzle` with a new rule on `cells`. It replaces any cage or region that it covers, but extra
    /// regions may overlap.
    pub(super) fn drawn(
        self,
        puzzle: &Puzzle,
        cells: &[Cell],
        sum: Option<u16>,
    ) -> Result<Puzzle, Fault> {
        let list = match self {
            Self::Cage => {
                [self.without(puzzle, cells), vec![Cage::new(cells.to_vec(), sum).into()]].concat()
            }
            Self::Region => {
                let mut regions = self.pieces_clear_of(puzzle, cells);
                regions.push(cells.to_vec());
                with_regions(puzzle, &regions, cells.len() == puzzle.shape().size())
            }
            _ => [puzzle.rules().list(), &[Extra::new(cells.to_vec()).into()]].concat(),
        };
        under(puzzle, list)
    }

    /// `puzzle` without its rules on any of `cells`.
    pub(super) fn erased(self, puzzle: &Puzzle, cells: &[Cell]) -> Result<Puzzle, Fault> {
        match self {
            Self::Region => {
                under(puzzle, with_regions(puzzle, &self.pieces_clear_of(puzzle, cells), false))
            }
            _ => under(puzzle, self.without(puzzle, cells)),
        }
    }

    fn without(self, puzzle: &Puzzle, cells: &[Cell]) -> Vec<Rule> {
        let goes = |rule: &Rule| self.draws(rule) && meets(rule.cells(), cells);
        puzzle.rules().list().iter().filter(|rule| !goes(rule)).cloned().collect()
    }

    fn pieces_clear_of(self, puzzle: &Puzzle, cells: &[Cell]) -> Vec<Vec<Cell>> {
        self.pieces(puzzle).into_iter().filter(|piece| !meets(piece, cells)).collect()
    }
}

/// The rules of `puzzle` with these regions for its own. The last need not be drawn, as it `completes`
/// the others.
fn with_regions(puzzle: &Puzzle, regions: &[Vec<Cell>], completes: bool) -> Vec<Rule> {
    let shape = puzzle.shape();
    let rest = (completes && regions.len() + 1 == shape.size()).then_some(regions.len());
    let label = |cell: Cell| regions.iter().position(|region| region.contains(&cell)).or(rest);
    let layout = (!regions.is_empty()).then(|| Regions::new(shape.cells().map(label)).into());
    puzzle
        .rules()
        .list()
        .iter()
        .filter(|rule| !Brush::Region.draws(rule))
        .cloned()
        .chain(layout)
        .collect()
}

fn meets(these: &[Cell], those: &[Cell]) -> bool {
    these.iter().any(|cell| those.contains(cell))
}

pub(super) fn under(puzzle: &Puzzle, list: Vec<Rule>) -> Result<Puzzle, Fault> {
    let rules = Rules::new(puzzle.shape(), list)?;
    Ok(puzzle.clone().with_rules(rules).expect("rules keep the size of their grid"))
}
