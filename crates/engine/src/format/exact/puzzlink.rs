//! The links and files of puzz.link and the other sites that run pzprjs. A link ends in
//! `?sudoku/9/9/` and its cells: `g` to `z` are 1 to 20 blanks, and a value is in base 16, after a
//! dash if it takes two figures.

use crate::format::entry::Read;
use crate::format::error::Fault;
use crate::format::syntax::Url;
use crate::format::{Entry, cells, text};
use crate::grid::{DigitSet, Puzzle, Shape};
use crate::phrase;

const PROGRAM: &str = "puzz.link";
const SITES: [&str; 3] = [PROGRAM, "pzv.jp", "pzplus."];

pub fn read_link(url: &Url) -> Option<Read> {
    url.rest.split_once('?').filter(|(_, query)| query.contains(['/', '%']))?;
    let query = url.query().to_ascii_lowercase();
    let data = query.split('&').find(|part| !part.contains('='))?.trim_end_matches('.');
    let (game, rest) = data.split_once('/')?;
    match game.trim_end_matches("_edit").trim_end_matches("_play") {
        "sudoku" if rest.contains('/') => Some(read_cells(rest)),
        _ if opens_file(game) => Some(read_file(&data.replace('/', "\n"))),
        name => SITES.iter().any(|site| url.is_on(site)).then(|| Err(other_game(name))),
    }
}

fn other_game(name: &str) -> Fault {
    phrase!("read-other-game", name = text::excerpt(name)).into()
}

/// The site draws boxes at other sizes too, but they make no Sudoku.
fn shape_of(size: usize) -> Result<Shape, Fault> {
    match size {
        4 | 6 | 9 | 16 | 25 => cells::shape_of_size(size),
        _ => Err(phrase!("read-puzzlink-size", size).into()),
    }
}

fn read_cells(data: &str) -> Read {
    if data.starts_with("v:") {
        return Err(Fault::variant(&phrase!("read-rule-unstated")));
    }
    let mut parts = data.split('/').skip_while(|flag| flag.parse::<usize>().is_err());
    let mut length =
        || parts.next().and_then(|it| it.parse::<usize>().ok()).ok_or_else(Fault::damaged);
    let (columns, rows) = (length()?, length()?);
    if rows != columns {
        return Err(phrase!("read-oblong", rows, columns).into());
    }
    let (shape, mut rest, mut values) =
        (shape_of(rows)?, parts.next().unwrap_or_default(), Vec::new());
    while let Some(symbol) = rest.bytes().next().filter(|_| values.len() < shape.cell_count()) {
        let (cell, after) =
            rest.split_at_checked(if symbol == b'-' { 3 } else { 1 }).ok_or_else(Fault::damaged)?;
        match symbol {
            b'g'..=b'z' => values.resize(values.len() + usize::from(symbol - b'f'), None),
            // The site shows a question mark there.
            b'.' => values.push(None),
            _ => {
                let value = u8::from_str_radix(cell.trim_start_matches('-'), 16).ok();
                let digit = value.and_then(|it| shape.digit(it));
                values.push(Some(digit.ok_or_else(|| Fault::bad_cell(shape, values.len(), cell))?));
            }
        }
        rest = after;
    }
    let (found, needed) = (values.len(), shape.cell_count());
    if (1..needed).contains(&found) {
        return Err(phrase!("read-link-cell-count", found, needed).into());
    }
    values.resize(needed, None);
    Ok(Puzzle::from_values(shape, values).ok_or_else(Fault::damaged)?.into())
}

pub fn opens_file(line: &str) -> bool {
    text::after("pzprv3", line).is_some()
}

/// After the game's name and the size come the givens, and then the player's cells, each of which
/// may have notes in brackets.
pub fn read_file(file: &str) -> Read {
    let damaged = || Fault::damaged_file(PROGRAM);
    let mut words =
        file.split(|it: char| it.is_whitespace() || it == '/').filter(|it| !it.is_empty()).skip(1);
    let game = words.next().ok_or_else(damaged)?;
    if !game.eq_ignore_ascii_case("sudoku") {
        return Err(other_game(game));
    }
    let shape = shape_of(words.next().and_then(|size| size.parse().ok()).ok_or_else(damaged)?)?;
    let digit = |word: &str| word.parse().ok().and_then(|it| shape.digit(it));
    let (mut entry, mut notes) = (Entry::from(Puzzle::empty(shape)), Vec::<DigitSet>::new());
    for cell in shape.cells() {
        let word = words.next().filter(|it| matches!(*it, "." | "-") || digit(it).is_some());
        entry.puzzle.set(cell, digit(word.ok_or_else(damaged)?));
    }
    let mut values = entry.puzzle.clone();
    for (cell, word) in shape.cells().zip(words) {
        let (value, noted) = word.split_once('[').unwrap_or((word, ""));
        values.set(cell, digit(value));
        notes.push(noted.split([',', ']']).filter_map(digit).collect());
    }
    entry.enter(&values);
    entry.note(notes);
    Ok(entry)
}
