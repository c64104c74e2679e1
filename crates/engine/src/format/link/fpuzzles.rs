//! f-puzzles' JSON, which SudokuPad also carries.

use super::{boxes_of_regions, damaged, lz, parse};
use crate::format::alphabet::BadCell;
use crate::format::json::Node;
use crate::format::{Entry, Marks, shape_of_size, text, variant};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Puzzle, Shape};
use crate::phrase;
use crate::words::{Phrase, Value};

/// The keys that add no rule. Any other that is set does, or draws something that stands for one.
const PLAIN_KEYS: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "metadata",
    "id",
];

/// The starts of words that the classic rules never need.
const RULE_WORDS: &str = "knight king queen diagonal cage killer thermo arrow sum consecutive \
    nonconsecutive adjacent odd parity kropki dot sandwich whisper renban palindrom circle shaded \
    difference ratio greater outside touch neighbo orthogonal disjoint magic jigsaw irregular fog anti";

/// Whether `code` is packed JSON, whose opening `{"` always packs to the same letters.
pub(super) fn is_code(code: &str) -> bool {
    code.starts_with("N4I")
        && code.contains(char::is_lowercase)
        && code.len() > 40
        && !code.contains(['.', ' '])
}

pub(super) fn read(code: &str) -> Result<Entry, Phrase> {
    from_json(&parse(&lz::unpack(code)?)?)
}

pub(in crate::format) fn is_puzzle(node: &Node) -> bool {
    let first_cell = node.get("grid").items().first().and_then(|row| row.items().first());
    matches!(first_cell, Some(Node::Object(_))) && node.get("size").is_set()
}

pub(in crate::format) fn from_json(root: &Node) -> Result<Entry, Phrase> {
    let rows = root.get("grid").items();
    if rows.is_empty() || rows.iter().any(|row| row.items().len() != rows.len()) {
        return Err(damaged());
    }
    refuse_rules(root)?;
    let cells: Vec<&Node> = rows.iter().flat_map(Node::items).collect();
    let shape = shape_of_regions(&cells, shape_of_size(rows.len())?)?;
    let mut entry = Entry::from(Puzzle::empty(shape));
    for (cell, node) in shape.cells().zip(&cells).filter(|(_, node)| node.get("value").is_set()) {
        let value = node.get("value");
        let digit = value.count().filter(|value| (1..=shape.size()).contains(value));
        let bad = || BadCell::new(shape, cell.index(), &value.cell());
        let digit = Digit::from_index(digit.ok_or_else(bad)? - 1);
        if node.get("given").is_set() {
            entry.puzzle.set(cell, Some(digit));
        } else {
            entry.entries.push(Candidate::new(cell, digit));
        }
    }
    read_marks(&mut entry, &cells);
    entry.title = text::title(root.get("title").text());
    Ok(entry)
}

/// The player's notes or, in a Sukaku, the candidates that the setter gave.
fn read_marks(entry: &mut Entry, cells: &[&Node]) {
    let marks = |key| cells.iter().map(move |cell| cell.get(key).digits());
    entry.note(
        marks("centerPencilMarks").zip(marks("cornerPencilMarks")).map(|(a, b)| a | b).collect(),
    );
    if marks("givenPencilMarks").any(|given| !given.is_empty()) {
        let left = |(given, legal): (DigitSet, DigitSet)| {
            if given.is_empty() { legal } else { given & legal }
        };
        let sets = marks("givenPencilMarks").zip(entry.values().legal_digits()).map(left);
        entry.marks = Marks::Bare(sets.collect());
    }
}

fn refuse_rules(root: &Node) -> Result<(), Phrase> {
    let is_rule =
        |(key, value): &&(Box<str>, Node)| value.is_set() && !text::is_one_of(key, PLAIN_KEYS);
    let keys = root.members().iter().filter(is_rule).take(8);
    let mut rules: Vec<_> = keys.map(|(key, _)| rule_name(key)).collect();
    rules.dedup();
    if rules.is_empty() {
        let prose = root.get("ruleset").text().to_ascii_lowercase();
        let is_rule_word = |word: &&str| {
            *word == "even" || RULE_WORDS.split(' ').any(|start| word.starts_with(start))
        };
        let word = prose
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 2)
            .find(is_rule_word);
        rules.extend(
            word.map(|word| {
                Value::Phrase(phrase!("read-rule-in-prose", word = text::excerpt(word)))
            }),
        );
    }
    if rules.is_empty() { Ok(()) } else { Err(variant(&rules)) }
}

/// The name of the rule under `key`, or else the key itself.
fn rule_name(key: &str) -> Value {
    Value::Phrase(match key {
        "killercage" => phrase!("read-rule-killer-cage"),
        "diagonal" | "diagonal+" | "diagonal-" => phrase!("read-rule-diagonal"),
        "antiknight" => phrase!("read-rule-anti-knight"),
        "antiking" => phrase!("read-rule-anti-king"),
        "littlekillersum" => phrase!("read-rule-little-killer"),
        "sandwichsum" => phrase!("read-rule-sandwich"),
        "extraregion" => phrase!("read-rule-extra-region"),
        _ => return Value::Text(text::title(key)),
    })
}

/// The boxes that the cells' regions make. A cell with none is in its box of the default shape.
fn shape_of_regions(cells: &[&Node], default: Shape) -> Result<Shape, Phrase> {
    let region =
        |cell: Cell| cells[cell.index()].get("region").count().unwrap_or(default.box_of(cell));
    boxes_of_regions(default.size(), &default.cells().map(region).collect::<Vec<_>>())
}
