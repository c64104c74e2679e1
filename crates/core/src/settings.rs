//! The person's preferences.

use std::fmt;
use std::str::FromStr;

use nonet_engine::phrase;
use nonet_engine::words::{Language, Phrase};

use crate::storage::Shelf;
use crate::symbols::Symbols;

/// Declares each setting with the name that it is stored under, which is then permanent.
macro_rules! settings {
    ($($field:ident: $type:ty = $default:expr, $name:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Settings {
            $(pub $field: $type,)*
        }

        impl Settings {
            pub fn load(shelf: &Shelf) -> Self {
                Self { $($field: shelf.recall($name).unwrap_or($default),)* }
            }

            /// Writes only what has changed, which leaves alone what a later release stored and
            /// this one cannot read.
            pub fn store(&self, before: &Self, shelf: &Shelf) {
                $(if self.$field != before.$field {
                    shelf.remember($name, &self.$field);
                })*
            }
        }
    };
}

settings! {
    check_conflicts: bool = true, "check-conflicts";
    show_candidates: bool = false, "show-candidates";
    show_mistakes: bool = false, "show-mistakes";
    two_kinds_of_notes: bool = false, "corner-and-centre-notes";
    fill_last_singles: bool = false, "fill-last-singles";
    tidy_notes: bool = true, "tidy-notes";
    digit_first: bool = false, "digit-first";
    highlight_houses: bool = true, "highlight-houses";
    highlight_digits: bool = true, "highlight-digits";
    cross_hatch: bool = false, "cross-hatch";
    show_clock: bool = true, "show-clock";
    sound: bool = false, "sound";
    haptics: bool = false, "haptics";
    symbols: Symbols = Symbols::Digits, "symbols";
    notes: NoteStyle = NoteStyle::Corners, "notes";
    theme: Theme = Theme::System, "theme";
    language: Wish = Wish(None), "language";
}

impl Settings {
    /// Whether a placed digit leaves its peers' notes. Among shown candidates it always does.
    pub(crate) fn tidies(&self) -> bool {
        self.tidy_notes || self.show_candidates
    }
}

/// The language that was chosen, or none to follow the browser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wish(pub Option<Language>);

impl Wish {
    const BROWSER: &str = "browser";

    pub fn options() -> Vec<(Self, Phrase)> {
        let named = |&it: &Language| Some((Self(Some(it)), phrase!("app-text", text = it.name()?)));
        let browser = (Self(None), phrase!("setting-language-browser"));
        [browser].into_iter().chain(Language::ALL.iter().filter_map(named)).collect()
    }
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.map_or(Self::BROWSER, Language::tag))
    }
}

impl FromStr for Wish {
    type Err = ();

    fn from_str(tag: &str) -> Result<Self, ()> {
        let language = Language::ALL.iter().copied().find(|it| it.tag() == tag);
        (language.is_some() || tag == Self::BROWSER).then_some(Self(language)).ok_or(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How the player's notes are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum NoteStyle {
    /// Corner notes around the edge and centre notes in the middle, where there are the two kinds.
    #[default]
    Corners,
    /// Each digit always in its own place.
    Position,
    /// A dot in each digit's place.
    Dots,
}

/// Gives each value of a setting the id that it is stored under, and its label.
macro_rules! options {
    ($setting:ident { $($value:ident $id:literal $label:expr,)* }) => {
        impl $setting {
            pub fn options() -> Vec<(Self, Phrase)> {
                vec![$((Self::$value, $label)),*]
            }
        }

        impl fmt::Display for $setting {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self { $(Self::$value => $id),* })
            }
        }

        impl FromStr for $setting {
            type Err = ();

            fn from_str(id: &str) -> Result<Self, ()> {
                match id {
                    $($id => Ok(Self::$value),)*
                    _ => Err(()),
                }
            }
        }
    };
}

options!(Theme {
    System "system" phrase!("setting-theme-system"),
    Light "light" phrase!("setting-theme-light"),
    Dark "dark" phrase!("setting-theme-dark"),
});

options!(Symbols {
    Digits "digits" phrase!("setting-symbols-digits"),
    Numbers "numbers" phrase!("setting-symbols-numbers"),
    Letters "letters" phrase!("setting-symbols-letters"),
    Shapes "shapes" phrase!("setting-symbols-shapes"),
});

options!(NoteStyle {
    Corners "corners" phrase!("setting-notes-corners"),
    Position "position" phrase!("setting-notes-position"),
    Dots "dots" phrase!("setting-notes-dots"),
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Disk;

    #[test]
    fn a_change_is_stored_and_what_a_later_release_stored_is_left_alone() {
        let shelf = Disk::default().shelf();
        shelf.remember("theme", &"sepia");
        let before = Settings::load(&shelf);
        let after = Settings { symbols: Symbols::Letters, show_clock: false, ..before };
        after.store(&before, &shelf);
        assert_eq!(Settings::load(&shelf), after);
        assert_eq!(shelf.recall("theme"), Some("sepia".to_owned()));
    }
}
