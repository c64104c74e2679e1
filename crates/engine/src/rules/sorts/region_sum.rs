//! A line that the borders of boxes, or regions, cut into stretches of one sum.

use super::Spec;
use crate::grid::{Cell, Digit, HouseKind};
use crate::rules::masks::gather;
use crate::rules::tally::Reach;
use crate::rules::{Clue, DistinctSum, Form, Kind, Mask, Masks, Parts, Rule, Test};

pub(super) const REGION_SUM: Spec = Spec {
    fault: |clue, shape| clue.crossing(clue.round(), shape),
    ..Spec::new("region-sum", Kind::RegionSum, Form::Line, "regionsumline", lay)
};

impl Clue {
    /// Its line, cut wherever it leaves a box or a region.
    pub(crate) fn stretches(&self, parts: &Parts) -> Vec<Vec<Cell>> {
        let share_a_region = |a: &Cell, b: &Cell| {
            let houses = parts.houses.iter();
            let mut regions =
                houses.filter(|it| matches!(it.kind, HouseKind::Box | HouseKind::Region));
            regions.any(|it| it.cells.contains(a.index()) && it.cells.contains(b.index()))
        };
        let cells = self.round();
        let mut stretches: Vec<Vec<Cell>> = cells.chunk_by(share_a_region).map(Vec::from).collect();
        // A ring has no ends, so its last stretch may run on into its first.
        if cells.len() < self.cells.len()
            && let [first, .., last] = &mut stretches[..]
            && share_a_region(&first[0], &last[0])
        {
            first.append(last);
            stretches.pop();
        }
        stretches
    }
}

fn lay(clue: &Clue, parts: &mut Parts, _: &[Rule]) {
    let stretches = clue.stretches(parts);
    if stretches.len() > 1 {
        let lengths = stretches.iter().map(Vec::len).collect();
        let sums = EqualSums { lengths, sum: DistinctSum::new(parts.shape.size(), 0) };
        parts.add_group(&stretches.concat(), Box::new(sums));
    }
}

struct EqualSums {
    lengths: Vec<usize>,
    sum: DistinctSum,
}

impl EqualSums {
    fn stretches(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.lengths.iter().scan(0, |start, length| {
            *start += length;
            Some(*start - length..*start)
        })
    }
}

impl Test for EqualSums {
    fn holds(&self, digits: &[Digit]) -> bool {
        self.gist(digits).is_some()
    }

    /// The sum of the whole stretches, and that of the one which has been begun.
    fn gist(&self, first: &[Digit]) -> Option<u64> {
        let sum = |digits: &[Digit]| digits.iter().map(|it| u64::from(it.value())).sum::<u64>();
        let mut each = None;
        for stretch in self.stretches() {
            let Some(whole) = first.get(stretch.clone()) else {
                return Some(each.unwrap_or(0) << 32 | sum(&first[stretch.start..]));
            };
            (*each.get_or_insert(sum(whole)) == sum(whole)).then_some(())?;
        }
        each
    }

    fn narrow(&self, masks: &mut [Mask]) -> Option<Mask> {
        let reaches = self.stretches().map(|stretch| Reach::of(&masks[stretch]));
        let (least, most) = reaches
            .fold((0, i32::MAX), |(least, most), it| (least.max(it.least), most.min(it.most)));
        let mut kept = Masks::from_elem(0, masks.len());
        for total in least..=most {
            let (sum, mut left) = (DistinctSum { total, ..self.sum }, Masks::from_slice(masks));
            if self.stretches().all(|stretch| sum.narrow(&mut left[stretch]).is_some()) {
                gather(&mut kept, &left);
                if kept[..] == *masks {
                    break;
                }
            }
        }
        masks.copy_from_slice(&kept);
        (kept[0] != 0).then_some(0)
    }
}
