//! A puzzle's rules as the search wants them, with the sums that follow from the rule of 45.

use super::memory::{Lanes, MAX_CELLS};
use super::merged;
use crate::bits::{Set, bits};
use crate::rules::{Area, Bar, DistinctSum, Mask, Parts, Tally, Test};
use smallvec::SmallVec;

/// The most cells of a derived sum that is worth checking.
const MOST_IN_A_SUM: usize = 8;
const MOST_IN_A_DIFFERENCE: usize = 6;

/// Cells that are narrowed together.
pub(super) struct Check<'a> {
    pub cells: Cells,
    pub kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    Group(&'a dyn Test),
    /// Innies or outies that all see each other, and so are as good as a cage.
    Cage(DistinctSum),
    Tally(Tally),
}

impl Check<'_> {
    /// As [`Test::narrow`].
    pub fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        match &self.kind {
            Kind::Group(test) => test.narrow(masks),
            Kind::Cage(sum) => sum.narrow(masks),
            Kind::Tally(tally) => tally.narrow(masks),
        }
    }
}

/// The cells of a house or a check.
#[derive(Clone, Default)]
pub(super) struct Cells {
    /// Beyond the last comes the first again, so that a loop over the lanes needs no end.
    lanes: [u8; MAX_CELLS],
    list: SmallVec<[u8; 16]>,
}

impl Cells {
    #[inline]
    pub fn as_slice(&self) -> &[u8] {
        &self.list
    }

    #[inline]
    pub fn in_lane(&self, lane: usize) -> usize {
        self.lanes[lane].into()
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let list: SmallVec<_> = numbers.into_iter().map(|number| number as u8).collect();
        let lane = |lane| list.get(lane).or(list.first()).copied().unwrap_or_default();
        Self { lanes: std::array::from_fn(lane), list }
    }
}

/// All that must be looked at again when a cell changes.
#[derive(Default)]
pub(super) struct Node<'a> {
    /// Where its peers are in [`Network::peers`].
    pub peers: std::ops::Range<usize>,
    pub seen: Set,
    pub houses: u128,
    pub checks: Set,
    pub bars: Vec<&'a Bar>,
}

pub(super) struct Network<'a> {
    pub digits: Mask,
    pub nodes: Vec<Node<'a>>,
    pub peers: Vec<u8>,
    pub houses: Vec<Cells>,
    /// The cheapest come first.
    pub checks: Vec<Check<'a>>,
    /// The place of the first check that is no rule, but follows from them.
    pub first_derived: usize,
}

impl<'a> Network<'a> {
    /// None if the sums plainly cannot all be right.
    pub fn new(parts: &'a Parts, areas: &[Area]) -> Option<Self> {
        let peer_sets = &parts.peers;
        let mut network = Self {
            digits: parts.shape.digits().bits() as Mask,
            nodes: Vec::with_capacity(peer_sets.len()),
            peers: Vec::with_capacity(peer_sets.len() * 3 * parts.shape.size()),
            houses: parts.houses.iter().map(|house| house.cells.iter().collect()).collect(),
            checks: Vec::new(),
            first_derived: parts.groups.len(),
        };
        for peers in peer_sets {
            let start = network.peers.len();
            network.peers.extend(peers.iter().map(|peer| peer as u8));
            network.nodes.push(Node {
                peers: start..network.peers.len(),
                seen: *peers,
                ..Node::default()
            });
        }
        for (place, house) in network.houses.iter().enumerate() {
            house
                .as_slice()
                .iter()
                .for_each(|&it| network.nodes[usize::from(it)].houses |= 1 << place);
        }
        // A group's own test covers any bars that its rule has added.
        for (cell, bar) in &parts.bars {
            if !parts.groups.iter().any(|group| group.rule == bar.rule) {
                network.nodes[cell.index()].bars.push(bar);
            }
        }
        for group in &parts.groups {
            let cells = group.cells.iter().map(|cell| cell.index()).collect();
            network.add(cells, Kind::Group(&*group.test));
        }
        network.add_sums(parts, areas, peer_sets)?;
        Some(network)
    }

    fn add(&mut self, cells: Cells, kind: Kind<'a>) {
        let place = self.checks.len();
        cells.as_slice().iter().for_each(|&it| self.nodes[usize::from(it)].checks.insert(place));
        self.checks.push(Check { cells, kind });
    }

    /// Adds the innies and outies that are few enough to tell something.
    fn add_sums(&mut self, parts: &Parts, areas: &[Area], peers: &[Set]) -> Option<()> {
        let size = parts.shape.size();
        let mut sums: Vec<(usize, Set, Set, i32)> = Vec::new();
        for area in areas {
            if area.innies.is_empty() && area.total != 0 {
                return None;
            }
            sums.push((area.innies.len(), area.innies, Set::EMPTY, area.total));
            sums.extend(
                area.outies(parts).map(|(cells, total)| (cells.len(), cells, Set::EMPTY, total)),
            );
            let (plus, minus, total) = area.leanest(parts, Set::EMPTY).1;
            if !plus.is_empty() && !minus.is_empty() && (plus | minus).len() <= MOST_IN_A_DIFFERENCE
            {
                sums.push(((plus | minus).len(), plus, minus, total));
            }
        }
        sums.retain(|&(count, ..)| (1..=MOST_IN_A_SUM).contains(&count));
        sums.sort_unstable();
        sums.dedup();
        let mut tallies = Vec::new();
        for (count, plus, minus, total) in sums {
            let differ = plus.iter().all(|cell| (plus - peers[cell]).len() == 1);
            if differ && minus.is_empty() {
                if count < size && self.checks.len() < Set::CAPACITY {
                    self.add(plus.iter().collect(), Kind::Cage(DistinctSum::new(size, total)));
                }
            } else if count <= MAX_CELLS {
                let terms = plus.cells().map(|it| (it, 1)).chain(minus.cells().map(|it| (it, -1)));
                tallies.push(Tally::new(size, terms, total, peers));
            }
        }
        let merged = merged::tightest(parts).into_iter();
        tallies.extend(merged.map(|(terms, total)| Tally::new(size, terms, total, peers)));
        for (cells, tally) in tallies.into_iter().take(Set::CAPACITY - self.checks.len()) {
            self.add(cells.iter().map(|cell| cell.index()).collect(), Kind::Tally(tally));
        }
        Some(())
    }

    /// What `check` leaves of the masks in `question`, and the digits that it needs where that tells
    /// on other cells. At a dead end it is all nothing.
    pub fn answer(&self, check: &Check, question: Lanes) -> Lanes {
        let cells = check.cells.as_slice();
        let mut masks: [Mask; MAX_CELLS] = std::array::from_fn(|lane| question.get(lane));
        let Some(needed) = check.narrow(&mut masks[..cells.len()]) else { return Lanes::default() };
        let tells = |&digit: &usize| {
            let places = masks[..cells.len()]
                .iter()
                .rev()
                .fold(0, |all, mask| all << 1 | u32::from(mask >> digit & 1));
            !self.seeing(cells, places).is_empty()
        };
        let needed = bits(needed.into()).filter(tells).fold(0, |all, digit| all | 1 << digit);
        Lanes::new(|lane| masks[lane], needed)
    }

    /// The other cells that see each of `cells` that has its bit in `places`.
    #[inline]
    pub fn seeing(&self, cells: &[u8], places: u32) -> Set {
        let seen = bits(places).map(|place| self.nodes[usize::from(cells[place])].seen);
        seen.reduce(|a, b| a & b).unwrap_or_default() - cells.iter().map(|&it| it.into()).collect()
    }

    #[inline]
    pub fn peers_of(&self, cell: usize) -> &[u8] {
        &self.peers[self.nodes[cell].peers.clone()]
    }
}
