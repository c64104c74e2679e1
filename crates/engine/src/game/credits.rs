//! A puzzle's title and its setter's name, which are no part of the puzzle itself.

use serde::{Deserialize, Serialize};

use super::codec::{DecodeError, Reader, Version, Writer};

/// What a puzzle is called, and who set it. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Credits {
    /// Its title.
    pub title: String,
    /// Its setter.
    pub author: String,
}

impl Credits {
    /// The most characters of each.
    const MAX_LENGTH: usize = 200;

    /// These two, each cut to length and with no control characters.
    pub fn new(title: &str, author: &str) -> Self {
        let tidy = |text: &str| {
            text.chars().filter(|it| !it.is_control()).take(Self::MAX_LENGTH).collect()
        };
        Self { title: tidy(title), author: tidy(author) }
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.title.is_empty() && self.author.is_empty()
    }

    /// As versioned text that is safe in a URL.
    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        self.write(&mut out);
        out.finish(Version::Run, &[])
    }

    /// Reads what [`encode`](Self::encode) wrote.
    pub fn decode(text: &str) -> Result<Self, DecodeError> {
        Self::read(&mut Reader::open(text, &[])?.1)
    }

    pub(super) fn write(&self, out: &mut Writer) {
        for text in [&self.title, &self.author].into_iter().filter(|_| !self.is_empty()) {
            out.index(text.chars().count());
            text.chars().for_each(|letter| out.number(letter.into()));
        }
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, DecodeError> {
        let mut text = || -> Result<String, DecodeError> {
            let count = if input.is_empty() { 0 } else { input.number()? };
            (0..count).map(|_| char::from_u32(input.small()?).ok_or(DecodeError::Damaged)).collect()
        };
        Ok(Self::new(&text()?, &text()?))
    }
}
