//! The Replay screen: a game move by move, and its long pauses. It stores nothing.

use std::sync::Arc;

use nonet_engine::game::{Game, Marks, Save};
use nonet_engine::grid::{Cell, Puzzle};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::board::{BoardView, Shade, has_corner_notes};
use crate::jobs::logic::Scene;
use crate::jobs::play::{FindProspects, Prospect};
use crate::pace::Pace;
use crate::screen::{self, Effect, Screen};
use crate::storage::{GameKey, Shelf};
use crate::task::News;
use crate::words::clock;

type Context = screen::Context<Msg>;

/// Playing goes this many times as fast as the game did, within bounds for one move.
const SPEED: u64 = 12;
const QUICKEST_MS: u64 = 180;
const SLOWEST_MS: u64 = 1500;

pub struct Replay {
    /// As it stood at the move on show.
    game: Game,
    has_two_kinds: bool,
    pub pace: Pace,
    /// Which of the pauses has been chosen.
    pub chosen: Option<usize>,
    /// The number of the run under way. A beat of any other is late.
    run: Option<u32>,
    runs: u32,
}

pub enum Msg {
    /// Shows the board after so many moves.
    Seek(usize),
    /// Plays, or stops.
    Toggle,
    Beat(u32),
    Choose(usize),
    Found(News<FindProspects>),
}

/// The game that a replay's route names, if this device has it.
pub fn saved_game(puzzle: &Puzzle, copy: u32, shelf: &Shelf) -> Option<Save> {
    shelf.game(GameKey::of(puzzle, copy))?.ok().filter(|save| save.game.puzzle() == puzzle)
}

impl Replay {
    pub fn open(save: &Save, cx: &mut Context) -> Self {
        let (mut game, pace) = (save.game.clone(), Pace::of(save, Msg::Found, cx));
        game.end_what_if(true);
        let mut has_two_kinds = has_corner_notes(&game);
        while game.undo() {
            has_two_kinds |= has_corner_notes(&game);
        }
        Self { game, has_two_kinds, pace, chosen: None, run: None, runs: 0 }
    }

    pub fn moves(&self) -> usize {
        self.game.moves()
    }

    pub fn total(&self) -> usize {
        self.pace.times.len() - 1
    }

    pub fn is_playing(&self) -> bool {
        self.run.is_some()
    }

    /// `Move 12 of 80`, with its time if that is known.
    pub fn place(&self) -> Phrase {
        let place = phrase!("replay-move", number = self.moves(), total = self.total());
        let timed = |ms| phrase!("replay-move-at", place, time = clock(ms));
        self.pace.times[self.moves()].map_or(place.clone(), timed)
    }

    /// The place and the move that led to it, for a screen reader. Playing is too quick to follow.
    pub fn told(&self) -> Option<Phrase> {
        if self.is_playing() {
            return None;
        }
        let (mut before, place) = (self.game.clone(), self.place());
        Some(match before.undo() {
            true => phrase!("replay-told", place, what = difference(&before, &self.game)),
            false => place,
        })
    }

    /// The step that was open in the chosen pause.
    pub fn scene(&self) -> Option<&Arc<Scene>> {
        if let Prospect::Step(_, scene) = self.prospect()? { Some(scene) } else { None }
    }

    fn prospect(&self) -> Option<&Prospect> {
        self.pace.pauses[self.chosen?].prospect.as_ref()
    }

    pub fn board(&self) -> BoardView {
        let mut view = BoardView::of_game(&self.game, self.has_two_kinds);
        let latest = self.game.placements().filter(|it| it.0 + 1 == self.moves());
        match self.prospect() {
            Some(Prospect::Step(_, scene)) => scene.decorate(&mut view),
            Some(Prospect::Mistake(cells)) => cells.iter().for_each(|&cell| view.mark_wrong(cell)),
            _ => latest.for_each(|(_, it)| view[it.cell].shade = Shade::Match),
        }
        view
    }

    fn seek(&mut self, moves: usize) {
        self.game.rewind(moves);
        while self.moves() < moves.min(self.total()) && self.game.redo() {}
        self.chosen = None;
    }

    fn await_beat(&mut self, cx: &mut Context) {
        self.run = self.run.filter(|_| self.moves() < self.total());
        let Some(run) = self.run else { return };
        let wait = self.pace.times[self.moves() + 1].zip(self.pace.times[self.moves()]);
        let wait = wait.map_or(0, |(next, last)| next.saturating_sub(last));
        cx.emit(Effect::After((wait / SPEED).clamp(QUICKEST_MS, SLOWEST_MS), Msg::Beat(run)));
    }
}

/// What one move did. Of several things, a digit matters most.
fn difference(before: &Game, after: &Game) -> Phrase {
    let shape = after.puzzle().shape();
    let changed = |test: fn(Marks, Marks) -> bool| -> Vec<Cell> {
        let passes = |it: &Cell| test(before.marks()[it.index()], after.marks()[it.index()]);
        shape.cells().filter(passes).collect()
    };
    let placed = changed(|old, new| new.value.is_some() && new.value != old.value);
    let erased = changed(|old, new| new.value.is_none() && old.value.is_some());
    let noted = changed(|old, new| {
        (old.corner, old.centre, old.struck) != (new.corner, new.centre, new.struck)
    });
    let words = match after.entries().find(|it| placed.contains(&it.cell)) {
        Some(it) => {
            let first = phrase!("mark-candidate", digit = it.digit, cell = it.cell);
            phrase!("replay-placed", first, cells = placed)
        }
        None if !erased.is_empty() => phrase!("play-erased", cells = erased),
        None if !noted.is_empty() => phrase!("replay-noted", cells = noted),
        None => phrase!("replay-marked"),
    };
    words.on(shape)
}

impl Screen for Replay {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Seek(moves) => {
                self.run = None;
                self.seek(moves);
            }
            Msg::Toggle if self.is_playing() => self.run = None,
            Msg::Toggle => {
                self.runs += 1;
                self.run = Some(self.runs);
                self.seek(if self.moves() == self.total() { 0 } else { self.moves() });
                self.await_beat(cx);
            }
            Msg::Beat(run) if self.run == Some(run) => {
                self.seek(self.moves() + 1);
                self.await_beat(cx);
            }
            Msg::Beat(_) => {}
            Msg::Choose(place) => {
                let Some(pause) = self.pace.pauses.get(place) else { return };
                self.seek(pause.stretch.moves);
                (self.run, self.chosen) = (None, Some(place));
            }
            Msg::Found(news) => self.pace.hear(news),
        }
    }
}
