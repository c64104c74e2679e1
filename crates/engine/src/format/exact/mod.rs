//! The formats of particular programs. Each is known by a sign of its own and read by its own
//! rules, with no guessing. A format is a file here and a row of [`FORMATS`].

mod coach;
mod cosmetic;
mod exchange;
pub mod foreign;
pub mod fpuzzles;
mod gnome;
pub mod hodoku;
mod iss;
mod killer;
mod ksudoku;
mod libresudoku;
pub mod links;
mod nonet;
mod opensudoku;
mod puzzlink;
mod solo;
mod solo_save;
mod sudokui;
mod sudokupad;
pub mod wiki;

pub use fpuzzles::{Site, write_site_link};
pub use links::read_link;

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::entry::{Progress, Read};
use super::error::Fault;
use super::source::Source;
use super::syntax::{Node, Url};
use super::{MAX_LINK_BYTES, cells};
use crate::grid::Shape;

pub type ReadText = fn(&str) -> Read;
type ReadDocument = fn(String) -> Collection;

/// The puzzles of a document, one at a time.
pub type Collection = Box<dyn Iterator<Item = Progress> + Send + Sync + UnwindSafe + RefUnwindSafe>;

/// Where a format stands in the input, with the test for it and its reader.
enum Form {
    /// A line, whose meaning may depend on boxes that it does not name.
    Line(fn(&str, Option<Shape>) -> Option<Read>),
    /// A line, a string of JSON or any part of a link.
    Code(fn(&str) -> bool, ReadText),
    /// A link, with what shows a word to be one even without a scheme.
    Link(&'static [&'static str], fn(&Url) -> Option<Read>),
    /// An object of JSON, or a document of XML.
    Tree(fn(&Node) -> bool, fn(&Node) -> Read),
    /// The lines from one that passes the test to the next, or to the end.
    Text(fn(&str) -> bool, ReadText),
    /// A document of JSON or XML that may be too large to build as a tree.
    Document(fn(&str) -> bool, ReadDocument),
}

/// Of two that would take the same input, the first does.
const FORMATS: &[(Source, Form)] = {
    use Form::*;
    use Source::{CodeOf, FileOf, GameIdOf, JsonOf, LineOf, LinkOf, PositionOf, StateOf};
    &[
        (LineOf("HoDoKu"), Line(hodoku::read)),
        (StateOf("sudoku.coach"), Code(coach::is_state, coach::read)),
        (PositionOf("SudokuWiki"), Code(wiki::is_position, wiki::read)),
        (CodeOf("SudokuWiki"), Code(wiki::is_query, wiki::read_query)),
        (CodeOf("GNOME Sudoku"), Code(gnome::is_code, gnome::read_code)),
        (CodeOf("Interactive Sudoku Solver"), Code(iss::is_code, iss::read)),
        (Source::KillerCode, Code(killer::is_text, killer::read_text)),
        (Source::KillerCode, Code(killer::is_arrows, killer::read_arrows)),
        (Source::KillerCode, Code(killer::is_coloured, killer::read_coloured)),
        (GameIdOf("Solo"), Code(solo::is_game_id, solo::read)),
        (CodeOf("f-puzzles"), Code(fpuzzles::is_code, fpuzzles::read)),
        (CodeOf("SudokuPad"), Code(sudokupad::is_id, sudokupad::read_id)),
        (LinkOf("Nonet"), Link(&nonet::STARTS, nonet::read)),
        (LinkOf("SudokuWiki"), Link(&["sudokuwiki.org/"], wiki::read_link)),
        (LinkOf("Sudoku Exchange"), Link(&["sudokuexchange.com/"], exchange::read)),
        (LinkOf("sudokUI"), Link(&["sudokui.app/"], sudokui::read)),
        (LinkOf("f-puzzles"), Link(&["f-puzzles.com/"], fpuzzles::read_link)),
        (LinkOf("SudokuPad"), Link(&["sudokupad.app/", "/sudocle/"], sudokupad::read_link)),
        (LinkOf("puzz.link"), Link(&["puzz.link/", "pzv.jp/"], puzzlink::read_link)),
        (LinkOf("Interactive Sudoku Solver"), Link(&[], iss::read_link)),
        (
            LinkOf("super-sudoku"),
            Link(&[], |url| url.parameter("sudoku").map(|it| cells::in_link(&it))),
        ),
        (JsonOf("sudoku.coach"), Tree(coach::is_json, coach::from_json)),
        (JsonOf("f-puzzles"), Tree(fpuzzles::is_puzzle, fpuzzles::from_json)),
        (FileOf("GNOME Sudoku"), Tree(gnome::is_save, gnome::read_save)),
        (FileOf("KSudoku"), Tree(ksudoku::is_save, ksudoku::read)),
        (FileOf("Solo"), Text(solo_save::opens, solo_save::read)),
        (FileOf("puzz.link"), Text(puzzlink::opens_file, puzzlink::read_file)),
        (FileOf("OpenSudoku"), Document(opensudoku::is_file, opensudoku::read)),
        (FileOf("LibreSudoku"), Document(libresudoku::is_backup, libresudoku::read)),
    ]
};

pub fn sources() -> impl Iterator<Item = Source> {
    FORMATS.iter().map(|(source, _)| *source)
}

/// What `take` makes of the first format that it wants, with that format's name.
fn first<T>(mut take: impl FnMut(&Form) -> Option<T>) -> Option<(Source, T)> {
    FORMATS.iter().find_map(|(source, form)| Some((*source, take(form)?)))
}

pub fn line(line: &str, shape: Option<Shape>) -> Option<(Source, Read)> {
    let whole = first(|form| if let Form::Line(read) = form { read(line, shape) } else { None });
    whole.or_else(|| code(line))
}

pub fn code(code: &str) -> Option<(Source, Read)> {
    first(|form| match form {
        Form::Code(is_one, read) if is_one(code) => {
            Some(if code.len() > MAX_LINK_BYTES { Err(Fault::too_long()) } else { read(code) })
        }
        _ => None,
    })
}

fn link(url: &Url) -> Option<(Source, Read)> {
    first(|form| if let Form::Link(_, read) = form { read(url) } else { None })
}

fn has_link_sign(word: &str) -> bool {
    let is_in = |signs: &[&str]| signs.iter().any(|sign| word.contains(sign));
    FORMATS.iter().any(|(_, form)| matches!(form, Form::Link(signs, _) if is_in(signs)))
}

pub fn has_tree(node: &Node) -> bool {
    first(|form| matches!(form, Form::Tree(is_one, _) if is_one(node)).then_some(())).is_some()
}

pub fn tree(node: &Node) -> Option<(Source, Read)> {
    first(|form| match form {
        Form::Tree(is_one, read) if is_one(node) => Some(read(node)),
        _ => None,
    })
}

/// The reader of the text that `line` opens.
pub fn text(line: &str) -> Option<(Source, ReadText)> {
    first(|form| match form {
        Form::Text(opens, read) if opens(line) => Some(*read),
        _ => None,
    })
}

/// The reader of a whole `document`.
pub fn document(document: &str) -> Option<(Source, ReadDocument)> {
    first(|form| match form {
        Form::Document(is_one, read) if is_one(document) => Some(*read),
        _ => None,
    })
}
