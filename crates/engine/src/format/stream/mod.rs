//! The one reader: takes bytes as they arrive, and hands whole lines to the parser.

mod binary;
mod decode;
mod document;
mod lines;
mod parser;
mod pending;
mod results;

use std::sync::LazyLock;

use self::lines::{Line, Lines};
use self::parser::Parser;
use super::loose::line;
use super::source::Source;
use super::{Entry, ReadError, exact};
use crate::grid::Shape;
use crate::words::Phrase;

/// Every puzzle in `input`, in order, with an error in the place of each one that is broken. Input
/// with no puzzle gives one error. A `shape` overrides the size and boxes that the input implies.
pub fn read(input: &[u8], shape: Option<Shape>) -> Vec<Result<Entry, ReadError>> {
    let mut reader = Reader::new(shape);
    reader.feed(input);
    reader.finish();
    std::iter::from_fn(|| reader.next_entry()).collect()
}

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
    has_stopped: bool,
}

impl Reader {
    /// A reader at the start of its input. A `shape` overrides what the input implies.
    pub fn new(shape: Option<Shape>) -> Self {
        Self { lines: Lines::new(), parser: Parser::new(shape), has_stopped: false }
    }

    /// Gives an error in place of each [Sukaku](Entry::is_sukaku), for callers that use only givens.
    pub fn refuse_sukaku(&mut self) {
        self.parser.results.refuses_sukaku = true;
    }

    /// Gives an error in place of each puzzle with an [unknown](crate::rules::Rules::unknown) rule,
    /// for callers that reason about puzzles.
    pub fn refuse_unknown_rules(&mut self) {
        self.parser.results.refuses_unknown = true;
    }

    /// Adds the next bytes. They may end anywhere, even within a character.
    pub fn feed(&mut self, bytes: &[u8]) {
        if !self.has_stopped {
            self.lines.feed(bytes);
        }
    }

    /// Says that the input has ended.
    pub fn finish(&mut self) {
        self.lines.finish();
    }

    /// Whether it has refused the rest of the input, which therefore need not be fed.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// The next puzzle, or why it cannot be read. `None` means that more input is needed or, after
    /// [`finish`](Self::finish), that there is no more.
    #[inline]
    pub fn next_entry(&mut self) -> Option<Result<Entry, ReadError>> {
        let parser = &mut self.parser;
        while parser.results.ready.is_empty() && !self.has_stopped {
            if let Some(cause) = parser.reason_to_stop() {
                self.has_stopped = true;
                parser.results.abandon(parser.number, cause);
                break;
            }
            if parser.resume() {
                continue;
            }
            match self.lines.next() {
                Some((number, Line::Text(bytes))) => {
                    if let Some(entry) =
                        parser.is_between_puzzles().then(|| line::plain(bytes)).flatten()
                    {
                        if parser.results.passes(&entry) {
                            parser.patience.renew();
                            return Some(Ok(entry));
                        }
                        parser.block.reset();
                        parser.results.line(number, Source::Line, Ok(entry));
                    } else {
                        parser.read(number, &decode::line(bytes));
                    }
                }
                Some((number, Line::TooLong)) => parser.refuse_line(number),
                None => {
                    if let Some(refusal) = self.lines.not_text() {
                        self.has_stopped = true;
                        parser.results.finish(refusal);
                    } else if self.lines.is_finished() && !parser.finish() {
                        continue;
                    }
                    self.has_stopped |= self.lines.is_endless();
                    break;
                }
            }
        }
        parser.results.ready.pop_front().inspect(|_| parser.patience.renew())
    }

    /// The name of the format that the first puzzle was in, such as "HoDoKu line".
    pub fn format(&self) -> Option<&'static str> {
        static ENGLISH: LazyLock<Vec<(Source, String)>> = LazyLock::new(|| {
            let sources = Source::LOOSE.into_iter().chain(exact::sources());
            sources.map(|source| (source, source.phrase().to_string())).collect()
        });
        let format = self.parser.results.format?;
        ENGLISH.iter().find(|(source, _)| *source == format).map(|(_, name)| &**name)
    }

    /// The same, to say in any language.
    #[doc(hidden)]
    pub fn format_phrase(&self) -> Option<Phrase> {
        self.parser.results.format.map(Source::phrase)
    }

    /// Whether that format is a particular program's, which leaves nothing to be guessed.
    #[doc(hidden)]
    pub fn is_exact(&self) -> bool {
        self.parser.results.format.is_some_and(|format| !Source::LOOSE.contains(&format))
    }
}
