//! The setter: drafts, the editor that draws them, and what the solver makes of the one that is open.

pub mod drafts;
mod probe;
#[cfg(test)]
mod tests;

use nonet_engine::game::Credits;
use nonet_engine::grid::{Puzzle, Shape};
use nonet_engine::phrase;

use self::drafts::{Draft, Listed};
pub use self::probe::{Outlook, Probe, Word};
use crate::board::BoardView;
use crate::editor::{self, Brush, Editor, Entry, is_blank};
use crate::route::{Credited, Route};
use crate::screen::{self, Change, Effect, Lasting, Notice, Screen};
use crate::storage::setting_of;

type Context = screen::Context<Msg>;

const OPEN: &str = "open-draft";
/// The steps of Undo that a draft keeps while another is open.
const STEPS_AT_REST: usize = 10;

pub struct Setter {
    id: u64,
    draft: Draft,
    editor: Editor,
    probe: Probe,
    panel: Panel,
    /// The drafts, while their list is on show.
    listed: Option<Vec<Listed>>,
    is_walking_through: bool,
}

/// What the panel beside the board is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Draw,
    Test,
    Share,
}

pub enum Msg {
    Draw(editor::Msg),
    Panel(Panel),
    /// Other boxes keep the puzzle. Another size starts a new draft, unless this one is blank.
    Reshape(Shape),
    Credit(Credits),
    ShowCandidates(bool),
    ShowRedundant(bool),
    /// Shows the rule at this place in the list on the board.
    Point(usize),
    WalkThrough(bool),
    ListDrafts(bool),
    New,
    /// Opens a draft, and brings it back first if it has been deleted.
    Open(u64),
    Delete(u64),
    Heard(Word),
}

impl Setter {
    /// Opens the draft of the puzzle in a link, which is a new one if need be, or else the last.
    pub fn open(link: Option<Credited>, cx: &mut Context) -> Self {
        let link = link.filter(|link| !is_blank(&link.puzzle));
        let id = match &link {
            Some(Credited { puzzle, .. }) => {
                let mut kept = list(cx).into_iter().filter(|it| it.days_left.is_none());
                kept.find(|it| it.puzzle == *puzzle).map(|it| it.id)
            }
            None => cx.shelf.recall(OPEN),
        };
        let mut setter = Self {
            id: cx.fresh_seed(),
            draft: Draft::default(),
            editor: Editor::new(Brush::Given),
            probe: Probe::default(),
            panel: Panel::Draw,
            listed: None,
            is_walking_through: false,
        };
        setter.switch_to(id, cx);
        if let Some(Credited { puzzle, credits }) = link {
            // A draft's own title and author stand.
            let is_named = setter.credits().is_empty() && !credits.is_empty();
            if is_named {
                setter.draft.credits = credits;
            }
            if setter.draft.entry.set(puzzle) || is_named {
                setter.keep(cx);
            }
        }
        // A reload must find the draft as it has become, and not as the link had it.
        cx.emit(Effect::Address(Route::Set(None)));
        setter.look_again(cx);
        setter
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn entry(&self) -> &Entry {
        &self.draft.entry
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.draft.entry.puzzle()
    }

    pub fn credits(&self) -> &Credits {
        &self.draft.credits
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn probe(&self) -> &Probe {
        &self.probe
    }

    pub fn panel(&self) -> Panel {
        self.panel
    }

    pub fn listed(&self) -> Option<&[Listed]> {
        self.listed.as_deref()
    }

    pub fn is_walking_through(&self) -> bool {
        self.is_walking_through
    }

    /// The link that plays the puzzle, under its title.
    pub fn route(&self) -> Route {
        let Credits { title, author, .. } = self.credits();
        Route::play(self.puzzle().clone()).credited(Credits::new(title.trim(), author.trim()))
    }

    pub fn board(&self) -> BoardView {
        let mut view = self.editor.board(self.puzzle());
        view.mark_clashes(self.puzzle());
        self.probe.decorate(&mut view);
        view
    }

    /// Opens the draft `id`, or else an empty one, which is stored once it has something in it.
    fn switch_to(&mut self, id: Option<u64>, cx: &mut Context) {
        let found = id.and_then(|id| Some((id, Draft::read(id, &cx.shelf)?)));
        (self.id, self.draft) = found.unwrap_or_else(|| (cx.fresh_seed(), Draft::default()));
        self.editor.reset();
        cx.shelf.remember(OPEN, &self.id);
    }

    /// The draft that is being left has its history shortened, since drafts share the games' room.
    fn turn_to(&mut self, id: Option<u64>, cx: &mut Context) {
        if let Some(mut left) = Draft::read(self.id, &cx.shelf)
            && left.entry.shorten(STEPS_AT_REST)
        {
            left.store(self.id, &cx.shelf);
        }
        id.into_iter().for_each(|id| Draft::bring_back(id, &cx.shelf));
        self.switch_to(id, cx);
        (self.listed, self.panel) = (None, Panel::Draw);
    }

    /// Takes over what another tab has stored.
    fn catch_up(&mut self, cx: &Context) {
        if let Some(draft) = Draft::read(self.id, &cx.shelf) {
            self.draft = draft;
            self.editor.reset();
        }
    }

    /// Has the solver follow the draft as it now stands.
    fn look_again(&mut self, cx: &mut Context) {
        self.probe.follow(self.draft.entry.puzzle(), cx);
    }

    fn keep(&mut self, cx: &mut Context) {
        self.draft.changed_at = cx.now.unix_time;
        match self.draft.is_empty() {
            true => Draft::remove(self.id, &cx.shelf),
            false => self.draft.store(self.id, &cx.shelf),
        }
        cx.shelf.remember(OPEN, &self.id);
    }

    fn delete(&mut self, id: u64, cx: &mut Context) {
        Draft::delete(id, cx.now.unix_time, &cx.shelf);
        if id == self.id {
            self.switch_to(None, cx);
        }
        self.listed = Some(list(cx));
    }
}

fn list(cx: &Context) -> Vec<Listed> {
    drafts::list(&cx.shelf, cx.now.unix_time)
}

impl Lasting for Setter {}

impl Screen for Setter {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        // A tab that was frozen has not heard of the others' changes.
        if Draft::stored_at(self.id, &cx.shelf).is_some_and(|at| at != self.draft.changed_at) {
            self.catch_up(cx);
        }
        match msg {
            Msg::Draw(editor::Msg::Pick(_)) if self.panel != Panel::Draw => {}
            Msg::Draw(msg) => {
                if self.editor.update(msg, &mut self.draft.entry) {
                    self.keep(cx);
                }
            }
            Msg::Panel(panel) => {
                self.panel = panel;
                self.editor.rest();
            }
            Msg::Reshape(shape) => {
                if shape.size() != self.puzzle().shape().size() && !is_blank(self.puzzle()) {
                    self.turn_to(None, cx);
                    cx.notify(Notice::news(phrase!("set-other-size")));
                }
                self.editor.reset();
                self.draft.entry.reshape(shape);
                self.keep(cx);
            }
            Msg::Credit(Credits { title, author, .. }) => {
                self.draft.credits = Credits::new(&title, &author);
                self.keep(cx);
            }
            Msg::ShowCandidates(shows) => self.probe.shows_candidates = shows,
            Msg::ShowRedundant(shows) => self.probe.shows_redundant = shows,
            Msg::Point(place) => self.probe.pointed = Some(place),
            Msg::WalkThrough(is_walking) => self.is_walking_through = is_walking,
            Msg::ListDrafts(lists) => self.listed = lists.then(|| list(cx)),
            Msg::New => self.turn_to(None, cx),
            Msg::Open(id) => self.turn_to(Some(id), cx),
            Msg::Delete(id) => self.delete(id, cx),
            Msg::Heard(word) => self.probe.hear(word),
        }
        self.look_again(cx);
    }

    /// Two tabs on one draft show the same.
    fn follow(&mut self, change: Change<'_>, cx: &mut Context) {
        if matches!(change, Change::Stored(key) if setting_of(key) == Some(&drafts::name(self.id)))
        {
            self.catch_up(cx);
            self.look_again(cx);
        }
    }
}
