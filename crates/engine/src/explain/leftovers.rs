//! The law of leftovers, and a digit that is crossed out from several sides.

use super::story::{Story, cells_of};
use super::{Figure, Role};
use crate::grid::{Digit, House};
use crate::phrase;
use crate::proof::{Constraint, Leftovers, digits_of};
use crate::words::Term;

impl Story<'_> {
    pub(super) fn leftovers(&mut self, leftovers: &Leftovers) {
        let ([lines, regions], lots) = (&leftovers.sides, leftovers.lots(self.geometry));
        self.look_in(lines, None);
        self.say(phrase!("step-lines-and-regions", lines, regions));
        lines.iter().for_each(|&line| self.draw(Role::Base, Figure::House(line)));
        regions.iter().for_each(|&region| self.flash(Role::Cover, Figure::House(region)));
        self.say(phrase!("step-leftovers", innies = lots[0], outies = lots[1]));
        self.part(Term::Innie, &lots[0]);
        self.part(Term::Outie, &lots[1]);
        let owed =
            leftovers.needs.and_then(|it| Some((it, Leftovers::owed(self.position, &lots, it)?)));
        if let Some((digit, (side, places))) = owed {
            let mut sources = lots[side].clone();
            sources.retain(|&cell| self.position.values()[cell] == Some(digit));
            self.say(phrase!("step-leftover-owed", sources, digit, cells = cells_of(&places)));
            self.show_digits(&sources);
            return self.one_of(&places);
        }
        for side in [0, 1] {
            let mut victims = self.step.eliminations.clone();
            victims.retain(|victim| lots[side].contains(&victim.cell));
            let (cells, digits) = (&lots[1 - side], digits_of(&victims));
            self.strike(&victims, |effects| phrase!("step-leftovers-lack", cells, digits, effects));
        }
    }

    pub(super) fn crossover(&mut self, house: House, digit: Digit) {
        let places = self.options(Constraint::Digit(house, digit));
        self.look_in(&[house], Some(digit));
        self.say(phrase!("step-places", house, digit, cells = cells_of(&places)));
        self.draw(Role::Base, Figure::House(house));
        self.one_of(&places);
    }
}
