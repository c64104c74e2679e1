//! OpenSudoku's XML files, versions 1 and 2, and the `.1gsudoku` files that resemble them.

use std::io::Cursor;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use super::document::Progress;
use super::{Entry, MAX_DEPTH, document, line, text};
use crate::grid::{Candidate, Digit, DigitSet, Puzzle, Shape};
use crate::phrase;
use crate::words::Phrase;

/// Goes through a file a tag at a time.
pub(super) struct Games {
    reader: Reader<Cursor<String>>,
    depth: usize,
    any: bool,
    collection: String,
    /// How far the line ends have been counted, and their number.
    counted: usize,
    lines: u64,
    has_failed: bool,
}

impl Games {
    pub fn new(xml: String) -> Self {
        let (depth, any, collection, counted, lines, has_failed) = Default::default();
        let reader = Reader::from_reader(Cursor::new(xml));
        Self { reader, depth, any, collection, counted, lines, has_failed }
    }

    pub fn advance(&mut self) -> Progress {
        if self.has_failed {
            return Progress::Ended;
        }
        self.read_tag().unwrap_or_else(|fault| {
            self.has_failed = true;
            let last = self.reader.get_ref().get_ref().lines().count().saturating_sub(1);
            Progress::Found { lines_above: self.lines.min(last as u64), read: Err(fault) }
        })
    }

    fn read_tag(&mut self) -> Result<Progress, Phrase> {
        let mut buffer = Vec::new();
        let event = self.reader.read_event_into(&mut buffer);
        let passed = Progress::Passed { bytes: self.count_lines() };
        let broken = |error: quick_xml::Error| {
            phrase!("read-xml-broken", detail = text::title(&error.to_string()))
        };
        let tag = match event.map_err(broken)? {
            Event::Start(tag) if tag.name().0 == "name" => {
                let name = self
                    .reader
                    .read_text_into(tag.name(), &mut Vec::new())
                    .map(|name| unescaped(&name));
                self.collection = text::title(&name.unwrap_or_default());
                return Ok(passed);
            }
            Event::Start(_) if self.depth == MAX_DEPTH => return Err(document::too_deep()),
            Event::Start(tag) => {
                self.depth += 1;
                tag
            }
            Event::Empty(tag) => tag,
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                return Ok(passed);
            }
            Event::Eof if self.depth > 0 => return Err(phrase!("read-xml-cut-short")),
            Event::Eof if !self.any => return Err(phrase!("read-xml-no-puzzle")),
            Event::Eof => return Ok(Progress::Ended),
            _ => return Ok(passed),
        };
        let read = match (tag.name().0, attribute(&tag, "data")) {
            ("folder", _) => {
                self.collection = text::title(&attribute(&tag, "name").unwrap_or_default());
                return Ok(passed);
            }
            ("game", None) => Err(phrase!("read-game-no-data")),
            ("game" | "sudoku", Some(data)) => {
                self.any = true;
                game(&data).map(|entry| Entry { title: self.collection.clone(), ..entry })
            }
            _ => return Ok(passed),
        };
        Ok(Progress::Found { lines_above: self.lines, read })
    }

    /// Catches up with the reader, and returns the bytes that it has gone on by.
    fn count_lines(&mut self) -> usize {
        let xml = self.reader.get_ref().get_ref().as_bytes();
        let position = (self.reader.buffer_position() as usize).clamp(self.counted, xml.len());
        self.lines += memchr::memchr_iter(b'\n', &xml[self.counted..position]).count() as u64;
        position - std::mem::replace(&mut self.counted, position)
    }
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
