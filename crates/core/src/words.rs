//! The app's parts of the catalogue, and the phrases that every screen uses.

use nonet_engine::game::Credits;
use nonet_engine::grid::{Level, Puzzle, Shape};
use nonet_engine::phrase;
use nonet_engine::rules::{Mix, Rules};
use nonet_engine::words::{Catalogue, ENGINE, Language, Phrase};

macro_rules! part {
    ($name:literal) => {
        include_str!(concat!("../../engine/words/en/app/", $name, ".ftl"))
    };
}

/// What the page says. The site's build gives it these same parts.
#[cfg(test)]
pub(crate) fn page_catalogue(language: Language) -> Catalogue {
    let parts = [
        part!("frame"),
        part!("board"),
        part!("play"),
        part!("daily"),
        part!("solve"),
        part!("library"),
        part!("generate"),
        part!("learn"),
        part!("exchange"),
        part!("variants"),
        part!("set"),
    ];
    Catalogue::new(language, &parts)
}

/// What the worker says.
pub(crate) fn worker_catalogue(language: Language) -> Catalogue {
    Catalogue::new(language, &[ENGINE, &[part!("jobs")]].concat())
}

/// `9×9`.
pub fn size_name(shape: Shape) -> Phrase {
    phrase!("grid-size", size = shape.size())
}

/// `3 high, 2 wide`.
pub fn boxes_name(shape: Shape) -> Phrase {
    phrase!("app-box-shape", height = shape.box_height(), width = shape.box_width())
}

/// `Easy`.
pub fn level_name(level: Level) -> Phrase {
    phrase!("app-level", level = level.phrase())
}

/// `9×9`, or `9×9 killer`.
pub fn grid_name(size: usize, rules: Mix) -> Phrase {
    let size = phrase!("grid-size", size);
    if rules == Mix::CLASSIC { size } else { phrase!("app-variant", size, rules = rules.phrase()) }
}

/// `Killer`, or `Classic`.
pub fn rules_name(rules: Mix) -> Phrase {
    phrase!("app-rules", rules = rules.phrase())
}

/// `Easy 9×9 killer`, or that without a level.
pub fn puzzle_name(puzzle: &Puzzle, level: Option<Level>) -> Phrase {
    let size = grid_name(puzzle.shape().size(), puzzle.rules().mix());
    level.map_or(size.clone(), |level| phrase!("app-puzzle", level = level.phrase(), size))
}

/// A sentence for each rule or, if one is unknown, the setter's own words.
pub fn statements(rules: &Rules) -> Phrase {
    match rules.unknown().filter(|unknown| !unknown.prose.is_empty()) {
        Some(unknown) => phrase!("app-text", text = unknown.prose),
        None => phrase!("app-sentences", sentences = rules.statements()),
    }
}

/// `Orbit by A. Setter`, or as much of that as is known.
pub fn byline(credits: &Credits) -> Option<Phrase> {
    let Credits { title, author, .. } = credits;
    match (title.is_empty(), author.is_empty()) {
        (true, true) => None,
        (false, true) => Some(phrase!("app-text", text = title)),
        (is_untitled, false) => Some(phrase!("app-byline", is_untitled, title, author)),
    }
}

/// `4:05`, or `1:04:05`.
pub fn clock(milliseconds: u64) -> Phrase {
    let padded = |number: u64| format!("{number:02}");
    let seconds = padded(milliseconds / 1000 % 60);
    match (milliseconds / 3_600_000, milliseconds / 60_000 % 60) {
        (0, minutes) => phrase!("app-minutes", minutes, seconds),
        (hours, minutes) => phrase!("app-hours", hours, minutes = padded(minutes), seconds),
    }
}

/// `1,234,567`.
pub fn number(number: u64) -> Phrase {
    phrase!("app-number", number)
}

/// `number` as a power of ten's exponent.
pub fn superscript(number: u32) -> String {
    const FIGURES: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|figure| FIGURES[usize::from(figure - b'0')]).collect()
}

/// How wide `text` is, in Latin letters.
pub fn length(text: &str) -> usize {
    text.chars().map(width).sum()
}

/// `text`, cut short with an ellipsis if its [`length`] is more than `room`, and the room that is left.
pub fn fitted(text: String, room: usize) -> (String, usize) {
    let (mut used, mut cut) = (0, 0);
    for (at, letter) in text.char_indices() {
        if used < room {
            cut = at;
        }
        used += width(letter);
        if used > room {
            return (format!("{}…", &text[..cut]), 0);
        }
    }
    (text, room - used)
}

/// From the Japanese scripts on, a character is as wide as two.
fn width(letter: char) -> usize {
    if letter < '\u{3000}' { 1 } else { 2 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_text_that_is_too_wide_is_cut_and_its_ellipsis_fits() {
        for (text, room, shown, left) in [
            ("Orbit", 7, "Orbit", 2),
            ("Orbit", 5, "Orbit", 0),
            ("Orbit", 4, "Orb…", 0),
            ("数独の本", 8, "数独の本", 0),
            ("数独の本", 6, "数独…", 0),
            ("数独の本", 5, "数独…", 0),
        ] {
            assert_eq!(fitted(text.into(), room), (shown.into(), left));
        }
    }
}
