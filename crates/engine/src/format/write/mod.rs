//! Writes an entry in each format that the reader takes back.

mod drawn;
mod json;
mod plain;
mod svg;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::exact::{fpuzzles, hodoku};
use super::loose::{csv, line, sdk};
use super::{Entry, write_link};
use crate::grid::Puzzle;
use crate::phrase;
use crate::words::Phrase;

pub use svg::write_svg;

struct Row {
    id: &'static str,
    /// A `const fn` cannot read the catalogue, so a test keeps this equal to it.
    name: &'static str,
    extension: &'static str,
    traits: u8,
}

const KEEPS_PROGRESS: u8 = 1;
const KEEPS_SHAPE: u8 = 2;
const KEEPS_RULES: u8 = 4;
/// A blank line stands between two puzzles.
const SPACED: u8 = 8;

macro_rules! formats {
    ($($(#[$doc:meta])* $format:ident, $id:literal, $name:literal, $extension:literal, $write:path, $traits:expr;)*) => {
        /// A way to write puzzles.
        ///
        /// ```
        /// use nonet_engine::format::{Entry, Format};
        /// use nonet_engine::grid::Puzzle;
        ///
        /// let entry = Entry::from("1.....2..3.....4".parse::<Puzzle>()?);
        /// assert_eq!(Format::Sdk.write(&entry), "1...\n..2.\n.3..\n...4\n");
        /// # Ok::<(), nonet_engine::grid::LineError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $format,)*
        }

        impl Format {
            /// Every format.
            pub const ALL: &'static [Self] = &[$(Self::$format),*];

            const fn row(self) -> &'static Row {
                match self {
                    $(Self::$format => {
                        &Row { id: $id, name: $name, extension: $extension, traits: $traits }
                    })*
                }
            }

            /// Not in the row, so that a program which only names formats links no writer.
            fn writer(self) -> fn(&Entry) -> String {
                match self {
                    $(Self::$format => $write,)*
                }
            }
        }
    };
}

// Programs can get a format's place by a cast, so append only.
formats! {
    /// The puzzle line or, for a variant, its link.
    Line, "line", "Line", "txt", plain::line, KEEPS_RULES;
    /// Rows with borders around the boxes.
    Grid, "grid", "Readable grid", "txt", plain::grid, KEEPS_SHAPE | SPACED;
    /// A grid that lists each cell's candidates.
    Marks, "marks", "Pencil-mark grid", "txt", plain::marks, KEEPS_PROGRESS | KEEPS_SHAPE | SPACED;
    /// SudoCue's and SadMan's file: bare rows.
    Sdk, "sdk", ".sdk file", "sdk", sdk::write, KEEPS_SHAPE | SPACED;
    /// A line with zeros for blanks.
    Sdm, "sdm", ".sdm file", "sdm", plain::sdm, 0;
    /// HoDoKu's library line, with entries and removed candidates.
    Hodoku, "hodoku", "HoDoKu line", "txt", hodoku::write, KEEPS_PROGRESS;
    /// A table with a row for each puzzle.
    Csv, "csv", "CSV", "csv", csv::write, KEEPS_SHAPE;
    /// Cells with tabs between them, to paste into a spreadsheet.
    Sheet, "sheet", "Spreadsheet cells", "tsv", plain::sheet, SPACED;
    /// An object for each puzzle, with everything that an entry holds. A variant's is that of
    /// f-puzzles.
    Json, "json", "JSON", "json", json::write, KEEPS_PROGRESS | KEEPS_SHAPE | KEEPS_RULES;
    /// A picture.
    Svg, "svg", "SVG picture", "svg", plain::picture, KEEPS_PROGRESS | KEEPS_SHAPE | KEEPS_RULES;
    /// The JSON of f-puzzles, on one line.
    Fpuzzles, "fpuzzles", "f-puzzles JSON", "json", fpuzzles::write, KEEPS_SHAPE | KEEPS_RULES;
    /// Nonet's own link, from its `#/` on, with the title and the author.
    Link, "link", "Nonet link", "txt", plain::link, KEEPS_SHAPE | KEEPS_RULES;
}

impl Format {
    const fn has(self, traits: u8) -> bool {
        self.row().traits & traits != 0
    }

    /// Its name on the command line.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    /// Its name for people.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Its [`name`](Self::name), to say in any language.
    #[doc(hidden)]
    pub fn phrase(self) -> Phrase {
        Phrase::of_family("format", self.id())
    }

    /// The extension of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        self.row().extension
    }

    /// Whether it keeps a player's entries and the candidates that are left.
    pub const fn keeps_progress(self) -> bool {
        self.has(KEEPS_PROGRESS)
    }

    /// Whether it keeps a box shape other than the default.
    pub const fn keeps_shape(self) -> bool {
        self.has(KEEPS_SHAPE)
    }

    /// Whether it keeps a variant's rules. In any other, a variant is written as its link, since
    /// its digits alone would be read as a classic. A rule that is unknown is kept only in a link.
    pub const fn keeps_rules(self) -> bool {
        self.has(KEEPS_RULES)
    }

    /// What a file starts with, before its first puzzle.
    pub const fn header(self) -> &'static str {
        if matches!(self, Self::Csv) { csv::HEADER } else { "" }
    }

    /// What stands between two puzzles of a file.
    pub const fn separator(self) -> &'static str {
        if self.has(SPACED) { "\n" } else { "" }
    }

    /// One puzzle, ending in a newline, without the [`header`](Self::header).
    pub fn write(self, entry: &Entry) -> String {
        let rules = entry.puzzle.rules();
        match self {
            _ if !rules.is_classic() && !self.keeps_rules() => plain::line(entry),
            Self::Fpuzzles | Self::Json if rules.unknown().is_some() => plain::line(entry),
            Self::Json if !rules.is_classic() => fpuzzles::write(entry),
            _ => self.writer()(entry),
        }
    }

    /// A whole file.
    pub fn write_all(self, entries: &[Entry]) -> String {
        if self == Self::Svg {
            return svg::write(entries);
        }
        let puzzles: Vec<String> = entries.iter().map(|entry| self.write(entry)).collect();
        self.header().to_owned() + &puzzles.join(self.separator())
    }
}

/// `puzzle` as one word that reads back with its rules: a classic's line, or a variant's link.
pub fn write_line(puzzle: &Puzzle) -> String {
    if puzzle.rules().is_classic() { puzzle.to_string() } else { write_link(puzzle) }
}

/// Puzzle lines that read back with their box shapes: an unusual one follows its line as a comment.
///
/// ```
/// use nonet_engine::format::{read, write_lines};
/// use nonet_engine::grid::Puzzle;
///
/// let tall = Puzzle::empty("3x2".parse()?);
/// let text = write_lines([&tall]);
/// assert!(text.ends_with("... # box 3x2\n"));
/// assert_eq!(read(text.as_bytes(), None).remove(0)?.puzzle, tall);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_lines<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> String {
    let line = |puzzle: &Puzzle| match puzzle.shape() {
        shape if shape.is_default() || !puzzle.rules().is_classic() => write_line(puzzle) + "\n",
        shape => format!("{puzzle} # {}{shape}\n", line::BOXES),
    };
    puzzles.into_iter().map(line).collect()
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let name = name.to_ascii_lowercase().replace(['-', '.'], "");
        let id = match name.as_str() {
            "readable" => "grid",
            "pencilmarks" | "pencilmark" | "pencil" | "pm" | "candidates" => "marks",
            "tsv" => "sheet",
            id => id,
        };
        Self::ALL.iter().copied().find(|format| format.id() == id).ok_or_else(|| {
            let ids: Vec<_> = Self::ALL.iter().map(|format| format.id()).collect();
            phrase!("fault-unknown-format", ids).to_string()
        })
    }
}
