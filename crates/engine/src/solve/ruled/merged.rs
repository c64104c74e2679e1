//! Sums of sums. Diagonals that run side by side say little one by one, but together they fill
//! much of the same boxes, whose digits must differ.

use crate::bits::{Set, bits};
use crate::grid::{Cell, HouseKind};
use crate::rules::Parts;

/// Every choice among this many of the longest sums is tried, and this many choices are kept.
const MOST_SUMS: usize = 13;
const MOST_KEPT: usize = 40;

/// Cells with their weights, and what they make.
type Sum = (Vec<(Cell, i32)>, i32);

/// The sums of several diagonals that leave their cells the least room, tightest first.
pub(super) fn tightest(parts: &Parts) -> Vec<Sum> {
    let size = parts.shape.size() as i32;
    let whole = parts.shape.house_total() as i32;
    let houses = |is_wanted: fn(HouseKind) -> bool| {
        parts.houses.iter().filter(move |it| is_wanted(it.kind)).map(|it| it.cells)
    };
    let plain = parts.groups.iter().filter_map(|group| {
        let (weights, total) = group.test.equation()?;
        (weights.len() > 1 && weights.iter().all(|&it| it == 1)).then_some((group.set, total))
    });
    let mut sums: Vec<(Set, i32)> = plain.collect();
    if sums.is_empty() {
        return Vec::new();
    }
    sums.extend(houses(|kind| kind == HouseKind::Diagonal).map(|cells| (cells, whole)));
    sums.sort_by_key(|(cells, _)| std::cmp::Reverse(cells.len()));
    sums.truncate(MOST_SUMS);
    let regions: Vec<Set> =
        houses(|kind| matches!(kind, HouseKind::Box | HouseKind::Region)).collect();

    let chosen = |choice: u32| bits(choice).map(|place| sums[place]);
    let choices = (1_u32..1 << sums.len()).filter(|choice| choice.count_ones() > 1);
    let rooms = choices.map(|choice| (room(chosen(choice), &regions, size), choice));
    // With more room than a few digits take up, a sum says nothing until the grid is nearly full.
    let mut rooms: Vec<(i32, u32)> = rooms.filter(|&(room, _)| room <= 4 * size).collect();
    rooms.sort_unstable();
    let merge = |&(_, choice): &(i32, u32)| {
        let (mut weights, mut total) = ([0; Set::CAPACITY], 0);
        for (cells, sum) in chosen(choice) {
            cells.iter().for_each(|cell| weights[cell] += 1);
            total += sum;
        }
        // Taking away a box that it mostly covers leaves fewer cells.
        for region in &regions {
            if 2 * region.iter().filter(|&cell| weights[cell] > 0).count() > region.len() {
                region.iter().for_each(|cell| weights[cell] -= 1);
                total -= whole;
            }
        }
        (parts.shape.cells().map(|cell| (cell, weights[cell.index()])).collect(), total)
    };
    rooms.iter().take(MOST_KEPT).map(merge).collect()
}

/// How far the total of `sums` is from the least or the most that their cells could make.
fn room(sums: impl Iterator<Item = (Set, i32)>, regions: &[Set], size: i32) -> i32 {
    let (mut once, mut twice, mut total) = (Set::EMPTY, Set::EMPTY, 0);
    for (cells, sum) in sums {
        (once, twice, total) = (once | cells, twice | (once & cells), total + sum);
    }
    let (mut least, mut most) = (0, 0);
    for count in regions.iter().flat_map(|&it| [once & it, twice & it]).map(|it| it.len() as i32) {
        least += count * (count + 1) / 2;
        most += count * (size + 1) - count * (count + 1) / 2;
    }
    (total - least).min(most - total)
}
