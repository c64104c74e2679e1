//! The game ids of Solo, from Simon Tatham's collection: `2x3:a1a4_3g…`.

use crate::format::alphabet::BadCell;
use crate::format::{Entry, variant};
use crate::grid::{Digit, Puzzle, Shape};
use crate::phrase;
use crate::words::Phrase;

pub(super) fn is_game_id(id: &str) -> bool {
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

pub(super) fn read(id: &str) -> Result<Entry, Phrase> {
    let Some((options, mut cells)) = id.split_once(':') else {
        return Err(phrase!("read-solo-seed"));
    };
    let letters = options.replacen('x', "", usize::from(height_and_width(options).is_some()));
    let rules = [
        ('j', phrase!("read-rule-jigsaw")),
        ('k', phrase!("read-rule-killer-cages")),
        ('x', phrase!("read-rule-diagonals")),
    ];
    if let Some((_, rules)) = rules.iter().find(|(letter, _)| letters.contains(*letter)) {
        return Err(variant(rules));
    }
    let (height, width) = height_and_width(options).unwrap_or_default();
    let shape = Shape::new(height, width).map_err(|error| error.phrase())?;
    let mut values = Vec::new();
    while let Some(symbol) = cells.chars().next() {
        let number = leading_number(cells);
        if symbol.is_ascii_lowercase() {
            values.resize(values.len() + usize::from(symbol as u8 - b'a') + 1, None);
        } else if symbol != '_' {
            let digit = number
                .parse()
                .ok()
                .and_then(Digit::new)
                .filter(|digit| digit.index() < shape.size());
            values.push(Some(digit.ok_or_else(|| BadCell::new(shape, values.len(), number))?));
        }
        cells = &cells[number.len().max(symbol.len_utf8())..];
    }
    let (found, needed) = (values.len(), shape.cell_count());
    let puzzle = Puzzle::from_values(shape, values).map(Entry::from);
    puzzle.ok_or_else(|| phrase!("read-solo-cell-count", found, needed, boxes = shape))
}
