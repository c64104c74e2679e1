use std::fmt;

use serde::{Deserialize, Serialize};

use super::Term;
use crate::grid::{Cell, Digit, House};
use crate::proof::Technique;

/// A run of words, and what it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Span {
    /// Plain words.
    Text(String),
    /// A cell, and its name.
    Cell(Cell, String),
    /// A house, and its name, or its number alone in a list such as "rows 2 and 6".
    House(House, String),
    /// A digit, for the reader to write in its own symbols.
    Digit(Digit),
    /// A technique, and its name.
    Technique(Technique, String),
    /// A word of the glossary, in the form that the sentence needs.
    Term(Term, String),
}

impl Span {
    /// Its words, with a digit as `symbol` writes it.
    pub fn text(&self, symbol: &dyn Fn(Digit) -> String) -> std::borrow::Cow<'_, str> {
        match self {
            Self::Text(text)
            | Self::Cell(_, text)
            | Self::House(_, text)
            | Self::Technique(_, text)
            | Self::Term(_, text) => text.into(),
            Self::Digit(digit) => symbol(*digit).into(),
        }
    }
}

/// A [`Phrase`](super::Phrase) in one language. It displays with digits as a puzzle line has them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence(Vec<Span>);

impl Sentence {
    /// Its parts, in order.
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// As plain text, with each digit as `symbol` writes it.
    pub fn text(&self, symbol: &dyn Fn(Digit) -> String) -> String {
        self.0.iter().map(|span| span.text(symbol)).collect()
    }

    pub(super) fn push(&mut self, span: Span) {
        self.0.push(span);
    }

    pub(super) fn push_str(&mut self, text: &str) {
        match self.0.last_mut() {
            Some(Span::Text(last)) => last.push_str(text),
            _ => self.0.push(Span::Text(text.to_owned())),
        }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |digit: Digit| digit.to_string();
        if f.width().is_some() || f.precision().is_some() {
            return f.pad(&self.text(&symbol));
        }
        self.0.iter().try_for_each(|span| match span {
            Span::Digit(digit) => digit.fmt(f),
            _ => f.write_str(&span.text(&symbol)),
        })
    }
}
