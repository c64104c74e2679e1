//! The ways to fill a line, a quadruple or an outside clue, in the terms of its own rule.

use super::story::{Story, cells_of};
use super::{Figure, Role, clauses};
use crate::grid::{Candidate, Cell, Digit, DigitSet};
use crate::phrase;
use crate::proof::{Equation, Technique, Ways, places};
use crate::rules::{Clue, DistinctSum, Group, Sort};
use crate::sort::sorted;
use crate::words::Phrase;

impl Story<'_> {
    pub(super) fn clue(&mut self, clue: &Clue, group: &Group, needs: Option<Digit>) {
        let (rules, cells) = (self.position.rules(), sorted(group.cells.iter().copied()));
        let rule = rules.name(group.rule);
        self.look_at_cells(phrase!("step-look-at-rule", rule), &cells);
        let reason = Phrase::of_family("filling", clue.sort.id()).with("rule", &rule);
        let digits: Vec<_> = clue.values.iter().filter_map(|&it| Digit::new(it as u8)).collect();
        let reason = reason.with("count", &cells.len()).with("size", &rules.shape().size());
        self.say(reason.with("digits", &digits));
        self.draw(Role::Pattern, Figure::Cells(cells));
        self.show_digits(&group.cells);

        if self.step.technique == Technique::LastOfClue {
            self.last_of_sum(clue);
            return self.conclude(|effects| phrase!("step-last-of-clue", effects));
        }
        // Each rule tells of the victims that it can, and leaves the rest.
        let mut victims = if needs.is_some() { Vec::new() } else { self.step.eliminations.clone() };
        match clue.sort {
            Sort::Thermometer => self.thermometer(&clue.cells, &mut victims),
            Sort::Arrow | Sort::LittleKiller => self.bounded_sum(clue, &mut victims),
            Sort::Renban => self.runs(group, &mut victims),
            Sort::Between => self.between(group, &mut victims),
            Sort::RegionSum => self.equal_sums(clue),
            Sort::Sandwich => self.sandwich(clue, &mut victims),
            Sort::Quadruple => self.quadruple(clue, &mut victims),
            _ => {}
        }
        self.strike(&victims, |effects| phrase!("step-in-no-way", effects));
        if let Some(digit) = needs {
            let places = places(self.position, group, digit);
            self.say(phrase!("step-clue-must-hold", digit, cells = cells_of(&places)));
            self.one_of(&places);
        }
    }

    /// The digit of `cell`, or else its candidates.
    pub(super) fn digits(&self, cell: Cell) -> DigitSet {
        self.position.values()[cell].map_or(self.position.candidates(cell), DigitSet::only)
    }

    /// The least and the greatest value of `cell`.
    pub(super) fn range(&self, cell: Cell) -> [i32; 2] {
        let values = self.digits(cell).iter().map(|digit| i32::from(digit.value()));
        [values.clone().min(), values.max()].map(Option::unwrap_or_default)
    }

    /// Whether `cells` can add up to `total`.
    pub(super) fn can_make(&self, cells: &[Cell], total: i32) -> bool {
        let sum = [Equation::sum(cells.to_vec(), total)];
        Ways::of_sums(self.position, cells.to_vec(), &sum).any().is_some()
    }

    /// Takes those of `victims` that `is_told` picks and, if there are any, says `why` they go.
    pub(super) fn tell(
        &mut self,
        victims: &mut Vec<Candidate>,
        is_told: &dyn Fn(Cell, i32) -> bool,
        why: &dyn Fn(Phrase) -> Phrase,
    ) {
        let told: Vec<_> =
            victims.extract_if(.., |it| is_told(it.cell, it.digit.value().into())).collect();
        if !told.is_empty() {
            self.say(why(clauses::effects(&[], &told)));
            self.mark(Role::Eliminated, &told);
        }
    }

    /// First down from the tip, and then up from the bulb.
    fn thermometer(&mut self, cells: &[Cell], victims: &mut Vec<Candidate>) {
        let size = self.position.shape().size() as i32;
        for is_upper in [true, false] {
            // Read in a mirror, a lower bound is an upper one too.
            let mirror = |value: i32| if is_upper { value } else { size + 1 - value };
            let mut way = cells.to_vec();
            if is_upper {
                way.reverse();
            }
            let mut limits = Vec::new();
            for &cell in &way {
                let values = self.digits(cell).iter().map(|digit| mirror(digit.value().into()));
                let below = limits.last().copied().unwrap_or(size + 1);
                limits.push(values.filter(|&value| value < below).max().unwrap_or_default());
            }
            let starts = (0..way.len()).filter(|&it| it == 0 || limits[it] < limits[it - 1] - 1);
            for start in starts {
                let is_told = |cell: Cell, value: i32| {
                    let place = way.iter().position(|&it| it == cell).unwrap_or_default();
                    let steps = place as i32 - start as i32;
                    steps > 0
                        && limits[place - 1] == limits[start] - steps + 1
                        && mirror(value) >= limits[place - 1]
                };
                let has_victim = |&it: &usize| {
                    victims.iter().any(|victim| {
                        victim.cell == way[it] && is_told(way[it], victim.digit.value().into())
                    })
                };
                let Some(end) = (start..way.len()).rfind(has_victim) else { continue };
                let (steps, cell, from) = (end - start, way[end], way[start]);
                let [limit, bound] =
                    [0, steps as i32].map(|by| mirror(limits[start] - by).unsigned_abs());
                let (is_end, is_set) =
                    (end + 1 == way.len(), self.position.values()[from].is_some());
                let has_all_the_room = start == 0 && limits[start] == size && !is_set;
                let length = match has_all_the_room && is_upper {
                    true => phrase!("step-more-steps", steps),
                    false => phrase!("step-steps", steps),
                };
                self.say(match has_all_the_room {
                    true => phrase!("step-thermometer-room", is_upper, is_end, length, cell, bound),
                    false => phrase!(
                        "step-thermometer-steps",
                        is_upper,
                        is_set,
                        from,
                        limit,
                        length,
                        cell,
                        bound
                    ),
                });
                self.tell(victims, &is_told, &|effects| {
                    phrase!("step-thermometer-so", steps, effects)
                });
            }
        }
    }

    fn runs(&mut self, group: &Group, victims: &mut Vec<Candidate>) {
        let (count, ways) = (group.cells.len(), Ways::of_group(self.position, group));
        let run = |below: usize| DigitSet::first(below + count) - DigitSet::first(below);
        let mut runs: Vec<usize> = (0..=self.position.shape().size() - count).collect();
        runs.retain(|&it| ways.narrowed(&|_, digits| digits & run(it)).any().is_some());
        let used: DigitSet = runs.iter().flat_map(|&it| run(it)).collect();
        let name = |&below: &usize| phrase!("step-run", first = below + 1, last = below + count);
        self.say(phrase!("step-runs", runs = runs.iter().map(name).collect::<Vec<_>>()));
        let is_unused = |_, value: i32| used.bits() >> (value - 1) & 1 == 0;
        self.tell(victims, &is_unused, &|effects| phrase!("step-so", effects));
    }

    fn between(&mut self, group: &Group, victims: &mut Vec<Candidate>) {
        let ends = &group.cells[..2];
        let [first, last] = [0, 1].map(|it| self.range(ends[it]));
        let (least, most) = (first[0].min(last[0]), first[1].max(last[1]));
        let is_outside = |cell, value| !ends.contains(&cell) && (value <= least || value >= most);
        let [least, most] = [least, most].map(i32::unsigned_abs);
        self.tell(victims, &is_outside, &|effects| {
            phrase!("step-between-inner", least, most, effects)
        });
        let is_end = |cell, _| ends.contains(&cell);
        self.tell(victims, &is_end, &|effects| phrase!("step-between-ends", effects));
    }

    fn quadruple(&mut self, clue: &Clue, victims: &mut Vec<Candidate>) {
        let (mut wanted, mut count) = (clue.values.clone(), 0);
        for &cell in &clue.cells {
            let Some(digit) = self.position.values()[cell] else {
                count += 1;
                continue;
            };
            let place = wanted.iter().position(|&it| it == u16::from(digit.value()));
            place.into_iter().for_each(|place| _ = wanted.remove(place));
        }
        let is_crowded_out =
            |_, value: i32| wanted.len() == count && !wanted.contains(&(value as u16));
        self.tell(victims, &is_crowded_out, &|effects| {
            phrase!("step-quadruple-full", count, effects)
        });
    }

    fn equal_sums(&mut self, clue: &Clue) {
        let Some(parts) = self.position.rules().parts() else { return };
        let (stretches, size) = (clue.stretches(parts), self.position.shape().size() as u32);
        let is_common = |&total: &u32| stretches.iter().all(|it| self.can_make(it, total as i32));
        let sums: Vec<u32> = (1..=size * (size + 1) / 2).filter(is_common).collect();
        let (least, most) = (sums.first().copied().unwrap_or(0), sums.last().copied().unwrap_or(0));
        let named: Vec<_> = stretches.iter().map(|cells| phrase!("step-stretch", cells)).collect();
        self.say(phrase!("step-stretches", stretches = named));
        self.say(match sums.len() {
            1..=5 => phrase!("step-stretch-sums", sums),
            _ => phrase!("step-stretch-range", least, most),
        });
    }

    fn sandwich(&mut self, clue: &Clue, victims: &mut Vec<Candidate>) {
        let shape = self.position.shape();
        let (size, sum) = (shape.size(), clue.number(shape));
        let is_filling = |&set: &u16| set & (1 | 1 << (size - 1)) == 0;
        let fits = |&count: &usize| {
            DistinctSum::new(size, sum.into()).combinations(count).iter().any(is_filling)
        };
        let counts: Vec<_> =
            (0..size).filter(fits).map(|count| phrase!("step-count", count)).collect();
        self.say(phrase!("step-sandwich-width", sum, counts));
        let is_crust = |_, value: i32| value == 1 || value == size as i32;
        self.tell(victims, &is_crust, &|effects| phrase!("step-sandwich-crusts", effects));
    }
}
