//! The rule of 45: some whole houses have a known total, and so have the cages in and around them.

use super::Parts;
use crate::bits::Set;
use crate::grid::HouseKind;

/// Houses that do not overlap, and how the cages lie against them. A cage here is a group with a
/// total, by its place among the groups.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    /// A bit for each house.
    pub houses: u128,
    pub cells: Set,
    /// The cages wholly inside it.
    pub inside: Set,
    /// Those partly inside.
    pub astride: Set,
    /// Its cells that are in no cage wholly inside, and what they add up to.
    pub innies: Set,
    pub total: i32,
}

impl Area {
    /// Each house, each run of rows or of columns, and each two or three regions that touch, fewest
    /// houses first. There are none without cages.
    pub(super) fn all(parts: &Parts) -> Vec<Self> {
        let mut caged = Set::EMPTY;
        let mut cages: Vec<(usize, Set, i32)> = Vec::new();
        // Of cages that overlap, only the first can be counted.
        for (place, group) in parts.groups.iter().enumerate() {
            if let Some(total) = group.test.total().filter(|_| !group.set.meets(caged)) {
                caged |= group.set;
                cages.push((place, group.set, total));
            }
        }
        if cages.is_empty() {
            return Vec::new();
        }
        let each = parts.shape.house_total() as i32;
        let area = |(houses, cells): (u128, Set)| {
            let total = houses.count_ones() as i32 * each;
            let (inside, astride) = (Set::EMPTY, Set::EMPTY);
            let mut area = Self { houses, cells, inside, astride, innies: cells, total };
            for &(place, cage, total) in cages.iter().filter(|cage| cage.1.meets(cells)) {
                if (cage - cells).is_empty() {
                    area.inside.insert(place);
                    (area.innies, area.total) = (area.innies - cage, area.total - total);
                } else {
                    area.astride.insert(place);
                }
            }
            area
        };
        unions(parts).into_iter().map(area).collect()
    }

    /// The cells outside it of the cages astride it, and what they add up to, if cages cover it.
    pub fn outies(&self, parts: &Parts) -> Option<(Set, i32)> {
        let (mut cells, mut total) = (Set::EMPTY, -self.total);
        for cage in self.astride.iter().map(|place| &parts.groups[place]) {
            cells |= cage.set;
            total += cage.test.total()?;
        }
        (self.innies - cells).is_empty().then(|| (cells - self.cells, total))
    }

    /// The cages astride it that have fewer cells outside than in, not counting those `filled`. Then
    /// the innies that they leave, their outies, and by how much the first exceed the second.
    pub fn leanest(&self, parts: &Parts, filled: Set) -> (Set, (Set, Set, i32)) {
        let (mut cages, mut innies, mut outies, mut total) =
            (Set::EMPTY, self.innies, Set::EMPTY, self.total);
        for place in self.astride.iter() {
            let cage = &parts.groups[place];
            let open = cage.set - filled;
            if (open - self.cells).len() < (open & self.cells).len() {
                cages.insert(place);
                (innies, outies) = (innies - cage.set, outies | (cage.set - self.cells));
                total -= cage.test.total().unwrap_or_default();
            }
        }
        (cages, (innies, outies, total))
    }
}

/// The houses and cells of each area.
fn unions(parts: &Parts) -> Vec<(u128, Set)> {
    let (size, houses) = (parts.shape.size(), &parts.houses);
    let mut unions: Vec<_> = (0..houses.len()).map(|it| (1 << it, houses[it].cells)).collect();
    let joined =
        |(all, cells): (u128, Set), next: usize| (all | 1 << next, cells | houses[next].cells);
    for first in 0..2 * size {
        let mut run = unions[first];
        for next in first + 1..(first / size + 1) * size {
            run = joined(run, next);
            unions.push(run);
        }
    }
    let is_region = |&it: &usize| matches!(houses[it].kind, HouseKind::Box | HouseKind::Region);
    let regions: Vec<usize> = (0..houses.len()).filter(is_region).collect();
    let rims: Vec<Set> =
        regions.iter().map(|&it| houses[it].cells.neighbours(parts.shape)).collect();
    let touch = |a: usize, b: usize| usize::from(rims[a].meets(houses[regions[b]].cells));
    for a in 0..regions.len() {
        for b in a + 1..regions.len() {
            let pair = joined(unions[regions[a]], regions[b]);
            unions.extend((touch(a, b) == 1).then_some(pair));
            let thirds =
                (b + 1..regions.len()).filter(|&c| touch(a, b) + touch(a, c) + touch(b, c) >= 2);
            unions.extend(thirds.map(|c| joined(pair, regions[c])));
        }
    }
    unions.sort_by_key(|&(houses, _)| houses.count_ones());
    unions
}
