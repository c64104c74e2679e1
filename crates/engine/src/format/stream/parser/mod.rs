//! Takes one line after another, and keeps the grid or the document that they are part of.

mod choice;

use super::document::Document;
use super::pending::{LongLine, Otherwise, Pending};
use super::results::{Follows, Results};
use crate::format::entry::Progress;
use crate::format::error::Fault;
use crate::format::loose::csv::Header;
use crate::format::loose::grid::{Block, Piece};
use crate::format::loose::patience::Patience;
use crate::format::loose::sdk::Section;
use crate::format::source::Source;
use crate::format::{MAX_FILE_BYTES, MAX_IDLE_BYTES, MAX_PIECE_BYTES};
use crate::grid::Shape;
use crate::phrase;
use crate::words::Phrase;

/// Skipping the rest of a refused document is this many times as quick as reading text.
const SKIPPING_DISCOUNT: usize = 32;

pub(super) struct Parser {
    pub results: Results,
    pub block: Block,
    document: Option<Document>,
    header: Option<Header>,
    section: Section,
    /// The boxes that a comment gave the next grid.
    boxes: Option<Shape>,
    has_text: bool,
    /// The rest is saved games, whose keys and settings hold things that look like puzzles.
    is_backup: bool,
    pub patience: Patience,
    /// The line that was looked at last.
    pub number: u64,
    /// What must be read before any further line.
    pending: Option<Started>,
    /// The line that cut the pending document short.
    postponed: Option<(u64, String)>,
}

struct Started {
    rest: Pending,
    first_line: u64,
    /// Whether a list of lines cannot go on below it.
    ends_list: bool,
}

impl Parser {
    pub fn new(shape: Option<Shape>) -> Self {
        let mut results = Results::default();
        results.shape = shape;
        let (block, document, header, boxes, has_text, is_backup, number, pending, postponed) =
            Default::default();
        let (section, patience) = (Section::None, Patience::new(MAX_IDLE_BYTES));
        Self {
            results,
            block,
            document,
            header,
            section,
            boxes,
            has_text,
            is_backup,
            patience,
            number,
            pending,
            postponed,
        }
    }

    #[inline]
    pub fn reason_to_stop(&self) -> Option<Phrase> {
        if self.is_backup {
            return Some(phrase!("read-backup"));
        }
        let megabytes = MAX_IDLE_BYTES / 1_000_000;
        self.patience.is_spent().then(|| phrase!("read-too-long-idle", megabytes))
    }

    #[inline]
    pub fn is_between_puzzles(&self) -> bool {
        self.block.is_empty()
            && self.document.is_none()
            && self.header.is_none()
            && self.section == Section::None
    }

    pub fn read(&mut self, number: u64, line: &str) {
        self.number = number;
        self.has_text |= !line.trim().is_empty();
        if self.document.as_ref().is_some_and(|document| document.is_cut_by(line)) {
            self.postponed = Some((number, line.to_owned()));
            return self.close_document();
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
            None if line.len() > MAX_PIECE_BYTES => {
                let rest = Pending::Line(LongLine::new(line));
                self.pending = Some(Started { rest, first_line: number, ends_list: false });
            }
            None => self.read_text(number, line),
        }
    }

    /// Reads a little more of what has been started. Returns false if there is nothing.
    #[inline]
    pub fn resume(&mut self) -> bool {
        if let Some(Started { rest, first_line, ends_list }) = self.pending.take() {
            self.pending =
                self.advance(rest, first_line).map(|rest| Started { rest, first_line, ends_list });
            if self.pending.is_none() && ends_list {
                self.results.blank();
            }
        } else if let Some((number, line)) = self.postponed.take() {
            self.read(number, &line);
        } else {
            return false;
        }
        true
    }

    /// Returns what is left of it.
    fn advance(&mut self, mut rest: Pending, first: u64) -> Option<Pending> {
        let (source, progress) = match &mut rest {
            Pending::Line(line) => {
                self.read_text(first, line.piece()?);
                return Some(rest);
            }
            Pending::Lines(lines) => {
                let Some((number, line)) = lines.next() else {
                    self.close_block();
                    return None;
                };
                self.read_text(number, &line);
                return Some(rest);
            }
            Pending::Exact(source, collection) => (*source, collection.next()?),
            Pending::Loose(search, Otherwise { may_be_code, fault }) => match search.advance() {
                Ok(Some(progress)) => (search.source(), progress),
                Err(_) if *may_be_code && !search.has_found_any() => {
                    return Some(Pending::code(search.text(), first));
                }
                ended => {
                    let fault = ended.err().or(fault.take().filter(|_| !search.has_found_any()))?;
                    self.results.line(first, Source::Json, Err(fault));
                    return None;
                }
            },
        };
        match progress {
            Progress::Found { lines_above, read } => {
                self.results.line(first + lines_above, source, read)
            }
            Progress::Passed { bytes: 0 } => {}
            Progress::Passed { bytes } => self.patience.spend(bytes),
        }
        Some(rest)
    }

    fn blank_line(&mut self) {
        if !self.block.has_cells() {
            self.results.end_caption();
        }
        self.block.gap();
        self.take_grids(Block::take_complete);
        if !self.block.has_cells() {
            self.results.blank();
        }
    }

    fn close_block(&mut self) {
        self.take_grids(Block::take_all);
        self.block.reset();
    }

    fn follows(&self, is_stacked: bool) -> Follows {
        if is_stacked || self.section == Section::State {
            Follows::AsState
        } else {
            Follows::Freely
        }
    }

    fn take_grids(&mut self, take: fn(&mut Block, Option<Shape>, &mut Patience) -> Vec<Piece>) {
        for piece in take(&mut self.block, self.results.shape, &mut self.patience) {
            match piece {
                Piece::Text(number, line) => self.results.text(number, line.trim(), None),
                Piece::Line(number, read) => self.results.line(number, Source::Line, read),
                Piece::Grid { line, is_stacked, read } => {
                    let boxes = self.boxes.take();
                    let read = read.and_then(|entry| entry.reshaped(boxes));
                    self.header = None;
                    self.results.grid(line, self.follows(is_stacked), read);
                }
            }
        }
    }

    fn extend_document(&mut self, line: &str) {
        let Some(document) = &mut self.document else { return };
        if document.refused {
            self.patience.spend(line.len() / SKIPPING_DISCOUNT);
        }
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
        let ends_list =
            document.text.starts_with(['[', '<']) || document.text.lines().nth(1).is_some();
        let first_line = document.first_line;
        self.pending = Some(Started { rest: document.into(), first_line, ends_list });
    }

    pub fn refuse_line(&mut self, number: u64) {
        self.close_block();
        self.document = None;
        let cause = phrase!("read-line-too-large", megabytes = MAX_FILE_BYTES / 1_000_000);
        self.results.line(number, Source::Line, Err(Fault::from(cause)));
    }

    /// Returns false if there is more to do first.
    pub fn finish(&mut self) -> bool {
        self.close_document();
        self.close_block();
        if self.pending.is_some() || self.patience.is_spent() {
            return false;
        }
        let cause = if self.has_text { phrase!("read-no-puzzle") } else { phrase!("read-empty") };
        self.results.finish(cause);
        true
    }
}
