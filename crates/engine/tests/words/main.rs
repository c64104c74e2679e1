//! What the engine says, through the public interface.

mod families;
mod pseudo;
mod read_errors;

use std::sync::LazyLock;

use nonet_engine::words::{Catalogue, ENGINE, Language, Phrase, Span};

static PSEUDO: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::Pseudo, ENGINE));

/// Fails on any word that did not come from the catalogue, cell names and quoted input aside.
/// A lone letter is a symbol: the name of a set, or the x of `3x2`.
#[track_caller]
fn assert_translated(phrase: &Phrase) {
    let sentence = PSEUDO.say(phrase);
    let words = sentence.spans().iter().map(|span| match span {
        Span::Cell(..) => " ".into(),
        _ => span.text(&|_| " ".into()),
    });
    let text: String = words.collect();
    let unquoted = text.split('"').step_by(2);
    let mut plain = unquoted.flat_map(|part| part.split(|c: char| !c.is_ascii_alphabetic()));
    assert_eq!(plain.find(|word| word.len() > 1), None, "in {sentence}");
    assert!(!text.is_empty() && !text.contains(['{', '}']), "{}: {sentence}", phrase.id());
}

#[test]
#[should_panic(expected = "in left over")]
fn english_that_is_passed_as_text_is_noticed() {
    assert_translated(&Phrase::new("read-whole").with("cause", &"left over"));
}
