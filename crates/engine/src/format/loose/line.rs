//! Puzzles that take one line each, perhaps with a name, a comment or a solution beside them.

use super::sukaku;
use crate::format::cells::{self, alphabet};
use crate::format::entry::{Read, extends, is_full};
use crate::format::error::Fault;
use crate::format::exact::{hodoku, wiki};
use crate::format::{Entry, text};
use crate::grid::{Digit, Puzzle, Shape};

const CLASSIC_CELLS: usize = 81;
const SMALL_CELLS: usize = 16;
/// No grid has rows this long, so from here on a run of cells is a whole puzzle.
pub const SHORTEST: usize = 26;
/// No puzzle, however its cells are spaced, needs a longer line.
pub const LONGEST: usize = 8_000;

/// How a comment starts that gives the box shape of its line.
pub const BOXES: &str = "box ";

/// The commonest line by far: 81 digits and dots, alone or before a short comment.
#[inline]
pub fn plain(line: &[u8]) -> Option<Entry> {
    let (cells, rest) = line.split_first_chunk::<CLASSIC_CELLS>()?;
    let mut entry = Entry::from(cells::classic(cells)?);
    if let Some(&next) = rest.first() {
        let comment = str::from_utf8(rest).ok();
        entry.title = title(
            comment
                .filter(|_| is_separator(next.into()) && next != b':' && rest.len() < SHORTEST)?,
        );
    }
    Some(entry)
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '#' | '[' | ']')
}

fn title(comment: &str) -> String {
    text::title(comment.trim_matches(is_separator))
}

/// One field that should be a puzzle, in any of the forms that need no separators.
pub fn field(field: &str) -> Read {
    let length = field.len();
    if length == sukaku::LENGTH {
        return sukaku::read(field);
    }
    if field.contains('+') {
        return hodoku::read_grid(field);
    }
    match cells::size_with(length / 2).filter(|_| length.is_multiple_of(2) && field.is_ascii()) {
        Some(size @ 9..) => double(field, cells::shape_of_size(size)?),
        _ => cells::run(field),
    }
}

/// Two characters for each cell: a puzzle and its solution, two-digit numbers, or SudokuWiki's.
fn double(field: &str, shape: Shape) -> Read {
    let (first, second) = field.split_at(shape.cell_count());
    if let (Ok(first), Ok(second)) = (cells::run(first), cells::run(second))
        && second.puzzle.solves(&first.puzzle)
    {
        return Ok(first);
    }
    let pairs: Vec<&str> = (0..field.len()).step_by(2).map(|at| &field[at..at + 2]).collect();
    if shape == Shape::CLASSIC && field.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        wiki::read_packed(field)
    } else if pairs.iter().all(|pair| alphabet::symbol(pair).is_some()) {
        cells::list(&pairs, shape)
    } else {
        cells::run(field)
    }
}

/// The puzzles on `line`; none if it is not that kind of line.
pub fn read(line: &str, shape: Option<Shape>) -> Vec<Read> {
    if line.len() < SMALL_CELLS {
        return Vec::new();
    }
    if let Some(entry) = triples(line).map(Ok).or_else(|| spread(line)) {
        return vec![entry];
    }
    let (mut found, mut fault, mut words) = (Vec::<Entry>::new(), None, String::new());
    let ends_field =
        |symbol| is_separator(symbol) || matches!(symbol, '(' | ')' | '=' | '&' | '<' | '>');
    for part in line.split_inclusive(ends_field) {
        if part.len() < SMALL_CELLS {
            words.push_str(if words.len() < LONGEST { part } else { "" });
            continue;
        }
        let cells = without_full_stop(part.trim_end_matches(ends_field), line);
        let long = (SHORTEST..=LONGEST).contains(&cells.len()) && !cells::is_ruling(cells);
        match long.then(|| split_field(cells, shape)) {
            Some(Ok(entries)) if !entries.iter().any(|it| is_hash(cells, it)) => {
                found.extend(entries)
            }
            Some(Err(cause)) if cells::are_likely(cells) => fault = fault.or(Some(cause)),
            _ if found.is_empty() && is_small(cells) && has_comment(line, cells) => {
                found.extend(cells::run(cells));
            }
            _ if is_small(cells) && !found.is_empty() => {}
            _ if words.len() < LONGEST => words.push_str(part),
            _ => {}
        }
    }
    // A solution must not stand in for the broken puzzle beside it.
    if let Some(cause) = fault.filter(|_| found.iter().all(|entry| is_full(&entry.puzzle))) {
        return vec![Err(cause)];
    }
    // Nor is a map of regions any solution.
    let is_map =
        |it: &Entry| is_full(&it.puzzle) && it.puzzle.conflicts().len() > it.puzzle.values().len();
    if found.len() > 1 && found.iter().any(is_map) {
        return vec![Err(Fault::variant(&"regions"))];
    }
    let mut puzzles = without_companions(found);
    if let [only] = &mut puzzles[..] {
        only.title = title(&words);
        take_boxes(only);
    }
    puzzles.into_iter().map(Ok).collect()
}

/// Whether `field` is random figures in base 16, which can pass for a large grid with few blanks.
fn is_hash(field: &str, read: &Entry) -> bool {
    let size = read.puzzle.shape().size();
    size > 9
        && field.bytes().all(|byte| byte.is_ascii_hexdigit())
        && !cells::are_likely(field)
        && read.puzzle.conflicts().len() > 2 * size
}

/// The givens of a 9x9 in order, each as its row, its column and its digit: `163 187 194 …`.
fn triples(line: &str) -> Option<Entry> {
    let (mut puzzle, mut last) = (None, None);
    line.trim_start().as_bytes().get(3).filter(|&&next| is_separator(next.into()))?;
    for triple in line.split(is_separator).filter(|part| !part.is_empty()) {
        let figures: [u8; 3] = triple.as_bytes().try_into().ok()?;
        let [row, column, digit] =
            figures.map(|figure| Digit::from_symbol(figure.into()).filter(|it| it.index() < 9));
        let cell = Some(Shape::CLASSIC.cell(row?.index(), column?.index()))
            .filter(|&it| Some(it) > last)?;
        puzzle.get_or_insert_with(|| Puzzle::empty(Shape::CLASSIC)).set(cell, Some(digit?));
        last = Some(cell);
    }
    puzzle.filter(|it| it.clue_count() >= 17 && it.conflicts().is_empty()).map(Entry::from)
}

/// Gives `entry` the boxes that its comment names, if that is all the comment says.
fn take_boxes(entry: &mut Entry) {
    let shape = entry.title.strip_prefix(BOXES).and_then(|boxes| boxes.parse().ok());
    if let Some(puzzle) = shape.and_then(|shape| entry.puzzle.clone().with_shape(shape)) {
        (entry.puzzle, entry.title) = (puzzle, String::new());
    }
}

/// Where a puzzle with no other dot ends a sentence, its last dot is no cell.
fn without_full_stop<'a>(cells: &'a str, line: &str) -> &'a str {
    let is_whole = |rest: &&str| rest.len() == CLASSIC_CELLS && !rest.contains('.');
    cells
        .strip_suffix('.')
        .filter(|rest| is_whole(rest) && !line.starts_with(rest))
        .unwrap_or(cells)
}

/// A field as one puzzle or, given a smaller shape, as several with nothing between them.
fn split_field(cells: &str, shape: Option<Shape>) -> Result<Vec<Entry>, Fault> {
    let whole = field(cells);
    let Some(shape) = shape.filter(|_| cells.is_ascii()) else { return Ok(vec![whole?]) };
    let count = shape.cell_count();
    match whole {
        Ok(entry) if entry.puzzle.shape().size() == shape.size() => Ok(vec![entry]),
        _ if cells.len().is_multiple_of(count) => {
            (0..cells.len()).step_by(count).map(|at| cells::run(&cells[at..at + count])).collect()
        }
        _ => Puzzle::from_line(cells, Some(shape))
            .map(|puzzle| vec![puzzle.into()])
            .map_err(|error| error.phrase().into()),
    }
}

/// Drops what only accompanies a puzzle: its solution, a later state of it, an id of 16 digits.
fn without_companions(mut found: Vec<Entry>) -> Vec<Entry> {
    let largest = found.iter().map(|entry| entry.puzzle.shape().size()).max();
    found.retain(|entry| Some(entry.puzzle.shape().size()) == largest);
    if found.iter().any(|entry| !is_full(&entry.puzzle)) {
        found.retain(|entry| !is_full(&entry.puzzle));
    }
    found.dedup_by(|later, earlier| {
        if extends(&earlier.puzzle, &later.puzzle) && later.puzzle.clue_count() >= 17 {
            std::mem::swap(later, earlier);
        }
        let is_state = later.puzzle != earlier.puzzle && extends(&later.puzzle, &earlier.puzzle);
        if is_state {
            earlier.enter(&later.puzzle);
        }
        is_state
    });
    found
}

/// Whether `cells` could be a 4x4 puzzle. It could also be one row of a 16x16.
pub fn is_small(cells: &str) -> bool {
    cells.len() == SMALL_CELLS
        && cells.bytes().all(|byte| b"1234.0_-*xX".contains(&byte))
        && !cells::is_ruling(cells)
}

fn has_comment(line: &str, cells: &str) -> bool {
    line.len() > LONGEST || line.replacen(cells, "", 1).contains(char::is_alphanumeric)
}

/// A whole puzzle with separators between its cells, rows or boxes, or with spaces for blanks.
fn spread(line: &str) -> Option<Read> {
    if !(SHORTEST..=LONGEST).contains(&line.len()) {
        return None;
    }
    let is_gap =
        |symbol: char| is_separator(symbol) || matches!(symbol, '/' | '(' | ')' | '{' | '}');
    let parts: Vec<&str> = line.split(is_gap).filter(|part| !part.is_empty()).collect();
    let is_digit_or_space = |byte: u8| matches!(byte, b'1'..=b'9' | b' ');
    if line.len() == CLASSIC_CELLS && line.bytes().all(is_digit_or_space) && !parts.is_empty() {
        // Unless it is a row of a pencil-mark grid.
        let is_row = parts.len() == 9
            && ('1'..='9').all(|digit| line.contains(digit))
            && parts.iter().all(|part| part.as_bytes().is_sorted());
        return (!is_row).then(|| cells::run(line));
    }
    let fields: Vec<&str> = line.split([',', ';', '\t']).map(str::trim).collect();
    // A program's input may start with the size.
    let is_size = |first: &&str| {
        first.parse().is_ok_and(|size: u8| usize::from(size).pow(2) + 1 == parts.len())
    };
    let sized =
        if parts.first().is_some_and(is_size) && line.contains(' ') { &parts[1..] } else { &parts };
    for cells in [&fields, sized] {
        let size = cells::size_with(cells.len()).filter(|&size| size > 4);
        let is_cell = |cell: &&str| alphabet::symbol(cell).is_some();
        if let Some(size) = size.filter(|_| cells.iter().all(is_cell) && !cells::is_ruling(line)) {
            return Some(cells::shape_of_size(size).and_then(|shape| cells::list(cells, shape)));
        }
    }
    let (cells, group) = (parts.concat(), parts.first()?.len());
    let is_grouped = group < SHORTEST && parts.iter().all(|part| part.len() == group);
    let is_whole = cells::size_with(cells.len()).is_some_and(|size| size > 4 && size % group == 0);
    let is_rows = group > 2 && cells.contains(['.', '0', '_']);
    let is_cut = group == 1 && cells.len() > CLASSIC_CELLS / 2;
    (is_grouped && ((is_whole && is_rows) || is_cut) && cells::are_likely(&cells))
        .then(|| cells::run(&cells))
}
