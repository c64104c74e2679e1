//! Works out which symbols are values and which are blanks, from a whole grid.

use super::{Entry, marks, text};
use crate::grid::{Digit, Puzzle, Shape};
use crate::phrase;
use crate::words::Phrase;

/// A cell that holds neither a value nor a blank.
pub(super) struct BadCell {
    pub row: usize,
    pub cause: Phrase,
}

impl BadCell {
    pub fn new(shape: Shape, index: usize, content: &str) -> Self {
        let (size, symbol) = (shape.size(), text::excerpt(content));
        let (row, column) = (index / size, index % size);
        let cause = phrase!("fault-symbol", row = row + 1, column = column + 1, symbol, size);
        Self { row, cause }
    }
}

impl From<BadCell> for Phrase {
    fn from(bad: BadCell) -> Self {
        bad.cause
    }
}

/// Stands for a field with nothing in it.
const EMPTY: char = ' ';
/// Stands for a field that is no symbol at all.
const UNREADABLE: char = '\0';

/// A grid with one character in each cell.
pub(super) fn read_symbols(line: &str, shape: Shape) -> Result<Puzzle, BadCell> {
    let symbols: Vec<char> = line.chars().collect();
    decode(&symbols, shape, false).map_err(|at| BadCell::new(shape, at, &symbols[at].to_string()))
}

/// A grid with a symbol, a number, a run of pencil marks or nothing in each cell.
pub(super) fn read_cells(cells: &[&str], shape: Shape) -> Result<Entry, BadCell> {
    if marks::are_marks(cells, shape.size()) {
        return marks::read(cells, shape);
    }
    let symbols: Vec<char> = cells.iter().map(|cell| symbol(cell).unwrap_or(UNREADABLE)).collect();
    let numbers = cells.iter().any(|cell| cell.len() > 1 && number(cell).is_some_and(|n| n > 9));
    let puzzle = decode(&symbols, shape, numbers);
    puzzle.map(Entry::from).map_err(|at| BadCell::new(shape, at, cells[at]))
}

/// The one character that a cell's text comes to: `12` is `C`.
pub(super) fn symbol(cell: &str) -> Option<char> {
    let mut symbols = cell.chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(EMPTY),
        (only, None) => only,
        _ if ["-1", "..", "--", "__"].contains(&cell) => Some('.'),
        _ => char::from_digit(number(cell).filter(|&number| number <= 25)?, 36),
    }
}

/// A whole number, however a spreadsheet spells it: `12`, `12.0`, `12,00` or `1.2E+01`.
pub(super) fn number(cell: &str) -> Option<u32> {
    let (mantissa, exponent) = cell.split_once(['e', 'E']).unwrap_or((cell, "+0"));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, "0"));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    if !is_digits(whole) || !is_digits(fraction) || exponent.len() < 2 {
        return None;
    }
    let fraction = fraction.trim_end_matches('0').as_bytes();
    let shift = usize::from(exponent.parse::<u8>().ok()?);
    let shifted = |value: u32, place| {
        let digit = fraction.get(place).map_or(0, |digit: &u8| digit - b'0');
        value.checked_mul(10)?.checked_add(digit.into())
    };
    (0..shift).try_fold(whole.parse().ok()?, shifted).filter(|_| fraction.len() <= shift)
}

/// Whether `cell` can only be a blank, or a zero.
pub(super) fn is_blank(cell: &str) -> bool {
    symbol(cell).is_some_and(|sign| !sign.is_alphanumeric() || sign == '0')
}

/// The puzzle, or the index of the first symbol that has no meaning.
fn decode(symbols: &[char], shape: Shape, numbers: bool) -> Result<Puzzle, usize> {
    let size = shape.size() as u32;
    let lowest = lowest_symbol(symbols, size, numbers);
    let value = |symbol: char| {
        let index = symbol.to_digit(36)?.checked_sub(lowest).filter(|&index| index < size)?;
        Digit::new(index as u8 + 1)
    };
    let signs = symbols.iter().copied().filter(|&symbol| value(symbol).is_none());
    let blank = commonest(signs.map(|sign| sign.to_ascii_lowercase())).filter(|&sign| {
        let has_values = symbols.iter().any(|&symbol| value(symbol).is_some());
        let is_spare = ("xo".contains(sign) && has_values) || (lowest == 10 && size > 9);
        sign != UNREADABLE && (!sign.is_ascii_alphanumeric() || is_spare)
    });
    let is_blank = |symbol: char| {
        matches!(symbol, '.' | '0' | '_' | EMPTY) || Some(symbol.to_ascii_lowercase()) == blank
    };
    let cell = |(at, &symbol): (usize, &char)| match value(symbol) {
        None if !is_blank(symbol) => Err(at),
        digit => Ok(digit),
    };
    let values = symbols.iter().enumerate().map(cell).collect::<Result<_, _>>()?;
    Puzzle::from_values(shape, values).ok_or(0)
}

/// The base-36 value of the symbol for 1: that of `1`, of `0` or of `A`.
fn lowest_symbol(symbols: &[char], size: u32, numbers: bool) -> u32 {
    let count =
        |wanted| symbols.iter().filter(|symbol| symbol.to_digit(36) == Some(wanted)).count();
    let has_digits = numbers || symbols.iter().any(|symbol| matches!(symbol, '1'..='9'));
    if !has_digits && size >= 9 && (10..10 + size).any(|letter| count(letter) > 0) {
        return 10;
    }
    if size <= 9 || count(size) > 0 {
        return 1;
    }
    // Zero is a value beside another blank sign, and in a full grid, which has one in each row.
    let zeros = count(0);
    let other_blank = symbols.iter().any(|sign| !sign.is_alphanumeric() || "xX".contains(*sign));
    let one_in_each_row = || symbols.chunks(size as usize).all(|row| row.contains(&'0'));
    let full = zeros == size as usize && one_in_each_row();
    u32::from(zeros == 0 || !(other_blank || full))
}

/// The item that occurs most often; of equals, the greatest.
pub(super) fn commonest<T: Ord + Copy>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: Vec<(usize, T)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(_, counted)| *counted == item) {
            Some((count, _)) => *count += 1,
            None => counts.push((1, item)),
        }
    }
    counts.into_iter().max().map(|(_, item)| item)
}
