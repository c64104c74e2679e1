//! A game with all that is kept beside it, and its text. docs/storage.md has the format as tables.

use super::codec::{DecodeError, Reader, Version, Writer, fingerprint};
use super::sections::{self, HINTED, SECTIONS};
use super::{Credits, Game, encode_variant, parts};
use crate::grid::{Candidate, Digit, DigitSet, Level, Puzzle, Shape};
use crate::solve::Verdict;

/// The sections of the progress in a link.
const SHARED_BOARD: u64 = 1;
const SHARED_MARK_UP: u64 = 2;

/// A game with what is kept beside it and outside undo.
///
/// ```
/// use nonet_engine::game::{Game, Save};
///
/// let save = Save::new(Game::new("1.....2..3.....4".parse()?));
/// assert_eq!(Save::decode(&save.encode()), Ok(save));
/// # Ok::<(), nonet_engine::grid::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    /// The board and its history.
    pub game: Game,
    /// The time spent playing.
    pub elapsed_ms: u64,
    /// When it was last played, in seconds since 1970.
    pub played_at: u64,
    /// The puzzle's level, once known.
    pub level: Option<Level>,
    /// Whether the player took a hint.
    pub hinted: bool,
    /// How many hints.
    #[doc(hidden)]
    pub hints: u32,
    /// A fingerprint of the board at the last of them, or 0.
    pub(super) hinted_board: u32,
    /// The digits that were placed and then taken out, in order. Undo can drop them from the log.
    #[doc(hidden)]
    pub retracted: Vec<Candidate>,
    /// Whether some of it was played before those two were kept, in format 1 or by someone else.
    #[doc(hidden)]
    pub is_partly_counted: bool,
    /// Which day's puzzle it is, if it was opened as one.
    #[doc(hidden)]
    pub daily: Option<Daily>,
    /// The puzzle's title and setter.
    #[doc(hidden)]
    pub credits: Credits,
    /// Whether the player paused it.
    pub paused: bool,
    /// Whether it began with progress from a link, so that not all of it is the player's own.
    #[doc(hidden)]
    pub head_start: bool,
    /// What the solver made of the puzzle, once it has been asked.
    #[doc(hidden)]
    pub verdict: Option<Verdict>,
    /// The latest writers (browser tabs), each with the number of its changes that are in here.
    /// A writer that finds its count short was overwritten, and makes those changes again.
    pub writers: Vec<(u32, u32)>,
    /// Sections from a later release, by tag, to be written back as they came.
    unknown: Vec<(u64, Vec<u8>)>,
}

/// The dates of a game of the daily puzzle, as Julian day numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The puzzle's.
    pub date: u32,
    /// The player's own, when the game was first opened.
    pub begun: u32,
}

impl Save {
    /// `game`, with no time on the clock.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            elapsed_ms: 0,
            played_at: 0,
            level: None,
            hinted: false,
            hints: 0,
            hinted_board: 0,
            retracted: Vec::new(),
            is_partly_counted: false,
            daily: None,
            credits: Credits::default(),
            paused: false,
            head_start: false,
            verdict: None,
            writers: Vec::new(),
            unknown: Vec::new(),
        }
    }

    /// Everything, as versioned text that is safe in a URL.
    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        for section in SECTIONS {
            let mut content = Writer::default();
            (section.write)(self, &mut content);
            if !content.bytes().is_empty() {
                out.section(section.tag, content.bytes());
            }
        }
        self.unknown.iter().for_each(|(tag, content)| out.section(*tag, content));
        out.finish(Version::Sections, &[])
    }

    /// Reads what [`encode`](Self::encode) wrote, in this release or an earlier one.
    pub fn decode(text: &str) -> Result<Self, DecodeError> {
        let (version, mut input) = Reader::open(text, &[])?;
        let mut save = Self::new(Game::new(Puzzle::empty(Shape::CLASSIC)));
        match version {
            Version::Run => {
                for section in sections::in_a_run() {
                    (section.read)(&mut save, &mut input)?;
                }
                input.finish()?;
                save.head_start = save.began_as_a_link();
                save.is_partly_counted = save.hinted || !save.game.log.is_empty();
            }
            Version::Sections => save.read_sections(input.sections()?)?,
        }
        Ok(save)
    }

    /// Format 1 did not record this. A link's board is one edit that no tab made, and no gesture
    /// places different digits at once. A game whose history was forgotten is also one edit.
    fn began_as_a_link(&self) -> bool {
        match &self.game.log[..] {
            [] => false,
            [_] => self.writers.is_empty(),
            [first, ..] => {
                let placed = first.changes.iter().filter_map(|change| change.after.value);
                placed.collect::<DigitSet>().len() > 1
            }
        }
    }

    fn read_sections(&mut self, mut found: Vec<(u64, Vec<u8>)>) -> Result<(), DecodeError> {
        for section in SECTIONS {
            match found.iter().position(|(tag, _)| *tag == section.tag) {
                Some(place) => {
                    let mut input = Reader::of(found.remove(place).1);
                    (section.read)(self, &mut input)?;
                    input.finish()?;
                }
                None if section.tag == sections::PUZZLE => return Err(DecodeError::Damaged),
                None => {}
            }
        }
        if found.iter().any(|(tag, _)| SECTIONS.iter().any(|section| section.tag == *tag)) {
            return Err(DecodeError::Damaged);
        }
        self.unknown = found;
        Ok(())
    }

    /// Whether `text` is in an earlier format than [`encode`](Self::encode) writes.
    #[doc(hidden)]
    pub fn is_of_earlier_format(text: &str) -> bool {
        matches!(Version::of(text), Ok((Version::Run, _)))
    }

    /// Takes from `other`, the same game as another writer left it, what this one lacks apart from
    /// moves: the times of those that they share, what is known of the puzzle, time on the clock,
    /// the record of help, and sections from a later release.
    #[doc(hidden)]
    pub fn complete_from(&mut self, other: &Self) {
        self.elapsed_ms = self.elapsed_ms.max(other.elapsed_ms);
        self.hinted |= other.hinted;
        if other.hints > self.hints {
            (self.hints, self.hinted_board) = (other.hints, other.hinted_board);
        }
        other.retracted.iter().for_each(|&entry| self.retract(entry));
        self.is_partly_counted |= other.is_partly_counted;
        self.daily = self.daily.or(other.daily);
        self.head_start |= other.head_start;
        if self.credits.is_empty() {
            self.credits.clone_from(&other.credits);
        }
        self.level = self.level.or(other.level);
        self.verdict = self.verdict.take().or_else(|| other.verdict.clone());
        let pairs = self.game.log.iter_mut().zip(&other.game.log);
        for (ours, theirs) in pairs.take_while(|(ours, theirs)| ours.does_the_same_as(theirs)) {
            ours.at_ms = ours.at_ms.or(theirs.at_ms);
        }
        if self.unknown.is_empty() {
            self.unknown.clone_from(&other.unknown);
        }
    }

    /// Counts a hint, unless the last was for the same board. Returns whether it did.
    #[doc(hidden)]
    pub fn count_hint(&mut self) -> bool {
        let board = fingerprint(self.game.marks().iter().flat_map(|marks| {
            [marks.value.map_or(0, Digit::value).into(), marks.notes().bits(), marks.struck.bits()]
        }));
        let is_new = std::mem::replace(&mut self.hinted_board, board) != board;
        (self.hinted, self.hints) = (true, self.hints.saturating_add(is_new.into()));
        is_new
    }

    /// Records that `entry` has been taken off the board.
    #[doc(hidden)]
    pub fn retract(&mut self, entry: Candidate) {
        if let Err(place) = self.retracted.binary_search(&entry) {
            self.retracted.insert(place, entry);
        }
    }

    /// The board and the clock without the puzzle or the history, for a link.
    pub fn encode_progress(&self) -> String {
        let (mut board, context) = (self.game.clone(), context(&self.game.puzzle));
        board.forget_history();
        let mut out = Writer::default();
        out.number(self.elapsed_ms / 1000);
        out.number(u64::from(self.hinted) * HINTED);
        parts::write_edit(&mut out, board.log.first().map_or(&[], |edit| &edit.changes));
        // A link goes to people who may not have updated yet, so only mark-up makes it newer.
        if board.annotations.is_empty() {
            return out.finish(Version::Run, context.as_bytes());
        }
        let (mut both, mut mark_up) = (Writer::default(), Writer::default());
        parts::write_annotations(&mut mark_up, &board.annotations);
        both.section(SHARED_BOARD, out.bytes());
        both.section(SHARED_MARK_UP, mark_up.bytes());
        both.finish(Version::Sections, context.as_bytes())
    }

    /// Reads what [`encode_progress`](Self::encode_progress) wrote for this same `puzzle`.
    pub fn decode_progress(puzzle: Puzzle, text: &str) -> Result<Self, DecodeError> {
        let (version, input) = Reader::open(text, context(&puzzle).as_bytes())?;
        let (mut input, mark_up) = match version {
            Version::Run => (input, None),
            Version::Sections => {
                let mut found = input.sections()?;
                let mut take =
                    |tag| Some(Reader::of(found.extract_if(.., |it| it.0 == tag).next()?.1));
                (take(SHARED_BOARD).ok_or(DecodeError::Damaged)?, take(SHARED_MARK_UP))
            }
        };
        let mut save = Self::new(Game::new(puzzle));
        save.elapsed_ms = u64::from(input.small::<u32>()?) * 1000;
        (save.hinted, save.head_start) = (input.number()? & HINTED != 0, true);
        save.is_partly_counted = true;
        let cells = parts::read_edit(&mut input, &save.game)?;
        input.finish()?;
        let shape = save.game.puzzle.shape();
        let annotations = mark_up.map(|mut input| parts::read_annotations(&mut input, shape));
        save.game.rewrite(&cells, &annotations.transpose()?.unwrap_or_default());
        Ok(save)
    }
}

/// What ties the progress in a link to its puzzle.
fn context(puzzle: &Puzzle) -> String {
    if puzzle.rules().is_classic() { puzzle.to_string() } else { encode_variant(puzzle) }
}
