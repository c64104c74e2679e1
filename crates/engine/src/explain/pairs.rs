//! The rules between two cells, and the count of odd and even.

use super::story::{Story, cells_of, digits_of};
use super::{Figure, Role};
use crate::grid::{Candidate, Cell, Digit, House};
use crate::phrase;
use crate::proof::{Constraint, Cover};
use crate::rules::{Clue, Form, Sort};
use crate::sort::distinct;
use crate::words::Phrase;

impl<'a> Story<'a> {
    /// What no digit of `cell` can go with, in one other cell.
    pub(super) fn across(&mut self, cell: Cell) {
        let (options, victims) = (self.options(Constraint::Cell(cell)), &self.step.eliminations);
        let Some(&(rule, clue)) = self.clues_between(&options, victims).first() else { return };
        let (rules, other) = (self.position.rules(), victims[0].cell);
        let nudge = match clue.sort.form() {
            Form::Whole => phrase!("step-look-at", cells = [cell, other]),
            _ => phrase!("step-look-at-rule", rule = rules.name(rule)),
        };
        self.look_at_cells(nudge, &[cell.min(other), cell.max(other)]);
        let pair = if clue.cells.first() == Some(&other) { [other, cell] } else { [cell, other] };
        let reason = Phrase::of_family("pair", clue.sort.id()).with("first", &pair[0]);
        self.say(reason.with("second", &pair[1]).with("number", &clue.number(rules.shape())));
        self.draw(Role::Pattern, Figure::Cells(pair.into()));

        let (digits, gone) = (digits_of(&options), digits_of(victims));
        let is_greater = match clue.sort {
            Sort::GreaterThan | Sort::Maximum => Some(pair[0] == cell),
            Sort::Minimum => Some(pair[0] != cell),
            _ => None,
        };
        self.say(match (is_greater, digits.iter().min(), digits.iter().max()) {
            (Some(true), _, Some(bound)) | (Some(false), Some(bound), _) => {
                phrase!(
                    "step-pair-bound",
                    cell,
                    other,
                    bound,
                    is_greater = is_greater == Some(true)
                )
            }
            _ if matches!(clue.sort, Sort::Palindrome | Sort::Clone) => {
                phrase!("step-pair-lacks", cell, gone)
            }
            _ if digits.len() == rules.shape().size() => phrase!("step-pair-never", gone),
            _ => phrase!("step-pair-no-partner", cell, digits, other, gone),
        });
        self.mark(Role::Key, &options);
        self.conclude(|effects| phrase!("step-so", effects));
    }

    /// What goes with no place for `digit` in `house`.
    pub(super) fn beside_every_place(&mut self, house: House, digit: Digit) {
        let (places, rules) =
            (self.options(Constraint::Digit(house, digit)), self.position.rules());
        self.look_in(&[house], Some(digit));
        let clues = self.clues_between(&places, &self.step.eliminations);
        for statement in distinct(clues.iter().map(|(_, clue)| clue.statement(rules.shape()))) {
            self.say(statement);
        }
        self.say(phrase!("step-places-in-house", house, digit, cells = cells_of(&places)));
        self.draw(Role::Base, Figure::House(house));
        self.one_of(&places);
    }

    /// The clues of the step's own kind that set any of `these` against any of `those`, by place.
    fn clues_between(&self, these: &[Candidate], those: &[Candidate]) -> Vec<(usize, &'a Clue)> {
        let (list, mut clues) = (self.position.rules().list(), Vec::new());
        for this in these {
            for bar in self.geometry.bars(this.cell) {
                let clue = list[bar.rule].as_clue();
                let clue =
                    clue.filter(|it| Some(it.sort.kind()) == self.step.technique.clue_kind());
                let is_across = those.iter().any(|it| it.cell == bar.other);
                clues.extend(clue.filter(|_| is_across).map(|clue| (bar.rule, clue)));
            }
        }
        clues
    }

    pub(super) fn parity_count(&mut self, cover: &Cover) {
        let Some(house) = cover.cover.iter().find_map(|it| it.house()) else { return };
        let members: Vec<_> = cover.base.iter().flat_map(|&it| self.options(it)).collect();
        let digit = |it: &Constraint| {
            if let Constraint::Digit(_, digit) = it { Some(*digit) } else { None }
        };
        let (digits, cells): (Vec<_>, _) =
            (cover.cover.iter().filter_map(digit).collect(), cells_of(&members));
        let (is_odd, count) = (digits[0].value() % 2 == 1, digits.len());
        self.look_in(&[house], None);
        self.say(phrase!("step-parity-lacks", house, count, is_odd, digits));
        self.draw(Role::Base, Figure::House(house));
        self.say(phrase!("step-parity-marked", count, is_odd, cells));
        self.draw(Role::Pattern, Figure::Cells(cells));
        self.conclude(|effects| phrase!("step-so", effects));
    }
}
