//! A puzzle's whole path, to step through.

use std::sync::Arc;

use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::jobs::logic::{ListPath, ListShortPath, ListSteps, Listing, Scene, ShowStep};
use crate::screen::{self, Lasting, Screen};
use crate::task::{News, Task};

type Context = screen::Context<Msg>;

#[derive(Default)]
pub struct Walk {
    pub scene: Option<Arc<Scene>>,
    pub path: Arc<Listing>,
    /// Whether the short path is wanted. Until it is found, the easiest stays.
    pub is_short: bool,
    /// The index of the step of the path.
    pub place: usize,
    /// The other steps at that place and the index of the one showing, when they are listed
    /// instead of the path.
    others: Option<(Arc<Listing>, usize)>,
    /// The token of the item whose scene is showing, or on its way.
    shown: Vec<u8>,
    puzzle: Option<Puzzle>,
    /// The easiest path and the short one, once they are found.
    found: [Option<Arc<Listing>>; 2],
    pathfinding: Task<ListPath>,
    shortening: Task<ListShortPath>,
    exploring: Task<ListSteps>,
    showing: Task<ShowStep>,
}

#[allow(clippy::large_enum_variant, reason = "a message is handled at once, and never kept")]
pub enum Msg {
    /// Goes to this step of the path.
    Go(usize),
    /// Shows this item of the list.
    Choose(usize),
    /// Lists the other steps, or the path again.
    Explore(bool),
    /// Takes the short path, or the easiest again.
    Shorten(bool),
    Path(News<ListPath>),
    ShortPath(News<ListShortPath>),
    Others(News<ListSteps>),
    Shown(News<ShowStep>),
}

impl Walk {
    pub fn start(puzzle: Puzzle, cx: &mut Context) -> Self {
        let mut walk = Self { puzzle: Some(puzzle.clone()), ..Self::default() };
        walk.pathfinding.start(&ListPath(puzzle), Msg::Path, cx);
        walk
    }

    pub fn is_exploring(&self) -> bool {
        self.others.is_some()
    }

    /// The list that is showing, and the index of its current item.
    pub fn list(&self) -> (&Arc<Listing>, usize) {
        self.others.as_ref().map_or((&self.path, self.place), |(others, index)| (others, *index))
    }

    /// The index of the path's last item, which is the number of its steps.
    pub fn end(&self) -> usize {
        self.path.items.len().saturating_sub(1)
    }

    pub fn title(&self) -> Phrase {
        match self.place < self.end() {
            true => phrase!("walk-step-of", number = self.place + 1, total = self.end()),
            false => phrase!("walk-title"),
        }
    }

    pub fn pathfinding(&self) -> Option<Phrase> {
        self.pathfinding.is_running().then(|| match self.pathfinding.progress() {
            Some(&(steps, cells)) => phrase!("walk-progress", steps, cells),
            None => phrase!("solve-solving"),
        })
    }

    pub fn shortening(&self) -> Option<Phrase> {
        self.shortening.is_running().then(|| match self.shortening.progress() {
            Some(so_far) => so_far.phrase(),
            None => phrase!("solve-solving"),
        })
    }

    pub fn exploring(&self) -> Option<Phrase> {
        self.exploring.is_running().then(|| match self.exploring.progress() {
            Some(technique) => phrase!("hint-trying", technique),
            None => phrase!("hint-looking"),
        })
    }

    fn shorten(&mut self, is_short: bool, cx: &mut Context) {
        self.is_short = is_short;
        self.shortening.cancel(cx);
        if let Some(puzzle) = self.puzzle.clone().filter(|_| is_short && self.found[1].is_none()) {
            self.shortening.start(&ListShortPath(puzzle), Msg::ShortPath, cx);
        }
        self.take_path(cx);
    }

    /// Starts along the path that is wanted, unless it is the one showing.
    fn take_path(&mut self, cx: &mut Context) {
        let [easiest, short] = &self.found;
        let easiest = easiest.as_ref().filter(|_| !self.is_short || self.path.items.is_empty());
        let wanted = short.as_ref().filter(|_| self.is_short).or(easiest);
        if let Some(path) = wanted.filter(|path| !Arc::ptr_eq(path, &self.path)) {
            let is_reworded = !self.path.items.is_empty() && steps(path).eq(steps(&self.path));
            self.path = path.clone();
            if !is_reworded {
                self.place = 0;
                self.explore(self.is_exploring(), cx);
            }
        }
    }

    fn explore(&mut self, is_exploring: bool, cx: &mut Context) {
        self.exploring.cancel(cx);
        self.others = is_exploring.then(Default::default);
        self.list_others(cx);
    }

    fn list_others(&mut self, cx: &mut Context) {
        if let Some(item) = self.path.items.get(self.place).filter(|_| self.is_exploring()) {
            self.exploring.start(&ListSteps(item.token.clone()), Msg::Others, cx);
        }
    }

    /// Waits for each scene before asking for the next: cancelling would restart the worker at
    /// every bar that a drag along the chart crosses.
    fn show_chosen_item(&mut self, cx: &mut Context) {
        let (list, index) = self.list();
        let chosen = list.items.get(index).or(self.path.items.get(self.place));
        if let Some(item) = chosen.filter(|it| !self.showing.is_running() && it.token != self.shown)
        {
            self.shown = item.token.clone();
            self.showing.start(&ShowStep(self.shown.clone()), Msg::Shown, cx);
        }
    }
}

/// The tokens of a path's steps, which have no words in them.
fn steps(path: &Listing) -> impl Iterator<Item = &[u8]> {
    path.items.iter().filter(|item| item.grade.is_some()).map(|item| &item.token[..])
}

impl Lasting for Walk {
    fn reword(&mut self, cx: &mut Context) {
        let Some(puzzle) = self.puzzle.clone() else { return };
        self.found = Default::default();
        self.pathfinding.start(&ListPath(puzzle), Msg::Path, cx);
        self.shorten(self.is_short, cx);
        self.list_others(cx);
        self.showing.cancel(cx);
        self.shown.clear();
        self.show_chosen_item(cx);
    }
}

impl Screen for Walk {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        match (msg, &mut self.others) {
            (Msg::Choose(chosen), Some((_, index))) => *index = chosen,
            (Msg::Go(place) | Msg::Choose(place), _) => {
                self.place = place.min(self.end());
                self.explore(self.is_exploring(), cx);
            }
            (Msg::Explore(is_exploring), _) => self.explore(is_exploring, cx),
            (Msg::Shorten(is_short), _) => self.shorten(is_short, cx),
            (Msg::Path(news), _) => {
                self.found[0] = self.pathfinding.hear(news).map(Arc::new).or(self.found[0].take());
                self.take_path(cx);
            }
            (Msg::ShortPath(news), _) => {
                self.found[1] = self.shortening.hear(news).map(Arc::new).or(self.found[1].take());
                self.is_short &= self.shortening.is_running() || self.found[1].is_some();
                self.take_path(cx);
            }
            (Msg::Others(news), _) => {
                if let Some(others) = self.exploring.hear(news) {
                    self.others = Some((Arc::new(others), self.list().1));
                }
            }
            (Msg::Shown(news), _) => {
                self.scene = self.showing.hear(news).map(Arc::new).or(self.scene.take());
            }
        }
        self.show_chosen_item(cx);
    }
}
