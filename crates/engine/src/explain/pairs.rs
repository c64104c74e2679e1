//! The rules between two cells, and the count of odd and even.

use super::story::{Story, cells_of};
use super::{Figure, Role};
use crate::grid::{Candidate, Cell, Digit, DigitSet, House};
use crate::phrase;
use crate::proof::{Constraint, Cover, Net, digits_of};
use crate::rules::{Bar, Clue, Form, Sort};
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
        let (digits, gone) = (digits_of(&options), digits_of(victims));
        let helpers = self.helpers(rule, [cell, other], [digits, gone]);
        [clue].iter().chain(&helpers).for_each(|clue| self.say_bond(clue, cell, other));
        let pair = ordered(clue, cell, other);
        self.draw(Role::Pattern, Figure::Cells(pair.into()));

        let is_greater = match clue.sort {
            _ if !helpers.is_empty() => None,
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
            _ if helpers.is_empty() && matches!(clue.sort, Sort::Palindrome | Sort::Clone) => {
                phrase!("step-pair-lacks", cell, gone)
            }
            _ if digits.len() == rules.shape().size() => phrase!("step-pair-never", gone),
            _ => phrase!("step-pair-no-partner", cell, digits, other, gone),
        });
        self.mark(Role::Key, &options);
        self.conclude(|effects| phrase!("step-so", effects));
    }

    /// What `clue` asks of two of its cells.
    fn say_bond(&mut self, clue: &Clue, cell: Cell, other: Cell) {
        let (shape, [first, second]) = (self.position.shape(), ordered(clue, cell, other));
        self.say(match clue.sort {
            Sort::Thermometer | Sort::Renban => clue.statement(shape),
            sort => {
                let bond = Phrase::of_family("pair", sort.id()).with("first", &first);
                bond.with("second", &second).with("number", &clue.number(shape))
            }
        });
    }

    /// The net's assumption leaves two cells that see each other the same digit.
    pub(super) fn shared_partner(&mut self, net: &Net) {
        let [.., forced, denied] = &net.inferences[..] else { return self.contradiction(net) };
        let (victim, rivals) = (net.assumption, [forced.fact.candidate, denied.fact.candidate]);
        let (list, cells) = (self.position.rules().list(), cells_of(&rivals));
        self.look_at_cells(phrase!("step-look-at", cells = [victim.cell]), &[victim.cell]);
        for rival in rivals {
            let losses = self.position.possible(rival.cell) - DigitSet::only(victim.digit);
            let is_used =
                |bar: &&Bar| bar.other == rival.cell && !(bar.by(victim.digit) & losses).is_empty();
            for bar in self.geometry.bars(victim.cell).iter().filter(is_used) {
                list[bar.rule]
                    .as_clue()
                    .into_iter()
                    .for_each(|clue| self.say_bond(clue, victim.cell, rival.cell));
            }
            self.draw(Role::Pattern, Figure::Cells(vec![victim.cell, rival.cell]));
        }
        let (cell, digit, partner) = (victim.cell, victim.digit, rivals[0].digit);
        self.say(phrase!("step-shared-partner", cell, digit, cells, partner));
        self.mark(Role::Key, &rivals);
        self.conclude(|effects| phrase!("step-partners-clash", effects));
    }

    /// The other clues between two cells, if `rule` alone does not set all of the first's `digits`
    /// against all of the second's.
    fn helpers(
        &self,
        rule: usize,
        [cell, other]: [Cell; 2],
        digits: [DigitSet; 2],
    ) -> Vec<&'a Clue> {
        let list = self.position.rules().list();
        let bars = self.geometry.bars(cell).iter().filter(|bar| bar.other == other);
        let left = |digit| {
            digits[1] - self.geometry.barred(Candidate::new(cell, digit), other, |it| it == rule)
        };
        let helps =
            |bar: &&Bar| digits[0].iter().any(|digit| !(left(digit) & bar.by(digit)).is_empty());
        bars.filter(helps).filter_map(|bar| list[bar.rule].as_clue()).collect()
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

/// Two cells of `clue`, in the order that its rule names them.
fn ordered(clue: &Clue, cell: Cell, other: Cell) -> [Cell; 2] {
    if clue.cells.first() == Some(&other) { [other, cell] } else { [cell, other] }
}
