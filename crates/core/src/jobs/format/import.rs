//! Reads a file or a paste, and lists the puzzles in it.

use nonet_engine::format::{Entry, Marks, Reader};
use nonet_engine::game::{Credits, Save};
use nonet_engine::grid::{Puzzle, Shape};
use nonet_engine::phrase;
use nonet_engine::rules::Mix;
use nonet_engine::solve::{End, Solver};
use nonet_engine::words::{Phrase, Sentence};
use serde::{Deserialize, Serialize};

use crate::jobs::{Job, Voice, Worker, encode};
use crate::route::{GameLink, Route};
use crate::words::grid_name;

const MAX_PROBLEMS_SHOWN: usize = 20;
const CHUNK_BYTES: usize = 64 * 1024;

/// The variants of a file whose solutions are counted, and the guesses allowed to each.
const MOST_JUDGED: usize = 20;
const JUDGING_GUESSES: u64 = 20_000;

/// Reads a file or a paste.
#[derive(Serialize, Deserialize)]
pub struct Import {
    /// Copied whole: a byte at a time, 20 MB would stall the page.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub shape: Option<Shape>,
    /// Whether to search its first few variants, for [`Listed::facts`].
    pub counts_solutions: bool,
}

impl Import {
    /// For the puzzles alone. Whatever takes them next does its own search.
    pub fn of(text: &str) -> Self {
        Self { bytes: text.into(), shape: None, counts_solutions: false }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Found {
    /// The name of the format that was recognised.
    format: Option<Sentence>,
    /// Why the first few could not be read.
    causes: Vec<Sentence>,
    unreadable: usize,
    /// Whether the reader had to tell the cells from anything else.
    is_guessed: bool,
    /// Each puzzle stays encoded until it is shown, since there may be a hundred thousand.
    #[serde(with = "serde_bytes")]
    listing: Vec<u8>,
    starts: Vec<u32>,
}

/// One puzzle of those [`Found`].
#[derive(Serialize, Deserialize)]
pub struct Listed {
    link: String,
    pub title: String,
    shape: Shape,
    rules: Mix,
    givens: usize,
    entries: usize,
    /// Those of a variant, up to two, if they were quickly counted.
    solutions: Option<u64>,
    marks: Option<MarkKind>,
    /// What the reader had to decide, change or leave out.
    remark: Option<Sentence>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum MarkKind {
    Notes,
    Candidates,
    /// Candidates, of which lone ones were taken for givens.
    Bare,
}

impl Found {
    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn get(&self, index: usize) -> Option<Listed> {
        postcard::from_bytes(&self.listing[*self.starts.get(index)? as usize..]).ok()
    }

    /// Whether it is one puzzle and nothing else, read in the only way that it could be.
    pub fn is_plain(&self) -> bool {
        self.count() == 1 && self.unreadable == 0 && !self.is_guessed
    }

    /// What was recognised, if anything.
    pub fn summary(&self) -> Option<Phrase> {
        let (count, format) = (self.count(), self.format.as_ref()?);
        Some(phrase!("import-found", count, format, unreadable = self.unreadable))
    }

    pub(crate) fn first_cause(&self) -> Option<&Sentence> {
        self.causes.first()
    }

    /// What could not be read.
    pub fn problems(&self) -> Vec<Phrase> {
        let named = self.causes.iter().map(|cause| phrase!("import-problem", cause));
        let count = self.unreadable - self.causes.len();
        named.chain((count > 0).then(|| phrase!("import-more-problems", count))).collect()
    }

    fn add(&mut self, entry: Entry, counts_solutions: bool, is_credited: bool, voice: Voice) {
        let remark = entry.remark().cloned().or_else(|| entry.remark_on_symbols());
        self.is_guessed |= remark.is_some();
        let rules = entry.puzzle.rules();
        let is_judged = counts_solutions && !rules.is_classic() && self.count() < MOST_JUDGED;
        let verdict =
            is_judged.then(|| Solver::with_budget(JUDGING_GUESSES).count(&entry.puzzle, 2));
        // A classic's title is more often a number in a list than a name.
        let is_named = is_credited || !rules.is_classic() || !entry.author.is_empty();
        let credits =
            if is_named { Credits::new(&entry.title, &entry.author) } else { Credits::default() };
        let route = match entry.entries.is_empty() && entry.marks == Marks::None {
            true => Route::play(entry.puzzle.clone()),
            false => Route::with_progress(&Save::new(entry.game())),
        };
        let listed = Listed {
            link: route.credited(credits).hash(),
            solutions: verdict.filter(|it| it.end != End::GaveUp).map(|it| it.found),
            shape: entry.puzzle.shape(),
            rules: rules.mix(),
            givens: entry.puzzle.clue_count(),
            entries: entry.entries.len(),
            marks: match entry.marks {
                Marks::None => None,
                Marks::Notes(_) => Some(MarkKind::Notes),
                Marks::Bare(_) => Some(MarkKind::Bare),
                _ => Some(MarkKind::Candidates),
            },
            remark: remark.map(|remark| voice.say(&remark)),
            title: entry.title,
        };
        self.starts.push(self.listing.len() as u32);
        self.listing = encode(std::mem::take(&mut self.listing), &listed);
    }
}

/// Whether `text` has the cells of `puzzle` in order, and otherwise only spaces and borders.
fn spells(text: &[u8], puzzle: &Puzzle) -> bool {
    let symbols = text.iter().filter(|byte| !b" \t\r\n|+-,".contains(byte));
    let cell = |byte: &u8| if b"0_".contains(byte) { b'.' } else { byte.to_ascii_uppercase() };
    symbols.map(cell).eq(puzzle.to_string().bytes())
}

impl Listed {
    /// The game that its link opens.
    pub fn game(&self) -> Option<GameLink> {
        Route::parse(&self.link).ok()?.game_link()
    }

    /// What the reader has to say of it.
    pub fn remark(&self) -> Option<Phrase> {
        self.remark.as_ref().map(|cause| phrase!("import-problem", cause))
    }

    /// Its size, and how much it holds.
    pub fn facts(&self) -> Phrase {
        let mut facts = vec![
            grid_name(self.shape.size(), self.rules),
            phrase!("import-givens", count = self.givens),
        ];
        facts.extend((self.entries > 0).then(|| phrase!("import-entries", count = self.entries)));
        facts.extend(self.marks.map(|kind| match kind {
            MarkKind::Notes => phrase!("import-notes"),
            MarkKind::Candidates => phrase!("import-candidates"),
            MarkKind::Bare => phrase!("import-bare-candidates"),
        }));
        facts.extend(self.solutions.map(|count| phrase!("import-solutions", count)));
        phrase!("import-facts", facts)
    }
}

impl Job for Import {
    const NAME: &'static str = "import";
    type Progress = ();
    type Reply = Found;

    fn run(self, worker: &Worker<'_, ()>) -> Found {
        let (mut reader, mut found) = (Reader::new(self.shape), Found::default());
        reader.refuse_sukaku();
        // The app's own links carry a title only if it is a name.
        let is_credited = self.bytes.windows(3).any(|it| it == b"&n=");
        for chunk in self.bytes.chunks(CHUNK_BYTES).map(Some).chain([None]) {
            match chunk {
                Some(bytes) => reader.feed(bytes),
                None => reader.finish(),
            }
            while let Some(read) = reader.next_entry() {
                found.unreadable += usize::from(read.is_err());
                match read {
                    Ok(entry) => {
                        found.is_guessed |= !reader.is_exact()
                            && (found.count() > 0 || !spells(&self.bytes, &entry.puzzle));
                        found.add(entry, self.counts_solutions, is_credited, worker.voice);
                    }
                    Err(_) if found.unreadable > MAX_PROBLEMS_SHOWN => {}
                    Err(error) => found.causes.push(worker.voice.say(&error.phrase())),
                }
            }
        }
        Found { format: reader.format_phrase().map(|name| worker.voice.say(&name)), ..found }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{SMALL, killer, puzzle, run, said};

    #[test]
    fn a_variant_is_searched_only_if_its_solutions_are_wanted() {
        let link = Route::play(killer()).url("https://a.test/");
        let is_counted = |counts_solutions| {
            let found = run(&Import { counts_solutions, ..Import::of(&link) });
            found.get(0).unwrap().solutions.is_some()
        };
        assert_eq!([true, false].map(is_counted), [true, false]);
    }

    #[test]
    fn a_classic_keeps_the_title_in_its_link_but_not_a_comment_on_its_line() {
        let link = Route::play(puzzle(SMALL)).credited(Credits::new("Orbit", ""));
        let title =
            |text: String| run(&Import::of(&text)).get(0).unwrap().game().unwrap().credits.title;
        assert_eq!(
            [link.url("https://a.test/"), format!("{SMALL} No. 7")].map(title),
            ["Orbit", ""]
        );
    }

    #[test]
    fn only_what_needed_no_guess_is_plain() {
        let is_plain = |text: &str| run(&Import::of(text)).is_plain();
        let plain =
            ["1..1............", "1 . | . .\n. . | 2 .\n0 3 | . .\n. . | . 4", "2x2:1e2b3e4"];
        assert_eq!(plain.map(is_plain), [true; 3]);
        for guessed in ["4\n1...\n..2.\n.3..\n...4", "1\t\t\t\n\t\t2\t\n\t3\t\t\n\t\t\t4"] {
            assert!(!is_plain(guessed), "{guessed}");
        }
        let letters = run(&Import::of(&format!("{:.<256}", "AP")));
        assert!(said(&letters.get(0).unwrap().remark().unwrap()).contains("from A to P"));
    }

    #[test]
    fn a_long_list_names_only_its_first_problems() {
        let text = "1..1............ <b>A</b>\n1..1............\nbad\n".repeat(1020);
        let found = run(&Import::of(&text));
        assert_eq!(
            said(&found.summary().unwrap()),
            "Found 2,040 puzzles (puzzle line). 1,020 others could not be read."
        );
        let problems: Vec<_> = found.problems().iter().map(said).collect();
        assert_eq!(problems[0], "Line 3: \"bad\" is not a puzzle.");
        assert_eq!(problems[20..], ["And 1,000 more."]);
        let listed = found.get(2).unwrap();
        assert_eq!([said(&listed.facts()), listed.title], ["4×4, 2 givens", "<b>A</b>"]);
    }
}
