//! Lays a step's diagram out on the board. It runs in the worker, and the page only inks the pieces.

mod arrows;
mod plane;

use std::ops::Range;

use nonet_engine::drawing::{CELL, NoteArea, Point, note_grid};
use nonet_engine::explain::{Element, Figure, Role};
use nonet_engine::grid::{Candidate, Cell, Shape};
use nonet_engine::rules::Rules;
use nonet_engine::words::Term;
use serde::{Deserialize, Serialize};

pub use plane::Plane;

/// The radius of a set's letter.
pub const TAG_RADIUS: f32 = 15.0;

/// One part of a drawing, and when it shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub mark: Mark,
    pub role: Role,
    lines: Range<usize>,
    in_overview: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    /// Cells, tinted and outlined together.
    Area(Vec<Cell>),
    /// An area, with every other cell veiled.
    Spotlight(Vec<Cell>),
    Crosses(Vec<Cell>),
    Ray(Cell, Cell),
    /// A full-sized digit.
    Digit(Candidate),
    /// A candidate's badge, which hides any earlier one on that candidate.
    Badge(Candidate),
    /// A stroke through a badge that is already there.
    Strike(Candidate),
    /// A set's letter, at each of these places.
    Letters(Vec<Point>),
    /// The name of a part, and its middle.
    Label(String, Point),
    /// A quadratic curve: its start, its control point and its end.
    Curve([Point; 3]),
}

impl Mark {
    /// The cells that it is about. Letters, labels and curves go with other marks.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Area(cells) | Self::Spotlight(cells) | Self::Crosses(cells) => cells.clone(),
            Self::Ray(from, to) => vec![*from, *to],
            Self::Digit(it) | Self::Badge(it) | Self::Strike(it) => vec![it.cell],
            Self::Letters(_) | Self::Label(..) | Self::Curve(_) => Vec::new(),
        }
    }
}

impl Piece {
    /// A piece that always shows.
    pub(crate) fn lasting(role: Role, mark: Mark) -> Self {
        Self { mark, role, lines: 0..usize::MAX, in_overview: true }
    }

    fn of(element: &Element, mark: Mark) -> Self {
        let Element { role, lines, in_overview, .. } = element;
        Self { mark, role: *role, lines: lines.clone(), in_overview: *in_overview }
    }

    /// The line of the argument that brings it in.
    pub fn first_line(&self) -> usize {
        self.lines.start
    }

    fn includes(&self, new: &Self) -> bool {
        self.in_overview
            && (self.role, &self.mark) == (new.role, &new.mark)
            && self.lines.start <= new.lines.start
            && new.lines.end <= self.lines.end
    }
}

/// The pieces that show during one `line` of the argument, or else in the picture of all of it.
pub fn showing(pieces: &[Piece], line: Option<usize>) -> Vec<&Piece> {
    let mut badged = std::collections::BTreeSet::new();
    let from_the_top = pieces.iter().rev().filter(|piece| {
        line.map_or(piece.in_overview, |line| piece.lines.contains(&line))
            && !matches!(piece.mark, Mark::Badge(candidate) if !badged.insert(candidate))
    });
    let mut shown: Vec<_> = from_the_top.collect();
    shown.reverse();
    shown
}

/// The radius of a candidate's badge: a little more than its own place, to stay legible.
pub fn badge_radius(notes: NoteArea) -> f32 {
    (0.516 * CELL * notes.scale() / note_grid(notes.shape).0 as f32).clamp(13.0, 17.0)
}

/// The pieces of a diagram, from the bottom up, with its parts called as `name` has them.
pub(crate) fn lay_out(
    rules: &Rules,
    elements: &[Element],
    name: &dyn Fn(Term) -> String,
) -> Vec<Piece> {
    let (shape, notes) = (rules.shape(), NoteArea::of(rules));
    let mut router = arrows::Router::new(notes, elements);
    let mut pieces: Vec<Piece> = Vec::new();
    for element in bottom_up(elements) {
        let mark = match &element.figure {
            Figure::House(house) => Some(Mark::Area(rules.geometry().cells_of(*house).to_vec())),
            Figure::Cells(cells) if element.role == Role::Blocked => {
                Some(Mark::Crosses(cells.clone()))
            }
            Figure::Cells(cells) => Some(Mark::Area(cells.clone())),
            Figure::Digit(candidate) => Some(Mark::Digit(*candidate)),
            Figure::Ray(from, to) => Some(Mark::Ray(*from, *to)),
            Figure::Link(from, to) => router.link(element, from, to).map(Mark::Curve),
            Figure::Candidates(candidates) => {
                pieces.extend(candidates.iter().map(|&it| marked(elements, element, it)));
                None
            }
            _ => None,
        };
        let piece = mark.map(|mark| Piece::of(element, mark));
        // The same tint twice would look like a third role.
        let is_new = |new: &Piece| !(new.in_overview && pieces.iter().any(|old| old.includes(new)));
        pieces.extend(piece.filter(is_new));
    }
    let badge = |piece: &Piece| match piece.mark {
        Mark::Badge(candidate) => Some(notes.place(candidate)),
        _ => None,
    };
    let badges: Vec<Point> = pieces.iter().filter_map(badge).collect();
    pieces.extend(elements.iter().filter_map(|element| match (element.role, &element.figure) {
        (Role::Set(number), Figure::Cells(cells)) => {
            Some(Piece::of(element, Mark::Letters(letter_places(shape, number, cells))))
        }
        (_, &Figure::Label(term, cell)) => {
            let words = name(term);
            let place = label_place(shape, cell, crate::words::length(&words), &badges);
            Some(Piece::of(element, Mark::Label(words, place)))
        }
        _ => None,
    }));
    pieces
}

/// On the cell's lower or upper edge or else just outside it, wherever it hides fewest `badges`, and
/// within the board.
fn label_place(shape: Shape, cell: Cell, letters: usize, badges: &[Point]) -> Point {
    const LETTER_WIDTH: f32 = 14.0;
    let (centre, side) = (Point::of_cell(shape, cell), shape.size() as f32 * CELL);
    let half_width = ((letters + 1) as f32 * LETTER_WIDTH).min(side) / 2.0;
    let x = centre.x.clamp(half_width, side - half_width);
    let hidden = |place: &Point| {
        let is_under =
            |it: &&Point| (it.x - x).abs() < half_width && (it.y - place.y).abs() < CELL / 3.0;
        badges.iter().filter(is_under).count()
    };
    let edges = [0.5, -0.5, 0.64, -0.64].map(|down| Point { x, y: centre.y + down * CELL });
    let inner = edges.into_iter().filter(|edge| 0.0 < edge.y && edge.y < side);
    inner.min_by_key(hidden).unwrap_or(centre)
}

fn marked(elements: &[Element], element: &Element, candidate: Candidate) -> Piece {
    let is_coloured = |other: &Element| match (other.role, &other.figure) {
        (Role::Colour(_), Figure::Candidates(all)) => all.contains(&candidate),
        _ => false,
    };
    // The text speaks of a coloured candidate's shape, so it must show through the stroke.
    let shows_through = element.role == Role::Eliminated && elements.iter().any(is_coloured);
    Piece::of(element, if shows_through { Mark::Strike(candidate) } else { Mark::Badge(candidate) })
}

/// A corner of each separate part of a set.
fn letter_places(shape: Shape, number: u8, cells: &[Cell]) -> Vec<Point> {
    let centre = |cell: Cell| Point::of_cell(shape, cell);
    let touch = |a: Cell, b: Cell| centre(a).distance(centre(b)) < 1.1 * CELL;
    let leads = |cell: &&Cell| !cells.iter().any(|&other| other < **cell && touch(other, **cell));
    let across = if number.is_multiple_of(2) { -CELL / 2.0 } else { CELL / 2.0 };
    let on_board = |length: f32| length.clamp(TAG_RADIUS, shape.size() as f32 * CELL - TAG_RADIUS);
    let corner = |&cell: &Cell| {
        let Point { x, y } = centre(cell);
        Point { x: on_board(x + across), y: on_board(y - CELL / 2.0) }
    };
    cells.iter().filter(leads).map(corner).collect()
}

fn bottom_up(elements: &[Element]) -> Vec<&Element> {
    let mut stack: Vec<_> = elements.iter().collect();
    // Badges keep their order, so that a later word on a candidate replaces an earlier one.
    stack.sort_by_key(|element| match element.role {
        role if (Role::Key..Role::Eliminated).contains(&role) => Role::Key,
        role => role,
    });
    stack
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::digit;

    #[test]
    fn a_label_keeps_clear_of_badges_and_stays_on_the_board() {
        let (shape, notes) = (Shape::CLASSIC, NoteArea::new(Shape::CLASSIC, false));
        for cell in shape.cells() {
            let badges = [1, 7].map(|value| notes.place(Candidate::new(cell, digit(value))));
            let place = label_place(shape, cell, 6, &badges);
            assert!(
                badges.iter().all(|it| (it.y - place.y).abs() >= 2.0 * badge_radius(notes) - 1.0)
            );
            assert!(
                [place.x, place.y]
                    .iter()
                    .all(|it| (CELL / 3.0..9.0 * CELL - CELL / 3.0).contains(it))
            );
        }
    }

    #[test]
    fn only_the_latest_badge_on_a_candidate_shows() {
        let badge = |role, lines, in_overview| Piece {
            mark: Mark::Badge(Candidate::new(Cell::new(0), digit(1))),
            role,
            lines,
            in_overview,
        };
        let pieces = [badge(Role::Key, 0..3, true), badge(Role::False, 1..2, false)];
        let roles = |line| showing(&pieces, line).iter().map(|it| it.role).collect::<Vec<_>>();
        assert_eq!([None, Some(1), Some(2)].map(roles), [[Role::Key], [Role::False], [Role::Key]]);
    }
}
