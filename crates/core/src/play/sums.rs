//! A killer's arithmetic: the ways to fill the chosen cage, and what chosen cells add up to.

use nonet_engine::game::Annotation;
use nonet_engine::grid::{Cell, DigitSet, House, HouseKind, Puzzle};
use nonet_engine::phrase;
use nonet_engine::rules::Cage;
use nonet_engine::words::Phrase;

use super::session::Move;
use super::{Context, Play};
use crate::words::statements;

/// More combinations than this are of no use to read, and only a large grid has them.
const MOST_COMBINATIONS: usize = 40;
/// Nor is the total of more unknown cells than this.
const MOST_UNKNOWN: usize = 8;

/// What a variant's board has under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sums {
    pub words: Phrase,
    /// Those of the chosen cage that have the digits placed in it.
    pub combinations: Vec<Combination>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Combination {
    pub digits: DigitSet,
    pub is_struck: bool,
}

impl Combination {
    /// `124`, as killer players write it, if no digit has two figures.
    pub fn brief(self) -> Option<String> {
        self.digits.iter().map(|it| char::from_digit(it.value().into(), 10)).collect()
    }

    /// `1+2+4`.
    pub fn phrase(self) -> Phrase {
        phrase!(
            "combination",
            numbers = self.digits.iter().map(|it| it.value()).collect::<Vec<_>>()
        )
    }
}

impl Play {
    /// The arithmetic of the chosen cells, or else the puzzle's rules.
    pub fn sums(&self) -> Sums {
        let (values, cells) = (self.save().game.values(), self.hand.selection.cells());
        let has_sums = values.rules().cages().any(|cage| cage.sum.is_some());
        let words = match self.chosen_cage() {
            _ if !self.can_help() => statements(values.rules()),
            Some(cage) => return self.combinations(cage, &values),
            None if has_sums && cells.len() > 1 => reckon(&values, cells).on(values.rules()),
            None => statements(values.rules()),
        };
        Sums { words, combinations: Vec::new() }
    }

    /// The cage with a sum that holds every chosen cell.
    fn chosen_cage(&self) -> Option<&Cage> {
        let cells = self.hand.selection.cells();
        let cage = self.save().game.puzzle().rules().cage_of(*cells.first()?)?;
        (cage.sum.is_some() && cells.iter().all(|it| cage.cells.contains(it))).then_some(cage)
    }

    fn combinations(&self, cage: &Cage, values: &Puzzle) -> Sums {
        let placed: DigitSet = cage.cells.iter().filter_map(|&cell| values[cell]).collect();
        let mut sets = cage.combinations(values.shape());
        sets.retain(|&set| placed.is_subset(set));
        let combination = |&digits: &DigitSet| {
            let struck = Annotation::StruckCombination(cage.cells[0], digits);
            Combination { digits, is_struck: self.save().game.has_annotation(struck) }
        };
        let (sum, count, ways) = (cage.sum.unwrap_or(0), cage.cells.len(), sets.len());
        let listed = Some(&sets[..]).filter(|_| ways <= MOST_COMBINATIONS).unwrap_or_default();
        let combinations: Vec<_> = listed.iter().map(combination).collect();
        let words = match listed {
            [] => phrase!("sums-unlisted", sum, count, ways),
            _ => phrase!("sums-cage", sum, count),
        };
        Sums { words, combinations }
    }

    /// Strikes a combination of the chosen cage out, or brings it back.
    pub(super) fn strike_combination(&mut self, digits: DigitSet, cx: &mut Context) {
        if let Some(cage) = self.chosen_cage() {
            let struck = Annotation::StruckCombination(cage.cells[0], digits);
            self.session.make(Move::Annotate(&[struck]), cx);
        }
    }
}

/// Cells whose total is known, from whole cages and placed digits.
struct Known {
    cells: Vec<Cell>,
    total: i32,
}

/// What `chosen` add up to, and what the rule of 45 makes of that.
fn reckon(values: &Puzzle, chosen: &[Cell]) -> Phrase {
    let mut known = Known { cells: Vec::new(), total: 0 };
    for cage in values.rules().cages() {
        let is_counted = |cell: &Cell| chosen.contains(cell) && !known.cells.contains(cell);
        if let Some(sum) = cage.sum.filter(|_| cage.cells.iter().all(is_counted)) {
            known.cells.extend(&cage.cells);
            known.total += i32::from(sum);
        }
    }
    let (filled, open): (Vec<Cell>, Vec<Cell>) =
        chosen.iter().filter(|it| !known.cells.contains(it)).partition(|&&it| values[it].is_some());
    known.total += placed_total(values, &filled);
    known.cells.extend(filled);

    let (sum, count) = (known.total as usize, known.cells.len());
    let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box, HouseKind::Region];
    let balances = kinds.into_iter().filter_map(|kind| balance(values, chosen, &known, kind));
    let help = balances.min_by_key(|&(unknown, _)| unknown).map(|(_, words)| words);
    let total = phrase!("sums-chosen", count, sum, open = open.len());
    phrase!("app-sentences", sentences = [total].into_iter().chain(help).collect::<Vec<_>>())
}

/// The rule of 45 in the houses of a `kind` that are mostly chosen, and how many cells it is about.
fn balance(
    values: &Puzzle,
    chosen: &[Cell],
    known: &Known,
    kind: HouseKind,
) -> Option<(usize, Phrase)> {
    let (geometry, size) = (values.rules().geometry(), values.shape().size());
    let is_mostly_chosen = |&house: &House| {
        let count = chosen.iter().filter(|&&cell| geometry.contains(house, cell)).count();
        geometry.kind(house) == kind && 2 * count > size
    };
    let houses: Vec<House> = geometry.houses().filter(is_mostly_chosen).collect();
    let is_inside = |cell: Cell| houses.iter().any(|&house| geometry.contains(house, cell));
    let odd = values.shape().cells().filter(|&it| is_inside(it) != known.cells.contains(&it));
    let (mut innies, mut outies): (Vec<Cell>, Vec<Cell>) = odd.partition(|&it| is_inside(it));

    let whole = houses.len() * size * (size + 1) / 2;
    let excess =
        whole as i32 - known.total - placed_total(values, &innies) + placed_total(values, &outies);
    innies.retain(|&cell| values[cell].is_none());
    outies.retain(|&cell| values[cell].is_none());
    let unknown = innies.len() + outies.len();
    let (more, less) = if excess < 0 { (outies, innies) } else { (innies, outies) };
    let by = excess.unsigned_abs();
    let outcome = match (more.is_empty(), less.is_empty()) {
        // No digits can have less than nothing, so one that is placed must be wrong.
        (true, _) => return None,
        (false, true) => phrase!("sums-rest", cells = more, sum = by),
        (false, false) => phrase!("sums-difference", more, less, by),
    };
    let is_of_use = !houses.is_empty() && unknown <= MOST_UNKNOWN;
    is_of_use.then(|| (unknown, phrase!("sums-houses", houses, whole, outcome)))
}

fn placed_total(values: &Puzzle, cells: &[Cell]) -> i32 {
    cells.iter().filter_map(|&cell| values[cell]).map(|digit| i32::from(digit.value())).sum()
}
