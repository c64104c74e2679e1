//! Wings, told from the middle outwards, and remote pairs.

use super::story::{Story, cells_of};
use super::{Figure, Role, clauses};
use crate::grid::{Candidate, Cell};
use crate::phrase;
use crate::proof::{Branch, Chain, Constraint, Fork, Link, Reason, digits_of};
use crate::words::Term;

/// A fork whose every case puts one digit in a cell of two candidates, or in the pivot itself.
pub(super) struct Wing {
    centre: Constraint,
    /// For each pincer: the centre's candidate, what that takes from it, and what is left.
    arms: Vec<[Candidate; 3]>,
    /// The pivot's own candidate of the pincers' digit.
    own: Option<Candidate>,
}

impl Wing {
    /// An XY-Wing or a W-Wing is the fork on its middle link.
    pub fn of_chain(chain: &Chain) -> Option<Self> {
        let [first, middle, last] = &chain.links[..] else { return None };
        let (&Reason::Constraint(centre), &[from], &[to]) =
            (&middle.reason, &middle.from[..], &middle.to[..])
        else {
            return None;
        };
        let ([kept, taken], [other_taken, other_kept]) = (in_cell(first)?, in_cell(last)?);
        let arms = vec![[from, taken, kept], [to, other_taken, other_kept]];
        Self { centre, arms, own: None }.if_sound().filter(|_| !chain.is_loop)
    }

    pub fn of_fork(fork: &Fork) -> Option<Self> {
        let mut wing = Self { centre: fork.constraint, arms: Vec::new(), own: None };
        for Branch { start, links } in &fork.branches {
            match &links[..] {
                [] if wing.own.is_none() => wing.own = Some(*start),
                [link] => wing.arms.push(in_cell(link).map(|[from, to]| [*start, from, to])?),
                _ => return None,
            }
        }
        wing.if_sound()
    }

    fn if_sound(self) -> Option<Self> {
        let tips = self.tips();
        let is_outside = |[start, taken, _]: &[Candidate; 3]| start.cell != taken.cell;
        let is_wing = self.arms.len() == 2 && self.arms.iter().all(is_outside);
        (is_wing && digits_of(&tips).len() == 1 && cells_of(&tips).len() == tips.len())
            .then_some(self)
    }

    /// The candidates of which one is true.
    fn tips(&self) -> Vec<Candidate> {
        self.arms.iter().map(|arm| arm[2]).chain(self.own).collect()
    }
}

/// The ends of a link between a cell's only two candidates.
fn in_cell(link: &Link) -> Option<[Candidate; 2]> {
    match (&link.reason, &link.from[..], &link.to[..]) {
        (Reason::Constraint(Constraint::Cell(_)), &[from], &[to]) => Some([from, to]),
        _ => None,
    }
}

impl Story<'_> {
    pub(super) fn wing(&mut self, wing: &Wing) {
        let (tips, centre) = (wing.tips(), self.options(wing.centre));
        let (pincers, digit) = (cells_of(&tips[..2]), tips[0].digit);
        self.look_at(&[&centre[..], &tips].concat());
        match wing.centre {
            Constraint::Cell(cell) => {
                self.say(phrase!("step-pivot", cell, digits = digits_of(&centre)));
                self.part(Term::Pivot, &[cell]);
                self.say(phrase!("step-pincers", cells = pincers, digit));
                self.part(Term::Pincer, &pincers);
            }
            Constraint::Digit(house, digit) => {
                let digits = self.position.candidates(pincers[0]);
                self.say(phrase!("step-twin-pincers", cells = pincers, digits));
                self.part(Term::Pincer, &pincers);
                self.say(phrase!("step-pincers-joined", house, digit, cells = cells_of(&centre)));
                self.draw(Role::Base, Figure::House(house));
                self.link(Role::Pair, &centre[..1], &centre[1..]);
                self.mark(Role::Key, &centre);
            }
        }
        for &[start, taken, kept] in &wing.arms {
            let opened = self.open();
            let fact = match wing.centre {
                Constraint::Cell(_) => phrase!("step-pivot-is", digit = start.digit),
                Constraint::Digit(..) => clauses::is_true(&[start]),
            };
            self.say(phrase!("step-pincer-forced", fact, cell = kept.cell, digit));
            self.mark(Role::Supposed, &[start]);
            self.link(Role::Weak, &[start], &[taken]);
            self.mark(Role::False, &[taken]);
            self.link(Role::Strong, &[taken], &[kept]);
            self.mark(Role::True, &[kept]);
            self.close(opened, true);
        }
        self.say(phrase!("step-wing-has", in_pivot = wing.own.is_some(), digit));
        self.mark(Role::True, &tips);
        let cases: Vec<_> = tips.iter().map(|&tip| vec![tip]).collect();
        self.whichever(&cases, &self.step.eliminations);
    }

    /// Returns false, having said nothing, unless the chain is an even run of twin cells.
    pub(super) fn remote_pair(&mut self, chain: &Chain) -> bool {
        let pairs: Option<Vec<_>> = chain.links.iter().map(in_cell).collect();
        let pairs = pairs.unwrap_or_default();
        let (Some(&first), Some(&last)) = (pairs.first(), pairs.last()) else { return false };
        let digits = digits_of(&pairs.concat());
        if chain.is_loop || digits.len() != 2 || first[0].digit != last[1].digit {
            return false;
        }
        let cells: Vec<Cell> = pairs.iter().map(|pair| pair[0].cell).collect();
        self.look_at(&pairs.concat());
        self.say(phrase!("step-remote-cells", cells, digits));
        self.draw(Role::Pattern, Figure::Cells(cells.clone()));
        pairs.windows(2).for_each(|pair| self.link(Role::Pair, &[pair[0][1]], &[pair[1][0]]));
        self.say(phrase!("step-remote-turns"));
        for side in [0, 1] {
            let candidates: Vec<_> = pairs.iter().map(|pair| pair[side]).collect();
            self.mark(Role::Colour(side as u8), &candidates);
        }
        let ends = [first[0].cell, last[0].cell];
        self.say(phrase!("step-remote-ends", cells = ends, digits));
        self.conclude(|effects| phrase!("step-sees-both-ends", effects));
        for ends in [[first[0], last[1]], [first[1], last[0]]] {
            self.rule_out(&ends.map(|end| vec![end]), &self.victims_of(&ends));
        }
        true
    }
}
