//! Chains, loops and forks: suppose something, and follow it link by link.

use super::sets::Sets;
use super::story::{Story, cells_of, figure_of};
use super::wing::Wing;
use super::{Figure, Role, clauses};
use crate::grid::Candidate;
use crate::phrase;
use crate::proof::{
    Chain, Constraint, Fork, Link, Reason, Technique, digits_of, shared_constraint,
};
use crate::sort::distinct;
use crate::words::{Phrase, Term};

/// A longer chain shows the cell or house of each link only while it is being followed.
const MAX_SHADED_LINKS: usize = 3;

impl Story<'_> {
    /// The short chains that have names also have their own way of being told.
    pub(super) fn chain(&mut self, chain: &Chain) {
        use Technique::*;
        let technique = self.step.technique;
        match technique {
            XyWing | WWing if let Some(wing) = Wing::of_chain(chain) => self.wing(&wing),
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle if self.turbot(chain) => {}
            RemotePair if self.remote_pair(chain) => {}
            _ => self.any_chain(chain),
        }
    }

    pub(super) fn fork(&mut self, fork: &Fork) {
        match self.step.technique {
            Technique::XyzWing if let Some(wing) = Wing::of_fork(fork) => self.wing(&wing),
            _ => self.any_fork(fork),
        }
    }

    fn any_chain(&mut self, chain: &Chain) {
        let links = &chain.links[..];
        let (Some(first), Some(last)) = (links.first(), links.last()) else { return };
        let (ends, is_shaded) =
            ([first.from.clone(), last.to.clone()], links.len() <= MAX_SHADED_LINKS);
        self.look_at(&nodes(links));
        let sets = self.introduce_sets(links.iter());
        self.relate_sets(links, &sets);
        if sets.is_empty() {
            self.announce(chain, &distinct(ends.concat()));
        }
        let (fact, result) = (clauses::is_false(&first.from), self.result(first, &sets));
        self.say(phrase!("step-first-link", fact, result));
        self.strong(first, &sets, is_shaded);
        self.follow(&first.to, &links[1..], &sets, is_shaded);
        if chain.is_loop {
            return self.close_loop(links, &sets);
        }
        if !self.step.placements.is_empty() {
            return self.conclude(|effects| phrase!("step-contradicts-itself", effects));
        }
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

    /// Says where the chain is going, before it sets out.
    fn announce(&mut self, chain: &Chain, ends: &[Candidate]) {
        let count = chain.links.len();
        let grouped = chain.links.iter().any(|link| link.from.len() + link.to.len() > 2);
        self.say(match chain.is_loop {
            true => phrase!("step-loop-ahead", count, grouped),
            false => phrase!("step-chain-ahead", count, grouped, fact = clauses::is_true(ends)),
        });
        let shown = if chain.is_loop { nodes(&chain.links) } else { ends.to_vec() };
        self.flash(Role::Pattern, Figure::Cells(cells_of(&shown)));
    }

    /// The second half of a chain whose cells all have the same two digits.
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
            let set = sets.letter(&link.reason);
            let locked = link.locked(self.position).into_iter().map(|part| (part, set));
            for (truth, set) in std::iter::once((joint, None)).chain(locked) {
                let reached = self.victims_of(&truth);
                let victims: Vec<_> = left.extract_if(.., |it| reached.contains(it)).collect();
                if victims.is_empty() {
                    continue;
                }
                let (fact, effects) = (clauses::is_true(&truth), clauses::effects(&[], &victims));
                if let Some(set) = set {
                    self.say(phrase!("step-loop-locks", set, fact, effects));
                    self.mark(Role::Key, &truth);
                } else {
                    self.say(phrase!("step-loop-joint", fact, effects));
                }
                self.mark(Role::Eliminated, &victims);
            }
        }
    }

    fn any_fork(&mut self, fork: &Fork) {
        let links = || fork.branches.iter().flat_map(|branch| &branch.links);
        let is_short = links().count() <= MAX_SHADED_LINKS;
        self.look_at(&self.options(fork.constraint));
        let sets = self.introduce_sets(links());
        match fork.constraint {
            Constraint::Cell(cell) if self.step.technique == Technique::DeathBlossom => {
                self.say(phrase!("step-stem", cell, digits = self.position.candidates(cell)));
                self.part(Term::Stem, &[cell]);
                self.label_sets(&sets, &[Term::Petal]);
            }
            constraint => self.introduce_cases(constraint),
        }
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

    /// Follows `links` from one of `start` being true, a weak and a strong link to each line.
    fn follow(&mut self, start: &[Candidate], links: &[Link], sets: &Sets, is_shaded: bool) {
        let mut before = start;
        for link in links {
            let (denial, result) = (self.denial(before, &link.from), self.result(link, sets));
            self.say(phrase!("step-next-link", denial, result));
            self.link(Role::Weak, before, &link.from);
            self.strong(link, sets, is_shaded);
            before = &link.to;
        }
    }

    /// That `to` is false, since one of `from` is true.
    fn denial(&self, from: &[Candidate], to: &[Candidate]) -> Phrase {
        let (cells, digits) = (cells_of(to), digits_of(to));
        match shared_constraint(self.geometry, &[from, to].concat()) {
            Some(Constraint::Cell(cell)) => phrase!("step-weak-in-cell", cell, digits),
            Some(Constraint::Digit(house, digit)) => {
                phrase!("step-weak-in-house", cells, house, digit)
            }
            None => match self
                .geometry
                .rule_between(from[0], to[0])
                .filter(|_| from.len() + to.len() == 2)
            {
                Some(rule) => phrase!(
                    "step-weak-by-rule",
                    cells,
                    digits,
                    rule = self.position.rules().name(rule),
                    is_clue = self.position.rules().kind_of(rule).is_some()
                ),
                None => phrase!("step-weak-in-sight", cells, digits),
            },
        }
    }

    /// What follows from a link's `from` being false.
    fn result(&self, link: &Link, sets: &Sets) -> Phrase {
        self.set_needs(link, sets).unwrap_or_else(|| match link.reason {
            Reason::Constraint(Constraint::Digit(house, digit)) => {
                phrase!("step-strong-in-house", house, digit, cells = cells_of(&link.to))
            }
            Reason::Tridagon(ref tridagon) => {
                let tridagon = self.name_of(tridagon);
                phrase!("step-strong-in-tridagon", tridagon, fact = clauses::is_true(&link.to))
            }
            _ => phrase!("step-strong-in-cell", digits = digits_of(&link.to)),
        })
    }

    fn strong(&mut self, link: &Link, sets: &Sets, is_shaded: bool) {
        self.mark(Role::False, &link.from);
        match link.reason {
            _ if sets.letter(&link.reason).is_some() => self.label_spare(link, sets),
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
