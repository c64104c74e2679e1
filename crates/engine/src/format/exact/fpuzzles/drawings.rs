//! The drawings in f-puzzles' JSON. Some only stand in for a clue that the site lacks.

use serde_json::{Value as Json, json};

use super::cells::{cells, names, place};
use crate::bits::Set;
use crate::drawing::{CELL, Point};
use crate::format::error::Fault;
use crate::format::exact::cosmetic::{self, Figure};
use crate::format::syntax::Node;
use crate::grid::Shape;
use crate::rules::{Clue, Mark, Rule, Rules, Sort};

pub(super) const KEYS: [&str; 5] = ["line", "rectangle", "circle", "cage", "text"];

/// The marks of every drawing that does not just repeat one of the `rules`.
pub(super) fn read(root: &Node, shape: Shape, rules: &[Rule]) -> Result<Vec<Mark>, Fault> {
    let clues = rules.iter().filter_map(Rule::as_clue).take(Rules::MAX_RULES);
    let clues: Vec<_> = clues.map(|clue| (clue.sort, Set::of(&clue.cells))).collect();
    let mut marks = Vec::new();
    for key in KEYS {
        for item in root.get(key).items() {
            marks.extend(drawing(key, item, shape, &clues)?);
        }
    }
    Ok(marks)
}

fn drawing(
    key: &str,
    item: &Node,
    shape: Shape,
    clues: &[(Sort, Set)],
) -> Result<Vec<Mark>, Fault> {
    let centre = |name| {
        place(name, shape).map(|(row, column)| {
            Point { x: column as f32, y: row as f32 }.plus(0.5, 0.5).scaled(CELL)
        })
    };
    let centres = |names| Node::items(names).iter().map(centre).collect::<Result<Vec<_>, _>>();
    let is_twin = |names: &Node| {
        let stands_in =
            |sort: Sort| item.get("fromConstraint").is_set() || stand_in(sort) == Some(key);
        let is_on =
            |it: Set| it.len() > 1 && clues.iter().any(|&(sort, set)| set == it && stands_in(sort));
        cells(names, shape).is_ok_and(|cells| is_on(Set::of(&cells)))
    };
    let length = |key: &str, usual: f32| item.get(key).fraction().unwrap_or(usual);
    let mut marks = Vec::new();
    match key {
        "line" => {
            for line in item.get("lines").items().iter().filter(|line| !is_twin(line)) {
                marks.extend(cosmetic::line(
                    &centres(line)?,
                    length("width", 0.5) / 2.0,
                    item.get("outlineC"),
                ));
            }
        }
        _ if is_twin(item.get("cells")) || !item.get("cells").is_set() => {}
        "cage" => {
            marks = cosmetic::cage(shape, cells(item.get("cells"), shape)?, item.get("value"))
        }
        _ => {
            let size = if key == "text" {
                [0.0; 2]
            } else {
                [length("width", 0.5), length("height", 0.5)]
            };
            let figure = Figure {
                centre: Point::mean(&centres(item.get("cells"))?),
                size,
                degrees: length("angle", 0.0),
                is_round: key == "circle",
                fill: item.get("baseC"),
                outline: item.get("outlineC"),
                text: item.get("value"),
                text_colour: item.get("fontC"),
                text_size: if key == "text" {
                    0.6 * length("size", 1.0)
                } else {
                    0.7 * size[0].min(size[1])
                },
            };
            marks = figure.marks();
        }
    }
    Ok(marks)
}

/// The colour of the line that extensions of f-puzzles draw beside a clue.
fn line_colour(sort: Sort) -> Option<&'static str> {
    match sort {
        Sort::Whispers => Some("#60C060"),
        Sort::Renban => Some("#F067F0"),
        Sort::RegionSum => Some("#2ECBFF"),
        _ => None,
    }
}

/// The key of the drawing that they write beside a clue.
fn stand_in(sort: Sort) -> Option<&'static str> {
    if sort == Sort::GreaterThan { Some("text") } else { line_colour(sort).and(Some("line")) }
}

/// A key and an item that draw `clue`, if f-puzzles and SudokuPad would otherwise show nothing.
pub(super) fn twin(clue: &Clue, shape: Shape) -> Option<(&'static str, Json)> {
    let (key, all, source) = (stand_in(clue.sort)?, names(&clue.cells, shape), clue.sort.id());
    let item = if let Some(colour) = line_colour(clue.sort) {
        json!({ "lines": [all], "outlineC": colour, "width": 0.3, "fromConstraint": source })
    } else {
        let sign = match clue.stride(shape) {
            (1.., _) => "∨",
            (..=-1, _) => "∧",
            (_, 1..) => ">",
            _ => "<",
        };
        json!({ "cells": all, "value": sign, "fontC": "#000000", "size": 0.75, "fromConstraint": source })
    };
    Some((key, item))
}
