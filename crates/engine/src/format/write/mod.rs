//! Writes an entry in each format that the reader takes back.

mod drawn;
mod json;
mod svg;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::cells::marks;
use super::exact::{fpuzzles, hodoku};
use super::loose::{csv, line, sdk};
use super::{Entry, write_link};
use crate::grid::{Digit, Puzzle};
use crate::phrase;
use crate::words::Phrase;

pub use svg::write_svg;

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
    /// The puzzle line or, for a variant, its link.
    Line,
    /// Rows with borders around the boxes.
    Grid,
    /// A grid that lists each cell's candidates.
    Marks,
    /// SudoCue's and SadMan's file: bare rows.
    Sdk,
    /// A line with zeros for blanks.
    Sdm,
    /// HoDoKu's library line, with entries and removed candidates.
    Hodoku,
    /// A table with a row for each puzzle.
    Csv,
    /// Cells with tabs between them, to paste into a spreadsheet.
    Sheet,
    /// An object for each puzzle, with everything that an entry holds. A variant's is that of
    /// f-puzzles.
    Json,
    /// A picture.
    Svg,
    /// The JSON of f-puzzles, on one line.
    Fpuzzles,
    /// Nonet's own link, from its `#/` on.
    Link,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[
        Self::Line,
        Self::Grid,
        Self::Marks,
        Self::Sdk,
        Self::Sdm,
        Self::Hodoku,
        Self::Csv,
        Self::Sheet,
        Self::Json,
        Self::Svg,
        Self::Fpuzzles,
        Self::Link,
    ];

    /// A `const fn` cannot read the catalogue, so a test keeps these names equal to it.
    const fn names(self) -> [&'static str; 3] {
        match self {
            Self::Line => ["line", "Line", "txt"],
            Self::Grid => ["grid", "Readable grid", "txt"],
            Self::Marks => ["marks", "Pencil-mark grid", "txt"],
            Self::Sdk => ["sdk", ".sdk file", "sdk"],
            Self::Sdm => ["sdm", ".sdm file", "sdm"],
            Self::Hodoku => ["hodoku", "HoDoKu line", "txt"],
            Self::Csv => ["csv", "CSV", "csv"],
            Self::Sheet => ["sheet", "Spreadsheet cells", "tsv"],
            Self::Json => ["json", "JSON", "json"],
            Self::Svg => ["svg", "SVG picture", "svg"],
            Self::Fpuzzles => ["fpuzzles", "f-puzzles JSON", "json"],
            Self::Link => ["link", "Nonet link", "txt"],
        }
    }

    /// Its name on the command line.
    pub const fn id(self) -> &'static str {
        self.names()[0]
    }

    /// Its name for people.
    pub const fn name(self) -> &'static str {
        self.names()[1]
    }

    /// Its [`name`](Self::name), to say in any language.
    #[doc(hidden)]
    pub fn phrase(self) -> Phrase {
        Phrase::of_family("format", self.id())
    }

    /// The extension of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        self.names()[2]
    }

    /// Whether it keeps a player's entries and the candidates that are left.
    pub const fn keeps_progress(self) -> bool {
        matches!(self, Self::Marks | Self::Hodoku | Self::Json | Self::Svg)
    }

    /// Whether it keeps a box shape other than the default.
    pub const fn keeps_shape(self) -> bool {
        !matches!(self, Self::Line | Self::Sdm | Self::Hodoku | Self::Sheet)
    }

    /// Whether it keeps a variant's rules. In any other, a variant is written as its link, since
    /// its digits alone would be read as a classic. A rule that is unknown is kept only in a link.
    pub const fn keeps_rules(self) -> bool {
        matches!(self, Self::Line | Self::Json | Self::Svg | Self::Fpuzzles | Self::Link)
    }

    /// What a file starts with, before its first puzzle.
    pub const fn header(self) -> &'static str {
        if matches!(self, Self::Csv) { csv::HEADER } else { "" }
    }

    /// What stands between two puzzles of a file.
    pub const fn separator(self) -> &'static str {
        if matches!(self, Self::Grid | Self::Marks | Self::Sdk | Self::Sheet) { "\n" } else { "" }
    }

    /// One puzzle, ending in a newline, without the [`header`](Self::header).
    pub fn write(self, entry: &Entry) -> String {
        let (puzzle, size) = (&entry.puzzle, entry.puzzle.shape().size());
        let is_variant = !puzzle.rules().is_classic();
        match self {
            Self::Link => write_link(puzzle) + "\n",
            Self::Fpuzzles | Self::Json if puzzle.rules().unknown().is_some() => {
                write_link(puzzle) + "\n"
            }
            Self::Fpuzzles => fpuzzles::write(entry),
            Self::Json if is_variant => fpuzzles::write(entry),
            _ if is_variant && !self.keeps_rules() => write_link(puzzle) + "\n",
            Self::Line => write_line(puzzle) + "\n",
            Self::Sdm => format!("{puzzle}\n").replace('.', "0"),
            Self::Grid => drawn::write(
                entry,
                &puzzle.to_string().chars().map(String::from).collect::<Vec<_>>(),
            ),
            Self::Marks => drawn::write(entry, &marks::write(entry)),
            Self::Sdk => sdk::write(entry),
            Self::Hodoku => hodoku::write(entry),
            Self::Csv => csv::write(entry),
            Self::Sheet => puzzle.values().chunks(size).map(sheet_row).collect(),
            Self::Json => json::write(entry),
            Self::Svg => svg::write(std::slice::from_ref(entry)),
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

fn sheet_row(row: &[Option<Digit>]) -> String {
    let cell =
        |value: &Option<Digit>| value.map_or(String::new(), |digit| digit.value().to_string());
    row.iter().map(cell).collect::<Vec<_>>().join("\t") + "\n"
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
