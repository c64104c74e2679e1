//! Colouring, told in shapes so that it does not rest on colour.

use super::story::{Story, cells_of, digits_of, figure_of};
use super::{Role, clauses};

use crate::grid::{Candidate, Cell, Digit};
use crate::phrase;
use crate::proof::{Cluster, Colouring, Constraint, Finding, conflict};
use crate::words::Phrase;

impl Story<'_> {
    pub(super) fn colouring(&mut self, colouring: &Colouring) {
        let colours: Vec<_> = colouring.clusters.iter().flat_map(Cluster::colours).collect();
        self.look_at(&colours.concat());
        for (cluster, first_colour) in colouring.clusters.iter().zip([0, 2]) {
            self.cluster(cluster, first_colour);
        }
        match colouring.finding {
            Finding::Trap => return self.trap([&colours[0], &colours[1]], false),
            Finding::Bridge(pair) => {
                self.clash(pair, |[cell, other_cell], [digit, other_digit]| {
                    phrase!("step-bridge", digit, cell, other_digit, other_cell)
                });
                return self.trap([&colours[1], &colours[3]], true);
            }
            Finding::Clash(pair) => self.clash(pair, |[cell, other_cell], [digit, other_digit]| {
                phrase!("step-colour-clashes", digit, cell, other_digit, other_cell)
            }),
            Finding::Empties(constraint) => self.empties(constraint, &colours[0]),
            Finding::SeesBoth(pairs) => {
                for (pair, colour) in pairs.into_iter().zip([2_u8, 3]) {
                    self.clash(pair, |[cell, other_cell], [digit, other_digit]| {
                        phrase!(
                            "step-colours-conflict",
                            colour,
                            digit,
                            cell,
                            other_digit,
                            other_cell
                        )
                    });
                }
            }
        }
        self.conclude(|effects| phrase!("step-colour-is-false", effects));
    }

    /// Says and draws that two candidates cannot both be true.
    fn clash(&mut self, pair: [Candidate; 2], words: impl Fn([Cell; 2], [Digit; 2]) -> Phrase) {
        self.say(words(pair.map(|it| it.cell), pair.map(|it| it.digit)));
        self.link(Role::Weak, &pair[..1], &pair[1..]);
    }

    fn cluster(&mut self, cluster: &Cluster, first_colour: u8) {
        let mut coloured = Vec::new();
        for pair in &cluster.pairs {
            let options = self.options(pair.constraint);
            let choice = match pair.constraint {
                Constraint::Cell(cell) => {
                    phrase!("step-pair-in-cell", cell, digits = digits_of(&options))
                }
                Constraint::Digit(house, digit) => {
                    phrase!("step-pair-in-house", house, digit, cells = cells_of(&options))
                }
            };
            let mut fresh = vec![(pair.ends[0], first_colour), (pair.ends[1], first_colour + 1)];
            fresh.retain(|(end, _)| !coloured.contains(end));
            let marks = fresh.iter().map(|&(end, colour)| {
                phrase!("step-gets-colour", digit = end.digit, cell = end.cell, colour)
            });
            let marks: Vec<_> = marks.collect();
            match fresh.len() {
                0 => continue,
                1 => self.say(phrase!("step-next-pair", choice, marks)),
                _ => self.say(phrase!("step-first-pair", choice, marks)),
            }
            self.spotlight(pair.constraint);
            self.link(Role::Pair, &pair.ends[..1], &pair.ends[1..]);
            for (end, colour) in fresh {
                self.mark(Role::Colour(colour), &[end]);
                coloured.push(end);
            }
        }
        self.say(phrase!("step-one-colour-is-true", hollow = first_colour > 0));
    }

    /// One of two colours is true, and each elimination conflicts with both.
    fn trap(&mut self, colours: [&[Candidate]; 2], bridged: bool) {
        for &victim in &self.step.eliminations {
            let [Some(first), Some(second)] = colours.map(|it| self.rival(victim, it)) else {
                continue;
            };
            self.say(phrase!(
                "step-trapped",
                bridged,
                digit = victim.digit,
                cell = victim.cell,
                first_digit = first.digit,
                first_cell = first.cell,
                second_digit = second.digit,
                second_cell = second.cell,
                effects = clauses::effects(&[], &[victim])
            ));
            self.rule_out(&[vec![first], vec![second]], &[victim]);
        }
    }

    fn empties(&mut self, constraint: Constraint, colour: &[Candidate]) {
        self.say(match constraint {
            Constraint::Cell(cell) => phrase!("step-colour-empties-cell", cell),
            Constraint::Digit(house, digit) => phrase!("step-colour-empties-house", digit, house),
        });
        self.draw(Role::Broken, figure_of(constraint));
        for option in self.options(constraint) {
            if let Some(rival) = self.rival(option, colour) {
                self.link(Role::Weak, &[rival], &[option]);
                self.mark(Role::False, &[option]);
            }
        }
    }

    fn rival(&self, candidate: Candidate, among: &[Candidate]) -> Option<Candidate> {
        among.iter().copied().find(|&other| conflict(self.geometry, candidate, other))
    }
}
