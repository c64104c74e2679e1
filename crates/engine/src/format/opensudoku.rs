//! OpenSudoku's XML files, versions 1 and 2, and the `.1gsudoku` files that resemble them.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use super::{Entry, MAX_DEPTH, document, line, text};
use crate::grid::{Candidate, Digit, DigitSet, Puzzle, Shape};
use crate::phrase;
use crate::words::Phrase;

/// Passes each game to `found`, with the number of lines above it.
pub(super) fn read(xml: &str, found: &mut dyn FnMut(u64, Result<Entry, Phrase>)) {
    let mut reader = Reader::from_str(xml);
    let (mut depth, mut games, mut collection) = (0_usize, 0, String::new());
    let (mut counted, mut lines) = (0, 0);
    let fault = loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).clamp(counted, xml.len());
        lines += memchr::memchr_iter(b'\n', &xml.as_bytes()[counted..position]).count() as u64;
        counted = position;
        let tag = match event {
            Ok(Event::Start(tag)) if tag.name().0 == "name" => {
                let name = reader.read_text(tag.name()).map(|name| unescaped(&name));
                collection = text::title(&name.unwrap_or_default());
                continue;
            }
            Ok(Event::Start(_)) if depth == MAX_DEPTH => break document::too_deep(),
            Ok(Event::Start(tag)) => {
                depth += 1;
                tag
            }
            Ok(Event::Empty(tag)) => tag,
            Ok(Event::End(_)) => {
                depth = depth.saturating_sub(1);
                continue;
            }
            Ok(Event::Eof) if depth > 0 => break phrase!("read-xml-cut-short"),
            Ok(Event::Eof) if games == 0 => break phrase!("read-xml-no-puzzle"),
            Ok(Event::Eof) => return,
            Ok(_) => continue,
            Err(error) => {
                break phrase!("read-xml-broken", detail = text::title(&error.to_string()));
            }
        };
        match (tag.name().0, attribute(&tag, "data")) {
            ("folder", _) => collection = text::title(&attribute(&tag, "name").unwrap_or_default()),
            ("game", None) => found(lines, Err(phrase!("read-game-no-data"))),
            ("game" | "sudoku", Some(data)) => {
                games += 1;
                found(lines, game(&data).map(|entry| Entry { title: collection.clone(), ..entry }));
            }
            _ => {}
        }
    };
    found(lines.min(xml.lines().count().saturating_sub(1) as u64), Err(fault));
}

fn unescaped(raw: &str) -> String {
    escape::unescape(raw).unwrap_or(raw.into()).into_owned()
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    // The check for repeated names takes quadratic time.
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|found| found.key.0 == name)?;
    Some(unescaped(&found.value))
}

/// A puzzle line, or a version and then `value|notes|editable|` for each cell.
fn game(data: &str) -> Result<Entry, Phrase> {
    let Some(rest) = data.trim().strip_prefix("version:") else {
        return line::puzzle(data.trim()).map(Entry::from);
    };
    let (version, cells) = rest.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    let shape = Shape::CLASSIC;
    let mut fields = cells.split('|').map(str::trim).filter(|field| !field.is_empty());
    let (mut entry, mut notes) = (Entry::from(Puzzle::empty(shape)), Vec::new());
    for cell in shape.cells() {
        let broken = || phrase!("read-game-broken", cell).on(shape);
        let [value, note, editable] = [(); 3].map(|()| fields.next().unwrap_or_default());
        let value = value.parse().ok().filter(|&value| value <= 9).ok_or_else(broken)?;
        match (Digit::new(value), editable) {
            (digit, "0") => entry.puzzle.set(cell, digit),
            (digit, "1") => entry.entries.extend(digit.map(|digit| Candidate::new(cell, digit))),
            _ => return Err(broken()),
        }
        notes.push(match version {
            "1" => note.chars().filter_map(Digit::from_symbol).collect(),
            _ => DigitSet::from(note.parse::<u32>().map_err(|_| broken())?),
        });
    }
    entry.note(notes);
    Ok(entry)
}
