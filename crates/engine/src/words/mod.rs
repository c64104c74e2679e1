//! What the engine says. A [`Phrase`] displays as English, and a [`Term`] is a word of the glossary.
//!
//! A phrase is a message's id and its values. For Nonet's own app and command, a hidden `Catalogue`
//! of Fluent messages says it in any of their languages, as a `Sentence` whose cells, houses, digits
//! and terms are still known for what they are.

mod catalogue;
mod functions;
mod language;
mod phrase;
mod sentence;
mod speaker;
mod term;
#[cfg(test)]
mod tests;

pub use phrase::Phrase;
pub use term::Term;

// These depend on the ids of messages, and on how the catalogue is divided.
#[doc(hidden)]
pub use self::{
    catalogue::Catalogue,
    language::Language,
    phrase::{Value, Values},
    sentence::{Sentence, Span},
};

/// The part of the English catalogue that every other builds on: lists, numbers, names, and the
/// faults of puzzle lines and saves.
#[doc(hidden)]
pub const COMMON: &str = include_str!("../../words/en/common.ftl");

/// The parts that hold the rest of what the engine says.
#[doc(hidden)]
pub const ENGINE: &[&str] = &[
    include_str!("../../words/en/steps.ftl"),
    include_str!("../../words/en/lessons.ftl"),
    include_str!("../../words/en/glossary.ftl"),
    include_str!("../../words/en/formats.ftl"),
    include_str!("../../words/en/repairs.ftl"),
    include_str!("../../words/en/searches.ftl"),
];

/// What the `nonet` command says besides. It is here because Cargo packages only a crate's own
/// folder, and all the words of a language are kept together.
#[doc(hidden)]
pub const COMMAND: &str = include_str!("../../words/en/command.ftl");
