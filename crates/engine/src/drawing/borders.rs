//! The lines that part a grid into groups of cells, whatever their shapes.

use super::{CELL, Point};
use crate::grid::{Cell, Shape};

/// The edges between neighbours that are in different groups, joined into straight lines: first
/// those that run across, then those that run down.
pub(super) fn between(shape: Shape, group_of: &dyn Fn(Cell) -> usize) -> Vec<Vec<Point>> {
    let mut lines = Vec::new();
    for runs_down in [false, true] {
        let turned = |line: usize, step: usize| if runs_down { (step, line) } else { (line, step) };
        let group = |(row, column): (usize, usize)| group_of(shape.cell(row, column));
        let corner = |(row, column): (usize, usize)| Point { x: column as f32, y: row as f32 };
        for line in 1..shape.size() {
            let parts = |&step: &usize| group(turned(line - 1, step)) != group(turned(line, step));
            let edges: Vec<usize> = (0..shape.size()).filter(parts).collect();
            for run in edges.chunk_by(|step, next| step + 1 == *next) {
                let ends = [run[0], run[0] + run.len()];
                lines.push(ends.map(|step| corner(turned(line, step)).scaled(CELL)).into());
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::every_shape;

    #[test]
    fn boxes_are_parted_by_lines_from_side_to_side() {
        for shape in every_shape() {
            let lines = between(shape, &|cell| shape.box_of(cell));
            assert_eq!(lines.len(), shape.box_height() + shape.box_width() - 2);
            let length = |line: &Vec<Point>| line[1].x - line[0].x + line[1].y - line[0].y;
            assert!(lines.iter().all(|line| length(line) == shape.size() as f32 * CELL));
        }
    }

    #[test]
    fn a_group_of_any_shape_is_followed_round_its_corners() {
        let is_in_ell = |cell: Cell| usize::from([0, 4, 5].contains(&cell.index()));
        let lines = between(Shape::for_size(4).unwrap(), &is_in_ell);
        let ends: Vec<_> = lines.iter().map(|line| format!("{}-{}", line[0], line[1])).collect();
        assert_eq!(ends, ["100 100-200 100", "0 200-200 200", "100 0-100 100", "200 100-200 200"]);
    }
}
