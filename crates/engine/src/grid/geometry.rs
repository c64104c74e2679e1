use std::sync::{Arc, OnceLock};

use super::{Candidate, Cell, DigitSet, House, HouseKind, Shape};
use crate::bits::Set;
use crate::rules::{Bar, Parts};
use crate::words::Catalogue;

/// Two houses that share more than one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Intersection {
    /// The two houses, in the order of [`Geometry::houses`]: in a classic, a line and a box.
    pub houses: [House; 2],
    /// The cells in both.
    pub cells: Vec<Cell>,
}

/// A grid's houses and how they meet, as tables, so that rules need not know their layout.
///
/// ```
/// use nonet_engine::grid::Shape;
///
/// let geometry = Shape::CLASSIC.geometry();
/// let corner = Shape::CLASSIC.cell(0, 0);
/// assert_eq!(geometry.peers(corner).len(), 20);
/// assert_eq!(geometry.house_name(geometry.houses_of(corner)[2]), "box 1");
/// ```
#[derive(Debug)]
pub struct Geometry {
    shape: Shape,
    houses: Vec<HouseData>,
    houses_of: Vec<Vec<House>>,
    /// For each cell, a bit for each of its houses.
    house_masks: Vec<u128>,
    peers: Vec<Vec<Cell>>,
    intersections: Vec<Intersection>,
    /// For each cell, what its digits rule out by other rules than houses; empty in a classic.
    bars: Vec<Vec<Bar>>,
    /// The peers again, for a variant, where houses do not tell them all.
    peer_sets: Vec<Set>,
}

#[derive(Debug)]
struct HouseData {
    kind: HouseKind,
    number: usize,
    cells: Vec<Cell>,
}

impl Geometry {
    #[inline]
    pub(super) fn of(shape: Shape) -> &'static Arc<Self> {
        const SIDES: usize = Shape::MAX_SIDE + 1;
        static BUILT: [[OnceLock<Arc<Geometry>>; SIDES]; SIDES] =
            [const { [const { OnceLock::new() }; SIDES] }; SIDES];
        BUILT[shape.box_height()][shape.box_width()].get_or_init(|| {
            Arc::new(Self::from_houses(shape, rows_columns_and_boxes(shape), Vec::new()))
        })
    }

    pub(crate) fn new(parts: &Parts) -> Self {
        let houses = parts.houses.iter().map(|house| HouseData {
            kind: house.kind,
            number: house.number,
            cells: house.cells.cells().collect(),
        });
        let mut bars = vec![Vec::new(); parts.shape.cell_count()];
        let barred = std::array::from_fn(|index| 1 << index);
        for &(rule, cells) in &parts.apart {
            for cell in cells.cells() {
                let others = cells.cells().filter(|&other| other != cell);
                bars[cell.index()].extend(others.map(|other| Bar { other, rule, barred }));
            }
        }
        parts.bars.iter().for_each(|&(cell, bar)| bars[cell.index()].push(bar));
        Self { bars, ..Self::from_houses(parts.shape, houses.collect(), parts.peers.clone()) }
    }

    fn from_houses(shape: Shape, houses: Vec<HouseData>, peer_sets: Vec<Set>) -> Self {
        let mut houses_of = vec![Vec::new(); shape.cell_count()];
        let mut house_masks = vec![0_u128; shape.cell_count()];
        for (index, house) in houses.iter().enumerate() {
            for cell in &house.cells {
                houses_of[cell.index()].push(House::new(index));
                house_masks[cell.index()] |= 1 << index;
            }
        }
        let mut geometry = Self {
            shape,
            houses,
            houses_of,
            house_masks,
            peers: Vec::new(),
            intersections: Vec::new(),
            bars: Vec::new(),
            peer_sets,
        };
        geometry.peers = shape
            .cells()
            .map(|cell| shape.cells().filter(|&other| geometry.sees(cell, other)).collect())
            .collect();
        geometry.intersections = geometry.find_intersections();
        geometry
    }

    fn find_intersections(&self) -> Vec<Intersection> {
        let mut found = Vec::new();
        for first in self.houses() {
            for second in self.houses().filter(|&second| second > first) {
                let mut cells = self.cells_of(first).to_vec();
                cells.retain(|&cell| self.contains(second, cell));
                if cells.len() > 1 {
                    found.push(Intersection { houses: [first, second], cells });
                }
            }
        }
        found
    }

    /// The shape that this describes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Every house: rows, then columns, then boxes or regions, and then any others.
    #[inline]
    pub fn houses(
        &self,
    ) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone + use<> {
        (0..self.houses.len()).map(House::new)
    }

    /// The cells of `house`, in row order.
    #[inline]
    pub fn cells_of(&self, house: House) -> &[Cell] {
        &self.houses[house.index()].cells
    }

    /// The houses of `cell`, in the order of [`houses`](Self::houses).
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_of[cell.index()]
    }

    /// Whether `cell` is in `house`.
    #[inline]
    pub fn contains(&self, house: House, cell: Cell) -> bool {
        self.house_masks[cell.index()] >> house.index() & 1 != 0
    }

    /// The other cells that `cell` [sees](Self::sees), in row order.
    #[inline]
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell.index()]
    }

    /// Whether two different cells may not have the same digit: they share a house, or another
    /// rule keeps them apart.
    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        match self.peer_sets.get(a.index()) {
            None => a != b && self.house_masks[a.index()] & self.house_masks[b.index()] != 0,
            Some(peers) => peers.contains(b.index()),
        }
    }

    /// What the digits of `cell` rule out of other cells, by rules that are not houses.
    #[inline]
    pub(crate) fn bars(&self, cell: Cell) -> &[Bar] {
        self.bars.get(cell.index()).map_or(&[], Vec::as_slice)
    }

    /// What `chosen` rules out of `other`, by seeing it or by those rules whose place `counts`.
    #[inline]
    pub(crate) fn barred(
        &self,
        Candidate { cell, digit }: Candidate,
        other: Cell,
        counts: impl Fn(usize) -> bool,
    ) -> DigitSet {
        let seen = self.sees(cell, other).then_some(digit).into_iter().collect();
        let bars = self.bars(cell).iter().filter(|bar| counts(bar.rule) && bar.other == other);
        bars.fold(seen, |all, bar| all | bar.by(digit))
    }

    /// The place among the [rules](crate::rules::Rules::list) of one, other than a house, that forbids this pair.
    #[inline]
    pub(crate) fn rule_between(&self, a: Candidate, b: Candidate) -> Option<usize> {
        let forbids = |bar: &&Bar| bar.other == b.cell && bar.by(a.digit).contains(b.digit);
        self.bars(a.cell).iter().find(forbids).map(|bar| bar.rule)
    }

    /// The box or the region of `cell`, if it has one.
    pub fn region_of(&self, cell: Cell) -> Option<House> {
        let is_region =
            |&house: &House| matches!(self.kind(house), HouseKind::Box | HouseKind::Region);
        self.houses_of(cell).get(2).copied().filter(is_region)
    }

    /// Whether it has boxes, and not a jigsaw's regions.
    pub(crate) fn has_boxes(&self) -> bool {
        self.houses.get(2 * self.shape.size()).is_some_and(|house| house.kind == HouseKind::Box)
    }

    /// Every pair of houses that share more than one cell.
    #[inline]
    pub fn intersections(&self) -> &[Intersection] {
        &self.intersections
    }

    /// What sort of house it is.
    #[inline]
    pub fn kind(&self, house: House) -> HouseKind {
        self.houses[house.index()].kind
    }

    /// The number of `house` among its kind, from 1.
    pub fn number(&self, house: House) -> usize {
        self.houses[house.index()].number
    }

    /// `house` in words: `row 3`.
    pub fn house_name(&self, house: House) -> String {
        Catalogue::english().house_name(self.kind(house), self.number(house)).to_owned()
    }
}

fn rows_columns_and_boxes(shape: Shape) -> Vec<HouseData> {
    let mut houses = Vec::new();
    let mut add = |kind: HouseKind, index_of: fn(Shape, Cell) -> usize| {
        houses.extend((0..shape.size()).map(|index| HouseData {
            kind,
            number: index + 1,
            cells: shape.cells().filter(|&cell| index_of(shape, cell) == index).collect(),
        }));
    };
    add(HouseKind::Row, Shape::row_of);
    add(HouseKind::Column, Shape::column_of);
    add(HouseKind::Box, Shape::box_of);
    houses
}

#[cfg(test)]
mod tests {
    use crate::testing::every_shape;

    #[test]
    fn houses_peers_and_intersections_add_up_at_every_shape() {
        for shape in every_shape() {
            let (size, sides) = (shape.size(), shape.box_height() + shape.box_width());
            let geometry = shape.geometry();
            assert!(geometry.houses().all(|house| geometry.cells_of(house).len() == size));
            assert!(shape.cells().all(|cell| geometry.peers(cell).len() == 3 * size - sides - 1));
            assert_eq!(geometry.intersections().len(), size * sides);
        }
    }
}
