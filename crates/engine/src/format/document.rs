//! Gathers the lines of a JSON or XML document, within the limits on size and nesting.

use std::ops::Range;

use super::{Entry, MAX_DEPTH, MAX_FILE_BYTES, MAX_PIECE_BYTES};
use crate::phrase;
use crate::words::Phrase;

/// An array in another language is all read before any of it is trusted, which takes time.
const MAX_CODE_BYTES: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Json,
    Xml,
}

pub(super) struct Document {
    pub kind: Kind,
    pub first_line: u64,
    pub text: String,
    /// A limit was passed, and the rest is only being skipped.
    pub refused: bool,
    nesting: Nesting,
}

/// What came of looking at the next part of a document.
pub(super) enum Progress {
    Found { lines_above: u64, read: Result<Entry, Phrase> },
    Passed { bytes: usize },
    Ended,
}

/// Follows the brackets of JSON without parsing it.
#[derive(Default)]
pub(super) struct Nesting {
    depth: usize,
    in_string: bool,
}

impl Nesting {
    pub fn scan(&mut self, text: &str) -> Result<(), Phrase> {
        let mut deepest = self.depth;
        self.follow(text, |_, depth| deepest = deepest.max(depth));
        if deepest > MAX_DEPTH { Err(too_deep()) } else { Ok(()) }
    }

    /// The lists and objects of more than [`MAX_PIECE_BYTES`], including any that never close.
    pub fn large_values(json: &str) -> Vec<Range<usize>> {
        let (mut starts, mut large) = (Vec::new(), Vec::new());
        Self::default().follow(json, |at, depth| {
            if depth > starts.len() {
                starts.push(at);
            } else if let Some(start) = starts.pop().filter(|start| at - start > MAX_PIECE_BYTES) {
                large.push(start..at + 1);
            }
        });
        large.extend(starts.into_iter().map(|start| start..json.len()));
        large
    }

    /// Tells `visit` the place of each bracket, and the depth after it.
    fn follow(&mut self, text: &str, mut visit: impl FnMut(usize, usize)) {
        let mut escaped = false;
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                _ if std::mem::take(&mut escaped) => {}
                b'"' => self.in_string = !self.in_string,
                b'\\' => escaped = self.in_string,
                b'[' | b'{' if !self.in_string => {
                    self.depth += 1;
                    visit(at, self.depth);
                }
                b']' | b'}' if !self.in_string => {
                    self.depth = self.depth.saturating_sub(1);
                    visit(at, self.depth);
                }
                _ => {}
            }
        }
    }
}

pub(super) fn too_deep() -> Phrase {
    phrase!("read-too-deep", levels = MAX_DEPTH)
}

impl Document {
    /// The document that `line` opens, and the part of the line that belongs to it.
    pub fn open(line: &str, number: u64) -> Option<(Self, &str)> {
        let line = line.trim_start();
        let assigned = line.split_once('=').map(|(_, value)| value.trim_start());
        let (kind, start) =
            if ["<?xml", "<opensudoku", "<sudoku"].iter().any(|tag| line.starts_with(tag)) {
                (Kind::Xml, line)
            } else {
                (
                    Kind::Json,
                    [Some(line), assigned].into_iter().flatten().find(|text| opens_json(text))?,
                )
            };
        let nesting = Nesting::default();
        Some((
            Self { kind, first_line: number, text: String::new(), refused: false, nesting },
            start,
        ))
    }

    /// Whether `line` starts the next object of JSON Lines, so that this one was cut short.
    pub fn is_cut_by(&self, line: &str) -> bool {
        self.text.starts_with('{')
            && line.starts_with("{\"")
            && (self.nesting.depth == 1 || !self.text.trim_end().ends_with([',', '[']))
    }

    /// Adds a line, or says which limit that would pass.
    pub fn push(&mut self, line: &str) -> Result<(), Phrase> {
        let nesting = if self.kind == Kind::Json { self.nesting.scan(line) } else { Ok(()) };
        if self.refused {
            return Ok(());
        }
        let fits = self.text.len() + line.len() <= MAX_FILE_BYTES;
        let within = if fits {
            nesting
        } else {
            Err(phrase!("read-document-too-large", megabytes = MAX_FILE_BYTES / 1_000_000))
        };
        self.refused = within.is_err();
        if self.refused {
            self.text = String::new();
        } else {
            self.text.extend([line, "\n"]);
        }
        within
    }

    /// Whether `line`, which was just added, is the last. No JSON string runs over a line end.
    pub fn ends_with(&self, line: &str) -> bool {
        match self.kind {
            Kind::Json => self.nesting.depth == 0 || self.nesting.in_string,
            Kind::Xml => line.contains("</opensudoku>"),
        }
    }

    /// Whether this may be rows of cells as a programming language writes them.
    pub fn may_be_code(&self) -> bool {
        let is_whole = self.nesting.depth == 0 && self.text.len() <= MAX_CODE_BYTES;
        self.kind == Kind::Json && is_whole && !self.text.contains(':')
    }
}

fn opens_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|symbol| !symbol.is_whitespace());
    match (signs.next(), signs.next()) {
        (Some('{'), None | Some('"' | '{' | '}')) | (Some('['), None | Some('[' | '{' | ']')) => {
            true
        }
        // A single row in brackets is left for the grid reader.
        (Some('['), Some('"' | '0'..='9' | 'n' | '-')) => {
            let items = text.split(',');
            items.clone().nth(26).is_some()
                || items.clone().any(|item| item.len() > 17 && item.contains('"'))
        }
        _ => false,
    }
}
