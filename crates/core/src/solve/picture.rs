//! What the board and the line beside it show of the entry and its answer.

use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::{Answer, Solve, Tool};
use crate::board::{BoardView, Ink, Remark, Shade};
use crate::jobs::solve::{Finding, Solutions};
use crate::settings::Settings;

impl Solve {
    pub fn board(&self, settings: &Settings) -> BoardView {
        let selection = Some(self.selection.clone());
        if self.tool == Tool::Watch {
            return BoardView { selection, ..self.watch.board.clone() };
        }
        let (puzzle, finding) = (self.puzzle(), self.answer.finding());
        if self.tool == Tool::Rules {
            return self.editor.board(puzzle);
        }
        let mut view = BoardView { selection, ..self.editor.board(puzzle) };
        if settings.show_candidates {
            let legal = puzzle.fitting_digits();
            puzzle.blanks().for_each(|cell| view[cell].candidates = Some(legal[cell.index()]));
        }
        if settings.check_conflicts || finding.is_some() {
            view.mark_clashes(puzzle);
        }
        if let Some(finding) = finding {
            show_answer(&mut view, puzzle, &self.answer, finding);
        }
        view
    }

    /// The verdict or, until there is one, a clash or else what to do.
    pub fn verdict(&self, settings: &Settings) -> Phrase {
        let puzzle = self.puzzle();
        if self.tool == Tool::Rules || self.editor.fault(puzzle).is_some() {
            return self.editor.guidance(puzzle);
        }
        if let Some(unknown) = puzzle.rules().unknown() {
            return phrase!("solve-unknown-rule", cause = unknown.cause());
        }
        if let Some(Finding { solutions, words, .. }) = self.answer.finding() {
            let solved = *solutions == Solutions::One && self.answer.is_whole(puzzle);
            return phrase!("solve-verdict", solved, verdict = words);
        }
        match puzzle.breaches().first().filter(|_| settings.check_conflicts) {
            Some(clash) => phrase!("app-fault", fault = clash.phrase),
            None if let count @ 1.. = outside_regions(puzzle) => {
                phrase!("editor-outside-regions", count)
            }
            None if self.tool == Tool::Reveal => phrase!("solve-reveal-prompt"),
            None => phrase!("solve-enter-prompt"),
        }
    }
}

/// How many cells of a jigsaw have yet to be given a region.
pub(super) fn outside_regions(puzzle: &Puzzle) -> usize {
    let geometry = puzzle.rules().geometry();
    puzzle.shape().cells().filter(|&cell| geometry.region_of(cell).is_none()).count()
}

fn show_answer(view: &mut BoardView, puzzle: &Puzzle, answer: &Answer, finding: &Finding) {
    for &cell in &finding.culprits {
        if !view[cell].clash {
            view[cell].remark = Some(Remark::Marked);
        }
    }
    for &cell in &answer.mended {
        (view[cell].shade, view[cell].remark) = (Shade::Match, Some(Remark::JustFixed));
    }
    let Some(solution) = &finding.solution else { return };
    // A digit revealed alone would be taken as certain, so an open cell lists what it may hold.
    let lists_options = answer.overview || !answer.is_whole(puzzle);
    for &cell in answer.revealed.iter().filter(|&&cell| puzzle[cell].is_none()) {
        let possible = finding.possible.get(cell.index()).copied();
        let is_settled =
            finding.solutions == Solutions::One || possible.is_some_and(|it| it.len() == 1);
        let shown = &mut view[cell];
        if is_settled {
            shown.value = solution[cell];
        } else if lists_options {
            shown.candidates = possible;
        } else {
            (shown.value, shown.ink) = (solution[cell], Ink::Trial);
        }
    }
}
