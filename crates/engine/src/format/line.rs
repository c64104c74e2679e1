//! Puzzles that take one line each, perhaps with a name, a comment or a solution beside them.

use super::entry::{extends, is_full};
use super::{Entry, alphabet, hodoku, link, shape_of_size, size_with_cells, sukaku, text};
use crate::grid::{Digit, LineError, Puzzle, Shape};
use crate::words::Phrase;

const CLASSIC_CELLS: usize = 81;
/// No grid has rows this long, so from here on a run of cells is a whole puzzle.
pub(super) const SHORTEST: usize = 26;
/// No puzzle, however its cells are spaced, needs a longer line.
pub(super) const LONGEST: usize = 8_000;

/// How a comment starts that gives the box shape of its line.
pub(super) const BOXES: &str = "box ";

/// The commonest line by far: 81 digits and dots, alone or before a short comment.
#[inline]
pub(super) fn plain(line: &[u8]) -> Option<Entry> {
    let (cells, rest) = line.split_first_chunk::<CLASSIC_CELLS>()?;
    // No early exit, so that the loop is vectorised.
    if !cells.iter().fold(true, |plain, &cell| plain & (cell.is_ascii_digit() | (cell == b'.'))) {
        return None;
    }
    let values = cells.iter().map(|cell| Digit::new(cell.saturating_sub(b'0'))).collect();
    let mut entry = Entry::from(Puzzle::from_values(Shape::CLASSIC, values)?);
    if let Some(&next) = rest.first() {
        let comment = str::from_utf8(rest).ok();
        entry.title =
            title(comment.filter(|_| is_separator(next.into()) && rest.len() < SHORTEST)?);
    }
    Some(entry)
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '#' | '[' | ']')
}

fn title(comment: &str) -> String {
    text::title(comment.trim_matches(is_separator))
}

/// A run of cells with nothing between them, in any alphabet.
pub(super) fn puzzle(cells: &str) -> Result<Puzzle, Phrase> {
    match size_with_cells(cells.chars().count()) {
        Some(size) => Ok(alphabet::read_symbols(cells, shape_of_size(size)?)?),
        None => cells.parse().map_err(|error: LineError| error.phrase()),
    }
}

/// One field that should be a puzzle, in any of the forms that need no separators.
pub(super) fn field(field: &str) -> Result<Entry, Phrase> {
    let length = field.len();
    if length == sukaku::LENGTH {
        return sukaku::read(field);
    }
    if field.contains('+') {
        return hodoku::read_grid(field);
    }
    match size_with_cells(length / 2).filter(|_| length.is_multiple_of(2) && field.is_ascii()) {
        Some(size @ 9..) => double(field, shape_of_size(size)?),
        _ => puzzle(field).map(Entry::from),
    }
}

/// Two characters for each cell: a puzzle and its solution, two-digit numbers, or SudokuWiki's.
fn double(field: &str, shape: Shape) -> Result<Entry, Phrase> {
    let (first, second) = field.split_at(shape.cell_count());
    if let (Ok(first), Ok(second)) = (puzzle(first), puzzle(second))
        && second.solves(&first)
    {
        return Ok(first.into());
    }
    let pairs: Vec<&str> = (0..field.len()).step_by(2).map(|at| &field[at..at + 2]).collect();
    if shape == Shape::CLASSIC && field.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        link::wiki::read_packed(field)
    } else if pairs.iter().all(|pair| alphabet::symbol(pair).is_some()) {
        Ok(alphabet::read_cells(&pairs, shape)?)
    } else {
        puzzle(field).map(Entry::from)
    }
}

/// Whether `field` is mostly digits or has many blanks, as a puzzle has and a hash or word has not.
pub(super) fn resembles_cells(field: &str) -> bool {
    let count = |signs: &str| field.chars().filter(|&symbol| signs.contains(symbol)).count();
    let length = field.chars().count();
    let commonest_blank = [".0_", "-", "*", "xX"].map(count).into_iter().max().unwrap_or(0);
    (commonest_blank * 4 >= length || count(".0123456789") * 10 >= length * 9) && !is_rule(field)
}

fn is_rule(field: &str) -> bool {
    !field.contains(char::is_alphanumeric) && !field.bytes().all(|byte| byte == b'.')
}

/// The puzzles on `line`; none if it is not that kind of line.
pub(super) fn read(line: &str, shape: Option<Shape>) -> Vec<Result<Entry, Phrase>> {
    if let Some(entry) = spread(line) {
        return vec![entry];
    }
    let (mut found, mut fault, mut words) = (Vec::<Entry>::new(), None, String::new());
    let ends_field = |symbol| is_separator(symbol) || matches!(symbol, '(' | ')' | '=');
    for part in line.split_inclusive(ends_field) {
        let cells = without_full_stop(part.trim_end_matches(ends_field), line);
        let long = (SHORTEST..=LONGEST).contains(&cells.len()) && !is_rule(cells);
        match long.then(|| split_field(cells, shape)) {
            Some(Ok(entries)) => found.extend(entries),
            Some(Err(cause)) if resembles_cells(cells) => fault = fault.or(Some(cause)),
            _ if found.is_empty() && is_small(cells) && has_comment(line, cells) => {
                found.extend(puzzle(cells).map(Entry::from));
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
    let mut puzzles = without_companions(found);
    if let [only] = &mut puzzles[..] {
        only.title = title(&words);
        take_boxes(only);
    }
    puzzles.into_iter().map(Ok).collect()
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
fn split_field(cells: &str, shape: Option<Shape>) -> Result<Vec<Entry>, Phrase> {
    let whole = field(cells);
    let Some(shape) = shape.filter(|_| cells.is_ascii()) else { return Ok(vec![whole?]) };
    let count = shape.cell_count();
    match whole {
        Ok(entry) if entry.puzzle.shape().size() == shape.size() => Ok(vec![entry]),
        _ if cells.len().is_multiple_of(count) => (0..cells.len())
            .step_by(count)
            .map(|at| puzzle(&cells[at..at + count]).map(Entry::from))
            .collect(),
        _ => Puzzle::from_line(cells, Some(shape))
            .map(|puzzle| vec![puzzle.into()])
            .map_err(|error| error.phrase()),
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
        let is_state = later.puzzle != earlier.puzzle && extends(&later.puzzle, &earlier.puzzle);
        if is_state {
            earlier.enter(&later.puzzle);
        }
        is_state
    });
    found
}

/// Whether `cells` could be a 4x4 puzzle. It could also be one row of a 16x16.
pub(super) fn is_small(cells: &str) -> bool {
    cells.len() == 16 && cells.bytes().all(|byte| b"1234.0_-*xX".contains(&byte)) && !is_rule(cells)
}

fn has_comment(line: &str, cells: &str) -> bool {
    line.len() > LONGEST || line.replacen(cells, "", 1).contains(char::is_alphanumeric)
}

/// A whole puzzle with separators between its cells, rows or boxes, or with spaces for blanks.
fn spread(line: &str) -> Option<Result<Entry, Phrase>> {
    if !(SHORTEST..=LONGEST).contains(&line.len()) {
        return None;
    }
    let is_gap = |symbol: char| is_separator(symbol) || "/(){}".contains(symbol);
    let parts: Vec<&str> = line.split(is_gap).filter(|part| !part.is_empty()).collect();
    let is_digit_or_space = |byte: u8| matches!(byte, b'1'..=b'9' | b' ');
    if line.len() == CLASSIC_CELLS && line.bytes().all(is_digit_or_space) && !parts.is_empty() {
        // Unless it is a row of a pencil-mark grid.
        let is_row = parts.len() == 9
            && ('1'..='9').all(|digit| line.contains(digit))
            && parts.iter().all(|part| part.as_bytes().is_sorted());
        return (!is_row).then(|| puzzle(line).map(Entry::from));
    }
    let fields: Vec<&str> = line.split([',', ';', '\t']).map(str::trim).collect();
    for cells in [&fields, &parts] {
        let size = size_with_cells(cells.len()).filter(|&size| size > 4);
        let is_cell = |cell: &&str| alphabet::symbol(cell).is_some();
        if let Some(size) = size.filter(|_| cells.iter().all(is_cell) && !is_rule(line)) {
            return Some(
                shape_of_size(size).and_then(|shape| Ok(alphabet::read_cells(cells, shape)?)),
            );
        }
    }
    let (cells, group) = (parts.concat(), parts.first()?.len());
    let is_grouped = group < SHORTEST && parts.iter().all(|part| part.len() == group);
    let is_whole = size_with_cells(cells.len()).is_some_and(|size| size > 4 && size % group == 0);
    let is_rows = group > 2 && cells.contains(['.', '0', '_']);
    let is_cut = group == 1 && cells.len() > CLASSIC_CELLS / 2;
    (is_grouped && ((is_whole && is_rows) || is_cut) && resembles_cells(&cells))
        .then(|| puzzle(&cells).map(Entry::from))
}
