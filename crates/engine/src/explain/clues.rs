//! The ways to fill a line, a quadruple or an outside clue, in the terms of its own rule.

use super::cages::combination;
use super::story::{Story, cells_of};
use super::{Figure, Role};
use crate::grid::{Candidate, Cell, Digit, DigitSet};
use crate::phrase;
use crate::proof::{Equation, Technique, Ways, places};
use crate::rules::{Clue, DistinctSum, Group, Sort};
use crate::sort::sorted;
use crate::words::Phrase;

/// Longer lists of fillings, or of places for a sandwich, would not be read.
const MAX_FILLINGS: usize = 6;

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
            Sort::RegionSum => self.equal_sums(clue, &mut victims),
            Sort::Sandwich => self.sandwich(clue, group, &mut victims),
            Sort::Quadruple => self.quadruple(clue, &mut victims),
            _ => {}
        }
        self.untold(clue, group, &victims);
        if let Some(digit) = needs {
            let places = places(self.position, group, digit);
            self.say(phrase!("step-clue-must-hold", digit, cells = cells_of(&places)));
            self.one_of(&places);
        }
    }

    /// Tells of the `victims` that the rule's own argument has left: by the fillings if they are few,
    /// or else by the arithmetic.
    fn untold(&mut self, clue: &Clue, group: &Group, victims: &[Candidate]) {
        if victims.is_empty() {
            return;
        }
        let ways = Ways::of_group(self.position, group);
        let is_open = |cell: &Cell| self.position.values()[*cell].is_none();
        let cells: Vec<Cell> = ways.cells.iter().copied().filter(is_open).collect();
        let few = ways.first(MAX_FILLINGS + 1);
        if (1..=MAX_FILLINGS).contains(&few.len()) {
            let open = |way: &Vec<Digit>| {
                let digits = way.iter().zip(&ways.cells).filter(|it| is_open(it.1)).map(|it| *it.0);
                phrase!("step-filling", digits = digits.collect::<Vec<_>>())
            };
            self.say(phrase!(
                "step-fillings",
                cells,
                fillings = few.iter().map(open).collect::<Vec<_>>()
            ));
            self.strike(victims, |effects| phrase!("step-so", effects));
        } else if let Some(sum) = self.equation(clue) {
            self.misfits(&sum, None, victims);
        } else {
            self.strike(victims, |effects| phrase!("step-in-no-way", effects));
        }
    }

    /// The least and the greatest value of `cell`.
    pub(super) fn range(&self, cell: Cell) -> [i32; 2] {
        let values = self.position.possible(cell).iter().map(|digit| i32::from(digit.value()));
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
        self.strike(&told, why);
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
                let values =
                    self.position.possible(cell).iter().map(|digit| mirror(digit.value().into()));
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
        // The digits on the line must reach at least this high, and this low.
        let ranges = group.cells[2..].iter().map(|&it| self.range(it));
        let high = ranges.clone().map(|it| it[0]).max().unwrap_or_default();
        let low = ranges.map(|it| it[1]).min().unwrap_or_default();
        let is_within = |cell, value| ends.contains(&cell) && (low..=high).contains(&value);
        let [low, high] = [low, high].map(i32::unsigned_abs);
        self.tell(victims, &is_within, &|effects| phrase!("step-between-span", low, high, effects));
        for (cell, other) in [(ends[0], ends[1]), (ends[1], ends[0])] {
            let digits = self.position.possible(other);
            let is_open = digits.len() == self.position.shape().size();
            self.tell(victims, &|it, _| it == cell, &|effects| {
                phrase!(
                    "step-between-ends",
                    is_open,
                    other,
                    digits,
                    cells = &group.cells[2..],
                    effects
                )
            });
        }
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

    fn equal_sums(&mut self, clue: &Clue, victims: &mut Vec<Candidate>) {
        let Some(parts) = self.position.rules().parts() else { return };
        let (stretches, whole) =
            (clue.stretches(parts), self.position.shape().house_total() as u32);
        let is_common = |&total: &u32| stretches.iter().all(|it| self.can_make(it, total as i32));
        let sums: Vec<u32> = (1..=whole).filter(is_common).collect();
        let (least, most) = (sums.first().copied().unwrap_or(0), sums.last().copied().unwrap_or(0));
        let named: Vec<_> = stretches.iter().map(|cells| phrase!("step-stretch", cells)).collect();
        self.say(phrase!("step-stretches", stretches = named));
        self.say(match sums.len() {
            1..=5 => phrase!("step-stretch-sums", sums),
            _ => phrase!("step-stretch-range", least, most),
        });
        for cells in &stretches {
            let misses = |victim: &Candidate| {
                let sum = |&total: &u32| [Equation::sum(cells.to_vec(), total as i32)];
                sums.iter().all(|total| {
                    Ways::of_sums(self.position, cells.to_vec(), &sum(total)).excludes(*victim)
                })
            };
            let told: Vec<Candidate> = victims.extract_if(.., |it| misses(it)).collect();
            self.strike(&told, |effects| phrase!("step-stretch-misfit", cells, effects));
        }
    }

    fn sandwich(&mut self, clue: &Clue, group: &Group, victims: &mut Vec<Candidate>) {
        let shape = self.position.shape();
        let (size, sum) = (shape.size(), clue.number(shape));
        let is_filling = |&set: &u16| set & (1 | 1 << (size - 1)) == 0;
        let fits = |&count: &usize| {
            DistinctSum::new(size, sum.into()).combinations(count).iter().any(is_filling)
        };
        let counts: Vec<_> = (0..size).filter(fits).collect();
        let is_one = counts == [1];
        let counts: Vec<_> = counts.into_iter().map(|count| phrase!("step-count", count)).collect();
        self.say(phrase!("step-sandwich-width", sum, counts, is_one));
        let layouts = self.sandwich_layouts(clue, group);
        if layouts.len() <= MAX_FILLINGS {
            layouts.into_iter().for_each(|layout| self.say(layout));
            return self.strike(&std::mem::take(victims), |effects| {
                phrase!("step-sandwich-rest", effects)
            });
        }
        let is_crust = |_, value: i32| value == 1 || value == size as i32;
        self.tell(victims, &is_crust, &|effects| phrase!("step-sandwich-crusts", effects));
        self.strike(&std::mem::take(victims), |effects| {
            phrase!("step-sandwich-others", sum, effects)
        });
    }

    /// A sentence for each two cells that could be the crusts, until there are too many.
    fn sandwich_layouts(&self, clue: &Clue, group: &Group) -> Vec<Phrase> {
        let (cells, shape) = (&clue.cells, self.position.shape());
        let (ways, size) = (Ways::of_group(self.position, group), shape.size());
        let crusts = DigitSet::from(1 | 1 << (size - 1));
        let sum = DistinctSum::new(size, clue.number(shape).into());
        let layout = |(first, last): (usize, usize)| {
            let (ends, inner) = ([cells[first], cells[last]], &cells[first + 1..last]);
            let fits = |&set: &DigitSet| {
                let keep = |cell, digits| match (ends.contains(&cell), inner.contains(&cell)) {
                    (true, _) => digits & crusts,
                    (_, true) => digits & (set - crusts),
                    _ => digits - crusts - set,
                };
                ways.narrowed(&keep).any().is_some()
            };
            let sets =
                sum.combinations(inner.len()).iter().map(|&it| DigitSet::from(u32::from(it)));
            let sums: Vec<Phrase> = sets.filter(fits).map(combination).collect();
            (!sums.is_empty())
                .then(|| phrase!("step-sandwich-layout", ends, count = inner.len(), sums))
        };
        let pairs = (0..size).flat_map(|first| (first + 1..size).map(move |last| (first, last)));
        pairs.filter_map(layout).take(MAX_FILLINGS + 1).collect()
    }
}
