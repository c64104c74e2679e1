//! Cages, and the lines that every argument about a sum ends with.

use super::story::{Story, cells_of, grouped};
use super::{Figure, Role};
use crate::grid::{Candidate, Cell, Digit, DigitSet};
use crate::phrase;
use crate::proof::{Equation, Fillings, Technique, Ways, digits_of, places};
use crate::rules::{DistinctSum, Group};
use crate::words::Phrase;

/// A longer list of combinations would not be read.
const MAX_COMBINATIONS: usize = 8;

impl Story<'_> {
    pub(super) fn fillings(&mut self, fillings: Fillings) {
        let Some(cage) = self.position.rules().group_of(fillings.rule) else { return };
        if let Some(clue) = self.position.rules().list()[cage.rule].as_clue() {
            return self.clue(clue, cage, fillings.needs);
        }
        let (rule, total) =
            (self.position.rules().name(cage.rule), cage.test.total().unwrap_or_default());
        let left = Equation::sum(cage.cells.clone(), total).open(self.position);
        self.look_at_cells(phrase!("step-look-at-rule", rule), &cage.cells);
        let (placed, count) = ((total - left.total).unsigned_abs(), left.plus.len());
        self.say(phrase!("step-cage-needs", rule, placed, count, rest = left.total.unsigned_abs()));
        self.draw(Role::Pattern, Figure::Cells(cage.cells.clone()));
        self.show_digits(&cage.cells);
        if self.step.technique == Technique::LastInCage {
            return self.conclude(|effects| phrase!("step-so", effects));
        }
        let ways = Ways::of_sums(self.position, left.plus.clone(), std::slice::from_ref(&left));
        let used = self.combinations(&ways, left.total);
        match fillings.needs {
            Some(digit) => self.needed_digit(cage, digit),
            None => self.misfits(&left, used, &self.step.eliminations),
        }
    }

    fn needed_digit(&mut self, cage: &Group, digit: Digit) {
        let places = places(self.position, cage, digit);
        self.say(phrase!("step-cage-must-hold", digit, cells = cells_of(&places)));
        self.one_of(&places);
    }

    /// Tells what follows from one of `places`, which have just been named, being true.
    pub(super) fn one_of(&mut self, places: &[Candidate]) {
        self.mark(Role::Key, places);
        if self.step.placements.is_empty() {
            let cases: Vec<_> = places.iter().map(|&place| vec![place]).collect();
            self.whichever(&cases, &self.step.eliminations);
        } else {
            self.conclude(|effects| phrase!("step-so", effects));
        }
    }

    pub(super) fn show_digits(&mut self, cells: &[Cell]) {
        for clue in self.position.values().clues().filter(|clue| cells.contains(&clue.cell)) {
            self.draw(Role::Source, Figure::Digit(clue));
        }
    }

    /// Lists the sets of digits that the cells of `ways`, which all differ, can make `total` with,
    /// if they are few. Returns the digits of all those listed.
    pub(super) fn combinations(&mut self, ways: &Ways, total: i32) -> Option<DigitSet> {
        let all =
            DistinctSum::new(self.position.shape().size(), total).combinations(ways.cells.len());
        let fits = |&set: &DigitSet| ways.narrowed(&|_, digits| digits & set).any().is_some();
        let sets = all.iter().map(|&mask| DigitSet::from(u32::from(mask))).filter(fits);
        let mut sets: Vec<_> = sets.take(MAX_COMBINATIONS + 1).collect();
        if !(1..=MAX_COMBINATIONS).contains(&sets.len()) || ways.cells.len() < 2 {
            return None;
        }
        sets.sort_unstable_by_key(|set| !set.bits().reverse_bits());
        let sums: Vec<Phrase> = sets.iter().map(|&set| combination(set)).collect();
        self.say(phrase!("step-combinations", sums, is_all = sets.len() == all.len()));
        Some(sets.into_iter().flatten().collect())
    }

    /// Tells why each of `victims` leaves `sum` no way to come out. `used` has the digits of its
    /// combinations, if those have been listed.
    pub(super) fn misfits(
        &mut self,
        sum: &Equation,
        used: Option<DigitSet>,
        victims: &[Candidate],
    ) {
        let (unused, rest): (Vec<_>, Vec<_>) =
            victims.iter().partition(|it| used.is_some_and(|used| !used.contains(it.digit)));
        let digits = digits_of(&unused);
        self.strike(&unused, |effects| phrase!("step-in-no-combination", digits, effects));
        for (cell, victims) in grouped(rest.into_iter().map(|it| (it.cell, it))) {
            let mut others = sum.cells();
            others.retain(|&other| other != cell);
            let digits = digits_of(&victims);
            let needed =
                digits.iter().map(|digit| u32::try_from(sum.total - i32::from(digit.value())).ok());
            self.strike(&victims, |effects| match needed.collect::<Option<Vec<u32>>>() {
                _ if others.is_empty() => phrase!("step-so", effects),
                Some(needed) if sum.minus.is_empty() && !needed.contains(&0) => {
                    phrase!("step-others-cannot-make", cell, digits, others, needed, effects)
                }
                _ => phrase!("step-others-cannot-balance", cell, digits, others, effects),
            });
        }
    }
}

pub(super) fn combination(set: DigitSet) -> Phrase {
    phrase!("combination", numbers = set.iter().map(Digit::value).collect::<Vec<_>>())
}
