//! Two strong links on one digit: Skyscrapers, kites, turbot fish and empty rectangles.

use super::story::{Story, cells_of};
use super::{Figure, Role};
use crate::phrase;
use crate::proof::{Chain, Constraint, Reason, Technique, digits_of, shared_constraint};
use crate::words::Term;

impl Story<'_> {
    /// Returns false, having said nothing, if the chain is not of that shape.
    pub(super) fn turbot(&mut self, chain: &Chain) -> bool {
        let [first, second] = &chain.links[..] else { return false };
        let (inner, outer) =
            ([&first.to[..], &second.from].concat(), [&first.from[..], &second.to].concat());
        let Some(Constraint::Digit(joint, digit)) = shared_constraint(self.geometry, &inner) else {
            return false;
        };
        let houses = [first, second].map(|link| match link.reason {
            Reason::Constraint(Constraint::Digit(house, _)) => Some(house),
            _ => None,
        });
        let [Some(first_house), Some(second_house)] = houses else { return false };
        if chain.is_loop || digits_of(&outer).len() > 1 || cells_of(&outer).len() < outer.len() {
            return false;
        }
        self.look_in(&[first_house, second_house], Some(digit));
        for (link, house) in [(first, first_house), (second, second_house)] {
            let (one, other) = (cells_of(&link.from), cells_of(&link.to));
            self.say(match one.len() + other.len() {
                2 => phrase!("step-conjugates", house, digit, one, other),
                _ => phrase!("step-arms", house, digit, one, other),
            });
            self.draw(Role::Base, Figure::House(house));
            self.link(Role::Strong, &link.from, &link.to);
            self.mark(Role::Key, &[&link.from[..], &link.to].concat());
        }
        let is_skyscraper = self.step.technique == Technique::Skyscraper;
        let (near, far) = (cells_of(&inner), cells_of(&outer));
        self.say(match is_skyscraper {
            true => phrase!("step-floor-lines-up", cells = near, house = joint, digit),
            false => phrase!("step-near-ends", cells = near, house = joint, digit),
        });
        self.link(Role::Weak, &first.to, &second.from);
        if is_skyscraper {
            self.part(Term::Floor, &near);
            self.say(phrase!("step-roof-has", cells = far, digit));
            self.part(Term::Roof, &far);
        } else {
            self.say(phrase!("step-far-ends", cells = far, digit));
            self.draw(Role::Pattern, Figure::Cells(far));
        }
        self.whichever(&[first.from.clone(), second.to.clone()], &self.step.eliminations);
        true
    }
}
