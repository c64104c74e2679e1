//! The writers that are too short for a file each.

use super::{drawn, svg, write_line};
use crate::format::{Entry, Link, cells};
use crate::game::Credits;
use crate::grid::Digit;

pub(super) fn line(entry: &Entry) -> String {
    write_line(&entry.puzzle) + "\n"
}

pub(super) fn link(entry: &Entry) -> String {
    let credits = Credits::new(&entry.title, &entry.author);
    format!("{}\n", Link { credits, ..Link::to(entry.puzzle.clone()) })
}

pub(super) fn sdm(entry: &Entry) -> String {
    format!("{}\n", entry.puzzle).replace('.', "0")
}

pub(super) fn grid(entry: &Entry) -> String {
    drawn::write(entry, &entry.puzzle.to_string().chars().map(String::from).collect::<Vec<_>>())
}

pub(super) fn marks(entry: &Entry) -> String {
    drawn::write(entry, &cells::marks::write(entry))
}

pub(super) fn picture(entry: &Entry) -> String {
    svg::write(std::slice::from_ref(entry))
}

pub(super) fn sheet(entry: &Entry) -> String {
    entry.puzzle.values().chunks(entry.puzzle.shape().size()).map(sheet_row).collect()
}

fn sheet_row(row: &[Option<Digit>]) -> String {
    let cell =
        |value: &Option<Digit>| value.map_or(String::new(), |digit| digit.value().to_string());
    row.iter().map(cell).collect::<Vec<_>>().join("\t") + "\n"
}
