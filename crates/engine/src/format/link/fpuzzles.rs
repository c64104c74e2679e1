//! f-puzzles' JSON, which SudokuPad also carries.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::{cosmetic, damaged, fpuzzles_drawings, fpuzzles_rules, lz, parse, sudokupad};
use crate::format::alphabet::BadCell;
use crate::format::json::Node;
use crate::format::{Entry, Marks, text};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Puzzle, Shape};
use crate::rules::{Regions, Rule};
use crate::words::Phrase;

const OWN_SOURCE: &str = "Nonet";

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

    let cells: Vec<&Node> = rows.iter().flat_map(Node::items).collect();
    let shape = Shape::for_regions(rows.len()).map_err(|error| error.phrase())?;
    let mut found = fpuzzles_rules::read(root, shape)?;
    found.rules.extend(regions(&cells, shape));
    let tint = |(cell, node): (Cell, &&Node)| cosmetic::shading(shape, cell, node.get("c"));
    found.shading = shape.cells().zip(&cells).filter_map(tint).collect();
    // Nonet's own words only state the data.
    if root.get("source").text() != OWN_SOURCE {
        found.prose =
            [root.get("ruleset").text(), &sudokupad::about(root, "rules")].join("\n").trim().into();
    }
    let solution = root.get("solution");
    found.answer =
        solution.items().iter().map_while(|it| Digit::new(it.count()?.try_into().ok()?)).collect();
    found.answer.extend(solution.text().chars().map_while(Digit::from_symbol));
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
    // Setters often leave their answer in the grid, and no one is sent a puzzle to find it solved.
    if entry.entries.len() == entry.puzzle.blanks().count() {
        entry.entries.clear();
    }
    entry = found.settle(entry)?;
    read_marks(&mut entry, &cells);
    (entry.title, entry.author) =
        ["title", "author"].map(|it| text::title(root.get(it).text())).into();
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

/// The regions, if any cell names one. The others are in their boxes, and `null` is in no region.
fn regions(cells: &[&Node], shape: Shape) -> Option<Rule> {
    let named =
        |cell: Cell| cells[cell.index()].members().iter().find(|(key, _)| &**key == "region");
    let region = |cell: Cell| named(cell).map_or(Some(shape.box_of(cell)), |(_, it)| it.count());
    shape
        .cells()
        .any(|cell| named(cell).is_some())
        .then(|| Regions::new(shape.cells().map(region)).into())
}

/// A site that opens f-puzzles' JSON from a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Site {
    /// f-puzzles, for setting.
    Fpuzzles,
    /// SudokuPad, for playing.
    SudokuPad,
}

/// The link that opens `entry` on `site`, with its `rules` in words, and the `solution` that a
/// player's is checked against. A clue that the site lacks is drawn as well.
///
/// ```
/// use nonet_engine::format::{Entry, Site, read_link, write_site_link};
/// use nonet_engine::grid::Puzzle;
///
/// let entry = Entry::from("1.....2..3.....4".parse::<Puzzle>()?);
/// assert_eq!(read_link(&write_site_link(Site::SudokuPad, &entry, "", None))?, entry);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_site_link(
    site: Site,
    entry: &Entry,
    rules: &str,
    solution: Option<&Puzzle>,
) -> String {
    let mut more = Map::new();
    more.extend(
        entry.puzzle.rules().unknown().is_none().then(|| ("source".into(), OWN_SOURCE.into())),
    );
    more.extend((!rules.is_empty()).then(|| ("ruleset".into(), rules.into())));
    more.extend(
        solution.map(|it| ("solution".into(), it.clues().map(|it| it.digit.value()).collect())),
    );
    for clue in entry.puzzle.rules().clues() {
        if let Some((key, item)) = fpuzzles_drawings::twin(clue, entry.puzzle.shape()) {
            fpuzzles_rules::add(&mut more, key, Some(item));
        }
    }
    let code = lz_str::compress_to_base64(write_with(entry, more).trim_end());
    match site {
        Site::Fpuzzles => format!("https://www.f-puzzles.com/?load={code}"),
        Site::SudokuPad => format!("https://sudokupad.app/fpuzzles{code}"),
    }
}

/// One object on one line, with any entries and marks.
pub(in crate::format) fn write(entry: &Entry) -> String {
    write_with(entry, Map::new())
}

fn write_with(entry: &Entry, mut rest: Map<String, Json>) -> String {
    let (shape, values) = (entry.puzzle.shape(), entry.values());
    let geometry = entry.puzzle.rules().geometry();
    let has_own_regions = !geometry.has_boxes() || !shape.is_default();
    let marks = if matches!(entry.marks, Marks::Bare(_)) {
        "givenPencilMarks"
    } else {
        "centerPencilMarks"
    };
    let cell = |cell: Cell| {
        let noted = entry.marks.sets().get(cell.index()).filter(|it| !it.is_empty());
        let fields = [
            values[cell].map(|digit| ("value", json!(digit.value()))),
            entry.puzzle[cell].map(|_| ("given", json!(true))),
            has_own_regions.then(|| {
                ("region", json!(geometry.region_of(cell).map(|it| geometry.number(it) - 1)))
            }),
            noted.map(|set| (marks, set.iter().map(Digit::value).collect())),
        ];
        fields.into_iter().flatten().collect()
    };
    let cells: Vec<Json> = shape.cells().map(cell).collect();
    rest.insert("grid".into(), cells.chunks(shape.size()).collect());
    let credits = [("title", text::title(&entry.title)), ("author", text::title(&entry.author))];
    rest.extend(
        credits.into_iter().filter(|it| !it.1.is_empty()).map(|(key, it)| (key.into(), it.into())),
    );
    fpuzzles_rules::write(entry.puzzle.rules().list(), shape, &mut rest);
    // f-puzzles makes its grid as soon as it meets the size.
    format!("{{\"size\":{},{}\n", shape.size(), &Json::Object(rest).to_string()[1..])
}
