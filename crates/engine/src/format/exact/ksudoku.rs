//! KSudoku's saved game. Its cells run down each column, and its values from `b`, which is 1.

use crate::format::cells::shape_of_variant;
use crate::format::entry::Read;
use crate::format::error::Fault;
use crate::format::syntax::{Node, xml};
use crate::format::{Entry, text};
use crate::grid::{Cell, DigitSet, Puzzle, Shape};
use crate::rules::{Cage, Diagonal, Extra, Regions, Rule};

const PROGRAM: &str = "KSudoku";

pub fn is_save(root: &Node) -> bool {
    root.has("ksudoku")
}

pub fn read(root: &Node) -> Read {
    let game = root.get("ksudoku").get("game");
    let (graph, values) = (game.get("puzzle").get("graph"), game.get("puzzle").get("values"));
    let size = graph.get("order").count().ok_or_else(damaged)?;
    let (shape, values) = (shape_of_variant(size)?, values.text().trim().to_ascii_lowercase());
    let names = ["name", "specific-type", "type"].map(|key| graph.get(key).text());
    let strange =
        || Fault::variant(&text::excerpt(names.iter().find(|it| !it.is_empty()).unwrap_or(&"")));
    let is_named = |key: &str, name: &str| graph.get(key).text().eq_ignore_ascii_case(name);
    if values.len() != shape.cell_count() {
        return Err(if is_named("type", "sudoku") { damaged() } else { strange() });
    }
    let mut entry = Entry::from(Puzzle::empty(shape));
    for (index, symbol) in values.bytes().enumerate().filter(|&(_, symbol)| symbol != b'_') {
        let digit = symbol.checked_sub(b'a').and_then(|it| shape.digit(it));
        entry.puzzle.set(cell(index, shape).ok_or_else(damaged)?, Some(digit.ok_or_else(damaged)?));
    }
    replay(game.get("history"), &mut entry)?;
    // A layout of any kind may call itself "Plain", so only its groups tell its rules.
    match is_named("type", "sudoku") {
        true => entry.under(Vec::new()),
        false if is_named("specific-type", "Mathdoku") => Err(strange()),
        false => entry.under(rules(graph, shape).ok_or_else(strange)?),
    }
}

fn damaged() -> Fault {
    Fault::damaged_file(PROGRAM)
}

fn cell(index: usize, shape: Shape) -> Option<Cell> {
    (index < shape.cell_count()).then(|| shape.cell(index % shape.size(), index / shape.size()))
}

/// The cells that an element lists, in row order.
fn cells(element: &Node, shape: Shape) -> Option<Vec<Cell>> {
    let indices = element.get(xml::TEXT).text().split_whitespace();
    let mut cells: Vec<Cell> =
        indices.map(|it| cell(it.parse().ok()?, shape)).collect::<Option<_>>()?;
    cells.sort_unstable();
    Some(cells)
}

/// The rules of a custom layout, if it is one square with rows and columns.
fn rules(graph: &Node, shape: Shape) -> Option<Vec<Rule>> {
    let [square] = graph.all("sudokugroups").collect::<Vec<_>>()[..] else { return None };
    let has_boxes = square.get("withblocks").text() != "0";
    let (mut rules, mut labels) = (Vec::new(), vec![None; shape.cell_count()]);
    for (number, clique) in graph.all("clique").enumerate() {
        let cells = cells(clique, shape)?;
        let is_along = |diagonal: &&Diagonal| {
            let along = diagonal.cells(shape);
            along.len() == cells.len() && along.iter().all(|cell| cells.contains(cell))
        };
        if let Some(&diagonal) = Diagonal::BOTH.iter().find(is_along) {
            rules.push(diagonal.into());
        } else if !has_boxes && cells.iter().all(|cell| labels[cell.index()].is_none()) {
            cells.iter().for_each(|cell| labels[cell.index()] = Some(number));
        } else {
            rules.push(Extra::new(cells).into());
        }
    }
    rules.extend((!has_boxes).then(|| Regions::new(labels).into()));
    for cage in graph.all("cage") {
        rules.push(
            Cage::new(cells(cage, shape)?, Some(cage.get("value").text().parse().ok()?)).into(),
        );
    }
    Some(rules)
}

/// Each event puts a value or some notes in the place of whatever a cell had.
fn replay(history: &Node, entry: &mut Entry) -> Result<(), Fault> {
    let (shape, mut values) = (entry.puzzle.shape(), entry.puzzle.clone());
    let mut notes = vec![DigitSet::EMPTY; shape.cell_count()];
    for event in history.all("simple-event") {
        let cell = event.get("index").count().and_then(|it| cell(it, shape)).ok_or_else(damaged)?;
        values.set(cell, event.get("value").digit(shape, cell.index())?);
        let markers = shape.digits().iter().zip(event.get("markers").text().chars());
        notes[cell.index()] = markers.filter(|&(_, sign)| sign == '1').map(|it| it.0).collect();
    }
    entry.enter(&values);
    entry.note(notes);
    Ok(())
}
