//! The one reader, and its rule for choosing a format.

use super::csv::Header;
use super::decode::{Line, Lines};
use super::document::{Document, Kind};
use super::grid::{Block, Piece, Row};
use super::results::{Follows, Results, reshape};
use super::sdk::{self, Comment, Move, Section};
use super::source::Source;
use super::{Entry, MAX_FILE_BYTES, ReadError, hodoku, json, line, link, opensudoku, text};
use crate::grid::Shape;
use crate::phrase;
use crate::words::Phrase;

/// Reads puzzles in any supported format from bytes that arrive in pieces.
///
/// It keeps only what is undecided, so a list of any length takes constant memory, and a puzzle
/// line is ready as soon as it has ended.
///
/// ```
/// use nonet_engine::format::Reader;
///
/// let mut reader = Reader::new(None);
/// reader.feed(b"2x2:1e2b3");
/// assert!(reader.next_entry().is_none());
/// reader.feed(b"e4\n");
/// assert_eq!(reader.next_entry().unwrap()?.puzzle.to_string(), "1.....2..3.....4");
/// # Ok::<(), nonet_engine::format::ReadError>(())
/// ```
pub struct Reader {
    lines: Lines,
    parser: Parser,
}

impl Reader {
    /// A reader at the start of its input. A `shape` overrides what the input implies.
    pub fn new(shape: Option<Shape>) -> Self {
        Self { lines: Lines::new(), parser: Parser::new(shape) }
    }

    /// Gives an error in place of each [Sukaku](Entry::is_sukaku), for callers that use only givens.
    pub fn refuse_sukaku(&mut self) {
        self.parser.results.refuses_sukaku = true;
    }

    /// Adds the next bytes. They may end anywhere, even within a character.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.lines.feed(bytes);
    }

    /// Says that the input has ended.
    pub fn finish(&mut self) {
        self.lines.finish();
    }

    /// The next puzzle, or why it cannot be read. `None` means that more input is needed or, after
    /// [`finish`](Self::finish), that there is no more.
    #[inline]
    pub fn next_entry(&mut self) -> Option<Result<Entry, ReadError>> {
        let parser = &mut self.parser;
        while parser.results.ready.is_empty() {
            match self.lines.next() {
                Some((number, Line::Text(bytes))) => {
                    if let Some(entry) =
                        parser.is_between_puzzles().then(|| line::plain(bytes)).flatten()
                    {
                        if parser.results.passes(&entry) {
                            return Some(Ok(entry));
                        }
                        parser.block.reset();
                        parser.results.line(number, Source::Line, Ok(entry));
                    } else {
                        parser.read(number, &text::from_bytes(bytes));
                    }
                }
                Some((number, Line::TooLong)) => parser.refuse_line(number),
                None => {
                    if let Some(refusal) = self.lines.not_text() {
                        parser.results.finish(refusal);
                    } else if self.lines.is_finished() {
                        parser.finish();
                    }
                    break;
                }
            }
        }
        parser.results.ready.pop_front()
    }

    /// The name of the format that the first puzzle was in, such as "HoDoKu line".
    pub fn format(&self) -> Option<&'static str> {
        self.parser.results.format.map(Source::name)
    }

    /// The same, to say in any language.
    pub fn format_phrase(&self) -> Option<Phrase> {
        self.parser.results.format.map(Source::phrase)
    }
}

struct Parser {
    results: Results,
    block: Block,
    document: Option<Document>,
    header: Option<Header>,
    section: Section,
    /// The boxes that a comment gave the next grid.
    boxes: Option<Shape>,
    has_text: bool,
}

impl Parser {
    fn new(shape: Option<Shape>) -> Self {
        let mut results = Results::default();
        results.shape = shape;
        let (block, section) = (Block::default(), Section::None);
        Self { results, block, document: None, header: None, section, boxes: None, has_text: false }
    }

    #[inline]
    fn is_between_puzzles(&self) -> bool {
        self.block.is_empty()
            && self.document.is_none()
            && self.header.is_none()
            && self.section == Section::None
    }

    fn read(&mut self, number: u64, line: &str) {
        self.has_text |= !line.trim().is_empty();
        if self.document.as_ref().is_some_and(|document| document.is_cut_by(line)) {
            self.close_document();
        }
        if self.document.is_some() {
            return self.extend_document(line);
        }
        match Document::open(line, number).filter(|_| self.section != Section::Other) {
            Some((document, start)) => {
                self.close_block();
                self.document = Some(document);
                self.extend_document(start);
            }
            None => self.read_text(number, line),
        }
    }

    /// The rule for choosing a format: a line is the first of these things that it can be.
    fn read_text(&mut self, number: u64, original: &str) {
        let line = &*text::plain(original);
        let trimmed = line.trim();
        if self.header.as_mut().is_some_and(|header| header.skips(line)) {
            return;
        }
        if trimmed.is_empty() && !line.contains('\t') {
            return self.blank_line();
        }
        if self.read_framing(number, trimmed, original) || self.read_one_line(number, line) {
            return;
        }
        let link = link::find(trimmed);
        if let Some(header) = Header::read(line).filter(|_| link.is_none()) {
            self.close_block();
            self.header = Some(header);
            return self.results.header();
        }
        if let Some(row) = Row::read(number, line).filter(|_| link.is_none()) {
            self.block.push(row);
            return self.take_grids(Block::take_overflow);
        }
        self.close_block();
        match link.map(|link| (link::read(link), link.len() == trimmed.len())) {
            Some((link::Outcome::Puzzle(format, read), _)) => {
                self.results.line(number, format, read)
            }
            Some((link::Outcome::Elsewhere(cause), true)) => {
                self.results.line(number, Source::Line, Err(cause))
            }
            Some((link::Outcome::Elsewhere(cause) | link::Outcome::Unknown(cause), _)) => {
                self.results.text(number, trimmed, Some(cause));
            }
            None => self.results.text(number, original.trim(), None),
        }
    }

    /// Sections, comments and moves: the lines that are about a puzzle.
    fn read_framing(&mut self, number: u64, line: &str, original: &str) -> bool {
        if let Some(section) = self.section.after(line) {
            self.close_block();
            self.section = section;
        } else if self.section == Section::Other {
        } else if let Some(comment) = sdk::comment(original.trim()).or_else(|| sdk::comment(line)) {
            if sdk::is_content(original) {
                return false;
            }
            self.close_block();
            match comment {
                Comment::Title(title) if !self.results.is_listing(None) => {
                    self.results.caption(title)
                }
                Comment::Boxes(shape) => self.boxes = Some(shape),
                _ => {}
            }
        } else if let Some(step) = Move::read(line) {
            self.close_block();
            return self.results.play(number, &step);
        } else {
            return false;
        }
        true
    }

    /// A row of a table, a HoDoKu line, a game id or a puzzle line.
    fn read_one_line(&mut self, number: u64, line: &str) -> bool {
        let trimmed = line.trim();
        let (format, found) = if let Some(row) = self.header.as_ref().and_then(|h| h.row(line)) {
            (Source::Table, vec![row])
        } else if hodoku::is_library_line(trimmed) {
            (Source::Hodoku, vec![hodoku::read(trimmed, self.results.shape)])
        } else if let Some(link::Outcome::Puzzle(format, read)) = link::read_code(trimmed) {
            (format, vec![read])
        } else if self.is_surely_small(trimmed) {
            (Source::Line, vec![line::field(trimmed)])
        } else {
            // The cells in a link mean what its app says they do.
            let unlinked = link::find(trimmed).map(|link| line.replacen(link, "", 1));
            (Source::Line, line::read(unlinked.as_deref().unwrap_or(line), self.results.shape))
        };
        if found.is_empty() {
            return false;
        }
        self.close_block();
        for read in found {
            match self.section {
                Section::None => self.results.line(number, format, read),
                _ => self.results.grid(number, self.follows(false), read),
            }
        }
        true
    }

    /// Whether `line` is a 4x4 puzzle, and could not be a row of a 16x16.
    fn is_surely_small(&self, line: &str) -> bool {
        let repeats = || "1234".chars().any(|digit| line.matches(digit).count() > 1);
        line::is_small(line)
            && match self.results.shape {
                Some(shape) => shape.size() == 4,
                None if self.results.is_listing(Some(4)) => self.block.len() < 3,
                None => self.block.is_empty() && repeats(),
            }
    }

    fn blank_line(&mut self) {
        self.block.gap();
        self.take_grids(Block::take_complete);
        if self.block.is_empty() {
            self.results.blank();
        }
    }

    fn close_block(&mut self) {
        self.take_grids(Block::take_all);
        self.block.reset();
    }

    fn follows(&self, star_framed: bool) -> Follows {
        if star_framed || self.section == Section::State {
            Follows::AsState
        } else {
            Follows::Freely
        }
    }

    fn take_grids(&mut self, take: fn(&mut Block, Option<Shape>) -> Vec<Piece>) {
        for piece in take(&mut self.block, self.results.shape) {
            match piece {
                Piece::Text(number, line) => self.results.text(number, line.trim(), None),
                Piece::Line(number, read) => self.results.line(number, Source::Line, read),
                Piece::Grid { line, star_framed, read } => {
                    let boxes = self.boxes.take();
                    let read = read.and_then(|entry| reshape(entry, boxes));
                    self.header = None;
                    self.results.grid(line, self.follows(star_framed), read);
                }
            }
        }
    }

    fn extend_document(&mut self, line: &str) {
        let Some(document) = &mut self.document else { return };
        if let Err(cause) = document.push(line) {
            self.results.line(document.first_line, Source::Line, Err(cause));
        }
        if document.ends_with(line) {
            self.close_document();
        }
    }

    fn close_document(&mut self) {
        let Some(document) = self.document.take().filter(|document| !document.refused) else {
            return;
        };
        self.read_document(&document);
        if document.text.lines().nth(1).is_some() {
            self.results.blank();
        }
    }

    fn read_document(&mut self, document: &Document) {
        let (first, results) = (document.first_line, &mut self.results);
        if document.kind == Kind::Xml {
            let mut found = |line, read| results.line(first + line, Source::OpenSudoku, read);
            return opensudoku::read(&document.text, &mut found);
        }
        let outcome =
            json::read(&document.text, &mut |read| results.line(first, Source::Json, read));
        let Err((line, cause)) = outcome else { return };
        match document.may_be_code().then(|| read_code(document, results.shape)).flatten() {
            Some(entries) => {
                entries.into_iter().for_each(|entry| results.line(first, Source::Grid, Ok(entry)))
            }
            None => results.line(first + line, Source::Json, Err(cause)),
        }
    }

    fn refuse_line(&mut self, number: u64) {
        self.close_block();
        self.document = None;
        let cause = phrase!("read-line-too-large", megabytes = MAX_FILE_BYTES / 1_000_000);
        self.results.line(number, Source::Line, Err(cause));
    }

    fn finish(&mut self) {
        self.close_document();
        self.close_block();
        let cause = if self.has_text { phrase!("read-no-puzzle") } else { phrase!("read-empty") };
        self.results.finish(cause);
    }
}

/// The grids in an array that is not JSON, but is written as Python or C would have it.
fn read_code(document: &Document, shape: Option<Shape>) -> Option<Vec<Entry>> {
    let mut parser = Parser::new(shape);
    for row in document.text.split([']', '}']).filter(|row| row.contains(['[', '{'])) {
        let cells = row.rsplit(['[', '{']).next().unwrap_or_default();
        parser.read_text(document.first_line, &cells.replace('\n', " ").replace("None", "0"));
    }
    parser.finish();
    parser.results.ready.into_iter().map(Result::ok).collect()
}
