use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::grid::UnknownName;

/// A language that a [`Catalogue`](super::Catalogue) can speak. It parses from and displays as its
/// BCP 47 tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `en-XA`: English with every letter accented, so that a word from elsewhere stands out.
    Pseudo,
}

impl Language {
    /// Every language.
    pub const ALL: &'static [Self] = &[Self::English, Self::Pseudo];

    /// The BCP 47 tag.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Pseudo => "en-XA",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl FromStr for Language {
    type Err = UnknownName;

    fn from_str(tag: &str) -> Result<Self, UnknownName> {
        UnknownName::find(tag, Self::ALL.iter().copied(), Self::tag)
    }
}

/// `text` in [`Language::Pseudo`].
pub(super) fn accented(text: &str) -> Cow<'_, str> {
    const SMALL: &str = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
    const CAPITALS: &str = "ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";
    let accent = |letter: char| match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITALS.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    };
    text.chars().map(|letter| accent(letter).unwrap_or(letter)).collect()
}
