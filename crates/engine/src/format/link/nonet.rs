//! Nonet's own links, wherever the app is hosted: `#/play?p=LINE&box=3x2&s=PROGRESS`.

use super::url::Url;
use crate::format::Entry;
use crate::game::Save;
use crate::grid::{Puzzle, Shape};
use crate::phrase;
use crate::words::Phrase;

pub(super) fn read(url: &Url) -> Option<Result<Entry, Phrase>> {
    let is_ours = url.rest.contains("#/play?") || url.rest.contains("#/solve?");
    let line = url.parameter("p").filter(|_| is_ours)?;
    Some(entry(url, &line))
}

fn entry(url: &Url, line: &str) -> Result<Entry, Phrase> {
    // The link may end a sentence.
    let last = |key| url.parameter(key).map(|value| value.trim_end_matches('.').to_owned());
    let shape = last("box").map(|boxes| boxes.parse::<Shape>()).transpose();
    let shape = shape.map_err(|error| error.phrase())?;
    let puzzle = Puzzle::from_line(line, shape)
        .or_else(|error| {
            Puzzle::from_line(line.strip_suffix('.').unwrap_or(line), shape).or(Err(error))
        })
        .map_err(|error| error.phrase())?;
    let Some(progress) = last("s") else { return Ok(puzzle.into()) };
    match Save::decode_progress(puzzle, &progress) {
        Ok(save) => Ok(Entry::from(&save.game)),
        Err(error) => Err(phrase!("read-link-progress", cause = error.phrase())),
    }
}
