//! Variants to order: a layout and its solution first, then cages or clues, then as few givens as will do.

mod cages;
mod killer;
mod menu;
mod modern;
mod regions;
mod sow;

pub use menu::levels_under;

use super::budget::{Budget, Work};
use super::draft::Orbit;
use super::search::{any_digit, search};
use super::{GenerateError, Generated, Order, Progress};
use crate::grid::{Cell, Level, Puzzle};
use crate::logic::grade;
use crate::random::Random;
use crate::rules::{Clue, Diagonal, Disjoint, Extra, Form, Kind, Mix, Rule, Rules};
use crate::solve::{Outcome, Solver, Verdict};

/// A puzzle whose proof of uniqueness takes more guesses than this is no fun to solve either.
const GUESSES: u64 = 5_000;
/// The puzzles dug from one solution before another is made.
const DIGS: usize = 4;

pub(super) fn generate(
    order: &Order,
    random: &mut Random,
    progress: &mut dyn FnMut(Progress),
) -> Result<Generated, GenerateError> {
    let (budget, solver) = (Budget::new(order.shape), Solver::with_budget(GUESSES));
    let mut maker = Maker { order, random, progress, budget, solver, attempt: 0 };
    while !maker.budget.is_spent() {
        if let Some(solution) = maker.solution()
            && let Some(puzzle) = maker.puzzle(&solution)
            && let Some(solution) = solution.with_rules(puzzle.rules().clone())
        {
            return Ok(Generated { puzzle, solution, level: order.level });
        }
    }
    Err(order.technique.map_or(GenerateError::GaveUp, GenerateError::RareTechnique))
}

/// Whether `kind` is a modern one with nothing to draw.
fn holds_throughout(kind: Kind) -> bool {
    kind.sorts().next().is_some_and(|sort| sort.form() == Form::Whole)
}

/// The kinds of `mix` that a solution must be made for. The others are fitted to it afterwards.
fn layout_of(mix: Mix) -> Mix {
    let is_fitted = |&kind: &Kind| {
        kind == Kind::Killer || Mix::from(kind).is_modern() && !holds_throughout(kind)
    };
    mix.kinds().filter(|kind| !is_fitted(kind)).collect()
}

struct Maker<'a> {
    order: &'a Order,
    random: &'a mut Random,
    progress: &'a mut dyn FnMut(Progress),
    budget: Budget,
    solver: Solver,
    attempt: u32,
}

impl Maker<'_> {
    /// A full grid under all the rules but the cages and the clues that have cells, unless this layout proves hard to fill.
    fn solution(&mut self) -> Option<Puzzle> {
        let Order { shape, rules: mix, .. } = *self.order;
        let mut list: Vec<Rule> = Vec::new();
        list.extend(Diagonal::BOTH.map(Rule::from).into_iter().filter(|_| mix.has(Kind::Diagonal)));
        list.extend(
            Extra::windows(shape).into_iter().map(Rule::from).filter(|_| mix.has(Kind::Windoku)),
        );
        list.extend(mix.has(Kind::Disjoint).then_some(Disjoint.into()));
        let throughout = mix.kinds().filter(|&kind| holds_throughout(kind)).flat_map(Kind::sorts);
        list.extend(throughout.map(|sort| Rule::from(Clue::new(sort, Vec::new(), Vec::new()))));
        // A large or crowded jigsaw is too hard to fill, so its regions are fitted round a solution.
        let is_filled_first =
            shape.size() > 9 || list.iter().any(|it| !matches!(it, Rule::Diagonal(_)));
        if mix.has(Kind::Jigsaw) && !is_filled_first {
            list.push(regions::symmetric(shape, self.random).into());
        }
        let mut grid = self.fill(Rules::new(shape, list.clone()).ok()?)?;
        if mix.has(Kind::Jigsaw) && is_filled_first {
            list.push(regions::around(&grid, self.random).into());
            grid = grid.with_rules(Rules::new(shape, list).ok()?)?;
        }
        (grid.rules().mix() == layout_of(mix) && grid.is_solved()).then_some(grid)
    }

    fn fill(&mut self, rules: Rules) -> Option<Puzzle> {
        self.budget.spend(Work::Layout);
        let (shape, mut grid) = (rules.shape(), Puzzle::under(rules));
        let outcome = if grid.rules().mix().is_modern() {
            // Such rules leave so few grids that random digits seldom lead to one, so the solver
            // fills in round a few.
            for _ in 0..shape.size() / 2 {
                let cell = Cell::new(self.random.below(shape.cell_count()));
                let digits: Vec<_> = grid.legal_digits()[cell.index()].iter().collect();
                grid.set(cell, self.random.pick(&digits).copied());
            }
            self.solver.solve(&grid)
        } else if shape.size() > 9 {
            // Random digits lead a large grid into dead ends, so the solver fills in round a few.
            for digit in shape.digits() {
                grid.set(Cell::new(self.random.below(shape.cell_count())), Some(digit));
            }
            self.solver.solve(&grid)
        } else {
            search(&grid, None, 4 * shape.size(), &mut |_, digits| any_digit(digits, self.random))
        };
        match outcome {
            Outcome::Solved(grid) => Some(grid),
            _ => None,
        }
    }

    fn puzzle(&mut self, solution: &Puzzle) -> Option<Puzzle> {
        if self.order.rules.is_modern() {
            return (0..DIGS).find_map(|_| self.modern(solution));
        }
        let is_killer = self.order.rules.has(Kind::Killer);
        // Sums alone give a start only to someone who works with candidates.
        if is_killer && self.order.level >= Level::Medium {
            return self.killer(solution);
        }
        (0..DIGS).find_map(|_| {
            let full = if is_killer { self.cut(solution).on(solution)? } else { solution.clone() };
            self.dig(full)
        })
    }

    /// Takes givens out of a full grid for as long as it stays within the level.
    fn dig(&mut self, full: Puzzle) -> Option<Puzzle> {
        let Order { shape, level, symmetry, .. } = *self.order;
        let (mut puzzle, mut reached) = (full.clone(), Level::Beginner);
        self.report(shape.cell_count());
        for orbit in Orbit::shuffled(shape, symmetry, self.random) {
            if self.budget.is_spent()
                || reached == level && puzzle.clue_count() <= self.enough_givens()
            {
                break;
            }
            orbit.cells().iter().for_each(|&cell| puzzle.set(cell, None));
            match self.level_of(&puzzle) {
                Some(found) => reached = found,
                None => orbit.cells().iter().for_each(|&cell| puzzle.set(cell, full[cell])),
            }
        }
        let suits = reached == level && self.order.allows_clues(puzzle.clue_count());
        (suits && self.is_practice(&puzzle)).then_some(puzzle)
    }

    /// Few enough to stop at. A gentle puzzle keeps some to spare, and so does a large one.
    fn enough_givens(&self) -> usize {
        let Order { shape, level, rules, max_clues, .. } = *self.order;
        let percent = match (level, rules.has(Kind::Killer)) {
            (Level::Beginner, _) if rules.is_modern() => 35,
            (Level::Easy, _) if rules.is_modern() => 25,
            (Level::Beginner, true) => 30,
            (_, true) => 0,
            (Level::Beginner, _) => 45,
            _ if shape.size() > 9 => 42,
            (Level::Easy, _) => 33,
            _ => 0,
        };
        (shape.cell_count() * percent / 100).min(max_clues.unwrap_or(usize::MAX))
    }

    /// The level of `puzzle`, if it has one solution and is no harder than the order.
    fn level_of(&mut self, puzzle: &Puzzle) -> Option<Level> {
        let level = self.order.level;
        self.budget.spend(if self.order.rules.has(Kind::Killer) || self.order.rules.is_modern() {
            Work::Cages
        } else {
            Work::Grade(Level::Expert)
        });
        grade(puzzle, level.min(Level::Hard)).or_else(|| {
            let is_unique = level > Level::Hard && matches!(self.judge(puzzle), Verdict::Unique(_));
            is_unique.then(|| grade(puzzle, level)).flatten()
        })
    }

    fn judge(&mut self, puzzle: &Puzzle) -> Verdict {
        self.budget.spend(Work::Proof);
        self.solver.judge(puzzle)
    }

    fn is_practice(&mut self, puzzle: &Puzzle) -> bool {
        self.order.technique.into_iter().for_each(|it| self.budget.spend(Work::Path(it)));
        self.order.is_practised_by(puzzle)
    }

    fn report(&mut self, clues: usize) {
        self.attempt += 1;
        (self.progress)(Progress { attempt: self.attempt, clues, nearest: None });
    }
}
