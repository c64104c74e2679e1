//! Tridagons: as a step of their own, and as something that a chain or a net relies on.

use super::story::{Story, cells_of, grouped};
use super::{Figure, Role, clauses};
use crate::grid::{Candidate, House};
use crate::phrase;
use crate::proof::{Link, Net, Proof, Reason, Rule, Tridagon};
use crate::sort::distinct;
use crate::sort::sorted;
use crate::words::{Phrase, Term};

impl Story<'_> {
    pub(super) fn tridagon(&mut self, tridagon: &Tridagon) {
        let Tridagon { digits, guardians, .. } = tridagon;
        self.look_in(&self.boxes_of(tridagon), None);
        self.show_diagonals(tridagon);
        let order: Vec<_> = digits.iter().collect();
        let (first, second, third) = (order[0], order[1], order[2]);
        self.say(phrase!("step-tridagon-orders", first, second, third));
        self.say(phrase!("step-tridagon-neighbours"));
        let (house, rises) = self.odd_one_out(tridagon);
        self.say(phrase!("step-tridagon-slopes", house, rises));
        self.flash(Role::Broken, Figure::House(house));
        self.name_guardians(guardians);
        if self.step.placements.is_empty() {
            let cases = grouped(guardians.iter().map(|&guardian| (guardian.cell, guardian)));
            let cases: Vec<_> = cases.into_iter().map(|(_, case)| case).collect();
            self.whichever(&cases, &self.step.eliminations);
        } else {
            self.conclude(|effects| phrase!("step-so", effects));
        }
    }

    /// Points out those that a chain or net uses, and leaves the reason why they fail to the glossary.
    pub(super) fn introduce_tridagons(&mut self) {
        for tridagon in used_by(&self.step.proof) {
            self.show_diagonals(tridagon);
            let (house, number) = (self.odd_one_out(tridagon).0, self.number_of(tridagon));
            self.say(phrase!("step-tridagon-in-brief", house, number));
            self.flash(Role::Broken, Figure::House(house));
            self.name_guardians(&tridagon.guardians);
        }
    }

    pub(super) fn name_of(&self, tridagon: &Tridagon) -> Phrase {
        phrase!("step-tridagon-name", number = self.number_of(tridagon))
    }

    /// From 1, or 0 if the step uses no other.
    fn number_of(&self, tridagon: &Tridagon) -> usize {
        let all = used_by(&self.step.proof);
        all.iter().position(|&it| it == tridagon).filter(|_| all.len() > 1).map_or(0, |it| it + 1)
    }

    fn show_diagonals(&mut self, tridagon: &Tridagon) {
        let (cells, digits) = (tridagon.cells(), tridagon.digits);
        self.say(phrase!("step-tridagon-diagonals", boxes = self.boxes_of(tridagon), cells));
        self.draw(Role::Pattern, Figure::Cells(sorted(cells.iter().copied())));
        let guardians = clauses::mentions(&tridagon.guardians);
        self.say(phrase!("step-tridagon-digits", guardians, digits));
        let mut members: Vec<Candidate> = self.candidates_in(cells);
        members.retain(|member| digits.contains(member.digit));
        self.flash(Role::Key, Figure::Candidates(members));
        self.mark(Role::Guardian, &tridagon.guardians);
    }

    fn name_guardians(&mut self, guardians: &[Candidate]) {
        let (count, fact) = (guardians.len(), clauses::is_true(guardians));
        self.say(phrase!("step-tridagon-guardians", count, fact));
        let show = if count <= 2 { Self::draw } else { Self::flash };
        for cell in cells_of(guardians) {
            show(self, Role::Guardian, Figure::Label(Term::Guardian, cell));
        }
    }

    fn boxes_of(&self, tridagon: &Tridagon) -> [House; 4] {
        tridagon.diagonals.map(|[cell, ..]| self.geometry.houses_of(cell)[2])
    }

    /// The box whose diagonal slopes against the other three, and whether that rises.
    fn odd_one_out(&self, tridagon: &Tridagon) -> (House, bool) {
        let slopes = tridagon.diagonals.map(|it| Tridagon::rises(self.position.shape(), it));
        let rises = slopes.iter().filter(|&&it| it).count() == 1;
        let place = slopes.iter().position(|&it| it == rises).unwrap_or(0);
        (self.boxes_of(tridagon)[place], rises)
    }
}

fn used_by(proof: &Proof) -> Vec<&Tridagon> {
    fn of_link(link: &Link) -> Option<&Tridagon> {
        if let Reason::Tridagon(tridagon) = &link.reason { Some(tridagon) } else { None }
    }

    fn of_net(net: &Net) -> Vec<&Tridagon> {
        let used = net.inferences.iter().flat_map(|inference| match &inference.rule {
            Rule::Tridagon(tridagon) => vec![&**tridagon],
            Rule::Refuted(inner) => of_net(inner),
            _ => Vec::new(),
        });
        used.collect()
    }

    match proof {
        Proof::Chain(chain) => distinct(chain.links.iter().filter_map(of_link)),
        Proof::Fork(fork) => {
            distinct(fork.branches.iter().flat_map(|it| &it.links).filter_map(of_link))
        }
        Proof::Contradiction(net) => distinct(of_net(net)),
        Proof::Agreement(agreement) => distinct(agreement.nets.iter().flat_map(of_net)),
        _ => Vec::new(),
    }
}
