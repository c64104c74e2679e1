//! "Help with this cell": the steps that it takes to settle one cell, and no others.

use std::ops::ControlFlow;
use std::sync::Arc;

use nonet_engine::grid::{Candidate, Cell, Digit, Position, Puzzle};
use nonet_engine::logic::{Stop, path_with_progress, step_about};
use nonet_engine::phrase;
use nonet_engine::proof::{Step, Technique, Uniqueness, check};
use nonet_engine::words::Phrase;

use super::{Hint, Scene, Tutor, narrowed, options_for, why_stopped};

impl Tutor<'_> {
    pub(super) fn help_with(
        &self,
        position: &Position,
        cell: Cell,
        solution: Option<&Puzzle>,
    ) -> Hint {
        let (title, digits) = (phrase!("ask-cell-title", cell), position.candidates(cell));
        let say = |words: Phrase| self.note_on(cell, &title, words);
        if let Some(digit) = position.values()[cell] {
            return Self::only(say(self.filled(cell, digit)));
        }
        let route = match self.route(position, cell) {
            Ok(route) => route,
            Err(stop) => {
                let gift =
                    solution.and_then(|it| it[cell]).map(|digit| Candidate::new(cell, digit));
                return self.remark(why_stopped(stop, self.verdict), gift);
            }
        };
        let (mut hint, count) =
            (self.step(position, &self.as_it_stands(position, &route[0])), route.len());
        let outlook = match count {
            1 => say(phrase!("ask-cell-now", cell)),
            _ => Scene {
                candidates: Scene::candidates_of(position),
                ..say(phrase!("ask-cell-route", cell, digits, count))
            },
        };
        hint.stages.insert(0, Arc::new(outlook));
        if let Some(action) = hint.action.as_mut().filter(|_| count > 1) {
            action.receipt.get_or_insert_with(|| Arc::new(say(phrase!("ask-cell-nearer", cell))));
        }
        hint
    }

    /// The easiest steps until `cell` can be filled, less those that it can do without.
    pub(super) fn route(&self, start: &Position, cell: Cell) -> Result<Vec<Step>, Stop> {
        let options = options_for(self.verdict);
        let singles = narrowed(&options, &|it| it <= Technique::NakedSingle);
        let fills = |step: &Step| step.placements.iter().any(|it| it.cell == cell);
        let (mut taken, mut last) = (Vec::new(), None);
        let path = path_with_progress(start, &options, &mut |position, step| {
            (self.trying)(step.technique);
            let candidates =
                position.candidates(cell).iter().map(|digit| Candidate::new(cell, digit));
            let direct = candidates.filter_map(|it| step_about(position, &singles, it).ok());
            last = direct.chain([step.clone()]).filter(fills).min_by_key(|it| it.technique);
            if last.is_some() {
                return ControlFlow::Break(());
            }
            taken.push((position.clone(), step.clone()));
            ControlFlow::Continue(())
        });
        let mut needed = vec![last.ok_or(path.end)?];
        for (before, step) in taken.into_iter().rev() {
            if !all_hold(before, needed.iter().rev()) {
                needed.push(step);
            }
        }
        needed.reverse();
        Ok(needed)
    }

    /// A step that was found further on may go by another name here: a full house may not yet be full.
    pub(super) fn as_it_stands(&self, position: &Position, step: &Step) -> Step {
        let singles = narrowed(&options_for(self.verdict), &|it| it <= Technique::NakedSingle);
        let placed = step.placements.first().filter(|_| step.technique <= Technique::NakedSingle);
        placed
            .and_then(|&it| step_about(position, &singles, it).ok())
            .unwrap_or_else(|| step.clone())
    }

    pub(super) fn filled(&self, cell: Cell, digit: Digit) -> Phrase {
        phrase!("ask-filled", cell, digit, given = self.game.puzzle()[cell].is_some())
    }
}

/// Whether the checker accepts `steps` in turn. They were found with whatever uniqueness allows.
fn all_hold<'a>(mut position: Position, mut steps: impl Iterator<Item = &'a Step>) -> bool {
    steps.all(|step| {
        let holds = check(&position, step, Uniqueness::Known).is_ok();
        step.apply(&mut position);
        holds
    })
}
