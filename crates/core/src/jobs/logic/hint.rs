//! The next hint for a game: a mistake if there is one, or else the easiest step.

use std::ops::ControlFlow;
use std::sync::Arc;

use nonet_engine::explain::{Account, Remark, Role, lesson_phrases};
use nonet_engine::game::{Game, Gesture, Marks, Save};
use nonet_engine::grid::{Candidate, Cell, Position};
use nonet_engine::logic::{Options, Stop, next_step_with_progress};
use nonet_engine::phrase;
use nonet_engine::proof::{Step, Technique, Uniqueness};
use nonet_engine::solve::Verdict;
use nonet_engine::words::Phrase;
use serde::{Deserialize, Serialize};

use super::Scene;
use crate::diagram::{Mark, Piece};
use crate::jobs::play::{Mistakes, Review, review};
use crate::jobs::{Job, Voice, Worker};

#[derive(Serialize, Deserialize)]
pub struct FindHint {
    /// An encoded [`Save`], with its verdict.
    pub save: String,
    /// Whether a placed digit leaves its peers' notes.
    pub tidy: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Hint {
    /// Each gives more away than the one before.
    pub stages: Vec<Arc<Scene>>,
    pub action: Option<Action>,
}

/// What a hint offers to do to the board.
#[derive(Serialize, Deserialize)]
pub struct Action {
    pub deed: Deed,
    /// One edit.
    pub changes: Vec<(Cell, Marks)>,
    /// What to say afterwards, when the board may not show it.
    pub receipt: Option<Arc<Scene>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Apply,
    TakeOut,
    Restore,
    GiveDigit,
}

impl Job for FindHint {
    const NAME: &'static str = "find-hint";
    /// What is being tried.
    type Progress = Technique;
    type Reply = Hint;

    fn run(self, worker: &Worker<'_, Technique>) -> Hint {
        let Ok(Save { game, verdict: Some(verdict), .. }) = Save::decode(&self.save) else {
            return Hint::default();
        };
        let tutor = Tutor { game: &game, voice: worker.voice, tidy: self.tidy };
        tutor.hint(&verdict, &mut |technique| {
            // The last techniques are the slow ones, and each is announced only once.
            if technique >= Technique::ForcingNet {
                worker.send(&technique)
            } else {
                worker.tick(&technique)
            }
        })
    }
}

/// Every technique that is worth trying on a puzzle with this verdict.
pub(in crate::jobs) fn options_for(verdict: &Verdict) -> Options {
    if matches!(verdict, Verdict::Unique(_)) {
        return Options::new(Uniqueness::Known);
    }
    // With several solutions, nested nets would search for seconds only to find nothing.
    let unnested = Technique::ALL.iter().copied().filter(|&it| it != Technique::NestedForcingNet);
    Options::default().only(&unnested.collect::<Vec<_>>())
}

/// The board with all that the player has ruled out, unless its digits clash.
pub(in crate::jobs) fn players_position(game: &Game) -> Option<Position> {
    let mut position = game.position().ok()?;
    for (cell, digits) in position.shape().cells().zip(game.ruled_out()) {
        position.restrict(cell, position.candidates(cell) - digits);
    }
    Some(position)
}

/// Why the steps of a puzzle with this verdict have come to an end.
pub(super) fn why_stopped(stop: Stop, verdict: &Verdict) -> Remark<'static> {
    match (stop, verdict) {
        (Stop::Solved, _) => Remark::Solved,
        (Stop::Impossible, _) | (_, Verdict::NoSolution) => Remark::NoSolution,
        (_, Verdict::Many(..)) => Remark::ManySolutions,
        _ => Remark::NoStep,
    }
}

struct Tutor<'a> {
    game: &'a Game,
    voice: Voice,
    tidy: bool,
}

impl Tutor<'_> {
    fn hint(&self, verdict: &Verdict, trying: &mut dyn FnMut(Technique)) -> Hint {
        let solution = match review(self.game, verdict) {
            Review::Correct(solution) => Some(solution),
            Review::GaveUp => None,
            Review::Unsolvable => return self.remark(Remark::NoSolution, None),
            Review::Wrong(Mistakes { entries, eliminations, .. }) => {
                return match entries.is_empty() {
                    true => self.wrong_strikes(&eliminations),
                    false => self.wrong_entries(&entries),
                };
            }
        };
        let Some(position) = players_position(self.game) else {
            return self.remark(Remark::NoSolution, None);
        };
        let found = next_step_with_progress(&position, &options_for(verdict), &mut |technique| {
            trying(technique);
            ControlFlow::Continue(())
        });
        match found {
            Ok(step) => self.step(&position, &step),
            Err(stop) => {
                let gift = solution.and_then(|it| it.clues().find(|&clue| position.has(clue)));
                self.remark(why_stopped(stop, verdict), gift)
            }
        }
    }

    fn step(&self, position: &Position, step: &Step) -> Hint {
        let account = Account::of(position, step);
        let region = Piece::lasting(Role::Base, Mark::Spotlight(account.region.clone()));
        let argument = Scene::argument(self.voice, position, &account);
        let note = |title, text| Scene {
            candidates: argument.candidates.clone(),
            ..Scene::note(self.voice, title, text, Some(region.clone()))
        };
        let (nudge, [idea, ..]) = (phrase!("hint-where"), lesson_phrases(step.technique));
        let technique = Scene { lesson: Some(step.technique), ..note(&account.title, &idea) };
        let mut action = self.deduce(Deed::Apply, &step.placements, &step.eliminations);
        if step.placements.is_empty() {
            action.receipt = Some(self.receipt(position, &step.eliminations));
        }
        let stages = [note(&nudge, &account.nudge), technique, argument].map(Arc::new).into();
        Hint { stages, action: Some(action) }
    }

    /// The candidates that are left, with those that have just gone struck out among them.
    fn receipt(&self, position: &Position, gone: &[Candidate]) -> Arc<Scene> {
        let shape = position.shape();
        let mut candidates: Vec<_> = shape.cells().map(|cell| position.candidates(cell)).collect();
        gone.iter().for_each(|it| candidates[it.cell.index()].remove(it.digit));
        let pieces =
            gone.iter().map(|&it| Piece::lasting(Role::Eliminated, Mark::Badge(it))).collect();
        let note = Scene::note(
            self.voice,
            &phrase!("hint-applied"),
            &Remark::Remembered(gone).phrase(shape),
            None,
        );
        Arc::new(Scene { candidates, pieces, ..note })
    }

    fn wrong_entries(&self, cells: &[Cell]) -> Hint {
        let mut entries: Vec<_> = self.game.entries().collect();
        entries.retain(|entry| cells.contains(&entry.cell));
        let remarks = [Remark::HasWrongEntries(cells.len()), Remark::WrongEntries(&entries)];
        self.mistake(remarks, cells, Deed::TakeOut, self.changes(cells, Gesture::Erase))
    }

    fn wrong_strikes(&self, cells: &[Cell]) -> Hint {
        let ruled_out = self.game.ruled_out();
        // Restoring only the true digit would give it away.
        let restore = |&cell: &Cell| {
            let mut marks = self.game.marks()[cell.index()];
            let digits = ruled_out[cell.index()] & self.game.values().legal_digits()[cell.index()];
            let struck = std::mem::take(&mut marks.struck);
            if marks.centre.is_empty() && !marks.corner.is_empty() {
                marks.corner |= digits;
            } else if !marks.centre.is_empty() || !digits.is_subset(struck) {
                marks.centre |= digits;
            }
            (cell, marks)
        };
        let remarks = [Remark::HasWrongStrikes(cells.len()), Remark::WrongStrikes(cells)];
        self.mistake(remarks, cells, Deed::Restore, cells.iter().map(restore).collect())
    }

    fn mistake(
        &self,
        [vague, exact]: [Remark; 2],
        cells: &[Cell],
        deed: Deed,
        changes: Vec<(Cell, Marks)>,
    ) -> Hint {
        let title = phrase!("hint-mistake");
        let stages = vec![self.say(&title, vague, &[]), self.say(&title, exact, cells)];
        Hint { stages, action: Some(Action { deed, changes, receipt: None }) }
    }

    /// A hint with no step, which may offer a digit of a solution instead.
    fn remark(&self, remark: Remark, gift: Option<Candidate>) -> Hint {
        let stages = vec![self.say(&phrase!("hint-no-step"), remark, &[])];
        Hint { stages, action: gift.map(|gift| self.deduce(Deed::GiveDigit, &[gift], &[])) }
    }

    fn say(&self, title: &Phrase, remark: Remark, faulty: &[Cell]) -> Arc<Scene> {
        let area = Piece::lasting(Role::Broken, Mark::Area(faulty.to_vec()));
        let text = remark.phrase(self.game.puzzle().shape());
        Arc::new(Scene::note(self.voice, title, &text, (!faulty.is_empty()).then_some(area)))
    }

    fn deduce(&self, deed: Deed, placements: &[Candidate], eliminations: &[Candidate]) -> Action {
        let gesture = Gesture::Deduce { placements, eliminations, tidy: self.tidy };
        Action { deed, changes: self.changes(&[], gesture), receipt: None }
    }

    /// The cells that `gesture` would change, as it would leave them.
    fn changes(&self, cells: &[Cell], gesture: Gesture<'_>) -> Vec<(Cell, Marks)> {
        let mut after = self.game.clone();
        after.apply(cells, gesture);
        let board = after.puzzle().shape().cells().zip(after.marks().iter().copied());
        board.filter(|(cell, marks)| *marks != self.game.marks()[cell.index()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use nonet_engine::game::Layer;
    use nonet_engine::generate::{Order, generate};
    use nonet_engine::grid::{Digit, Level, Shape};
    use nonet_engine::solve::Solver;

    use super::*;

    const SMALL: &str = "1.....2..3.....4";

    fn hint(game: &Game) -> Hint {
        let verdict = Solver::new().judge(game.puzzle());
        Tutor { game, voice: Voice::default(), tidy: true }.hint(&verdict, &mut |_| {})
    }

    fn noted(line: &str, layer: Layer, values: &[u8]) -> Game {
        let mut game = Game::new(line.parse().unwrap());
        for &value in values {
            game.apply(&[Cell::new(1)], Gesture::Note(layer, Digit::new(value).unwrap()));
        }
        game
    }

    #[test]
    fn hints_alone_finish_a_hard_puzzle_each_as_one_new_edit() {
        let made = generate(&Order::new(Shape::CLASSIC, Level::Expert), 1, &mut |_| {}).unwrap();
        let mut game = Game::new(made.puzzle);
        while !game.values().is_solved() {
            let hint = hint(&game);
            assert_eq!(hint.stages.len(), 3);
            assert!(game.write(&hint.action.unwrap().changes), "a hint repeated itself");
        }
        assert_eq!(game.values(), made.solution);
    }

    #[test]
    fn a_true_digit_struck_or_rubbed_out_comes_first_and_can_be_restored() {
        for mut game in [noted(SMALL, Layer::Struck, &[2]), noted(SMALL, Layer::Centre, &[2, 4, 2])]
        {
            let first = hint(&game);
            assert!(first.stages[1].lead.to_string().contains("r1c2"));
            let action = first.action.unwrap();
            assert_eq!(action.deed, Deed::Restore);
            game.write(&action.changes);
            assert_eq!(hint(&game).action.unwrap().deed, Deed::Apply);
        }
    }

    #[test]
    fn partial_notes_are_no_mistake_and_nor_is_a_strike_that_leaves_a_solution() {
        assert_eq!(hint(&noted(SMALL, Layer::Centre, &[4])).action.unwrap().deed, Deed::Apply);
        for value in 1..=4 {
            let hint = hint(&noted("................", Layer::Struck, &[value]));
            assert!(hint.stages[0].lead.to_string().contains("several solutions"));
            assert_eq!(hint.action.unwrap().changes.len(), 1);
        }
    }
}
