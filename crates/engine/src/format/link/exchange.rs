//! Sudoku Exchange's `s=`: 81 digits, or fewer characters that each pack a cell and some blanks.

use super::damaged;
use crate::format::{Entry, line, variant};
use crate::phrase;
use crate::words::Phrase;

const CELLS: usize = 81;

pub(super) fn read(code: &str) -> Result<Entry, Phrase> {
    if !code.contains(char::is_alphabetic) {
        return super::cells(&code.replace(['_', '-'], "0"));
    }
    match unpack(code)? {
        (entry, "" | ".") => Ok(entry),
        _ => Err(damaged()),
    }
}

/// SudokuPad's `scf`, in which anything after the cells may be a further rule.
pub(super) fn read_sudokupad(code: &str) -> Result<Entry, Phrase> {
    match unpack(code)? {
        (entry, "" | ".") => Ok(entry),
        _ => Err(variant(&phrase!("read-rule-extras"))),
    }
}

/// The puzzle, and what follows it.
fn unpack(code: &str) -> Result<(Entry, &str), Phrase> {
    let (mut cells, mut rest) = (String::new(), code.chars());
    while cells.len() < CELLS {
        let Some(symbol) = rest.next() else { break };
        let place = match symbol {
            '_' | '.' | '-' => 0,
            '0'..='9' => symbol as u8 - b'0',
            'A'..='Z' => symbol as u8 - b'A' + 10,
            'a'..='x' => symbol as u8 - b'a' + 36,
            _ => return Err(damaged()),
        };
        cells.push(char::from(b'0' + place % 10));
        cells.extend(std::iter::repeat_n('0', usize::from(place / 10)));
    }
    if cells.len() != CELLS {
        return Err(phrase!("read-link-cell-count", found = cells.len(), needed = CELLS));
    }
    Ok((line::puzzle(&cells)?.into(), rest.as_str()))
}
