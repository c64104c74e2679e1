//! The setter's puzzles as they are stored, each under a name of its own.

use std::fmt;
use std::str::FromStr;

use nonet_engine::game::Credits;
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::editor::{Entry, is_blank};
use crate::storage::Shelf;
use crate::words::puzzle_name;

pub(super) const PREFIX: &str = "draft-";

/// Written as its time, its credits and its entry, with spaces between them.
#[derive(Debug, Default, PartialEq)]
pub struct Draft {
    /// When it was last changed, in seconds since 1970.
    pub changed_at: u64,
    pub credits: Credits,
    pub entry: Entry,
}

/// What the list shows of a draft.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: u64,
    pub changed_at: u64,
    pub title: Phrase,
    pub puzzle: Puzzle,
}

impl Draft {
    pub(super) fn read(id: u64, shelf: &Shelf) -> Option<Self> {
        shelf.recall(&name(id))
    }

    pub(super) fn store(&self, id: u64, shelf: &Shelf) {
        shelf.remember(&name(id), self);
    }

    pub(super) fn remove(id: u64, shelf: &Shelf) {
        shelf.forget(&name(id));
    }

    /// Whether there is nothing in it to lose.
    pub(super) fn is_empty(&self) -> bool {
        self.credits.is_empty() && self.entry.states().iter().all(is_blank)
    }
}

pub(super) fn name(id: u64) -> String {
    format!("{PREFIX}{id}")
}

fn all(shelf: &Shelf) -> impl Iterator<Item = (u64, Draft)> {
    let ids = shelf.names_after(PREFIX).into_iter().filter_map(|id| id.parse().ok());
    ids.filter_map(|id| Some((id, Draft::read(id, shelf)?)))
}

/// The latest first.
pub fn list(shelf: &Shelf) -> Vec<Listed> {
    let listed = |(id, Draft { changed_at, credits, entry }): (u64, Draft)| {
        let title = match credits.title.trim() {
            "" => puzzle_name(entry.puzzle(), None),
            title => phrase!("app-text", text = title),
        };
        Listed { id, changed_at, title, puzzle: entry.puzzle().clone() }
    };
    let mut drafts: Vec<_> = all(shelf).map(listed).collect();
    drafts.sort_unstable_by_key(|it| std::cmp::Reverse((it.changed_at, it.id)));
    drafts
}

/// Puts the state that each draft has `elsewhere` one Undo away in the same draft on `shelf`.
pub(crate) fn take_in_drafts(elsewhere: &Shelf, shelf: &Shelf) {
    for (id, theirs) in all(elsewhere) {
        if let Some(mut ours) = Draft::read(id, shelf)
            && ours.entry.take_in(theirs.entry.puzzle())
        {
            ours.store(id, shelf);
        }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.changed_at, self.credits.encode(), self.entry)
    }
}

impl FromStr for Draft {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.splitn(3, ' ');
        let changed_at = parts.next().and_then(|time| time.parse().ok()).ok_or(())?;
        let credits = parts.next().and_then(|code| Credits::decode(code).ok()).ok_or(())?;
        Ok(Self { changed_at, credits, entry: parts.next().ok_or(())?.parse()? })
    }
}
