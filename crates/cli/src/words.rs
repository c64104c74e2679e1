//! The language in which the command speaks. All its words pass through here.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::LazyLock;

use nonet_engine::words::{COMMAND, Catalogue, ENGINE, Language, Phrase, Sentence};

const LANGUAGE: Language = Language::English;

/// Read when first wanted, so that a run which prints only puzzles never pays for it.
static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new(LANGUAGE, &[ENGINE, &[COMMAND]].concat()));

pub fn say(phrase: &Phrase) -> Sentence {
    CATALOGUE.say(phrase)
}

pub fn text(phrase: &Phrase) -> String {
    say(phrase).to_string()
}

/// The text of something that the engine has put into `english` already, and so need not be twice.
pub fn translated(english: &dyn Display, phrase: impl FnOnce() -> Phrase) -> String {
    if LANGUAGE == Language::English { english.to_string() } else { text(&phrase()) }
}

/// Tells standard error at once.
pub fn complain(cause: &Phrase) {
    warn(&text(cause));
}

/// The same, in words that have been said. A closed standard error is no reason to stop answering.
pub fn warn(message: &str) {
    let _ = io::stderr().write_all(format!("nonet: {message}\n").as_bytes());
}
