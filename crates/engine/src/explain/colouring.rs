//! Colouring, told in shapes so that it does not rest on colour.

use super::story::{Story, cells_of, figure_of};
use super::{Role, clauses};

use crate::grid::{Candidate, Cell, Digit};
use crate::phrase;
use crate::proof::{Cluster, Colouring, Conjugate, Constraint, Finding, conflict, digits_of};
use crate::words::Phrase;

impl Story<'_> {
    pub(super) fn colouring(&mut self, colouring: &Colouring) {
        let colours: Vec<_> = colouring.clusters.iter().flat_map(Cluster::colours).collect();
        let needed = self.needed(colouring.finding, &colours);
        let trees: Vec<_> = colouring.clusters.iter().map(|it| leading_to(it, &needed)).collect();
        self.look_at(&trees.iter().flatten().flat_map(|pair| pair.ends).collect::<Vec<_>>());
        for (pairs, first_colour) in trees.iter().zip([0, 2]) {
            self.cluster(pairs, first_colour);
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

    /// The coloured candidates that the conclusion speaks of.
    fn needed(&self, finding: Finding, colours: &[Vec<Candidate>]) -> Vec<Candidate> {
        let victims = &self.step.eliminations;
        let rivals = |of: &[Candidate], among: &[usize]| -> Vec<Candidate> {
            let pairs = of.iter().flat_map(|&it| among.iter().map(move |&colour| (it, colour)));
            pairs.filter_map(|(it, colour)| self.rival(it, &colours[colour])).collect()
        };
        match finding {
            Finding::Trap => rivals(victims, &[0, 1]),
            Finding::Bridge(pair) => [&rivals(victims, &[1, 3])[..], &pair].concat(),
            Finding::Clash(pair) => [&victims[..], &pair].concat(),
            Finding::Empties(it) => [victims.clone(), rivals(&self.options(it), &[0])].concat(),
            Finding::SeesBoth(pairs) => [victims.clone(), pairs.concat()].concat(),
        }
    }

    /// Says and draws that two candidates cannot both be true.
    fn clash(&mut self, pair: [Candidate; 2], words: impl Fn([Cell; 2], [Digit; 2]) -> Phrase) {
        self.say(words(pair.map(|it| it.cell), pair.map(|it| it.digit)));
        self.link(Role::Weak, &pair[..1], &pair[1..]);
    }

    fn cluster(&mut self, pairs: &[Conjugate], first_colour: u8) {
        let mut coloured = Vec::new();
        for pair in pairs {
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

/// The pairs that it takes to colour what is `needed` of a cluster. The rest would only be a list.
fn leading_to(cluster: &Cluster, needed: &[Candidate]) -> Vec<Conjugate> {
    let uses =
        |tree: &[Conjugate], end| tree.iter().filter(|pair| pair.ends.contains(&end)).count();
    let mut tree: Vec<Conjugate> = Vec::new();
    for &pair in &cluster.pairs {
        if pair.ends.iter().any(|&end| uses(&tree, end) == 0) {
            tree.push(pair);
        }
    }
    let dead_end = |tree: &[Conjugate]| {
        let is_idle = |&end: &Candidate| !needed.contains(&end) && uses(tree, end) == 1;
        tree.iter().rposition(|pair| tree.len() > 1 && pair.ends.iter().any(is_idle))
    };
    while let Some(place) = dead_end(&tree) {
        tree.remove(place);
    }
    tree
}
