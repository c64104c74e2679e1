//! The rules in f-puzzles' JSON, and the drawings that may stand for others.

use serde_json::{Map, Value as Json, json};

use super::cosmetic::{self, Figure};
use super::foreign::Found;
use super::fpuzzles_clues as clues;
use crate::bits::Set;
use crate::drawing::{CELL, Point};
use crate::format::json::Node;
use crate::format::text;
use crate::grid::{Cell, Shape};
use crate::phrase;
use crate::rules::{Cage, Diagonal, Disjoint, Extra, Mark, Rule, Sort};
use crate::words::Phrase;

/// The keys that add no rule.
const PLAIN_KEYS: &str = "size grid title author ruleset solution highlightConflicts disabledlogic \
    truecandidatesoptions successMessage metadata id source level note solution_by solutions";
const DRAWINGS: [&str; 5] = ["line", "rectangle", "circle", "cage", "text"];
const DIAGONALS: [(&str, Diagonal); 2] =
    [("diagonal-", Diagonal::Falling), ("diagonal+", Diagonal::Rising)];
const DISJOINT: &str = "disjointgroups";
const EXTRAS: &str = "extraregion";
const CAGES: &str = "killercage";

/// Every rule but the regions, which belong to the cells, and every drawing.
pub(super) fn read(root: &Node, shape: Shape) -> Result<Found, Phrase> {
    let mut found = Found::default();
    for (name, value) in root.members().iter().filter(|(_, value)| value.is_set()) {
        let key = &*name.to_ascii_lowercase();
        let items = value.items().iter().filter(|item| !is_metadata(item));
        match key {
            CAGES if !value.items().is_empty() => {
                for item in items {
                    read_cage(item, cells(item.get("cells"), shape)?, shape, &mut found);
                }
            }
            EXTRAS if !value.items().is_empty() => {
                for item in items {
                    found.rules.push(Extra::new(cells(item.get("cells"), shape)?).into());
                }
            }
            DISJOINT => found.rules.push(Disjoint.into()),
            _ if let Some(&(_, diagonal)) = DIAGONALS.iter().find(|it| it.0 == key) => {
                found.rules.push(diagonal.into())
            }
            _ if Sort::ALL.iter().any(|sort| sort.key().0 == key) => {
                clues::read(key, value, shape, &mut found)?
            }
            _ if DRAWINGS.contains(&key) => {}
            _ if PLAIN_KEYS.split(' ').any(|plain| plain.eq_ignore_ascii_case(key)) => {}
            _ => found.strange.push(name.to_string()),
        }
    }
    for key in DRAWINGS {
        for item in root.get(key).items().iter().filter(|item| !is_metadata(item)) {
            let marks = drawing(key, item, shape, &found)?;
            found.drawings.extend(marks);
        }
    }
    Ok(found)
}

/// SudokuPad keeps a title or a solution in a cage with no cells, as `title: …`.
pub(super) fn is_metadata(item: &Node) -> bool {
    !item.get("cells").is_set() && item.get("value").text().contains(':')
}

/// Anything but a number, such as `<10`, is a rule of the setter's own, and so is leave to repeat.
pub(super) fn read_cage(item: &Node, cells: Vec<Cell>, shape: Shape, found: &mut Found) {
    let (value, clue) = (item.get("value"), item.get("value").cell());
    let may_repeat = item.members().iter().any(|(key, it)| &**key == "unique" && !it.is_set());
    match clue.parse().ok() {
        sum if !may_repeat && (sum.is_some() || clue.is_empty()) => {
            found.rules.push(Cage::new(cells, sum).into())
        }
        _ => {
            found.strange.push(if may_repeat { "unique: false".into() } else { clue });
            found.drawings.extend(cosmetic::cage(shape, cells, value));
        }
    }
}

/// The row and column of a name such as `R1C1`, from 0. Just outside the grid they are -1 or its size.
pub(super) fn place(name: &Node, shape: Shape) -> Result<(isize, isize), Phrase> {
    let read = || {
        let (row, column) = name.text().trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        let line = |number: &str| {
            number
                .parse::<usize>()
                .ok()
                .filter(|&it| it <= shape.size() + 1)
                .map(|it| it as isize - 1)
        };
        line(row).zip(line(column))
    };
    read().ok_or_else(|| off_grid(name, shape))
}

pub(super) fn cell(name: &Node, shape: Shape) -> Result<Cell, Phrase> {
    shape.moved(Cell::new(0), place(name, shape)?).ok_or_else(|| off_grid(name, shape))
}

pub(super) fn cells(names: &Node, shape: Shape) -> Result<Vec<Cell>, Phrase> {
    names.items().iter().map(|name| cell(name, shape)).collect()
}

fn off_grid(name: &Node, shape: Shape) -> Phrase {
    phrase!("read-cell-off-grid", name = text::excerpt(&name.cell()), size = shape.size())
}

/// The marks of a drawing, unless it only repeats one of the rules, as extensions have them do.
fn drawing(key: &str, item: &Node, shape: Shape, found: &Found) -> Result<Vec<Mark>, Phrase> {
    let centre = |name| {
        place(name, shape).map(|(row, column)| {
            Point { x: column as f32, y: row as f32 }.plus(0.5, 0.5).scaled(CELL)
        })
    };
    let centres = |names| Node::items(names).iter().map(centre).collect::<Result<Vec<_>, _>>();
    let is_twin = |names: &Node| {
        let covered = cells(names, shape).map(|cells| Set::of(&cells));
        let mut clues = found.rules.iter().filter_map(Rule::as_clue);
        covered.is_ok_and(|it| it.len() > 1 && clues.any(|clue| Set::of(&clue.cells) == it))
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

pub(super) fn names(cells: &[Cell], shape: Shape) -> Json {
    cells.iter().map(|&cell| shape.cell_name(cell).to_uppercase()).collect()
}

/// Adds an item under `key`, or with none sets it.
pub(super) fn add(root: &mut Map<String, Json>, key: &str, item: Option<Json>) {
    let value =
        root.entry(key).or_insert_with(|| if item.is_some() { json!([]) } else { json!(true) });
    value.as_array_mut().into_iter().zip(item).for_each(|(items, item)| items.push(item));
}

/// Adds every rule but the regions to `root`. Drawings that add no rule are left out.
pub(super) fn write(rules: &[Rule], shape: Shape, root: &mut Map<String, Json>) {
    for rule in rules {
        let names = names(rule.cells(), shape);
        let (key, item) = match rule {
            Rule::Regions(_) | Rule::Drawn(_) | Rule::Unknown(_) => continue,
            Rule::Clue(clue) => (clue.sort.key().0, clues::item(clue, shape)),
            Rule::Disjoint(_) => (DISJOINT, None),
            Rule::Diagonal(diagonal) => (DIAGONALS[*diagonal as usize - 1].0, None),
            Rule::Extra(_) => (EXTRAS, Some(json!({ "cells": names }))),
            Rule::Cage(Cage { sum: None, .. }) => (CAGES, Some(json!({ "cells": names }))),
            Rule::Cage(Cage { sum: Some(sum), .. }) => {
                (CAGES, Some(json!({ "cells": names, "value": sum.to_string() })))
            }
        };
        add(root, key, item);
    }
}
