//! Arrows and little killers: sums whose cells can be only so high, or so low.

use super::story::{Story, grouped};
use crate::grid::{Candidate, Cell};
use crate::phrase;
use crate::proof::Equation;
use crate::rules::{Clue, Sort};
use crate::sort::distinct;

impl Story<'_> {
    /// The cells that are added up, those of any bulb, and the least and the greatest total.
    fn terms(&self, clue: &Clue) -> Option<(Vec<Cell>, Vec<Cell>, [i32; 2])> {
        if distinct(&clue.cells).len() < clue.cells.len() {
            return None;
        }
        if clue.sort != Sort::Arrow {
            return Some((
                clue.cells.clone(),
                Vec::new(),
                [clue.number(self.position.shape()).into(); 2],
            ));
        }
        let bulb = clue.bulb();
        let total =
            [0, 1].map(|end| bulb.iter().fold(0, |all, &it| 10 * all + self.range(it)[end]));
        Some((clue.line()[1..].to_vec(), bulb, total))
    }

    /// The least and the greatest sum of `cells`, with no digit twice among those that see each other.
    fn reach(&self, cells: &[Cell]) -> [i32; 2] {
        let [least, most] = [0, 1].map(|end| cells.iter().map(|&it| self.range(it)[end]).sum());
        let mut sums = (least..=most).filter(|&sum| self.can_make(cells, sum));
        [sums.clone().next().unwrap_or(least), sums.next_back().unwrap_or(most)]
    }

    /// What its empty cells must make, if it is a sum with a bulb of one cell or none.
    pub(super) fn equation(&self, clue: &Clue) -> Option<Equation> {
        let is_sum = matches!(clue.sort, Sort::Arrow | Sort::LittleKiller);
        let (plus, minus, [total, _]) = self.terms(clue).filter(|it| is_sum && it.1.len() < 2)?;
        Some(
            Equation { total: if minus.is_empty() { total } else { 0 }, plus, minus }
                .open(self.position),
        )
    }

    /// Does the arithmetic, if `clue` is a sum with one empty cell.
    pub(super) fn last_of_sum(&mut self, clue: &Clue) {
        let is_sum = matches!(clue.sort, Sort::Arrow | Sort::LittleKiller | Sort::Sandwich);
        let Some((line, _, [total, _])) = self.terms(clue).filter(|_| is_sum) else { return };
        let line = clue.filling(self.position.values().values()).unwrap_or(&line);
        let placed: Vec<u8> =
            line.iter().filter_map(|&it| self.position.values()[it]).map(|it| it.value()).collect();
        let (sum, total) =
            (placed.iter().map(|&it| u32::from(it)).sum::<u32>(), total.unsigned_abs());
        self.say(match placed.len() == line.len() {
            true => phrase!("step-line-makes", sum),
            false => phrase!("step-line-lacks", sum, total),
        });
    }

    pub(super) fn bounded_sum(&mut self, clue: &Clue, victims: &mut Vec<Candidate>) {
        let Some((line, bulb, total)) = self.terms(clue) else { return };
        let reach = self.reach(&line);
        let mut bounds = Vec::new();
        for &cell in line.iter().filter(|&&cell| victims.iter().any(|it| it.cell == cell)) {
            let others: Vec<Cell> = line.iter().copied().filter(|&it| it != cell).collect();
            let [least, most] = self.reach(&others);
            bounds.extend([((true, least), cell), ((false, most), cell)]);
        }
        for is_upper in [false, true] {
            let (end, is_past) =
                (
                    usize::from(is_upper),
                    |value: i32, bound| if is_upper { value > bound } else { value < bound },
                );
            let (count, sum) = (line.len(), reach[end].unsigned_abs());
            let is_beyond = |cell, value| bulb == [cell] && is_past(value, reach[end]);
            self.tell(victims, &is_beyond, &|effects| {
                phrase!("step-line-reach", is_upper, count, sum, effects)
            });

            let own = bounds.iter().filter(|it| it.0.0 == is_upper).map(|it| (it.0.1, it.1));
            for (others, mut cells) in grouped(own) {
                let (bound, is_exact) = (total[end] - others, total[0] == total[1]);
                cells.retain(|&cell| {
                    victims
                        .iter()
                        .any(|it| it.cell == cell && is_past(it.digit.value().into(), bound))
                });
                let [total, others, left] = [total[end], others, bound].map(i32::unsigned_abs);
                self.tell(
                    victims,
                    &|cell, value| cells.contains(&cell) && is_past(value, bound),
                    &|effects| {
                        let whole = phrase!("step-line-total", is_exact, is_upper, total);
                        phrase!("step-line-leaves", whole, is_upper, cells, others, left, effects)
                    },
                );
            }
        }
    }
}
