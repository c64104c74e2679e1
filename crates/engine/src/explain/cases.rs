//! Lists of cases: aligned exclusion and pattern overlay.

use super::story::{Story, cells_of};
use super::{Figure, Role, clauses};
use crate::grid::{Candidate, Cell};
use crate::phrase;
use crate::proof::{Case, Constraint, Exclusion, Layer, Objection, Overlay, conflict};

/// Beyond this, only the first few of a digit's patterns are shown.
const MAX_PATTERNS: usize = 24;

impl Story<'_> {
    pub(super) fn exclusion(&mut self, exclusion: &Exclusion) {
        let cells = &exclusion.cells[..];
        self.look_at(&self.candidates_in(cells));
        for &victim in &self.step.eliminations {
            let Candidate { cell, digit } = victim;
            self.say(phrase!("step-try-together", cell, digit, others = &cells[1..]));
            self.draw(Role::Pattern, Figure::Cells(cells.to_vec()));
            self.depth += 1;
            let cases = exclusion.cases.iter().filter(|case| case.digits[0] == victim.digit);
            cases.for_each(|case| self.case(cells, case));
            self.depth -= 1;
        }
        self.conclude(|effects| phrase!("step-no-case-works", effects));
        for case in &exclusion.cases {
            if let Objection::Empties(cell) = case.objection {
                self.mark(Role::Key, &self.candidates_in(&[cell]));
            }
        }
    }

    fn case(&mut self, cells: &[Cell], case: &Case) {
        let filling = cells.iter().zip(&case.digits);
        let placed: Vec<_> = filling.map(|(&cell, &digit)| Candidate::new(cell, digit)).collect();
        let facts: Vec<_> = placed[1..].iter().map(|&it| clauses::is_true(&[it])).collect();
        let opened = self.open();
        match case.objection {
            Objection::Repeats(pair) => {
                let mut twins = placed.clone();
                twins.retain(|it| pair.contains(&it.cell));
                self.say(phrase!("step-case-repeats", facts, cells = pair, digit = twins[0].digit));
                self.link(Role::Weak, &twins[..1], &twins[1..]);
            }
            Objection::Empties(cell) => {
                let digits = self.position.candidates(cell);
                self.say(phrase!("step-case-empties", facts, cell, digits));
                self.draw(Role::Broken, Figure::Cells(vec![cell]));
                for option in self.options(Constraint::Cell(cell)) {
                    let rival = placed.iter().find(|&&it| conflict(self.geometry, it, option));
                    rival.into_iter().for_each(|&it| self.link(Role::Weak, &[it], &[option]));
                    self.mark(Role::False, &[option]);
                }
            }
        }
        self.mark(Role::Supposed, &placed);
        self.close(opened, false);
    }

    pub(super) fn overlay(&mut self, overlay: &Overlay) {
        let Some((last, earlier)) = overlay.layers.split_last() else { return };
        self.look_at(&spread(last, &last.patterns.concat()));
        for layer in earlier {
            self.layer(layer);
            let claims = layer.claims();
            self.say(phrase!(
                "step-patterns-claim",
                cells = cells_of(&claims),
                digit = layer.digit
            ));
            self.mark(Role::True, &claims);
        }
        self.layer(last);
        self.conclude(match (&self.step.placements[..], &self.step.eliminations[..]) {
            ([], _) => |effects| phrase!("step-in-no-pattern", effects),
            (_, []) => |effects| phrase!("step-in-every-pattern", effects),
            _ => |effects| phrase!("step-in-every-or-no-pattern", effects),
        });
        self.mark(Role::Key, &spread(last, &last.patterns.concat()));
    }

    fn layer(&mut self, layer: &Layer) {
        let count = layer.patterns.len();
        self.say(phrase!("step-patterns", count, digit = layer.digit));
        self.flash(Role::Key, Figure::Candidates(spread(layer, &layer.patterns.concat())));
        self.depth += 1;
        for (number, pattern) in layer.patterns.iter().enumerate().take(MAX_PATTERNS) {
            self.say(phrase!("step-pattern", number = number + 1, cells = pattern));
            self.flash(Role::True, Figure::Candidates(spread(layer, pattern)));
        }
        if count > MAX_PATTERNS {
            let rest = layer.patterns[MAX_PATTERNS..].concat();
            self.say(phrase!("step-other-patterns", count = count - MAX_PATTERNS));
            self.flash(Role::Key, Figure::Candidates(spread(layer, &rest)));
        }
        self.depth -= 1;
    }
}

/// The layer's digit in each of `cells`, once.
fn spread(layer: &Layer, cells: &[Cell]) -> Vec<Candidate> {
    crate::sort::distinct(cells.iter().map(|&cell| Candidate::new(cell, layer.digit)))
}
