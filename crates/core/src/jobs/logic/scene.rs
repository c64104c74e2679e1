//! Something to read, and what to draw on the board meanwhile.

use nonet_engine::drawing::NoteArea;
use nonet_engine::explain::{Account, Remark, Role, notation};
use nonet_engine::grid::{Cell, Digit, DigitSet, Position, Puzzle};
use nonet_engine::proof::{Step, Technique};
use nonet_engine::words::{Phrase, Sentence};
use serde::{Deserialize, Serialize};

use crate::board::{BoardView, CellView};
use crate::diagram::{self, Mark, Piece};
use crate::jobs::Voice;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub title: Sentence,
    /// All of the text or, above an argument, what it comes to.
    pub lead: Sentence,
    /// A lesson to offer after the lead.
    pub lesson: Option<Technique>,
    /// The argument's inferences, each after the number of suppositions that it lies within.
    pub lines: Vec<(usize, Sentence)>,
    pub legend: Vec<Caption>,
    pub pieces: Vec<Piece>,
    /// The givens, and all the digits placed, for a screen that has no board of its own.
    pub grid: Option<[Puzzle; 2]>,
    /// The candidates that the argument speaks of, for each cell; or none, if it needs none.
    pub candidates: Vec<DigitSet>,
    /// A chain in Eureka notation.
    pub notation: Option<String>,
    /// The digit to pick out.
    pub digit: Option<Digit>,
    /// A cell whose entry the argument does without.
    pub set_aside: Option<Cell>,
    /// Whether it is about the player's own mark-up, which so stays on the board.
    pub(crate) keeps_mark_up: bool,
}

/// One entry of a legend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caption {
    pub role: Option<Role>,
    pub words: Sentence,
    /// Whether it explains the whole picture, and not only some lines of the argument.
    pub lasts: bool,
}

impl Scene {
    /// A paragraph, with whatever is drawn beside it.
    pub(in crate::jobs) fn note(
        voice: Voice,
        title: &Phrase,
        text: &Phrase,
        pieces: Vec<Piece>,
    ) -> Self {
        Self { title: voice.say(title), lead: voice.say(text), pieces, ..Self::default() }
    }

    /// Where to look, with the rest of the board veiled.
    pub(in crate::jobs) fn nudge(voice: Voice, title: &Phrase, account: &Account) -> Self {
        let region = Piece::lasting(Role::Base, Mark::Spotlight(account.region.clone()));
        Self::note(voice, title, &account.nudge, vec![region])
    }

    pub(in crate::jobs) fn of_step(voice: Voice, position: &Position, step: &Step) -> Self {
        Self::argument(voice, position, step, &Account::of(position, step))
    }

    pub(in crate::jobs) fn candidates_of(position: &Position) -> Vec<DigitSet> {
        position.shape().cells().map(|cell| position.candidates(cell)).collect()
    }

    pub(in crate::jobs) fn argument(
        voice: Voice,
        position: &Position,
        step: &Step,
        account: &Account,
    ) -> Self {
        let shape = position.shape();
        let caption = |(role, words): &(Role, Phrase)| Caption {
            role: Some(*role),
            words: voice.say(words),
            lasts: account.elements.iter().any(|it| it.role == *role && it.in_overview),
        };
        let words = voice.say(&Remark::CellNames.phrase(shape));
        let cell_names = Caption { role: None, words, lasts: true };
        Self {
            lines: account.lines.iter().map(|(depth, line)| (*depth, voice.say(line))).collect(),
            legend: account.legend.iter().rev().map(caption).chain([cell_names]).collect(),
            pieces: diagram::lay_out(position.rules(), &account.elements, &|term| {
                voice.say(&term.phrase()).to_string()
            }),
            notation: notation(shape, step),
            grid: Some([position.givens().clone(), position.values().clone()]),
            candidates: if account.needs_candidates {
                Self::candidates_of(position)
            } else {
                Vec::new()
            },
            ..Self::note(voice, &account.title, &account.outcome, Vec::new())
        }
    }

    /// Puts the argument's candidates in place of any notes.
    pub(crate) fn decorate(&self, view: &mut BoardView) {
        view.subject = self.pieces.iter().flat_map(|piece| piece.mark.cells()).collect();
        view.annotations.retain(|_| self.keeps_mark_up);
        if let Some(cell) = self.set_aside {
            view[cell] = CellView::default();
        }
        view.faded = !self.candidates.is_empty();
        for (cell, &digits) in view.cells.iter_mut().zip(&self.candidates) {
            [cell.corner, cell.centre, cell.notes, cell.impossible] = [DigitSet::EMPTY; 4];
            cell.candidates = cell.value.is_none().then_some(digits);
        }
    }

    /// Where the notes of its own board lie, if it has one.
    pub fn note_area(&self) -> Option<NoteArea> {
        self.grid.as_ref().map(|[givens, _]| NoteArea::of(givens.rules()))
    }

    /// The scene's own board, or else `puzzle`.
    pub fn board(&self, puzzle: &Puzzle) -> BoardView {
        let mut view = match &self.grid {
            Some([givens, values]) => BoardView::filled(givens, values),
            None => BoardView::of(puzzle),
        };
        self.decorate(&mut view);
        view
    }
}
