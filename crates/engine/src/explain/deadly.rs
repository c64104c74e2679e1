//! Patterns that would give the puzzle a second solution.

use super::story::{Story, cells_of, grouped};
use super::{Figure, Role, clauses};
use crate::grid::{Candidate, Cell, DigitSet, House};
use crate::phrase;
use crate::proof::{Constraint, Deadly, Escape, Technique, conflict};
use crate::sort::sorted;
use crate::words::Term;

impl Story<'_> {
    pub(super) fn deadly(&mut self, deadly: &Deadly) {
        let guardians = &deadly.guardians[..];
        if self.step.technique == Technique::Bug {
            self.grave(guardians);
        } else {
            self.exchangeable(deadly);
        }
        self.say(phrase!(
            "step-way-out",
            count = guardians.len(),
            fact = clauses::is_true(guardians)
        ));
        self.mark(Role::Guardian, guardians);
        let mut unnamed = cells_of(guardians);
        unnamed.retain(|&cell| !self.is_labelled(cell));
        self.label(Role::Guardian, Term::Guardian, &unnamed);
        match &deadly.escape {
            Escape::Direct if cells_of(guardians).len() == 1 => {
                self.conclude(|effects| phrase!("step-so", effects))
            }
            Escape::Direct => {
                let cases = grouped(guardians.iter().map(|&guardian| (guardian.cell, guardian)));
                let cases: Vec<_> = cases.into_iter().map(|(_, case)| case).collect();
                self.whichever(&cases, &self.step.eliminations);
            }
            Escape::Subset { house, cells, digits } => self.escape_subset(*house, cells, *digits),
            Escape::Confined(constraints) => {
                for &victim in &self.step.eliminations {
                    self.escape_closed_by(victim, constraints);
                }
            }
        }
    }

    fn grave(&mut self, guardians: &[Candidate]) {
        let cells = cells_of(guardians);
        self.look_at(&self.candidates_in(&cells));
        self.say(phrase!("step-grave", guardians = clauses::mentions(guardians)));
        self.draw(Role::Pattern, Figure::Cells(cells));
        self.mark(Role::Guardian, guardians);
        self.say(phrase!("step-grave-is-deadly"));
    }

    fn exchangeable(&mut self, deadly: &Deadly) {
        let cells: Vec<Cell> = deadly.corners.iter().map(|corner| corner.cell).collect();
        let pair = deadly.corners[0].pair;
        let whole = |&cell: &Cell| pair.iter().map(move |digit| Candidate::new(cell, digit));
        let mut members: Vec<_> = cells.iter().flat_map(whole).collect();
        self.look_at(&members);
        members.retain(|&member| self.position.has(member));
        self.say(phrase!("step-deadly", cells, pair));
        self.mark(Role::Key, &members);
        let (mut filled, mut floor) = (cells.clone(), cells.clone());
        let roof = cells_of(&deadly.guardians);
        filled.retain(|&cell| self.position.values()[cell].is_some());
        floor.retain(|cell| !roof.contains(cell));
        if cells.len() == 4 && filled.is_empty() && !floor.is_empty() && !roof.is_empty() {
            self.flash(Role::Pattern, Figure::Cells(cells));
            self.say(phrase!("step-floor-and-roof", floor = sorted(floor.clone()), roof));
            self.part(Term::Floor, &floor);
            return self.part(Term::Roof, &roof);
        }
        self.draw(Role::Pattern, Figure::Cells(cells));
        if !filled.is_empty() {
            self.say(phrase!("step-not-givens", cells = filled));
        }
    }

    fn escape_subset(&mut self, house: House, cells: &[Cell], digits: DigitSet) {
        self.say(phrase!("step-escape-subset", cells, house, digits));
        self.draw(Role::Cover, Figure::House(house));
        self.mark(Role::Colour(1), &self.candidates_in(cells));
        self.conclude(|effects| phrase!("step-so", effects));
    }

    /// Supposes `victim`, and follows it until no guardian is left.
    fn escape_closed_by(&mut self, victim: Candidate, constraints: &[Constraint]) {
        let opened = self.open();
        self.say(phrase!("step-suppose", fact = clauses::is_true(&[victim])));
        self.mark(Role::Supposed, &[victim]);
        self.depth += 1;
        let mut placed = vec![victim];
        let mut houses = Vec::new();
        for &constraint in constraints {
            let options = self.options(constraint);
            let mut left = options.clone();
            left.retain(|&it| !placed.iter().any(|&other| conflict(self.geometry, it, other)));
            if let (Constraint::Digit(house, digit), &[only]) = (constraint, &left[..])
                && !placed.contains(&only)
            {
                self.say(phrase!(
                    "step-confined",
                    house,
                    digit,
                    cells = cells_of(&options),
                    only = only.cell
                ));
                self.spotlight(constraint);
                let others: Vec<_> = options.into_iter().filter(|&it| it != only).collect();
                self.link(Role::Strong, &others, &[only]);
                self.mark(Role::True, &[only]);
                placed.push(only);
                houses.push(house);
            }
        }
        self.depth -= 1;
        self.close(opened, false);
        self.say(phrase!("step-no-way-out", effects = clauses::effects(&[], &[victim])));
        houses.into_iter().for_each(|house| self.draw(Role::Base, Figure::House(house)));
        self.mark(Role::Eliminated, &[victim]);
    }
}
