//! Singles, argued from the digits on the board so that they need no notes.

use super::story::{Story, cells_of, grouped};
use super::{Figure, Role, clauses};
use crate::grid::{Candidate, Cell, Digit, DigitSet, House, HouseKind};
use crate::phrase;
use crate::proof::{Constraint, Technique, digits_of};
use crate::sort::sorted;

impl Story<'_> {
    pub(super) fn single(&mut self, constraint: Constraint) {
        let is_of_a_clue = self.step.technique.clue_kind().is_some();
        match constraint {
            Constraint::Cell(cell) if is_of_a_clue => self.across(cell),
            Constraint::Digit(house, digit) if is_of_a_clue => {
                self.beside_every_place(house, digit)
            }
            Constraint::Cell(cell) => self.naked_single(cell),
            Constraint::Digit(house, digit) if self.step.technique == Technique::FullHouse => {
                self.look_in(&[house], None);
                self.say(phrase!("step-full-house", house, digit));
                self.draw(Role::Base, Figure::House(house));
                self.conclude(|effects| phrase!("step-so", effects));
            }
            Constraint::Digit(house, digit) if self.step.placements.is_empty() => {
                self.crossover(house, digit)
            }
            Constraint::Digit(house, digit) => self.hidden_single(house, digit),
        }
    }

    fn hidden_single(&mut self, house: House, digit: Digit) {
        self.look_in(&[house], None);
        self.say(phrase!("step-house-needs", house, digit));
        self.draw(Role::Base, Figure::House(house));
        let mut closed = self.geometry.cells_of(house).to_vec();
        closed.retain(|&cell| {
            self.position.values()[cell].is_none()
                && !self.position.candidates(cell).contains(digit)
        });
        while let Some((source, through)) = self.best_source(digit, &closed) {
            let blocked: Vec<Cell> =
                closed.extract_if(.., |cell| self.geometry.contains(through, *cell)).collect();
            self.cross_hatch(source, through, blocked);
        }
        let blocked = closed.iter().map(|&cell| Candidate::new(cell, digit)).collect();
        let closed = cells_of(&self.blame_other_rules(blocked));
        if !closed.is_empty() {
            self.say(phrase!("step-ruled-out-earlier", digits = digit, cells = closed));
            self.draw(Role::Blocked, Figure::Cells(closed));
        }
        self.conclude(|effects| phrase!("step-one-place-left", effects));
    }

    /// The placed `digit`, and the house of it, that reaches the most of `cells`.
    fn best_source(&self, digit: Digit, cells: &[Cell]) -> Option<(Candidate, House)> {
        let sources = self.position.values().clues().filter(|clue| clue.digit == digit);
        let rays = sources.flat_map(|source| {
            self.geometry.houses_of(source.cell).iter().map(move |&house| (source, house))
        });
        let reach = |house| cells.iter().filter(|&&it| self.geometry.contains(house, it)).count();
        rays.filter(|&(_, house)| reach(house) > 0).max_by_key(|&(_, house)| reach(house))
    }

    fn cross_hatch(&mut self, source: Candidate, through: House, blocked: Vec<Cell>) {
        self.say(phrase!(
            "step-source-blocks",
            house = through,
            digit = source.digit,
            source = source.cell,
            cells = blocked
        ));
        self.draw(Role::Source, Figure::Digit(source));
        let farthest = blocked.iter().max_by_key(|cell| cell.index().abs_diff(source.cell.index()));
        match farthest {
            Some(&end)
                if self.geometry.kind(through).is_line()
                    || self.geometry.kind(through) == HouseKind::Diagonal =>
            {
                self.draw(Role::Source, Figure::Ray(source.cell, end));
            }
            _ => self.draw(Role::Cover, Figure::House(through)),
        }
        self.draw(Role::Blocked, Figure::Cells(blocked));
    }

    /// Tells which of `gone` a cage, or the like, has no room for. Returns the rest.
    fn blame_other_rules(&mut self, gone: Vec<Candidate>) -> Vec<Candidate> {
        let (rules, mut rest) = (self.position.rules(), Vec::new());
        for (rule, gone) in
            grouped(gone.into_iter().map(|it| (self.position.values().rule_against(it), it)))
        {
            let Some(rule) = rule else {
                rest = gone;
                continue;
            };
            let (cells, digits) = (cells_of(&gone), digits_of(&gone));
            let (name, own) = (rules.name(rule), rules.list()[rule].cells());
            if rules.kind_of(rule).is_some() {
                let is_source = |it: &Candidate| {
                    gone.iter().any(|&gone| self.geometry.rule_between(gone, *it) == Some(rule))
                };
                let sources: Vec<_> = self.position.values().clues().filter(is_source).collect();
                let because = clauses::mentions(&sources);
                self.say(phrase!("step-clue-leaves-no-room", rule = name, because, digits, cells));
                sources.into_iter().for_each(|it| self.draw(Role::Source, Figure::Digit(it)));
            } else {
                self.say(phrase!("step-rule-has-no-room", rule = name, digits, cells));
            }
            if !own.is_empty() {
                self.flash(Role::Pattern, Figure::Cells(sorted(own.iter().copied())));
            }
            if self.step.technique == Technique::HiddenSingle {
                self.draw(Role::Blocked, Figure::Cells(cells));
            }
        }
        rest
    }

    fn naked_single(&mut self, cell: Cell) {
        let houses = self.geometry.houses_of(cell);
        self.look_in(&[self.geometry.region_of(cell).unwrap_or(houses[0])], None);
        self.say(phrase!(
            "step-cell-must-differ",
            cell,
            is_classic = self.position.rules().is_classic()
        ));
        self.draw(Role::Pattern, Figure::Cells(vec![cell]));
        let mut unexplained = self.position.shape().digits() - self.position.candidates(cell);
        for &house in houses {
            let mut sources: Vec<_> = self.position.values().clues().collect();
            sources.retain(|it| {
                self.geometry.contains(house, it.cell) && unexplained.contains(it.digit)
            });
            let digits: DigitSet = sources.iter().map(|source| source.digit).collect();
            if !digits.is_empty() {
                unexplained -= digits;
                self.say(phrase!("step-house-has", house, digits));
                self.draw(Role::Base, Figure::House(house));
                sources.into_iter().for_each(|it| self.draw(Role::Source, Figure::Digit(it)));
            }
        }
        let blocked = unexplained.iter().map(|digit| Candidate::new(cell, digit)).collect();
        let unexplained = digits_of(&self.blame_other_rules(blocked));
        if !unexplained.is_empty() {
            self.say(phrase!("step-ruled-out-earlier", digits = unexplained, cells = cell));
        }
        self.conclude(|effects| phrase!("step-one-digit-left", effects));
    }
}
