//! Links to Nonet and to other apps, and the codes inside them. Nothing is ever fetched.

mod bits;
pub(super) mod coach;
mod cosmetic;
mod exchange;
mod foreign;
pub(super) mod fpuzzles;
mod fpuzzles_cells;
mod fpuzzles_clues;
mod fpuzzles_drawings;
mod fpuzzles_rules;
mod killer;
mod lz;
mod nonet;
mod solo;
mod sudokui;
mod sudokupad;
mod sudokupad_text;
mod url;
pub(super) mod wiki;

pub use fpuzzles::{Site, write_site_link};
pub use nonet::read_link_line;

use url::Url;

use super::document::Nesting;
use super::json::Node;
use super::source::Source;
use super::{
    Entry, MAX_LINK_BYTES, MAX_UNPACKED_BYTES, ReadError, line, size_with_cells, text, variant,
};

use crate::phrase;
use crate::rules::{Rule, Rules};
use crate::words::Phrase;

const SHORTENERS: &[&str] = &["tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd", "ow.ly", "rb.gy"];
/// What shows a word to be a link, even without `https://`.
const SIGNS: &[&str] = &[
    "#/play?",
    "#/solve?",
    "#/variant?",
    "sudokuwiki.org/",
    "sudokuexchange.com/",
    "sudoku.coach/",
    "sudokui.app/",
    "f-puzzles.com/",
    "sudokupad.app/",
    "tinyurl.com/",
    "bit.ly/",
];
/// Words in a page's name that mean other rules than the classic ones.
const VARIANTS: &[&str] =
    &["killer", "jigsaw", "windoku", "diagonal", "sudokux", "colour", "kenken", "str8ts"];

pub(super) enum Outcome {
    /// A format, and its puzzle or the fault in it.
    Puzzle(Source, Result<Entry, Phrase>),
    /// The puzzle is on a server.
    Elsewhere(Phrase),
    /// The link may have nothing to do with a puzzle.
    Unknown(Phrase),
}

/// The puzzle in one link, or in a code such as a Solo game id.
///
/// ```
/// use nonet_engine::format::read_link;
///
/// let entry = read_link("https://example.org/#/play?p=1.....2..3.....4")?;
/// assert_eq!(entry.puzzle.clue_count(), 4);
/// assert!(read_link("https://sudokupad.app/abc123").is_err());
/// # Ok::<(), nonet_engine::format::ReadError>(())
/// ```
pub fn read_link(link: &str) -> Result<Entry, ReadError> {
    let link = link.trim();
    match read_code(link).unwrap_or_else(|| read(link)) {
        Outcome::Puzzle(_, read) => read.map_err(ReadError::whole),
        Outcome::Elsewhere(cause) | Outcome::Unknown(cause) => Err(ReadError::whole(cause)),
    }
}

/// The longest link in a line of text, without the brackets or punctuation around it.
pub(super) fn find(line: &str) -> Option<&str> {
    if !line.contains('/') {
        return None;
    }
    let start = |word: &str| {
        let scheme = ["https://", "http://", "www."].iter().find_map(|scheme| word.find(scheme));
        scheme.or_else(|| SIGNS.iter().any(|sign| word.contains(sign)).then_some(0))
    };
    let words = line.split(|symbol: char| symbol.is_whitespace() || "()<>[]".contains(symbol));
    let links = words.filter_map(|word| Some(&word[start(word)?..]));
    links
        .map(|link| link.trim_end_matches([',', '!', ';', '"', '\'']))
        .max_by_key(|link| link.len())
}

/// A code that stands for a puzzle with no link around it.
pub(super) fn read_code(code: &str) -> Option<Outcome> {
    let (format, read): (_, fn(&str) -> _) = if code.starts_with(coach::PREFIX) {
        (Source::CoachState, coach::read)
    } else if wiki::is_position(code) {
        (Source::WikiPosition, wiki::read)
    } else if killer::is_text(code) {
        (Source::KillerCode, killer::read_text)
    } else if killer::is_arrows(code) {
        (Source::KillerCode, killer::read_arrows)
    } else if killer::is_coloured(code) {
        (Source::KillerCode, killer::read_coloured)
    } else if solo::is_game_id(code) {
        (Source::SoloId, solo::read)
    } else if fpuzzles::is_code(code) {
        (Source::FpuzzlesCode, fpuzzles::read)
    } else {
        return None;
    };
    Some(Outcome::Puzzle(
        format,
        if code.len() > MAX_LINK_BYTES { Err(too_long()) } else { read(code) },
    ))
}

pub(super) fn read(link: &str) -> Outcome {
    if link.len() > MAX_LINK_BYTES {
        return Outcome::Puzzle(Source::Link, Err(too_long()));
    }
    let url = Url::new(link);
    if let Some(read) = nonet::read(&url) {
        return Outcome::Puzzle(Source::NonetLink, read);
    }
    let page = url.page();
    if let Some(read) = wiki::read_variant(&url) {
        return Outcome::Puzzle(Source::WikiLink, read);
    }
    let rules = VARIANTS.iter().find(|rules| page.contains(*rules));
    match (of_known_site(&url).or_else(|| anywhere(&url)), rules) {
        // Only the page's name tells of rules that the code lacks.
        (Some(Outcome::Puzzle(format, read)), Some(rules))
            if !read.as_ref().is_ok_and(|it| !it.puzzle.rules().is_classic()) =>
        {
            Outcome::Puzzle(format, Err(variant(rules)))
        }
        (outcome, _) => outcome.unwrap_or_else(|| nothing_in(&url)),
    }
}

fn of_known_site(url: &Url) -> Option<Outcome> {
    let from = |format, key, read: fn(&str) -> _| {
        Some(Outcome::Puzzle(format, read(&url.parameter(key)?)))
    };
    if url.is_on("sudokuexchange.com") {
        from(Source::ExchangeLink, "s", exchange::read)
    } else if url.is_on("sudokui.app") {
        from(Source::SudokuiLink, "s", sudokui::read)
            .or_else(|| from(Source::SudokuiLink, "p", cells))
    } else if url.is_on("sudokupad.") || url.is_on("app.crackingthecryptic.com") {
        from(Source::SudokuPadLink, "load", fpuzzles::read).or_else(|| sudokupad(url))
    } else if url.is_on("f-puzzles.com") {
        from(Source::FpuzzlesLink, "load", fpuzzles::read)
    } else {
        from(Source::WikiLink, "bd", wiki::read)
            .or_else(|| from(Source::SuperSudokuLink, "sudoku", cells))
    }
}

/// SudokuPad's id says what it is by its prefix. Any other id is a name on its server.
fn sudokupad(url: &Url) -> Option<Outcome> {
    let path = url.path();
    let id = url.parameter("puzzleid").unwrap_or_else(|| {
        let folder = ["sudoku/", "puzzle/"].iter().find_map(|folder| path.strip_prefix(folder));
        folder.unwrap_or(&path).into()
    });
    // Short names may start with these letters too.
    let long = |prefix| id.strip_prefix(prefix).filter(|rest| rest.len() >= 14);
    let read = if let Some(code) = long("fpuzzles").or(long("fpuz")) {
        fpuzzles::read(code)
    } else if let Some(code) = long("scf") {
        exchange::read_sudokupad(code)
    } else if let Some(code) = long("scl").or(long("ctc")) {
        sudokupad::read(code)
    } else {
        return (!id.is_empty()).then(on_server);
    };
    Some(Outcome::Puzzle(Source::SudokuPadLink, read))
}

/// A code or a puzzle line in any part of any link.
fn anywhere(url: &Url) -> Option<Outcome> {
    url.parts().find_map(|part| {
        let is_line = part.len() > 40 && line::resembles_cells(&part);
        read_code(part.trim_end_matches('.'))
            .or_else(|| is_line.then(|| Outcome::Puzzle(Source::Link, cells(&part))))
    })
}

fn nothing_in(url: &Url) -> Outcome {
    let is_short = SHORTENERS.contains(&url.host().as_str())
        || (url.is_on("f-puzzles.com") && url.parameter("id").is_some())
        || (url.is_on("sudoku.coach") && url.page().contains("/s/"));
    if is_short {
        return on_server();
    }
    Outcome::Unknown(phrase!("read-link-no-puzzle", host = text::excerpt(&url.host())))
}

/// A puzzle line in a link. One dot too many is the end of the sentence around the link.
fn cells(line: &str) -> Result<Entry, Phrase> {
    let line = line.split(['"', '\'']).find(|part| !part.is_empty()).unwrap_or_default();
    let sentence = line.strip_suffix('.').filter(|line| size_with_cells(line.len()).is_some());
    line::puzzle(sentence.unwrap_or(line)).map(Entry::from)
}

/// The JSON that a link unpacked to.
fn parse(json: &str) -> Result<Node, Phrase> {
    Nesting::default().scan(json)?;
    Node::each_in(json).next().and_then(Result::ok).ok_or_else(damaged)
}

/// `entry` under these rules, or the fault in them.
fn under(entry: Entry, list: Vec<Rule>) -> Result<Entry, Phrase> {
    let rules = Rules::new(entry.puzzle.shape(), list)?;
    Ok(Entry { puzzle: entry.puzzle.with_rules(rules).ok_or_else(damaged)?, ..entry })
}

fn on_server() -> Outcome {
    Outcome::Elsewhere(phrase!("read-link-on-server"))
}

fn too_long() -> Phrase {
    phrase!("read-link-too-long", kilobytes = MAX_LINK_BYTES / 1_000)
}

fn unpacks_too_far() -> Phrase {
    phrase!("read-link-unpacks-too-far", megabytes = MAX_UNPACKED_BYTES / 1_000_000)
}

fn damaged() -> Phrase {
    phrase!("read-link-damaged")
}
