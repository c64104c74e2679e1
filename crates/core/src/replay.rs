//! The Replay screen: a game move by move, and its long pauses. It stores nothing.

use std::sync::Arc;

use nonet_engine::game::{Game, Save};
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::board::{BoardView, Shade};
use crate::jobs::logic::Scene;
use crate::jobs::play::{FindOpenings, Opening};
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
    /// On the game's clock, from the start and then after each move.
    times: Vec<Option<u64>>,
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
    Found(News<FindOpenings>),
}

/// The game that a replay's route names, if this device has it.
pub fn saved_game(puzzle: &Puzzle, copy: u32, shelf: &Shelf) -> Option<Save> {
    shelf.game(GameKey::of(puzzle, copy))?.ok().filter(|save| save.game.puzzle() == puzzle)
}

impl Replay {
    pub fn open(save: &Save, cx: &mut Context) -> Self {
        let times = [Some(0)].into_iter().chain(save.game.move_times()).collect();
        let (mut game, pace) = (save.game.clone(), Pace::of(save, Msg::Found, cx));
        game.rewind(0);
        Self { game, times, pace, chosen: None, run: None, runs: 0 }
    }

    pub fn moves(&self) -> usize {
        self.game.moves()
    }

    pub fn total(&self) -> usize {
        self.times.len() - 1
    }

    pub fn is_playing(&self) -> bool {
        self.run.is_some()
    }

    /// `Move 12 of 80`, with its time if that is known.
    pub fn place(&self) -> Phrase {
        let place = phrase!("replay-move", number = self.moves(), total = self.total());
        let timed = |ms| phrase!("replay-move-at", place, time = clock(ms));
        self.times[self.moves()].map_or(place.clone(), timed)
    }

    /// The step that was open in the chosen pause.
    pub fn scene(&self) -> Option<&Arc<Scene>> {
        match &self.pace.pauses[self.chosen?].opening {
            Some(Opening::Step(_, scene)) => Some(scene),
            _ => None,
        }
    }

    pub fn board(&self) -> BoardView {
        let has_corner_notes = self.game.marks().iter().any(|it| !it.corner.is_empty());
        let mut view = BoardView::of_game(&self.game, has_corner_notes);
        let latest = self.game.placements().filter(|it| it.0 + 1 == self.moves());
        match self.scene() {
            Some(scene) => scene.decorate(&mut view),
            None => latest.for_each(|(_, it)| view[it.cell].shade = Shade::Match),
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
        let wait = self.times[self.moves() + 1].zip(self.times[self.moves()]);
        let wait = wait.map_or(0, |(next, last)| next.saturating_sub(last));
        cx.emit(Effect::After((wait / SPEED).clamp(QUICKEST_MS, SLOWEST_MS), Msg::Beat(run)));
    }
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
