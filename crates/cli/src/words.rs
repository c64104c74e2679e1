//! The language in which the command speaks. Every phrase is said here, and none displayed.

use std::sync::LazyLock;

use nonet_engine::words::{COMMAND, Catalogue, ENGINE, Language, Phrase, Sentence};

/// Read when first wanted, so that a run which prints only puzzles never pays for it.
static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new(Language::English, &[ENGINE, &[COMMAND]].concat()));

pub fn say(phrase: &Phrase) -> Sentence {
    CATALOGUE.say(phrase)
}

pub fn text(phrase: &Phrase) -> String {
    say(phrase).to_string()
}

/// Tells standard error at once.
pub fn complain(cause: &Phrase) {
    eprintln!("nonet: {}", say(cause));
}
