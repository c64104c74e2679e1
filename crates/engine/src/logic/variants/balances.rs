//! The rule of 45, from a lone innie to innies less outies.

use crate::bits::{Set, wide_bits};
use crate::grid::{Candidate, House};
use crate::logic::board::Board;
use crate::logic::sink::{Found, Sink};
use crate::proof::{Balance, Proof};
use crate::rules::Area;

/// The most empty innies and outies that a person can keep in mind.
const MAX_CELLS: usize = 4;

pub(in crate::logic) fn lone_cell(board: &Board, sink: &mut Sink) {
    find(board, sink, 1, &|sum| (sum.cells().len() == 1).then_some(None));
}

pub(in crate::logic) fn split_cage(board: &Board, sink: &mut Sink) {
    let filled = board.filled();
    find(board, sink, 1, &|sum| {
        let cage =
            board.groups().iter().find(|it| it.is_cage() && (sum.cells() - it.set).is_empty())?;
        let (part, whole) = (sum.cells().len(), (cage.set - filled).len());
        let splits = part >= 2 && whole >= part + 2 && whole <= Balance::MAX_CELLS;
        (splits && sum.is_one_sided()).then_some(Some(cage.rule))
    });
}

pub(in crate::logic) fn innies_or_outies(board: &Board, sink: &mut Sink) {
    let is_few = |sum: &Sum| (2..=MAX_CELLS).contains(&sum.cells().len());
    find(board, sink, MAX_CELLS, &|sum| (sum.is_one_sided() && is_few(sum)).then_some(None));
}

pub(in crate::logic) fn difference(board: &Board, sink: &mut Sink) {
    find(board, sink, MAX_CELLS, &|sum| {
        (!sum.is_one_sided() && sum.cells().len() <= MAX_CELLS).then_some(None)
    });
}

/// The empty innies and outies that some choice of cages leaves to an area.
#[derive(Clone, Copy, PartialEq)]
struct Sum([Set; 2]);

impl Sum {
    fn cells(&self) -> Set {
        self.0[0] | self.0[1]
    }

    fn is_one_sided(&self) -> bool {
        self.0.iter().any(|side| side.is_empty())
    }
}

/// `suits` says of a sum whether to try it, and then which cage it splits. None that suits has
/// cells of more than `most_cages`.
fn find(
    board: &Board,
    sink: &mut Sink,
    most_cages: usize,
    suits: &dyn Fn(&Sum) -> Option<Option<usize>>,
) {
    let (rules, filled) = (board.givens.rules(), board.filled());
    let Some(parts) = rules.parts() else { return };
    let (mut tried, mut position) = (Vec::new(), None);
    for area in rules.areas().iter().filter(|area| !(area.innies - filled).is_empty()) {
        if !sink.spend(40) {
            return;
        }
        // A cage with empty cells on both sides of the edge has some in any sum.
        let open = area.astride.iter().map(|place| parts.groups[place].set - filled);
        let mut cut =
            open.filter(|&open| open.meets(area.cells) && !(open - area.cells).is_empty());
        if cut.nth(most_cages).is_some() {
            continue;
        }
        let (leanest, (innies, outies, _)) = area.leanest(parts, filled);
        let choices = [
            Some((Set::EMPTY, [area.innies, Set::EMPTY])),
            area.outies(parts).map(|(outies, _)| (area.astride, [Set::EMPTY, outies])),
            Some((leanest, [innies, outies])),
        ];
        for (astride, sides) in choices.into_iter().flatten() {
            let sum = Sum(sides.map(|side| side - filled));
            // Areas come smallest first, so a repeat is only a longer way to the same sum.
            if let Some(split) =
                suits(&sum).filter(|_| !sum.cells().is_empty() && !tried.contains(&sum.cells()))
            {
                tried.push(sum.cells());
                let size = 4 * sum.cells().len() + area.houses.count_ones() as usize;
                if sink.wants(size)
                    && sink.spend(200 * sum.cells().len().pow(2))
                    && let Some(position) = position.get_or_insert_with(|| board.position())
                {
                    let balance = named(board, area, astride, split);
                    let victims = balance.ways(position).map_or(Vec::new(), |ways| ways.excluded());
                    sink.offer(step(board, size, sum, victims, balance));
                }
            }
        }
    }
}

fn named(board: &Board, area: &Area, astride: Set, split: Option<usize>) -> Balance {
    let cages = (area.inside | astride).iter().map(|place| board.groups()[place].rule).collect();
    Balance { houses: wide_bits(area.houses).map(House::new).collect(), cages, split }
}

/// A lone cell is filled, where several only lose candidates.
fn step(board: &Board, size: usize, sum: Sum, victims: Vec<Candidate>, balance: Balance) -> Found {
    if sum.cells().len() > 1 {
        return Found::new(size, victims, Proof::Balance(balance));
    }
    let left =
        sum.cells().iter().flat_map(|cell| board.options(cell)).filter(|it| !victims.contains(it));
    Found::new(size, Vec::new(), Proof::Balance(balance)).placing(left.collect())
}
