//! HoDoKu's library line: `:technique:digits:grid:removed:eliminations:placements:extra`.
//!
//! Above 9x9, which HoDoKu lacks, rows and columns are numbered like digits: 1-9, then A-P.

use super::{Entry, Marks, line, results, text};
use crate::grid::{Candidate, Cell, Digit, Shape};
use crate::phrase;
use crate::words::Phrase;

pub(super) fn is_library_line(line: &str) -> bool {
    let technique = line.strip_prefix(':').and_then(|rest| rest.split_once(':'));
    technique.is_some_and(|(technique, rest)| {
        let code = technique.split('-').next().unwrap_or_default();
        code.len() == 4 && code.bytes().all(|b| b.is_ascii_alphanumeric()) && rest.contains(':')
    })
}

pub(super) fn read(line: &str, shape: Option<Shape>) -> Result<Entry, Phrase> {
    let mut fields = line.split(':').skip(3).map(str::trim);
    let mut entry = results::reshape(read_grid(fields.next().unwrap_or_default())?, shape)?;
    let removed = fields.next().unwrap_or_default();
    if !removed.is_empty() {
        let mut sets = entry.candidates();
        for triple in removed.split_whitespace() {
            let Candidate { cell, digit } = candidate(triple, entry.puzzle.shape())
                .ok_or_else(|| phrase!("read-removed-candidate", text = text::excerpt(triple)))?;
            sets[cell.index()].remove(digit);
        }
        entry.marks = Marks::Candidates(sets);
    }
    Ok(entry)
}

/// A puzzle line in which `+` marks the digit after it as a player's.
pub(super) fn read_grid(grid: &str) -> Result<Entry, Phrase> {
    let values = line::puzzle(&grid.replace('+', ""))?;
    let mut entry = Entry::from(values.clone());
    let mut cells = 0;
    for part in grid.split('+').take(grid.matches('+').count()) {
        cells += part.chars().count();
        if cells < values.shape().cell_count() {
            entry.puzzle.set(Cell::new(cells), None);
        }
    }
    entry.enter(&values);
    Ok(entry)
}

fn candidate(triple: &str, shape: Shape) -> Option<Candidate> {
    let &[digit, row, column] = triple.as_bytes() else { return None };
    let read = |symbol: u8| Digit::from_symbol(symbol.into()).filter(|d| d.index() < shape.size());
    Some(Candidate::new(shape.cell(read(row)?.index(), read(column)?.index()), read(digit)?))
}

pub(super) fn write(entry: &Entry) -> String {
    let (shape, values) = (entry.puzzle.shape(), entry.values());
    let (legal, candidates) = (values.legal_digits(), entry.candidates());
    let (mut grid, mut removed) = (String::new(), Vec::new());
    for cell in shape.cells() {
        if values[cell] != entry.puzzle[cell] {
            grid.push('+');
        }
        grid.push(values[cell].map_or('.', Digit::symbol));
        let [row, column] = [shape.row_of(cell), shape.column_of(cell)].map(Digit::from_index);
        if !matches!(entry.marks, Marks::Notes(_)) {
            let gone = legal[cell.index()] - candidates[cell.index()];
            removed.extend(gone.iter().map(|digit| format!("{digit}{row}{column}")));
        }
    }
    format!(":0000:x:{grid}:{}::\n", removed.join(" "))
}
