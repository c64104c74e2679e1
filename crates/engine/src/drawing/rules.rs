//! The drawing of each rule.

use super::{Brush, CELL, Drawing, Label, Point, Stroke, borders, clues};
use crate::grid::{Cell, Shape};
use crate::rules::{Cage, Clue, Diagonal, Mark, Pen, Rule};

/// How far inside its cells a cage's outline runs.
const CAGE_INSET: f32 = 0.075 * CELL;
const SUM_SIZE: f32 = 0.25 * CELL;
/// The width of a figure, as a part of its font's size.
const FIGURE_WIDTH: f32 = 0.6;

impl Drawing {
    /// An empty grid with `rules`, which need not be sound, as long as their cells are on it and
    /// their clues have the right forms.
    pub fn with_rules(shape: Shape, rules: &[Rule]) -> Self {
        let clues: Vec<&Clue> = rules.iter().filter_map(Rule::as_clue).collect();
        let drawn = rules
            .iter()
            .filter_map(|rule| if let Rule::Drawn(it) = rule { Some(it) } else { None });
        let mut marks: Vec<Mark> = drawn.flat_map(|drawn| drawn.marks.clone()).collect();
        clues.iter().for_each(|clue| marks.extend(clues::marks(shape, clue, &clues)));
        Self { marks: layered(&marks), ..Self::unmarked(shape, rules) }
    }

    /// The same with no [`marks`](Self::marks), which take much more code to draw.
    pub fn unmarked(shape: Shape, rules: &[Rule]) -> Self {
        let (mut shades, mut diagonals, mut cages, mut labels) = Default::default();
        let mut regions = None;
        for rule in rules {
            match rule {
                Rule::Regions(layout) => regions = Some(layout),
                Rule::Diagonal(diagonal) => {
                    Vec::push(&mut diagonals, corner_to_corner(shape, *diagonal))
                }
                Rule::Extra(extra) => {
                    Vec::extend(&mut shades, borders::around(shape, &extra.cells, 0.0))
                }
                Rule::Cage(cage) => draw_cage(shape, cage, &mut cages, &mut labels),
                // Tints for every group would hide all else. Choosing a cell shows its own.
                Rule::Disjoint(_) => {}
                Rule::Clue(_) | Rule::Drawn(_) | Rule::Unknown(_) => {}
            }
        }
        let region_of =
            |cell: Cell| regions.map_or(shape.box_of(cell), |it| it.of(cell).unwrap_or(usize::MAX));
        let side = shape.size() as f32 * CELL;
        let corners = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side), (0.0, 0.0)];
        let strokes = [
            (Brush::Shade, shades),
            (Brush::Diagonal, diagonals),
            (Brush::Cell, borders::between(shape, &|cell| cell.index())),
            (Brush::Cage, cages),
            (Brush::Region, borders::between(shape, &region_of)),
            (Brush::Frame, vec![corners.map(|(x, y)| Point { x, y }).into()]),
        ];
        let strokes = strokes.into_iter().filter(|(_, lines)| !lines.is_empty());
        let strokes = strokes.map(|(brush, lines)| Stroke { brush, lines }).collect();
        Self { shape, strokes, labels, glyphs: Vec::new(), marks: Vec::new(), needs_numbers: false }
    }
}

/// Tints first, and then broad lines before narrow ones, so that none hides another.
fn layered(marks: &[Mark]) -> Vec<Mark> {
    let layer = |mark: &Mark| match (&mark.pen, mark.size) {
        _ if mark.is_over => 3,
        (Pen::Fill, _) => 0,
        (_, 25..) => 1,
        _ => 2,
    };
    (0..4).flat_map(|it| marks.iter().filter(move |mark| layer(mark) == it)).cloned().collect()
}

pub(crate) fn cage_outlines(shape: Shape, cage: &Cage) -> Vec<Vec<Point>> {
    borders::around(shape, &cage.cells, CAGE_INSET)
}

fn corner_to_corner(shape: Shape, diagonal: Diagonal) -> Vec<Point> {
    let side = shape.size() as f32 * CELL;
    let [left, right] = if diagonal == Diagonal::Falling { [0.0, side] } else { [side, 0.0] };
    vec![Point { x: 0.0, y: left }, Point { x: side, y: right }]
}

/// The outline starts at the cage's top left corner, and leaves that corner to the sum.
fn draw_cage(shape: Shape, cage: &Cage, lines: &mut Vec<Vec<Point>>, labels: &mut Vec<Label>) {
    let mut outlines = cage_outlines(shape, cage);
    if let (Some(sum), Some([first, .., last])) =
        (cage.sum, outlines.first_mut().map(Vec::as_mut_slice))
    {
        let text = sum.to_string();
        let foot = Point { x: first.x - 0.02 * CELL, y: first.y + 0.7 * SUM_SIZE };
        first.x = foot.x + (text.len() as f32 * FIGURE_WIDTH + 0.15) * SUM_SIZE;
        last.y = foot.y + 0.25 * SUM_SIZE;
        labels.push(Label { text, foot, size: SUM_SIZE });
    }
    lines.extend(outlines);
}
