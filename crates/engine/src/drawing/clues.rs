//! The drawing of each sort of clue. Lines differ in form as well as in colour, so that they can be
//! told apart in black and white.

use super::marks::{barbs, capsule, square};
use super::{CELL, Point};
use crate::grid::Shape;
use crate::rules::{Clue, Form, Mark, Paint, Sort};

/// That of the ring round an arrow's bulb, or the end of a between line.
const RADIUS: f32 = 39.0;
const THIN: f32 = 4.0;
const OUTSIDE_SIZE: f32 = 40.0;

/// The marks of `clue`, which is one of `all`.
pub(super) fn marks(shape: Shape, clue: &Clue, all: &[&Clue]) -> Vec<Mark> {
    let centres =
        |cells: &[_]| cells.iter().map(|&it| Point::of_cell(shape, it)).collect::<Vec<_>>();
    let mut line = centres(clue.line());
    let (Some(&first), Some(&last)) = (line.first(), line.last()) else { return Vec::new() };
    let (middle, count) = (Point::mean(&line), line.len());
    let disc = |at: Point, width: f32, paint: Paint| Mark::line(&[at], width, paint);
    let thin = |points: &[Point]| Mark::line(points, THIN, Paint::Pencil);
    match clue.sort {
        Sort::WhiteDot => dot(clue, middle, [Paint::White, Paint::Black]),
        Sort::BlackDot => dot(clue, middle, [Paint::Black, Paint::White]),
        Sort::X | Sort::V => {
            let letter = if clue.sort == Sort::X { "X" } else { "V" };
            vec![
                disc(middle, 32.0, Paint::Paper).over(),
                Mark::text(letter, middle, 32.0, Paint::Ink),
            ]
        }
        Sort::GreaterThan => {
            let sign = barbs(first, middle.towards(last, 7.0, 0.0), 14.0);
            [(14.0, Paint::Paper), (5.0, Paint::Ink)]
                .map(|(it, paint)| Mark::line(&sign, it, paint).over())
                .into()
        }
        Sort::Odd => vec![disc(first, 74.0, Paint::Grey)],
        Sort::Even => vec![Mark::fill(&square(first, 70.0), Paint::Grey)],
        Sort::Maximum | Sort::Minimum => {
            let is_plain =
                |&cell: &_| !all.iter().any(|it| it.sort == clue.sort && it.cells == [cell]);
            let sign = |other: Point| match clue.sort {
                Sort::Maximum => thin(&barbs(first, first.towards(other, 46.0, 0.0), 8.0)),
                _ => thin(&barbs(other, first.towards(other, 38.0, 0.0), 8.0)),
            };
            let others = shape.beside(clue.cells[0]).filter(is_plain).collect::<Vec<_>>();
            let signs = centres(&others).into_iter().map(sign);
            [Mark::fill(&square(first, CELL), Paint::Grey)].into_iter().chain(signs).collect()
        }
        Sort::Thermometer => {
            vec![disc(first, 76.0, Paint::Grey), Mark::line(&line, 27.0, Paint::Grey)]
        }
        Sort::Whispers => vec![Mark::line(&line, 15.0, Paint::Green)],
        Sort::Renban => vec![Mark::line(&line, 42.0, Paint::Purple)],
        Sort::RegionSum => {
            vec![Mark::line(&line, 22.0, Paint::Blue), Mark::line(&line, 9.0, Paint::Paper)]
        }
        Sort::Palindrome => {
            let beads = clue.steps().into_iter().map(|step| Point::mean(&centres(&step)));
            let beads = beads.map(|at| disc(at, 30.0, Paint::Orange));
            beads.chain([Mark::line(&line, 14.0, Paint::Orange)]).collect()
        }
        Sort::Between => {
            (line[0], line[count - 1]) =
                (first.towards(line[1], RADIUS, 0.0), last.towards(line[count - 2], RADIUS, 0.0));
            vec![
                thin(&line),
                thin(&capsule(first, first, RADIUS)),
                thin(&capsule(last, last, RADIUS)),
            ]
        }
        Sort::Arrow => {
            let (bulb, before) = (centres(&clue.bulb()), line[count - 2]);
            (line[0], line[count - 1]) =
                (first.towards(line[1], RADIUS, 0.0), last.towards(before, -8.0, 0.0));
            let ring = capsule(bulb[0], bulb[bulb.len() - 1], RADIUS);
            vec![thin(&line), thin(&barbs(before, line[count - 1], 17.0)), thin(&ring)]
        }
        Sort::Quadruple => quadruple(clue, middle),
        Sort::Clone => clone(clue, &line, all),
        Sort::Sandwich => {
            let outside = first.towards(last, -0.82 * CELL, 0.0);
            vec![Mark::text(&clue.number(shape).to_string(), outside, OUTSIDE_SIZE, Paint::Ink)]
        }
        Sort::LittleKiller => {
            let (down, across) = clue.stride(shape);
            let back = |by: f32| first.plus(-by * across as f32, -by * down as f32);
            let ink = |points: &[Point]| Mark::line(points, THIN, Paint::Ink).over();
            // Where clues share a place, each keeps to the side of its own arrow.
            let is_outside = |it: &Clue| matches!(it.sort.form(), Form::Across | Form::Slant);
            let is_shared = all.iter().any(|&it| {
                it != clue && is_outside(it) && it.outside(shape) == clue.outside(shape)
            });
            let (at, size) =
                match (is_shared, (0..shape.size() as isize).contains(&clue.outside(shape).0)) {
                    (false, _) => (back(90.0), 0.85),
                    (true, false) => (back(90.0).plus(19.0 * across as f32, 0.0), 0.6),
                    (true, true) => (back(90.0).plus(0.0, 19.0 * down as f32), 0.6),
                };
            let sum =
                Mark::text(&clue.number(shape).to_string(), at, size * OUTSIDE_SIZE, Paint::Ink);
            vec![sum, ink(&[back(70.0), back(56.0)]), ink(&barbs(back(70.0), back(56.0), 9.0))]
        }
        Sort::AntiKnight
        | Sort::AntiKing
        | Sort::NonConsecutive
        | Sort::AllRatios
        | Sort::AllXv => Vec::new(),
    }
}

fn dot(clue: &Clue, at: Point, [fill, writing]: [Paint; 2]) -> Vec<Mark> {
    let width = if clue.values.is_empty() { 25.0 } else { 36.0 };
    let discs = [(width, Paint::Ink), (width - 6.0, fill)];
    let discs = discs.into_iter().map(|(width, paint)| Mark::line(&[at], width, paint).over());
    discs
        .chain(clue.values.iter().map(|it| Mark::text(&it.to_string(), at, 24.0, writing)))
        .collect()
}

fn quadruple(clue: &Clue, at: Point) -> Vec<Mark> {
    let discs = [(54.0, Paint::Ink), (50.0, Paint::Paper)];
    let discs = discs.into_iter().map(|(width, paint)| Mark::line(&[at], width, paint).over());
    let count = clue.values.len();
    let size = if clue.values.iter().any(|&value| value > 9) { 16.0 } else { 22.0 };
    let digit = |(place, value): (usize, &u16)| {
        let x = if place + 1 == count && place % 2 == 0 { 0.0 } else { [-9.0, 9.0][place % 2] };
        let y = if count <= 2 { 0.0 } else { [-10.0, 10.0][place / 2 % 2] };
        Mark::text(&value.to_string(), at.plus(x, y), size, Paint::Ink)
    };
    discs.chain(clue.values.iter().enumerate().map(digit)).collect()
}

/// Twins share a tint, and a letter in the first cell of each.
fn clone(clue: &Clue, centres: &[Point], all: &[&Clue]) -> Vec<Mark> {
    let number = all.iter().filter(|it| it.sort == clue.sort).take_while(|&&it| it != clue).count();
    let paint = [Paint::Orange, Paint::Purple, Paint::Grey][number % 3];
    let letter = char::from(b'A' + (number % 26) as u8).to_string();
    let label =
        |place: usize| Mark::text(&letter, centres[place].plus(37.0, -36.0), 22.0, Paint::Ink);
    let tints = centres.iter().map(|&centre| Mark::fill(&square(centre, CELL), paint));
    tints.chain([label(0), label(centres.len() / 2)]).collect()
}
