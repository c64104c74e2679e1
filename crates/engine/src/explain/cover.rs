//! Pigeonhole arguments: locked candidates, subsets, fish, Sue de Coq and its larger kin.

use super::story::{Story, cells_of, grouped};
use super::{Figure, Role};
use crate::grid::{Candidate, Digit, House};
use crate::phrase;
use crate::proof::{Constraint, Cover, Technique, digits_of};
use crate::sort::distinct;
use crate::sort::sorted;
use crate::words::Term;

impl Story<'_> {
    pub(super) fn cover(&mut self, cover: &Cover) {
        let members = distinct(cover.base.iter().flat_map(|&base| self.options(base)));
        let (bases, covers) = (houses_of(&cover.base), houses_of(&cover.cover));
        match (&bases[..], &covers[..]) {
            ([], _) if matches!(self.step.technique, Technique::SkLoop | Technique::Msls) => {
                self.sectors(cover, &members)
            }
            ([], &[house]) => self.naked_subset(house, &members),
            ([], _) => self.sue_de_coq(cover, &covers, &members),
            (&[house], []) => self.hidden_subset(house, &members),
            (&[base], &[cover]) => self.locked(base, cover, &members),
            _ => self.fish(cover, &bases, &covers, &members),
        }
    }

    fn locked(&mut self, base: House, cover: House, members: &[Candidate]) {
        let digit = members[0].digit;
        self.look_in(&[base], Some(digit));
        self.places(base, digit, &[]);
        self.say(phrase!("step-locked", count = members.len(), cover, digit, base));
        self.draw(Role::Cover, Figure::House(cover));
        self.conclude(|effects| phrase!("step-so", effects));
    }

    fn naked_subset(&mut self, house: House, members: &[Candidate]) {
        let (cells, digits) = (cells_of(members), digits_of(members));
        self.look_in(&[house], None);
        self.say(phrase!("step-naked-subset", cells, digits));
        self.draw(Role::Pattern, Figure::Cells(cells));
        self.mark(Role::Key, members);
        self.say(phrase!("step-naked-subset-uses-up", house, digits));
        self.draw(Role::Cover, Figure::House(house));
        self.conclude(|effects| phrase!("step-so", effects));
    }

    fn hidden_subset(&mut self, house: House, members: &[Candidate]) {
        let (cells, digits) = (cells_of(members), digits_of(members));
        self.look_in(&[house], None);
        self.say(phrase!("step-hidden-subset", house, digits, cells));
        self.draw(Role::Base, Figure::House(house));
        self.mark(Role::Key, members);
        self.say(phrase!("step-hidden-subset-fills", digits));
        self.draw(Role::Pattern, Figure::Cells(cells));
        self.conclude(|effects| phrase!("step-so", effects));
    }

    fn sue_de_coq(&mut self, cover: &Cover, houses: &[House], members: &[Candidate]) {
        let cells = cells_of(members);
        self.look_in(houses, None);
        self.say(phrase!("step-consider-cells", cells));
        self.draw(Role::Pattern, Figure::Cells(cells.clone()));
        let mut left = members.to_vec();
        let sides = grouped(cover.cover.iter().filter_map(|&it| house_and_digit(it)));
        for (side, (house, digits)) in sides.into_iter().enumerate() {
            let is_inside = |it: &mut Candidate| {
                digits.contains(&it.digit) && self.geometry.contains(house, it.cell)
            };
            let inside: Vec<_> = left.extract_if(.., is_inside).collect();
            self.say(match side {
                0 => phrase!("step-first-supply", house, digits),
                _ => phrase!("step-second-supply", house, digits),
            });
            self.draw(if side == 0 { Role::Base } else { Role::Cover }, Figure::House(house));
            self.mark(Role::Colour(side as u8), &inside);
        }
        self.say(phrase!("step-supplies-used-up", cells));
        self.conclude(|effects| phrase!("step-so", effects));
    }

    /// An SK loop or a multi-sector locked set. Rows, columns and boxes each have their own mark.
    fn sectors(&mut self, cover: &Cover, members: &[Candidate]) {
        let (cells, is_loop) = (cells_of(members), self.step.technique == Technique::SkLoop);
        self.look_at(members);
        self.say(phrase!("step-sector-cells", cells, is_loop));
        self.draw(Role::Pattern, Figure::Cells(cells.clone()));
        let supplies = sorted(cover.cover.iter().filter_map(|&it| house_and_digit(it)));
        for (house, digits) in grouped(supplies) {
            let mut inside = members.to_vec();
            inside
                .retain(|it| digits.contains(&it.digit) && self.geometry.contains(house, it.cell));
            self.say(phrase!("step-sector-supply", house, digits));
            self.flash(Role::Cover, Figure::House(house));
            self.mark(Role::Colour((self.geometry.kind(house) as u8).min(2)), &inside);
        }
        self.say(phrase!("step-sectors-used-up", cells));
        let (inside, outside): (Vec<_>, Vec<_>) =
            self.step.eliminations.iter().copied().partition(|victim| members.contains(victim));
        self.strike(&outside, |effects| phrase!("step-so", effects));
        self.strike(&inside, |effects| phrase!("step-sectors-overlap", effects));
    }

    fn fish(&mut self, cover: &Cover, bases: &[House], covers: &[House], members: &[Candidate]) {
        let (digit, fins) = (members[0].digit, &cover.fins[..]);
        self.look_in(bases, Some(digit));
        self.say(phrase!("step-base", bases, digit));
        self.name_houses(Role::Base, Term::Base, bases, members);
        bases.iter().for_each(|&base| self.places(base, digit, fins));
        if fins.is_empty() {
            self.say(phrase!("step-fish", covers));
        } else {
            self.say(phrase!("step-finned-fish", fins = cells_of(fins), digit, covers));
            self.mark(Role::Fin, fins);
            self.label(Role::Fin, Term::Fin, &cells_of(fins));
        }
        self.name_houses(Role::Cover, Term::Cover, covers, members);
        let victims = &self.step.eliminations;
        let mut inside = victims.clone();
        inside.retain(|victim| members.contains(victim));
        self.say(phrase!("step-fish-uses-up", covers, digit));
        if !inside.is_empty() {
            self.say(phrase!("step-fish-overlap", cells = cells_of(&inside), digit));
        }
        if fins.is_empty() {
            return self.conclude(|effects| phrase!("step-so", effects));
        }
        self.say(phrase!(
            "step-fin-in-sight",
            fins = cells_of(fins),
            digit,
            cells = cells_of(victims)
        ));
        self.rule_out(&[fins.to_vec()], victims);
        self.conclude(|effects| phrase!("step-either-way", effects));
    }

    /// Draws `houses`, each with its name at a cell that has no other label and, if it can be, none
    /// of the pattern's `members`.
    fn name_houses(&mut self, role: Role, term: Term, houses: &[House], members: &[Candidate]) {
        let busy = cells_of(&[members, &self.step.eliminations].concat());
        for &house in houses {
            self.draw(role, Figure::House(house));
            let cells = self.geometry.cells_of(house).iter().filter(|&&it| !self.is_labelled(it));
            let place = cells.min_by_key(|cell| busy.contains(cell));
            self.label(role, term, place.map_or(&[], std::slice::from_ref));
        }
    }

    fn places(&mut self, house: House, digit: Digit, fins: &[Candidate]) {
        let mut places = self.options(Constraint::Digit(house, digit));
        self.say(phrase!("step-places", house, digit, cells = cells_of(&places)));
        self.draw(Role::Base, Figure::House(house));
        let fins: Vec<_> = places.extract_if(.., |place| fins.contains(place)).collect();
        self.mark(Role::Key, &places);
        self.mark(Role::Fin, &fins);
    }
}

fn house_and_digit(constraint: Constraint) -> Option<(House, Digit)> {
    match constraint {
        Constraint::Digit(house, digit) => Some((house, digit)),
        Constraint::Cell(_) => None,
    }
}

fn houses_of(constraints: &[Constraint]) -> Vec<House> {
    distinct(constraints.iter().filter_map(|it| it.house()))
}
