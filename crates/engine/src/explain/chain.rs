//! Chains, loops and forks: suppose something, and follow it link by link.

use super::story::{Story, cells_of, digits_of, distinct, figure_of};
use super::{Figure, Role, clauses};
use crate::grid::Candidate;
use crate::phrase;
use crate::proof::{Chain, Constraint, Fork, Link, Reason, shared_constraint};

/// A longer chain shows the cell or house of each link only while it is being followed.
const MAX_SHADED_LINKS: usize = 3;

/// The sets that a chain passes through, in the order of their letters.
type Sets<'a> = [&'a Reason];

impl Story<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) {
        let links = &chain.links[..];
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return };
        self.look_at(&nodes(links));
        let sets = self.introduce_sets(links.iter());
        self.say(phrase!("step-suppose", fact = clauses::is_false(&first.from)));
        self.mark(Role::False, &first.from);
        self.strong(first, &sets, links.len() <= MAX_SHADED_LINKS);
        self.follow(&first.to, &links[1..], &sets, links.len() <= MAX_SHADED_LINKS);
        if chain.is_loop {
            return self.close_loop(links, &sets);
        }
        if !self.step.placements.is_empty() {
            return self.conclude(|effects| phrase!("step-contradicts-itself", effects));
        }
        let ends = [first.from.clone(), last.to.clone()];
        let victims = self.victims_of(&ends.concat());
        if !victims.is_empty() {
            let [first, last] = ends.each_ref().map(|end| clauses::is_true(end));
            self.say(phrase!("step-either-end", first, last));
            self.whichever(&ends, &victims);
        }
        if victims.len() < self.step.eliminations.len() {
            self.mirror(first, last);
        }
    }

    /// The second half of a remote pair.
    fn mirror(&mut self, first: &Link, last: &Link) {
        let ends = [first.to.clone(), last.from.clone()];
        let digits = digits_of(&first.from) | digits_of(&first.to);
        self.say(phrase!("step-mirrored", digits, fact = clauses::is_true(&ends.concat())));
        self.whichever(&ends, &self.victims_of(&ends.concat()));
    }

    fn close_loop(&mut self, links: &[Link], sets: &Sets) {
        let (start, end) = (&links[0].from, &links[links.len() - 1].to);
        self.say(phrase!("step-loop-closes", fact = clauses::is_false(start)));
        self.link(Role::Weak, end, start);
        self.say(phrase!("step-loop-has-two-states"));
        let mut left = self.step.eliminations.clone();
        for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
            let joint = [&link.to[..], &next.from[..]].concat();
            let locked = link.locked(self.position).into_iter().map(|part| (part, true));
            for (truth, is_locked) in std::iter::once((joint, false)).chain(locked) {
                let reached = self.victims_of(&truth);
                let victims: Vec<_> = left.extract_if(.., |it| reached.contains(it)).collect();
                if victims.is_empty() {
                    continue;
                }
                let (fact, effects) = (clauses::is_true(&truth), clauses::effects(&[], &victims));
                if is_locked {
                    let set = set_letter(sets, &link.reason);
                    self.say(phrase!("step-loop-locks", set, fact, effects));
                    self.mark(Role::Key, &truth);
                } else {
                    self.say(phrase!("step-loop-joint", fact, effects));
                }
                self.mark(Role::Eliminated, &victims);
            }
        }
    }

    pub(super) fn fork(&mut self, fork: &Fork) {
        let links = || fork.branches.iter().flat_map(|branch| &branch.links);
        let is_short = links().count() <= MAX_SHADED_LINKS;
        self.look_at(&self.options(fork.constraint));
        let sets = self.introduce_sets(links());
        self.introduce_cases(fork.constraint);
        for branch in &fork.branches {
            let opened = self.open();
            let fact = clauses::is_true(&[branch.start]);
            let is_end = branch.links.is_empty();
            self.say(if is_end {
                phrase!("step-case-is-enough", fact)
            } else {
                phrase!("step-suppose", fact)
            });
            self.mark(Role::Supposed, &[branch.start]);
            self.depth += 1;
            self.follow(&[branch.start], &branch.links, &sets, is_short);
            self.depth -= 1;
            self.close(opened, true);
        }
        let ends = distinct(fork.branches.iter().map(|branch| branch.end().to_vec()));
        if !self.step.placements.is_empty() {
            return self.conclude(|effects| phrase!("step-every-case-agrees", effects));
        }
        self.say(phrase!("step-some-end", fact = clauses::is_true(&distinct(ends.concat()))));
        self.mark(Role::True, &ends.concat());
        self.whichever(&ends, &self.step.eliminations);
    }

    /// Says that one of a constraint's candidates is true, and that each will be tried.
    pub(super) fn introduce_cases(&mut self, constraint: Constraint) {
        let options = self.options(constraint);
        let role = match constraint {
            Constraint::Cell(cell) => {
                self.say(phrase!("step-cases-of-cell", cell, digits = digits_of(&options)));
                Role::Pattern
            }
            Constraint::Digit(house, digit) => {
                self.say(phrase!("step-cases-of-house", house, digit, cells = cells_of(&options)));
                Role::Base
            }
        };
        self.draw(role, figure_of(constraint));
    }

    fn introduce_sets<'l>(&mut self, links: impl Iterator<Item = &'l Link>) -> Vec<&'l Reason> {
        let mut sets = distinct(links.map(|link| &link.reason));
        sets.retain(|reason| !matches!(reason, Reason::Constraint(_)));
        for (number, &reason) in sets.iter().enumerate() {
            let set = set_letter(&sets, reason);
            let (phrase, cells) = match reason {
                Reason::Als { house, cells, digits } => (
                    phrase!("step-almost-locked", set, cells, house = *house, digits = *digits),
                    cells,
                ),
                Reason::Ahs { house, cells, digits } => (
                    phrase!("step-almost-hidden", set, cells, house = *house, digits = *digits),
                    cells,
                ),
                Reason::Constraint(_) => continue,
            };
            self.say(phrase);
            self.draw(Role::Set(number as u8), Figure::Cells(cells.clone()));
        }
        sets
    }

    /// Follows `links` from one of `start` being true.
    fn follow(&mut self, start: &[Candidate], links: &[Link], sets: &Sets, is_shaded: bool) {
        let mut before = start;
        for link in links {
            self.weak(before, &link.from);
            self.strong(link, sets, is_shaded);
            before = &link.to;
        }
    }

    fn weak(&mut self, from: &[Candidate], to: &[Candidate]) {
        let fact = clauses::is_false(to);
        self.say(match shared_constraint(self.geometry, &[from, to].concat()) {
            Some(Constraint::Cell(_)) => phrase!("step-weak-in-cell", fact),
            Some(Constraint::Digit(house, digit)) => {
                phrase!("step-weak-in-house", house, digit, fact)
            }
            None => phrase!("step-weak-in-sight", fact),
        });
        self.link(Role::Weak, from, to);
        self.mark(Role::False, to);
    }

    fn strong(&mut self, link: &Link, sets: &Sets, is_shaded: bool) {
        let (cells, digits) = (cells_of(&link.to), digits_of(&link.to));
        let set = set_letter(sets, &link.reason);
        self.say(match link.reason {
            Reason::Constraint(Constraint::Cell(_)) => {
                phrase!("step-strong-in-cell", cell = cells, digits)
            }
            Reason::Constraint(Constraint::Digit(house, _)) => {
                phrase!("step-strong-in-house", cells, digit = digits, house)
            }
            Reason::Als { .. } => phrase!("step-strong-in-locked-set", set, cells, digit = digits),
            Reason::Ahs { .. } => phrase!("step-strong-in-hidden-set", set, cell = cells, digits),
        });
        match link.reason {
            Reason::Constraint(Constraint::Cell(cell)) if is_shaded => {
                self.draw(Role::Pattern, Figure::Cells(vec![cell]));
            }
            Reason::Constraint(Constraint::Digit(house, _)) if is_shaded => {
                self.draw(Role::Base, Figure::House(house));
            }
            Reason::Constraint(constraint) => self.spotlight(constraint),
            _ => {}
        }
        self.link(Role::Strong, &link.from, &link.to);
        self.mark(Role::True, &link.to);
    }
}

fn nodes(links: &[Link]) -> Vec<Candidate> {
    links.iter().flat_map(|link| link.from.iter().chain(&link.to)).copied().collect()
}

fn set_letter(sets: &Sets, reason: &Reason) -> char {
    Role::letter(sets.iter().position(|&set| set == reason).unwrap_or_default() as u8)
}
