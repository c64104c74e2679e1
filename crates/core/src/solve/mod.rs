//! Enter and solve, and the workbench behind it: repair, count, reveal, compare and watch.

mod address;
mod answer;
pub mod compare;
pub mod count;
mod credit;
mod picture;
#[cfg(test)]
mod tests;
mod typing;
pub mod walk;
pub mod watch;

use nonet_engine::grid::{Cell, Puzzle, Shape};

use self::address::Address;
pub use self::answer::Answer;
use self::credit::Credit;
use self::watch::Watch;
use crate::board::{Pick, Selection};
use crate::editor::{self, Brush, Editor, Entry, is_blank};
use crate::input::Key;
use crate::jobs::solve::{Judge, NthSolution};
use crate::route::Credited;
use crate::screen::{self, Change, Lasting, Screen};
use crate::storage::{Shelf, setting_of};
use crate::task::News;

type Context = screen::Context<Msg>;

const ENTRY: &str = "solve-entry";

pub struct Solve {
    entry: Entry,
    credit: Credit,
    has_begun: bool,
    selection: Selection,
    /// Where the last digit went and whether it changed anything, for a second figure to amend.
    last_typed: (Cell, bool),
    /// Whether the cursor is where typing that digit left it.
    has_just_typed: bool,
    editor: Editor,
    address: Address,
    answer: Answer,
    tool: Tool,
    watch: Watch,
    is_walking_through: bool,
}

/// What the panel beside the board is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Enter,
    /// Cages, regions and the other rules of a variant.
    Rules,
    Reveal,
    Count,
    Compare,
    Watch,
}

pub enum Msg {
    Key(Key),
    Pick(Pick),
    Skip,
    /// Other boxes keep the digits. Another size starts an empty grid.
    Reshape(Shape),
    Clear,
    Tool(Tool),
    Draw(editor::Msg),
    Solve,
    /// Judges the entry, and shows no digit.
    Check,
    RevealCell,
    /// Drops the answer, to go on entering.
    Edit,
    /// Stops the search, and keeps any verdict that it has reached.
    Cancel,
    /// Takes the fix at this place in the list.
    Mend(usize),
    ToggleAllFixes,
    /// Shows the solution so many places on.
    Turn(i32),
    ToggleOverview,
    WalkThrough(bool),
    Watch(watch::Msg),
    /// A while has passed since the edit of this number.
    Paused(u32),
    Judged(News<Judge>),
    Turned(News<NthSolution>),
}

impl Solve {
    /// Takes up the saved entry. A puzzle from a link goes on top of it, so Undo brings it back.
    pub fn open(link: Option<Credited>, cx: &mut Context) -> Self {
        let mut entry: Entry = cx.shelf.recall(ENTRY).unwrap_or_default();
        let credit = Credit::open(link.as_ref(), &cx.shelf);
        let has_begun = link.is_some() || !is_blank(entry.puzzle());
        if link.is_some_and(|link| entry.set(link.puzzle)) {
            cx.shelf.remember(ENTRY, &entry);
        }
        let mut address = Address::default();
        address.follow(credit.on(entry.puzzle()), cx);
        Self {
            credit,
            has_begun,
            editor: Editor::new(Brush::Cage),
            address,
            has_just_typed: false,
            watch: Watch::new(entry.puzzle()),
            entry,
            selection: Selection::single(),
            last_typed: (Cell::new(0), false),
            answer: Answer::default(),
            tool: Tool::Enter,
            is_walking_through: false,
        }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.entry.puzzle()
    }

    /// The puzzle, under its title and author for as long as it is the one that came with them.
    pub fn credited(&self) -> Credited {
        self.credit.on(self.puzzle())
    }

    /// Whether there has been a puzzle on this visit. Until then the tools that need one are held
    /// back. They stay from then on, so that none vanishes under the finger.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    pub fn is_walking_through(&self) -> bool {
        self.is_walking_through
    }

    /// Whether the cursor is on a blank.
    pub fn can_reveal_cell(&self) -> bool {
        self.puzzle()[self.selection.cursor()].is_none()
    }

    /// Changes the entry and stores it, if `change` says that it did anything.
    fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Entry) -> bool) -> bool {
        let shape = self.puzzle().shape();
        let changed = change(&mut self.entry);
        self.note_edit(changed, shape, cx);
        changed
    }

    fn draw(&mut self, msg: editor::Msg, cx: &mut Context) {
        let shape = self.puzzle().shape();
        let has_changed = self.editor.update(msg, &mut self.entry);
        self.note_edit(has_changed, shape, cx);
    }

    fn note_edit(&mut self, has_changed: bool, former: Shape, cx: &mut Context) {
        if has_changed {
            cx.shelf.remember(ENTRY, &self.entry);
            self.start_afresh(former, cx);
        }
    }

    /// Drops all that was about the entry as it stood, on a grid of the `former` shape.
    fn start_afresh(&mut self, former: Shape, cx: &mut Context) {
        self.address.follow(self.credited(), cx);
        self.has_begun |= !is_blank(self.puzzle());
        if former.size() != self.puzzle().shape().size() {
            self.go_to_start();
            self.editor.reset();
        }
        // The searches that can be watched know only the classic rules.
        if self.tool == Tool::Watch && !self.puzzle().rules().is_classic() {
            self.tool = Tool::Enter;
        }
        self.answer.forget(cx);
        self.watch.rewind(self.entry.puzzle(), cx);
    }

    fn go_to_start(&mut self) {
        self.selection.select(Cell::new(0), false);
        self.last_typed = (Cell::new(0), false);
    }

    fn reveal(&mut self, cells: &[Cell], cx: &mut Context) {
        self.answer.reveal(self.entry.puzzle(), cells, cx);
    }

    /// Takes a fix, and shows as much of its solution as was asked for before.
    fn mend(&mut self, place: usize, cx: &mut Context) {
        let Some((_, fixed)) = self.answer.fixes().get(place).cloned() else { return };
        let (mended, revealed) = (changes(self.puzzle(), &fixed), self.answer.revealed.clone());
        self.edit(cx, |entry| entry.set(fixed));
        self.reveal(&revealed, cx);
        self.answer.mended = mended;
        // The fix's button is about to go, and would drop the keyboard's focus.
        self.selection.request_focus();
    }

    /// Among many marked givens, the cursor points out the likeliest typo.
    fn point_at_typo(&mut self) {
        if let Some((_, fixed)) = self.answer.fixes().first()
            && self.answer.finding().is_some_and(|finding| finding.solution.is_none())
            && let Some(&cell) = changes(self.puzzle(), fixed).first()
        {
            self.selection.select(cell, false);
        }
    }
}

impl Screen for Solve {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        let shape = self.puzzle().shape();
        // The board reports the focus that follows the cursor, which is no gesture.
        let is_echo = |pick: Pick| pick == Pick::Focus(self.selection.cursor());
        if !matches!(msg, Msg::Key(_) | Msg::Paused(_))
            && !matches!(msg, Msg::Pick(it) if is_echo(it))
        {
            self.has_just_typed = false;
        }
        if matches!(msg, Msg::Reshape(_) | Msg::Clear | Msg::Tool(_) | Msg::Solve) {
            self.editor.rest();
        }
        match msg {
            Msg::Paused(edits) => self.address.settle(edits, self.credited(), cx),
            Msg::Key(key) if self.tool == Tool::Rules => self.draw(editor::Msg::Key(key), cx),
            Msg::Pick(pick) if self.tool == Tool::Rules => self.draw(editor::Msg::Pick(pick), cx),
            Msg::Draw(msg) => self.draw(msg, cx),
            Msg::Key(key) => self.key(key, cx),
            Msg::Pick(pick) => _ = self.selection.pick(shape, pick),
            Msg::Skip => self.advance(1),
            Msg::Reshape(shape) => _ = self.edit(cx, |entry| entry.reshape(shape)),
            Msg::Clear => {
                self.edit(cx, |entry| entry.set(Puzzle::empty(shape)));
                self.go_to_start();
            }
            Msg::Tool(tool) if tool == self.tool => {}
            Msg::Tool(tool) => {
                self.tool = tool;
                if picture::outside_regions(self.puzzle()) > 0 {
                    self.editor.brush = Brush::Region;
                }
                self.watch.rewind(self.entry.puzzle(), cx);
            }
            Msg::Solve => {
                self.tool = if self.tool == Tool::Rules { Tool::Enter } else { self.tool };
                self.reveal(&shape.cells().collect::<Vec<_>>(), cx);
            }
            Msg::Check => self.reveal(&[], cx),
            Msg::RevealCell => self.reveal(&[self.selection.cursor()], cx),
            Msg::Edit => self.answer.forget(cx),
            Msg::Cancel => self.answer.cancel(cx),
            Msg::Mend(place) => self.mend(place, cx),
            Msg::ToggleAllFixes => self.answer.shows_all_fixes ^= true,
            Msg::Turn(by) => self.answer.turn(self.entry.puzzle(), by, cx),
            Msg::ToggleOverview => self.answer.overview ^= true,
            Msg::WalkThrough(is_walking) => self.is_walking_through = is_walking,
            Msg::Watch(msg) => self.watch.update(msg, self.entry.puzzle(), cx),
            Msg::Judged(news) => {
                if self.answer.hear_judged(news) {
                    self.point_at_typo();
                }
            }
            Msg::Turned(news) => self.answer.hear_turned(news),
        }
    }

    /// Another tab's entry joins the history. This tab's stays on the board, if there is one.
    fn follow(&mut self, change: Change<'_>, cx: &mut Context) {
        if let Change::Stored(key) = change
            && setting_of(key) == Some(ENTRY)
            && let Some(entry) = cx.shelf.recall(ENTRY)
        {
            let former = std::mem::replace(&mut self.entry, entry);
            self.editor.rest();
            if !is_blank(former.puzzle()) {
                self.entry.set(former.puzzle().clone());
            } else if former.puzzle() != self.puzzle() {
                self.start_afresh(former.puzzle().shape(), cx);
            }
        }
    }
}

impl Lasting for Solve {
    fn reword(&mut self, cx: &mut Context) {
        self.answer.reword(self.entry.puzzle(), cx);
        self.watch.reword(self.entry.puzzle(), cx);
    }
}

/// Adds the puzzle that was being entered `elsewhere` to the entry on `shelf`.
pub(crate) fn take_in_entry(elsewhere: &Shelf, shelf: &Shelf) {
    if let [Some(theirs), Some(mut ours)] = [elsewhere, shelf].map(|it| it.recall::<Entry>(ENTRY))
        && ours.take_in(theirs.puzzle())
    {
        shelf.remember(ENTRY, &ours);
    }
}

fn changes(before: &Puzzle, after: &Puzzle) -> Vec<Cell> {
    before.shape().cells().filter(|&cell| before[cell] != after[cell]).collect()
}
