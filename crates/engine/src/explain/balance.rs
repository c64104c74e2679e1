//! The rule of 45.

use super::story::{Story, cells_of};
use super::{Figure, Role};
use crate::grid::{Candidate, Cell};
use crate::phrase;
use crate::proof::{Balance, Equation, Ways};
use crate::words::{Phrase, Term};

impl Story<'_> {
    pub(super) fn balance(&mut self, balance: &Balance) {
        let (Some(whole), Some(ways)) =
            (balance.equation(self.position), balance.ways(self.position))
        else {
            return;
        };
        self.compare_totals(balance, &whole);
        let mut open = whole.clone().open(self.position);
        if open.plus.is_empty() {
            open = Equation::sum(open.minus, -open.total);
        }
        let mut filled = whole.cells();
        filled.retain(|&cell| self.position.values()[cell].is_some());
        if !filled.is_empty() {
            self.say(phrase!("step-less-placed", filled, sum = stated(&open)));
            self.show_digits(&filled);
        }
        if !self.step.placements.is_empty() {
            return self.conclude(|effects| phrase!("step-so", effects));
        }
        match balance.split {
            Some(rule) => self.split(rule, &open, &ways),
            None => self.misfits_of(&open, &self.step.eliminations),
        }
    }

    fn compare_totals(&mut self, Balance { houses, cages, .. }: &Balance, whole: &Equation) {
        let (rules, each) = (self.position.rules(), self.position.shape().house_total());
        let cages = cages.iter().filter_map(|&it| rules.group_of(it));
        self.look_in(houses, None);
        self.say(phrase!("step-houses-total", houses, each, total = each * houses.len()));
        houses.iter().for_each(|&house| self.draw(Role::Base, Figure::House(house)));
        let sums: Vec<u32> =
            cages.clone().filter_map(|it| it.test.total()).map(i32::unsigned_abs).collect();
        if !sums.is_empty() {
            let (total, sticks_out) = (sums.iter().sum::<u32>(), !whole.minus.is_empty());
            self.say(phrase!("step-cages-total", count = sums.len(), sums, total, sticks_out));
            cages.for_each(|cage| self.flash(Role::Pattern, Figure::Cells(cage.cells.clone())));
        }
        let (innies, outies) = (&whole.plus, &whole.minus);
        self.say(match (innies.is_empty(), outies.is_empty()) {
            (false, true) => phrase!("step-innies", count = innies.len(), sum = stated(whole)),
            (true, _) => {
                let turned = Equation::sum(outies.clone(), -whole.total);
                phrase!("step-outies", count = outies.len(), sum = stated(&turned))
            }
            _ => phrase!("step-innies-and-outies", innies, outies, sum = stated(whole)),
        });
        for (term, cells) in [(Term::Innie, innies), (Term::Outie, outies)] {
            if !cells.is_empty() {
                // A label on each would hide the sums.
                self.draw(Role::Part(term), Figure::Cells(cells.clone()));
            }
        }
    }

    fn misfits_of(&mut self, sum: &Equation, victims: &[Candidate]) {
        if victims.is_empty() {
            return;
        }
        let (cells, geometry) = (sum.cells(), self.geometry);
        let differ = cells.iter().all(|&a| cells.iter().all(|&b| a == b || geometry.sees(a, b)));
        let ways = Ways::of_sums(self.position, cells, std::slice::from_ref(sum));
        let used =
            if differ && sum.minus.is_empty() { self.combinations(&ways, sum.total) } else { None };
        self.misfits(sum, used, victims);
    }

    /// Tells what each part of a cage rules out alone, and then what they do together.
    fn split(&mut self, rule: usize, part: &Equation, ways: &Ways) {
        let rules = self.position.rules();
        let Some(cage) = rules.group_of(rule) else { return };
        let total = cage.test.total().unwrap_or_default();
        let whole = Equation::sum(cage.cells.clone(), total).open(self.position);
        let others: Vec<Cell> =
            ways.cells.iter().copied().filter(|it| !part.plus.contains(it)).collect();
        let rest = Equation::sum(others, whole.total - part.total);
        self.say(phrase!("step-cage-splits", rule = rules.name(rule), sum = stated(&rest)));
        self.draw(Role::Pattern, Figure::Cells(rest.plus.clone()));
        let mut left = self.step.eliminations.clone();
        for sum in [part, &rest] {
            let alone = Ways::of_sums(self.position, sum.cells(), std::slice::from_ref(sum));
            let victims: Vec<_> = left.extract_if(.., |&mut it| alone.excludes(it)).collect();
            if !victims.is_empty() {
                self.say(phrase!(
                    "step-take-part",
                    cells = sum.plus,
                    total = sum.total.unsigned_abs()
                ));
                self.misfits_of(sum, &victims);
            }
        }
        let cells = cells_of(&left);
        self.strike(&left, |effects| phrase!("step-parts-must-differ", cells, effects));
    }
}

/// An equation as a clause.
fn stated(Equation { plus, minus, total }: &Equation) -> Phrase {
    let (greater, lesser) = if *total < 0 { (minus, plus) } else { (plus, minus) };
    let total = total.unsigned_abs();
    match minus.is_empty() {
        true => phrase!("step-sum-is", cells = plus, total),
        false => phrase!("step-sum-exceeds", greater, lesser, total),
    }
}
