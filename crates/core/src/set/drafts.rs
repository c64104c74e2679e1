//! The setter's puzzles as they are stored, each under a name of its own.

use std::fmt;
use std::str::FromStr;

use nonet_engine::game::Credits;
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::editor::{Entry, is_blank};
use crate::storage::{Shelf, days_left};
use crate::words::puzzle_name;

const PREFIX: &str = "draft-";
/// No longer than the other, so that deleting works in full storage.
const DELETED: &str = "~draft";

/// Written as its time, its credits and its entry, with spaces between them.
#[derive(Debug, Default, PartialEq)]
pub struct Draft {
    /// When it was last changed or deleted, in seconds since 1970.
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
    /// The days for which it will still be kept, if it has been deleted.
    pub days_left: Option<u64>,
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

    /// When the stored draft was last changed. That is far quicker to read than the rest.
    pub(super) fn stored_at(id: u64, shelf: &Shelf) -> Option<u64> {
        shelf.recall::<String>(&name(id))?.split(' ').next()?.parse().ok()
    }

    /// Puts the draft among the deleted ones.
    pub(super) fn delete(id: u64, now: u64, shelf: &Shelf) {
        if let Some(draft) = Self::read(id, shelf) {
            Self::remove(id, shelf);
            shelf.remember(&format!("{DELETED}{id}"), &Self { changed_at: now, ..draft });
        }
    }

    /// Beside any draft that has its `id` by now, it comes back one Undo away.
    pub(super) fn bring_back(id: u64, shelf: &Shelf) {
        let name = format!("{DELETED}{id}");
        if let Some(draft) = shelf.recall::<Self>(&name) {
            shelf.forget(&name);
            match Self::read(id, shelf) {
                Some(_) => draft.join(id, shelf),
                None => draft.store(id, shelf),
            }
        }
    }

    /// Puts its state one Undo away in the stored draft `id`, if there is one.
    fn join(&self, id: u64, shelf: &Shelf) {
        if let Some(mut stored) = Self::read(id, shelf)
            && stored.entry.take_in(self.entry.puzzle())
        {
            stored.store(id, shelf);
        }
    }

    /// Whether there is nothing in it to lose.
    pub(super) fn is_empty(&self) -> bool {
        self.credits.is_empty() && self.entry.states().iter().all(is_blank)
    }
}

pub(super) fn name(id: u64) -> String {
    format!("{PREFIX}{id}")
}

fn all<'a>(prefix: &'a str, shelf: &'a Shelf) -> impl Iterator<Item = (u64, Draft)> {
    let read = move |id: String| id.parse().ok().zip(shelf.recall(&format!("{prefix}{id}")));
    shelf.names_after(prefix).into_iter().filter_map(read)
}

/// The latest first, and then the deleted ones. Those whose time is up go for good.
pub(crate) fn list(shelf: &Shelf, now: u64) -> Vec<Listed> {
    let listed = |id: u64, Draft { changed_at, credits, entry }: Draft, days_left: Option<u64>| {
        let title = match credits.title.trim() {
            "" => puzzle_name(entry.puzzle(), None),
            title => phrase!("app-text", text = title),
        };
        Listed { id, changed_at, title, puzzle: entry.puzzle().clone(), days_left }
    };
    let mut drafts: Vec<_> =
        all(PREFIX, shelf).map(|(id, draft)| listed(id, draft, None)).collect();
    for (id, draft) in all(DELETED, shelf) {
        match days_left(draft.changed_at, now) {
            None => shelf.forget(&format!("{DELETED}{id}")),
            days => drafts.push(listed(id, draft, days)),
        }
    }
    drafts.sort_unstable_by_key(|it| {
        std::cmp::Reverse((it.days_left.is_none(), it.changed_at, it.id))
    });
    drafts
}

/// Puts the state that each draft has `elsewhere` one Undo away in the same draft on `shelf`.
pub(crate) fn take_in_drafts(elsewhere: &Shelf, shelf: &Shelf) {
    all(PREFIX, elsewhere).for_each(|(id, theirs)| theirs.join(id, shelf));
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
