//! An explanation being written: each shape of proof says a line, then draws what it said.

use super::{Account, Element, Figure, Role, clauses, labels};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Geometry, House, Position};
use crate::phrase;
use crate::proof::{Constraint, Step, Technique, conflict, digits_of, shared_constraint};
use crate::sort::sorted;
use crate::words::{Phrase, Term};

/// More lines of sight than this hide the pattern that they come from.
const MAX_SIGHT_LINES: usize = 8;

pub(super) struct Story<'a> {
    pub position: &'a Position,
    pub geometry: &'a Geometry,
    pub step: &'a Step,
    pub depth: usize,
    nudge: Option<Phrase>,
    region: Vec<Cell>,
    lines: Vec<(usize, Phrase)>,
    elements: Vec<Element>,
}

impl<'a> Story<'a> {
    pub fn new(position: &'a Position, step: &'a Step) -> Self {
        Self {
            position,
            geometry: position.rules().geometry(),
            step,
            depth: 0,
            nudge: None,
            region: Vec::new(),
            lines: Vec::new(),
            elements: Vec::new(),
        }
    }

    /// Nudges the player towards some houses, and perhaps to one digit in them.
    pub fn look_in(&mut self, houses: &[House], digit: Option<Digit>) {
        let cells = houses.iter().flat_map(|&house| self.geometry.cells_of(house).iter().copied());
        self.region = sorted(cells);
        self.nudge = Some(match digit {
            Some(digit) => phrase!("step-look-for-digit-in", digit, houses),
            None => phrase!("step-look-in", houses),
        });
    }

    /// Nudges the player towards the cells of some candidates, and to their digit if it is one.
    pub fn look_at(&mut self, candidates: &[Candidate]) {
        self.region = cells_of(candidates);
        self.nudge = Some(match digits_of(candidates).single() {
            Some(digit) => phrase!("step-look-for-digit-at", digit, cells = self.region),
            None => phrase!("step-look-at", cells = self.region),
        });
    }

    pub fn look_at_cells(&mut self, nudge: Phrase, cells: &[Cell]) {
        (self.nudge, self.region) = (Some(nudge), cells.to_vec());
    }

    pub fn say(&mut self, phrase: Phrase) {
        self.lines.push((self.depth, phrase.on(self.position.rules())));
    }

    /// Draws something from the latest line onward.
    pub fn draw(&mut self, role: Role, figure: Figure) {
        let lines = self.lines.len() - 1..usize::MAX;
        self.elements.push(Element { role, figure, lines, in_overview: true });
    }

    /// Draws something for the latest line only.
    pub fn flash(&mut self, role: Role, figure: Figure) {
        let lines = self.lines.len() - 1..self.lines.len();
        self.elements.push(Element { role, figure, lines, in_overview: false });
    }

    pub fn mark(&mut self, role: Role, candidates: &[Candidate]) {
        if !candidates.is_empty() {
            self.draw(role, Figure::Candidates(candidates.to_vec()));
        }
    }

    /// Shades `cells` as one part of the pattern, and writes its name at each.
    pub fn part(&mut self, term: Term, cells: &[Cell]) {
        self.draw(Role::Part(term), Figure::Cells(cells.to_vec()));
        self.label(Role::Part(term), term, cells);
    }

    pub fn label(&mut self, role: Role, term: Term, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.draw(role, Figure::Label(term, cell)));
    }

    pub fn is_labelled(&self, cell: Cell) -> bool {
        self.elements.iter().any(|it| matches!(it.figure, Figure::Label(_, at) if at == cell))
    }

    pub fn link(&mut self, role: Role, from: &[Candidate], to: &[Candidate]) {
        self.draw(role, Figure::Link(from.to_vec(), to.to_vec()));
    }

    /// Shows the cell or house that the latest line is about.
    pub fn spotlight(&mut self, constraint: Constraint) {
        let is_cell = matches!(constraint, Constraint::Cell(_));
        self.flash(if is_cell { Role::Pattern } else { Role::Base }, figure_of(constraint));
    }

    /// Where a case begins, for [`close`](Self::close).
    pub fn open(&self) -> usize {
        self.elements.len()
    }

    /// Takes away, after the latest line, all that has been drawn since `opened`.
    pub fn close(&mut self, opened: usize, stays_in_overview: bool) {
        for element in &mut self.elements[opened..] {
            element.lines.end = element.lines.end.min(self.lines.len());
            element.in_overview &= stays_in_overview;
        }
    }

    pub fn options(&self, constraint: Constraint) -> Vec<Candidate> {
        constraint.candidates(self.position)
    }

    pub fn candidates_in(&self, cells: &[Cell]) -> Vec<Candidate> {
        cells.iter().flat_map(|&cell| self.options(Constraint::Cell(cell))).collect()
    }

    /// The step's eliminations that conflict with all of `candidates`.
    pub fn victims_of(&self, candidates: &[Candidate]) -> Vec<Candidate> {
        let mut victims = self.step.eliminations.clone();
        victims.retain(|&victim| candidates.iter().all(|&it| conflict(self.geometry, victim, it)));
        victims
    }

    /// Says what the step does, and draws it.
    pub fn conclude(&mut self, phrase: fn(Phrase) -> Phrase) {
        let Step { placements, eliminations, .. } = self.step;
        self.say(phrase(clauses::effects(placements, eliminations)));
        self.mark(Role::Eliminated, eliminations);
        for &placement in placements {
            self.draw(Role::Placed, Figure::Digit(placement));
        }
    }

    /// Says that some of the step's eliminations follow, and draws them. There may be none.
    pub fn strike(&mut self, victims: &[Candidate], phrase: impl FnOnce(Phrase) -> Phrase) {
        if !victims.is_empty() {
            self.say(phrase(clauses::effects(&[], victims)));
            self.mark(Role::Eliminated, victims);
        }
    }

    /// Says why each of `victims` is false, whichever of `cases` has a true candidate.
    pub fn whichever(&mut self, cases: &[Vec<Candidate>], victims: &[Candidate]) {
        let sight = if victims.len() * cases.len() <= MAX_SIGHT_LINES { cases } else { &[] };
        if let Some(digit) = (digits_of(&cases.concat()) | digits_of(victims)).single() {
            let (cells, seen) = (cells_of(victims), cells_of(&cases.concat()).len());
            let seen = phrase!("step-cells-seen", count = seen);
            self.say(phrase!("step-in-sight", cells, seen, digit));
            return self.rule_out(sight, victims);
        }
        let groups =
            grouped(victims.iter().map(|&victim| (self.objections(cases, victim), victim)));
        for (reasons, victims) in groups {
            let effects = clauses::effects(&[], &victims);
            self.say(phrase!("step-whichever", cases = cases.len(), effects, reasons));
            self.rule_out(sight, &victims);
        }
    }

    /// Strikes out `victims`, with a line to each from every one of `causes` in another cell.
    pub fn rule_out(&mut self, causes: &[Vec<Candidate>], victims: &[Candidate]) {
        for &victim in victims {
            for cause in causes.iter().filter(|cause| cause[0].cell != victim.cell) {
                self.link(Role::Sight, cause, &[victim]);
            }
        }
        self.mark(Role::Eliminated, victims);
    }

    /// The ways in which `victim` is false, given that one of `cases` has a true candidate.
    fn objections(&self, cases: &[Vec<Candidate>], victim: Candidate) -> Vec<Phrase> {
        let (mut digits, mut houses, mut others) = (DigitSet::EMPTY, Vec::new(), Vec::new());
        for case in cases {
            match shared_constraint(self.geometry, &[case, &[victim][..]].concat()) {
                Some(Constraint::Cell(_)) => digits |= digits_of(case),
                Some(Constraint::Digit(house, _)) => houses.push(house),
                None => others.extend(case),
            }
        }
        let houses = sorted(houses);
        let objections = [
            (!digits.is_empty()).then(|| phrase!("step-cell-would-be", digits)),
            (!houses.is_empty())
                .then(|| phrase!("step-house-would-have", houses, digit = victim.digit)),
            (!others.is_empty())
                .then(|| phrase!("step-would-clash-with", cells = cells_of(&others))),
        ];
        objections.into_iter().flatten().collect()
    }

    pub fn finish(mut self) -> Account {
        let rules = self.position.rules();
        self.close(0, true);
        let mut roles = sorted(self.elements.iter().map(|element| element.role));
        // Sets carry their own letters, so one entry explains them all.
        roles.retain(|role| !matches!(role, Role::Set(1..)));
        let legend = roles.into_iter().map(|role| (role, self.caption(role).on(rules))).collect();
        let effects = clauses::effects(&self.step.placements, &self.step.eliminations);
        let needs_candidates = self.step.technique > Technique::NakedSingle;
        // Only a proof with nothing in it has no place to point to.
        let nudge = self.nudge.unwrap_or_else(|| phrase!("step-look-at", cells = self.region));
        Account {
            nudge: nudge.on(rules),
            region: self.region,
            title: labels::title(self.step).on(rules),
            outcome: phrase!("step-outcome", effects).on(rules),
            lines: self.lines,
            elements: self.elements,
            legend,
            needs_candidates,
        }
    }

    fn caption(&self, role: Role) -> Phrase {
        let houses = self.elements.iter().filter_map(|element| match element.figure {
            Figure::House(house) if element.role == role && element.in_overview => Some(house),
            _ => None,
        });
        let is_fish =
            self.elements.iter().any(|it| matches!(it.figure, Figure::Label(Term::Base, _)));
        labels::caption(role, &sorted(houses), is_fish)
    }
}

pub(super) fn figure_of(constraint: Constraint) -> Figure {
    match constraint {
        Constraint::Cell(cell) => Figure::Cells(vec![cell]),
        Constraint::Digit(house, _) => Figure::House(house),
    }
}

/// The values of each key, in order of first appearance.
pub(super) fn grouped<K: PartialEq, V>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// In row order.
pub(super) fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    sorted(candidates.iter().map(|candidate| candidate.cell))
}
