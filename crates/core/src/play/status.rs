//! The line under the board: clashes, the result of a check, doubts about the puzzle, and how to
//! mark up.

use nonet_engine::grid::{Cell, Puzzle};
use nonet_engine::phrase;
use nonet_engine::solve::Verdict;
use nonet_engine::words::Phrase;

use super::Play;
use crate::input::Tool;
use crate::jobs::play::{Mistakes, Review};
use crate::settings::Settings;
use crate::words::boxes_name;

const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub words: Phrase,
    pub offer: Option<Offer>,
}

/// A button beside the status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    /// To when so many moves had been made, which undoes so many.
    GoBack {
        to: usize,
        by: usize,
    },
    OtherBoxes,
    Check,
    Repair,
    ClearFilter,
    CheckChain,
}

impl Offer {
    pub fn label(self) -> Phrase {
        match self {
            Self::GoBack { by, .. } => phrase!("play-go-back-moves", moves = by),
            Self::OtherBoxes => phrase!("play-use-boxes"),
            Self::Check => phrase!("play-find-it"),
            Self::Repair => phrase!("play-repair-it"),
            Self::CheckChain => phrase!("ask-chain"),
            Self::ClearFilter => phrase!("mark-clear-filter"),
        }
    }
}

impl Play {
    pub fn status(&self, settings: &Settings) -> Option<Status> {
        let (values, cursor) = (self.save().game.values(), self.hand.selection.cursor());
        let clash = settings.check_conflicts.then(|| clash(&values, cursor)).flatten();
        let meant = self.appraisal.with_other_boxes.as_ref();
        let (words, offer) = match (&self.check.review, clash, &self.save().verdict) {
            (None, ..) if self.session.is_deleted() => {
                (phrase!("play-deleted", finished = self.is_finished()), None)
            }
            _ if self.is_resting() => return None,
            (None, ..) if self.hand.tool.is_mark_up() && self.hints.is_open() => return None,
            (None, ..) if let Some(guidance) = self.guidance() => {
                let is_linking = matches!(self.hand.tool, Tool::Strong | Tool::Weak);
                // A what-if's buttons take the room, and Ask has this too.
                let is_offered = is_linking && self.has_links() && !self.is_trying();
                (guidance, is_offered.then_some(Offer::CheckChain))
            }
            _ if let Some(unknown) = values.rules().unknown() => match values.blanks().next() {
                None => {
                    (phrase!("play-full-unknown", is_checked = !unknown.answer.is_empty()), None)
                }
                Some(_) => (phrase!("play-unknown-rule", cause = unknown.cause()), None),
            },
            _ if let Some(meant) = meant => (
                phrase!("play-other-boxes", boxes = boxes_name(meant.shape())),
                Some(Offer::OtherBoxes),
            ),
            (Some(Review::Wrong(mistakes)), ..) => {
                let to = mistakes.last_right;
                let by = self.save().game.moves().saturating_sub(to);
                (name_mistakes(mistakes), Some(Offer::GoBack { to, by }))
            }
            (Some(Review::Correct(_)), ..) => (phrase!("play-all-right"), None),
            (Some(Review::GaveUp), ..) => (phrase!("play-too-hard-to-check"), None),
            (Some(Review::Unsolvable), ..) | (_, None, Some(Verdict::NoSolution)) => {
                (phrase!("play-no-solution"), Some(Offer::Repair))
            }
            (_, Some(clash), Some(Verdict::NoSolution)) => {
                (phrase!("play-no-solution-and-clash", clash), Some(Offer::Repair))
            }
            (_, Some(clash), _) => (clash, None),
            _ if values.blanks().next().is_none() => (phrase!("play-full"), Some(Offer::Check)),
            _ if let Some(found) = self.filter_words() => (found, Some(Offer::ClearFilter)),
            (.., Some(Verdict::Many(..))) => (phrase!("play-many-solutions"), None),
            _ => return None,
        };
        Some(Status {
            words: words.on(values.rules()),
            offer: offer.filter(|_| !self.is_checking()),
        })
    }
}

fn name_mistakes(Mistakes { entries, eliminations, .. }: &Mistakes) -> Phrase {
    let listed = |cells: &[Cell]| {
        let (named, more) = (&cells[..cells.len().min(MOST_NAMED)], cells.len() > MOST_NAMED);
        phrase!("play-cells", cells = named, more)
    };
    let sentences = [
        (!entries.is_empty())
            .then(|| phrase!("play-wrong", count = entries.len(), cells = listed(entries))),
        (!eliminations.is_empty())
            .then(|| phrase!("play-wrongly-ruled-out", cells = listed(eliminations))),
    ];
    phrase!("app-sentences", sentences = sentences.into_iter().flatten().collect::<Vec<_>>())
}

/// One rule that is broken: one at `cursor` if there is one.
fn clash(values: &Puzzle, cursor: Cell) -> Option<Phrase> {
    let breaches = values.breaches();
    let breach = breaches.iter().find(|it| it.cells.contains(&cursor)).or(breaches.first())?;
    if values.conflicts().iter().any(|it| breach.cells == it.cells) {
        repeat(values, cursor)
    } else {
        Some(phrase!("app-fault", fault = breach.phrase))
    }
}

/// Names the houses of one repeat: the one at `cursor` if there is one.
fn repeat(values: &Puzzle, cursor: Cell) -> Option<Phrase> {
    let conflicts = values.conflicts();
    let is_at_cursor = conflicts.iter().any(|conflict| conflict.cells.contains(&cursor));
    let cell = if is_at_cursor { cursor } else { conflicts.first()?.cells[1] };
    let at_cell = conflicts.iter().filter(|conflict| conflict.cells.contains(&cell));
    let mut houses: Vec<_> = at_cell.map(|conflict| conflict.house).collect();
    houses.dedup();
    let places: Vec<_> = houses.into_iter().map(|house| phrase!("play-clash-in", house)).collect();
    Some(phrase!("play-clash", digit = values[cell]?, places))
}
