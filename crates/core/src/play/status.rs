//! The line under the board: clashes, the result of a check, and doubts about the puzzle.

use nonet_engine::grid::{Cell, Puzzle};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::Play;
use crate::jobs::play::{Appraisal, Review};
use crate::settings::Settings;
use crate::words::{clock, puzzle_name};

const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub words: Phrase,
    pub offer: Option<Offer>,
}

/// A button beside the status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    /// To when so many moves had been made.
    GoBack(usize),
    Check,
    Repair,
}

impl Offer {
    pub fn label(self) -> Phrase {
        match self {
            Self::GoBack(_) => phrase!("play-go-back-before"),
            Self::Check => phrase!("play-find-it"),
            Self::Repair => phrase!("play-repair-it"),
        }
    }
}

impl Play {
    pub fn status(&self, settings: &Settings) -> Option<Status> {
        let (values, cursor) = (self.save().game.values(), self.hand.selection.cursor());
        let clash = settings.check_conflicts.then(|| clash(&values, cursor)).flatten();
        let (words, offer) = match (&self.check.review, clash, self.appraisal) {
            _ if self.is_resting() => return None,
            (Some(Review::Wrong { cells, last_right }), ..) => {
                let (count, named) = (cells.len(), &cells[..cells.len().min(MOST_NAMED)]);
                let words = phrase!("play-wrong", count, cells = named, more = count > MOST_NAMED);
                (words, Some(Offer::GoBack(*last_right)))
            }
            (Some(Review::Correct), ..) => (phrase!("play-all-right"), None),
            (Some(Review::GaveUp), ..) => (phrase!("play-too-hard-to-check"), None),
            (Some(Review::Unsolvable), ..) | (_, None, Some(Appraisal::NoSolution)) => {
                (phrase!("play-no-solution"), Some(Offer::Repair))
            }
            (_, Some(clash), Some(Appraisal::NoSolution)) => {
                (phrase!("play-no-solution-and-clash", clash), Some(Offer::Repair))
            }
            (_, Some(clash), _) => (clash, None),
            _ if values.blanks().next().is_none() => (phrase!("play-full"), Some(Offer::Check)),
            (.., Some(Appraisal::ManySolutions)) => (phrase!("play-many-solutions"), None),
            _ => return None,
        };
        Some(Status {
            words: words.on(values.shape()),
            offer: offer.filter(|_| !self.is_checking()),
        })
    }

    /// How the game went, once it is finished.
    pub fn result(&self) -> Option<Phrase> {
        let save = Some(self.save()).filter(|_| self.is_finished())?;
        let puzzle = puzzle_name(save.game.puzzle().shape(), save.level);
        Some(phrase!("play-result", puzzle, time = clock(save.elapsed_ms), hinted = save.hinted))
    }
}

/// Names the houses of one clash: the one at `cursor` if there is one.
fn clash(values: &Puzzle, cursor: Cell) -> Option<Phrase> {
    let conflicts = values.conflicts();
    let is_at_cursor = conflicts.iter().any(|conflict| conflict.cells.contains(&cursor));
    let cell = if is_at_cursor { cursor } else { conflicts.first()?.cells[1] };
    let at_cell = conflicts.iter().filter(|conflict| conflict.cells.contains(&cell));
    let mut houses: Vec<_> = at_cell.map(|conflict| conflict.house).collect();
    houses.dedup();
    Some(phrase!("play-clash", digit = values[cell]?, houses))
}
