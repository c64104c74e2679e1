//! The rules that have nothing to draw, and are switched on or off.

use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::rules::{Clue, Diagonal, Disjoint, Extra, Fault, Form, Rule, Sort};
use nonet_engine::words::Phrase;

use super::brush::under;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Diagonal(Diagonal),
    Windows,
    Disjoint,
    Clue(Sort),
    /// An imported puzzle's drawings and unknown rules, which can only be taken away.
    Imported,
}

impl Switch {
    /// Those that `puzzle` can have.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let houses =
            Diagonal::BOTH.map(Self::Diagonal).into_iter().chain([Self::Windows, Self::Disjoint]);
        let clues =
            Sort::ALL.iter().filter(|sort| sort.form() == Form::Whole).map(|&it| Self::Clue(it));
        let fits = |it: &Self| {
            it.rules(puzzle).first().is_some_and(|rule| rule.check(puzzle.shape()).is_ok())
        };
        houses.chain(clues).chain([Self::Imported]).filter(fits).collect()
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Diagonal(Diagonal::Falling) => phrase!("editor-falling"),
            Self::Diagonal(Diagonal::Rising) => phrase!("editor-rising"),
            Self::Windows => phrase!("editor-windows"),
            Self::Disjoint => phrase!("editor-disjoint"),
            Self::Clue(sort) => phrase!("app-rules", rules = sort.phrase()),
            Self::Imported => phrase!("editor-imported"),
        }
    }

    pub fn is_on(self, puzzle: &Puzzle) -> bool {
        self.rules(puzzle).iter().all(|rule| puzzle.rules().list().contains(rule))
    }

    pub(super) fn set(self, puzzle: &Puzzle, is_on: bool) -> Result<Puzzle, Fault> {
        let own = self.rules(puzzle);
        let others = puzzle.rules().list().iter().filter(|rule| !own.contains(rule));
        under(puzzle, others.chain(own.iter().filter(|_| is_on)).cloned().collect())
    }

    fn rules(self, puzzle: &Puzzle) -> Vec<Rule> {
        let is_imported = |rule: &&Rule| matches!(rule, Rule::Drawn(_) | Rule::Unknown(_));
        match self {
            Self::Diagonal(diagonal) => vec![diagonal.into()],
            Self::Windows => Extra::windows(puzzle.shape()).into_iter().map(Rule::from).collect(),
            Self::Disjoint => vec![Disjoint.into()],
            Self::Clue(sort) => vec![Clue::new(sort, Vec::new(), Vec::new()).into()],
            Self::Imported => puzzle.rules().list().iter().filter(is_imported).cloned().collect(),
        }
    }
}
