//! The rule for choosing a format.

use super::Parser;
use crate::format::entry::{Read, is_full};
use crate::format::exact::{self, links};
use crate::format::loose::csv::Header;
use crate::format::loose::grid::{Block, Row};
use crate::format::loose::sdk::{self, Comment, Move, Section};
use crate::format::loose::{code, line};
use crate::format::source::Source;
use crate::format::text;

impl Parser {
    /// A line is the first of these things that it can be.
    pub(super) fn read_text(&mut self, number: u64, original: &str) {
        self.patience.spend(original.len());
        let line = &*text::plain(original);
        let trimmed = line.trim();
        if opens_backup(trimmed) {
            self.is_backup = true;
            return self.close_block();
        }
        if self.header.as_mut().is_some_and(|header| header.skips(line)) {
            return;
        }
        if trimmed.is_empty() && !line.contains('\t') {
            return self.blank_line();
        }
        if self.read_framing(number, trimmed, original) || self.read_exact(number, line) {
            return;
        }
        match code::read(trimmed) {
            Some(code) => {
                if code.is_new {
                    self.close_block();
                }
                code.rows.iter().for_each(|row| self.read_loose(number, row, row));
            }
            None => self.read_loose(number, line, original),
        }
    }

    /// A puzzle line, a link, a table's header, a row, or else text.
    fn read_loose(&mut self, number: u64, line: &str, original: &str) {
        let trimmed = line.trim();
        let link = links::find(trimmed);
        if self.read_line(number, line, link) {
            return;
        }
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
        match link.map(|link| (links::read(link), link.len() == trimmed.len())) {
            Some((links::Outcome::Puzzle(format, read), _)) => {
                self.results.line(number, format, read)
            }
            Some((links::Outcome::Elsewhere(cause), true)) => {
                self.results.line(number, Source::Line, Err(cause))
            }
            Some((links::Outcome::Elsewhere(cause) | links::Outcome::Unknown(cause), _)) => {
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
            if sdk::is_content(original) || exact::code(line).is_some() {
                return false;
            }
            let is_below = self.block.is_unbroken();
            self.close_block();
            match comment {
                Comment::Title(title) if !self.results.is_listing(None) => {
                    self.results.caption(title, is_below)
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

    /// A row under a table's header, or a program's own line or code.
    fn read_exact(&mut self, number: u64, line: &str) -> bool {
        let row = self.header.as_ref().and_then(|header| Some((Source::Table, header.row(line)?)));
        let found = row.or_else(|| exact::line(line.trim(), self.results.shape));
        found.is_some_and(|(format, read)| self.take(number, format, vec![read]))
    }

    /// Puzzle lines, beside any `link`. The cells in that mean what its app says they do.
    fn read_line(&mut self, number: u64, line: &str, link: Option<&str>) -> bool {
        if self.is_surely_small(line.trim()) {
            return self.take(number, Source::Line, vec![line::field(line.trim())]);
        }
        let unlinked = link.map(|link| line.replacen(link, "", 1));
        let mut found = line::read(unlinked.as_deref().unwrap_or(line), self.results.shape);
        // A full grid beside a link is its solution.
        found.retain(|it| link.is_none() || !it.as_ref().is_ok_and(|it| is_full(&it.puzzle)));
        self.take(number, Source::Line, found)
    }

    /// Returns whether anything was `found`.
    fn take(&mut self, number: u64, format: Source, found: Vec<Read>) -> bool {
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
}

/// Whether `line` is the header of the app's backup file, of any version.
fn opens_backup(line: &str) -> bool {
    line.strip_prefix("nonet-backup ").is_some_and(|version| version.parse::<u32>().is_ok())
}
