//! What has been found out about the entry as it stands, and how much of that is on the board.

use nonet_engine::grid::{Cell, Puzzle};
use nonet_engine::phrase;
use nonet_engine::words::{Phrase, Sentence};

use super::{Context, Msg};
use crate::jobs::solve::{Finding, Judge, NthSolution, Solutions};
use crate::task::{News, Task};

#[derive(Default)]
pub struct Answer {
    finding: Option<Finding>,
    /// The cells whose digits have been asked for.
    pub(super) revealed: Vec<Cell>,
    /// The cells that a fix has just changed.
    pub(super) mended: Vec<Cell>,
    /// Which of many solutions the finding holds, from 0.
    page: u32,
    /// The page that the worker is looking for.
    next_page: u32,
    /// Shows what all solutions have in common, rather than one of them.
    pub overview: bool,
    pub shows_all_fixes: bool,
    judging: Task<Judge>,
    turning: Task<NthSolution>,
}

impl Answer {
    pub fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    /// Each in words, with the puzzle that it leaves; the likeliest first.
    pub fn fixes(&self) -> &[(Sentence, Puzzle)] {
        self.finding.as_ref().map_or(&[], |finding| &finding.fixes)
    }

    /// Whether every blank has been asked for.
    pub fn is_whole(&self, puzzle: &Puzzle) -> bool {
        puzzle.blanks().all(|cell| self.revealed.contains(&cell))
    }

    /// What the search is doing, while there is one.
    pub fn activity(&self) -> Option<Phrase> {
        self.judging.is_running().then(|| match self.finding {
            Some(_) => phrase!("solve-looking-for-fixes"),
            None => phrase!("solve-solving"),
        })
    }

    /// Which of several solutions is showing.
    pub fn place(&self) -> Option<Phrase> {
        let number = self.page + 1;
        match self.finding.as_ref()?.solutions {
            Solutions::Many(Some(total)) => Some(phrase!("solve-solution-of", number, total)),
            Solutions::Many(None) => Some(phrase!("solve-solution-of-many", number)),
            _ => None,
        }
    }

    /// The page so many on from this one, if there may be one.
    pub fn page_at(&self, by: i32) -> Option<u32> {
        let Solutions::Many(total) = self.finding.as_ref()?.solutions else { return None };
        self.page.checked_add_signed(by).filter(|&page| total.is_none_or(|total| page < total))
    }

    /// Judges `puzzle` unless that is done, and shows the solution's digits in `cells` too.
    pub(super) fn reveal(&mut self, puzzle: &Puzzle, cells: &[Cell], cx: &mut Context) {
        self.revealed.extend(cells);
        if self.finding.is_none() && !self.judging.is_running() {
            self.judging.start(&Judge(puzzle.clone()), Msg::Judged, cx);
        }
    }

    pub(super) fn reword(&mut self, puzzle: &Puzzle, cx: &mut Context) {
        if self.finding.is_some() || self.judging.is_running() {
            self.judging.start(&Judge(puzzle.clone()), Msg::Judged, cx);
        }
    }

    /// Returns whether the judgement is complete.
    pub(super) fn hear_judged(&mut self, news: News<Judge>) -> bool {
        let Some(mut finding) = self.judging.hear(news) else {
            self.finding = self.finding.take().or_else(|| self.judging.progress().cloned());
            return false;
        };
        if let Some(turned) = self.finding.take().filter(|_| self.page > 0) {
            finding.solution = turned.solution;
        }
        self.finding = Some(finding);
        true
    }

    pub(super) fn turn(&mut self, puzzle: &Puzzle, by: i32, cx: &mut Context) {
        if let Some(page) = self.page_at(by) {
            self.next_page = page;
            self.turning.start(&NthSolution(puzzle.clone(), page), Msg::Turned, cx);
        }
    }

    pub(super) fn hear_turned(&mut self, news: News<NthSolution>) {
        if let (Some(Some(solution)), Some(finding)) = (self.turning.hear(news), &mut self.finding)
        {
            (finding.solution, self.page, self.overview) = (Some(solution), self.next_page, false);
        }
    }

    /// A verdict that has arrived stays, without its fixes.
    pub(super) fn cancel(&mut self, cx: &mut Context) {
        if self.finding.is_some() { self.judging.cancel(cx) } else { self.forget(cx) }
    }

    pub(super) fn forget(&mut self, cx: &mut Context) {
        self.judging.cancel(cx);
        self.turning.cancel(cx);
        *self = Self::default();
    }
}
