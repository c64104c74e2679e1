//! Modern variants: clues are sown on a solution, and then givens and clues are taken away until
//! the level is reached and no rule can be spared.

use super::Maker;
use super::sow::sow;
use crate::generate::draft::Orbit;
use crate::grid::{Level, Puzzle};
use crate::rules::{Kind, Mix, Rule, Rules};
use crate::solve::Verdict;

/// The fewest clues of a kind that are left, so that it is more than an ornament.
const FEWEST_CLUES: usize = 3;

impl Maker<'_> {
    pub(super) fn modern(&mut self, solution: &Puzzle) -> Option<Puzzle> {
        let (shape, mix) = (solution.shape(), self.order.rules);
        let caged =
            if mix.has(Kind::Killer) { self.cut(solution).on(solution)? } else { solution.clone() };
        let mut list = caged.rules().list().to_vec();
        list.extend(sow(solution, mix, self.random).into_iter().map(Rule::from));
        let rules = Rules::new(shape, list).ok().filter(|rules| rules.mix() == mix)?;
        let mut draft =
            Draft { puzzle: solution.clone().with_rules(rules)?, level: Level::Beginner };
        self.report(shape.cell_count());

        for orbit in Orbit::shuffled(shape, self.order.symmetry, self.random) {
            let mut thinner = draft.puzzle.clone();
            orbit.cells().iter().for_each(|&cell| thinner.set(cell, None));
            if self.adopts(&mut draft, thinner)?
                && draft.puzzle.clue_count() <= self.enough_givens()
                && self.suits(&draft)
            {
                return Some(draft.puzzle);
            }
        }
        let mut spare: Vec<Rule> = draft.puzzle.rules().list().to_vec();
        spare.retain(|rule| {
            matches!(rule, Rule::Cage(_) | Rule::Clue(_)) && !rule.cells().is_empty()
        });
        self.random.shuffle(&mut spare);
        let mut is_new = true;
        for rule in spare {
            if is_new && self.suits(&draft) {
                return Some(draft.puzzle);
            }
            let kind = |rule: &Rule| Mix::of(shape, std::slice::from_ref(rule));
            let alike = draft.puzzle.rules().list().iter().filter(|it| kind(it) == kind(&rule));
            is_new = alike.count() > FEWEST_CLUES && {
                let thinner = without(&draft.puzzle, &|it| *it == rule)?;
                self.adopts(&mut draft, thinner)?
            };
        }
        self.suits(&draft).then_some(draft.puzzle)
    }

    /// Makes `thinner` the draft, if it is within the level. It is none once the budget is spent.
    fn adopts(&mut self, draft: &mut Draft, thinner: Puzzle) -> Option<bool> {
        let level = (!self.budget.is_spent()).then(|| self.level_of(&thinner))?;
        Some(level.map(|level| *draft = Draft { puzzle: thinner, level }).is_some())
    }

    fn suits(&mut self, Draft { puzzle, level }: &Draft) -> bool {
        *level == self.order.level
            && self.order.allows_clues(puzzle.clue_count())
            && self.order.rules.kinds().all(|kind| self.matters(puzzle, kind))
            && self.is_practice(puzzle)
    }

    /// Whether `puzzle` has several solutions without `kind`. A jigsaw's regions are its very grid.
    fn matters(&mut self, puzzle: &Puzzle, kind: Kind) -> bool {
        let is_of_kind = |rule: &Rule| match rule {
            Rule::Extra(_) => kind == Kind::Windoku,
            _ => Mix::of(puzzle.shape(), std::slice::from_ref(rule)).has(kind),
        };
        kind == Kind::Jigsaw
            || without(puzzle, &is_of_kind)
                .is_some_and(|it| matches!(self.judge(&it), Verdict::Many(..)))
    }
}

struct Draft {
    puzzle: Puzzle,
    level: Level,
}

fn without(puzzle: &Puzzle, goes: &dyn Fn(&Rule) -> bool) -> Option<Puzzle> {
    let list = puzzle.rules().list().iter().filter(|rule| !goes(rule)).cloned().collect();
    puzzle.clone().with_rules(Rules::new(puzzle.shape(), list).ok()?)
}
