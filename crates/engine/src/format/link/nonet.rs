//! Nonet's own links, wherever the app is hosted: `#/play?p=LINE&box=3x2&s=PROGRESS`, and
//! `#/variant?v=CODE&s=PROGRESS`.

use super::url::Url;
use crate::format::{Entry, text};
use crate::game::{Credits, Save, decode_variant};
use crate::grid::{Digit, LineError, Puzzle, Shape};
use crate::phrase;
use crate::words::Phrase;

pub(super) fn read(url: &Url) -> Option<Result<Entry, Phrase>> {
    let is_ours = ["#/play?", "#/solve?", "#/variant?"].iter().any(|it| url.rest.contains(it));
    (is_ours && url.parameter("v").or_else(|| url.parameter("p")).is_some()).then(|| entry(url))
}

fn entry(url: &Url) -> Result<Entry, Phrase> {
    // The link may end a sentence.
    let last = |key| url.parameter(key).map(|value| value.trim_end_matches('.').to_owned());
    let puzzle = match url.parameter("p").filter(|_| !url.rest.contains("#/variant?")) {
        Some(line) => {
            let shape = last("box").map(|boxes| boxes.parse::<Shape>()).transpose();
            read_link_line(&line, shape.map_err(|error| error.phrase())?)?
        }
        None => decode_variant(&last("v").unwrap_or_default())
            .map_err(|error| phrase!("read-link-variant", cause = error.phrase()))?,
    };
    let entry = match last("s").map(|progress| Save::decode_progress(puzzle.clone(), &progress)) {
        None => puzzle.into(),
        Some(Ok(save)) => Entry::from(&save.game),
        Some(Err(error)) => return Err(phrase!("read-link-progress", cause = error.phrase())),
    };
    let credits = last("n").and_then(|code| Credits::decode(&code).ok()).unwrap_or_default();
    Ok(Entry { title: text::title(&credits.title), author: text::title(&credits.author), ..entry })
}

/// Reads the puzzle line of one of Nonet's links, which may have been cut short, or have gained a
/// sentence's full stop or an ellipsis.
///
/// ```
/// use nonet_engine::format::read_link_line;
///
/// assert_eq!(read_link_line("1.....2..3.....4.", None), Ok("1.....2..3.....4".parse()?));
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
pub fn read_link_line(line: &str, shape: Option<Shape>) -> Result<Puzzle, Phrase> {
    let error = match Puzzle::from_line(line, shape) {
        Ok(puzzle) => return Ok(puzzle),
        Err(error) => error,
    };
    let largest = line.chars().filter_map(Digit::from_symbol).max();
    let size = largest.map_or(0, |digit| usize::from(digit.value()));
    let mut shorter = [".", "..", "..."].into_iter().filter_map(|dots| line.strip_suffix(dots));
    if let Some(puzzle) = shorter.find_map(|line| Puzzle::from_line(line, shape).ok()) {
        return Ok(puzzle);
    }
    let (found, needed) = (line.chars().count(), size * size);
    let begins_one = |shape: Shape| {
        let padded = Puzzle::from_line(&format!("{line:.<needed$}"), Some(shape));
        padded.is_ok_and(|puzzle| puzzle.conflicts().is_empty())
    };
    Err(match error {
        _ if shape.is_some() => error.phrase(),
        _ if Shape::all_of_size(size).any(begins_one) => {
            LineError::Length { found, needed }.phrase()
        }
        // Only its digits tell the size that was meant.
        LineError::Length { needed: guess, .. } if guess != needed => {
            phrase!("fault-line-unfinished", found)
        }
        _ => error.phrase(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::testing::{every_shape, partial_grid};

    #[test]
    fn a_line_that_is_cut_short_never_has_another_size_blamed() {
        let mut random = Random::new(3);
        for shape in every_shape() {
            let line = partial_grid(shape, 50, &mut random).to_string();
            let named = format!("{} needed", shape.cell_count());
            for length in (line.len() * 2 / 5..line.len()).step_by(1 + shape.size() / 4) {
                let Err(cause) = read_link_line(&line[..length], None) else { continue };
                let cause = cause.to_string();
                assert!(cause.contains(&named) || cause.contains("stops after"), "{shape} {cause}");
            }
        }
    }
}
