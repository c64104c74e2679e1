//! The game ids of Solo, from Simon Tatham's collection: `2x3:a1a4_3g…`.

use super::killer;
use crate::format::Entry;
use crate::format::entry::Read;
use crate::format::error::Fault;
use crate::grid::{Puzzle, Shape};
use crate::phrase;
use crate::rules::{Diagonal, Regions, Rule};

pub fn is_game_id(id: &str) -> bool {
    if !id.starts_with(|it: char| it.is_ascii_digit())
        || !id.bytes().take(16).any(|it| it == b':' || it == b'#')
    {
        return false;
    }
    let id = &id.to_ascii_lowercase();
    let Some((options, cells)) = id.split_once([':', '#']) else { return false };
    let is_code =
        |text: &str| text.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let is_boxes =
        height_and_width(options).is_some_and(|(height, width)| height.saturating_mul(width) <= 36);
    let is_jigsaw =
        !leading_number(options).is_empty() && options.contains('j') && cells.contains(',');
    // "4x4:easy" is a heading, and "4x4:1000…" a puzzle line with a label.
    let is_heading =
        !cells.contains(|c: char| c.is_ascii_digit()) && !cells.starts_with(['p', 'z']);
    let is_line = id.contains(':') && leading_number(cells).len() > 2;
    (is_boxes || is_jigsaw) && is_code(options) && is_code(cells) && !is_heading && !is_line
}

fn height_and_width(options: &str) -> Option<(usize, usize)> {
    let (height, rest) = options.split_once('x')?;
    Some((height.parse().ok()?, leading_number(rest).parse().ok()?))
}

fn leading_number(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len())]
}

/// After the size, `j`, `x` and `k` say which rules there are. Then come the givens, the walls of
/// any regions, and the walls and sums of any cages.
pub fn read(id: &str) -> Read {
    let id = id.to_ascii_lowercase();
    let Some((options, parts)) = id.split_once(':') else {
        return Err(phrase!("read-solo-seed").into());
    };
    let letters = options.replacen('x', "", usize::from(height_and_width(options).is_some()));
    let (height, width) =
        height_and_width(options).unwrap_or((1, leading_number(options).parse().unwrap_or(0)));
    let shape = if letters.contains('j') {
        Shape::for_regions(height.saturating_mul(width))
    } else {
        Shape::new(height, width)
    };
    let (shape, mut parts) = (shape.map_err(|error| error.phrase())?, parts.split(','));
    let mut next = || parts.next().ok_or_else(Fault::damaged);
    let (givens, mut rules) = (givens(next()?, shape)?, Vec::new());
    if letters.contains('j') {
        rules.push(Regions::new(walled(next()?, shape)?.into_iter().map(Some)).into());
    }
    if letters.contains('k') {
        rules.extend(killer::cages(&walled(next()?, shape)?, &numbers(next()?, shape)?)?);
    }
    rules.extend(Diagonal::BOTH.map(Rule::from).into_iter().filter(|_| letters.contains('x')));
    if parts.any(|rest| !rest.is_empty()) {
        return Err(Fault::damaged());
    }
    Entry::from(givens).under(rules)
}

fn givens(code: &str, shape: Shape) -> Result<Puzzle, Fault> {
    let mut puzzle = Puzzle::empty(shape);
    for (cell, number) in shape.cells().zip(numbers(code, shape)?).filter(|&(_, it)| it != 0) {
        let digit = u8::try_from(number).ok().and_then(|it| shape.digit(it));
        puzzle.set(
            cell,
            Some(digit.ok_or_else(|| Fault::bad_cell(shape, cell.index(), &number.to_string()))?),
        );
    }
    Ok(puzzle)
}

/// A number for each cell, or 0 for a blank. A letter is a run of blanks.
fn numbers(mut code: &str, shape: Shape) -> Result<Vec<u16>, Fault> {
    let mut numbers = Vec::new();
    while let Some(symbol) = code.chars().next() {
        let number = leading_number(code);
        if symbol.is_ascii_lowercase() {
            numbers.resize(numbers.len() + usize::from(symbol as u8 - b'a') + 1, 0);
        } else if symbol != '_' {
            let value = number.parse().ok().filter(|&value| value != 0);
            numbers.push(value.ok_or_else(|| Fault::bad_cell(shape, numbers.len(), number))?);
        }
        code = &code[number.len().max(symbol.len_utf8())..];
    }
    let (found, needed) = (numbers.len(), shape.cell_count());
    if found == needed {
        Ok(numbers)
    } else {
        Err(phrase!("read-solo-cell-count", found, needed, boxes = shape).into())
    }
}

/// A label for each cell, shared by those that no wall parts. The edges go along each row and then
/// down each column. A letter is a run of open ones and, unless it is `z`, a wall after them.
fn walled(code: &str, shape: Shape) -> Result<Vec<usize>, Fault> {
    let (mut is_open, gaps) = (Vec::new(), shape.size() - 1);
    for symbol in code.bytes() {
        let run = match symbol {
            b'_' => 0,
            b'a'..=b'z' => usize::from(symbol - b'a' + 1).min(25),
            _ => return Err(Fault::damaged()),
        };
        is_open.resize(is_open.len() + run, true);
        is_open.extend((symbol != b'z').then_some(false));
    }
    // One more wall ends the last run.
    if is_open.len() != 2 * shape.size() * gaps + 1 {
        return Err(Fault::damaged());
    }
    Ok(killer::pieces(shape, &|first, second| {
        let (row, column) = (shape.row_of(first), shape.column_of(first));
        is_open[if shape.row_of(second) == row {
            row * gaps + column
        } else {
            (shape.size() + column) * gaps + row
        }]
    }))
}
