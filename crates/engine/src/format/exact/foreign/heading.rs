//! A title or a field that calls a grid of plain digits a variant.

use super::lacks_a_rule;
use super::prose::words;
use crate::format::entry::Read;
use crate::format::{Entry, text};
use crate::phrase;

/// What a heading calls a variant.
const NAMES: &[&str] = &[
    "killer",
    "cages",
    "jigsaw",
    "windoku",
    "hyper",
    "hypersudoku",
    "sudoku x",
    "x sudoku",
    "sudokux",
    "diagonal",
    "diagonals",
    "anti knight",
    "antiknight",
    "anti king",
    "antiking",
    "non consecutive",
    "thermo",
    "arrow sudoku",
    "sandwich",
    "kropki",
    "renban",
];

/// A classic, unless the text beside it has named a `variant` and its digits alone do not make one
/// solution.
pub fn under_heading(entry: Entry, variant: Option<&str>) -> Read {
    let Some(name) = variant.filter(|_| entry.puzzle.rules().is_classic()) else {
        return Ok(entry);
    };
    match lacks_a_rule(&entry.puzzle) {
        Some(true) => Err(phrase!("read-variant-in-title", name).into()),
        _ => Ok(entry),
    }
}

/// The variant that `title` names.
#[inline]
pub fn variant_in(title: &str) -> Option<&'static str> {
    // Most titles are figures, and short words.
    let has_name =
        title.as_bytes().split(|it| !it.is_ascii_alphabetic()).any(|word| word.len() > 3);
    has_name.then(|| named_variant(title))?
}

/// The same of a field that holds the kind of puzzle, where a letter will do.
pub fn kind_in(field: &str) -> Option<&'static str> {
    if field.eq_ignore_ascii_case("x") { Some("x") } else { variant_in(field) }
}

fn named_variant(title: &str) -> Option<&'static str> {
    let mut words = words(title).peekable();
    while let Some(word) = words.next() {
        let is_here = |name: &&&str| match text::after(word, name) {
            Some("") => true,
            rest => rest
                .and_then(|it| it.strip_prefix(' '))
                .zip(words.peek())
                .is_some_and(|(a, b)| a.eq_ignore_ascii_case(b)),
        };
        if let Some(name) = NAMES.iter().find(is_here) {
            return Some(name);
        }
    }
    None
}
