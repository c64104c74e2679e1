//! Finds links in text, and asks each format for the puzzle in one. Nothing is ever fetched.

use super::sudokupad;
use crate::format::entry::Read;
use crate::format::error::Fault;
use crate::format::source::Source;
use crate::format::syntax::Url;
use crate::format::{Entry, MAX_LINK_BYTES, ReadError, cells, text};
use crate::phrase;

const SCHEMES: [&str; 6] = ["https://", "http://", "www.", "HTTPS://", "HTTP://", "Https://"];
const SHORTENERS: &[&str] = &["tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd", "ow.ly", "rb.gy"];
/// What shows a word to be a link even without a scheme, besides the signs of each format.
const SITES: &[&str] = &["sudoku.coach/", ".github.io/", "tinyurl.com/", "bit.ly/"];
/// Words in a page's name that mean other rules than the classic ones.
const VARIANTS: &[&str] =
    &["killer", "jigsaw", "windoku", "diagonal", "sudokux", "colour", "kenken", "str8ts"];

pub enum Outcome {
    /// A format, and its puzzle or the fault in it.
    Puzzle(Source, Read),
    /// The puzzle is on a server.
    Elsewhere(Fault),
    /// The link may have nothing to do with a puzzle.
    Unknown(Fault),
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
    let read = super::code(link).map_or_else(|| read(link).into_read(), |(_, read)| read);
    read.map_err(Fault::whole)
}

impl Outcome {
    pub fn into_read(self) -> Read {
        match self {
            Self::Puzzle(_, read) => read,
            Self::Elsewhere(fault) | Self::Unknown(fault) => Err(fault),
        }
    }
}

/// The longest link in a line of text, without the brackets or punctuation around it.
pub fn find(line: &str) -> Option<&str> {
    if !line.contains('/') {
        return None;
    }
    let start = |word: &str| {
        let is_bare = || super::has_link_sign(word) || SITES.iter().any(|sign| word.contains(sign));
        SCHEMES.iter().find_map(|scheme| word.find(scheme)).or_else(|| is_bare().then_some(0))
    };
    let words = line.split(|symbol: char| symbol.is_whitespace() || "()<>[]".contains(symbol));
    let links = words.filter_map(|word| Some(&word[start(word)?..]));
    links
        .map(|link| link.trim_end_matches([',', '!', ';', '"', '\'']))
        .max_by_key(|link| link.len())
}

pub fn read(link: &str) -> Outcome {
    if link.len() > MAX_LINK_BYTES {
        return Outcome::Puzzle(Source::Link, Err(Fault::too_long()));
    }
    let url = Url::new(link);
    let Some((source, read)) = super::link(&url).or_else(|| anywhere(&url)) else {
        return nothing_in(&url);
    };
    // Only the page's name tells of rules that the code lacks.
    let is_classic = read.as_ref().is_ok_and(|entry| entry.puzzle.rules().is_classic());
    let page =
        if is_classic && source != Source::LinkOf("Nonet") { url.page() } else { String::new() };
    let rules = VARIANTS.iter().find(|rules| page.contains(*rules));
    Outcome::Puzzle(source, rules.map_or(read, |rules| Err(Fault::variant(rules))))
}

/// A code or a puzzle line in any part of any link.
fn anywhere(url: &Url) -> Option<(Source, Read)> {
    url.parts().find_map(|part| {
        let is_line = part.len() > 40 && cells::are_likely(&part);
        super::code(part.trim_end_matches('.'))
            .or_else(|| is_line.then(|| (Source::Link, cells::in_link(&part))))
    })
}

fn nothing_in(url: &Url) -> Outcome {
    let is_short = SHORTENERS.contains(&url.host())
        || sudokupad::is_short_link(url)
        || (url.is_on("f-puzzles.com") && url.parameter("id").is_some())
        || (url.is_on("sudoku.coach") && url.page().contains("/s/"));
    if is_short {
        return Outcome::Elsewhere(phrase!("read-link-on-server").into());
    }
    Outcome::Unknown(phrase!("read-link-no-puzzle", host = text::excerpt(url.host())).into())
}
