//! Animates a search on the board. Only a clip or two of it is ever held.

use std::collections::VecDeque;

use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::textbook::{Algorithm, Frame};
use nonet_engine::words::{Phrase, Sentence};

use super::Context;
use crate::board::{BoardView, Ink, Shade};
use crate::jobs::solve::Film;
use crate::screen::Effect;
use crate::task::{News, Task};

/// At higher speeds than this many a second, a tick shows several assignments at once.
const MOST_TICKS: u64 = 25;

pub struct Watch {
    pub algorithm: Algorithm,
    /// Assignments a second.
    pub speed: u64,
    pub(super) board: BoardView,
    reel: Reel,
    filming: Task<Film>,
    /// Counts starts and stops, so that a tick can tell that it is out of date.
    take: u32,
}

#[derive(Default)]
struct Reel {
    waiting: VecDeque<Frame>,
    /// The frames that were asked for while there were none.
    owed: u64,
    /// How the search ends, once its last frame is among those waiting.
    ending: Option<Sentence>,
    assignments: u64,
    guesses: u64,
    is_playing: bool,
}

pub enum Msg {
    Algorithm(Algorithm),
    Speed(u64),
    Rewind,
    TogglePlaying,
    Step,
    /// The time has come for the next frames of this take.
    Tick(u32),
    Filmed(News<Film>),
}

impl Watch {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            algorithm: Algorithm::Backtracking,
            speed: 25,
            board: BoardView::of(puzzle),
            reel: Reel::default(),
            filming: Task::default(),
            take: 0,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.reel.is_playing
    }

    /// Whether there is nothing to show until the worker has searched further.
    pub fn is_waiting(&self) -> bool {
        self.filming.is_running() && self.reel.waiting.is_empty()
    }

    pub fn tally(&self) -> Phrase {
        phrase!("watch-tally", assignments = self.reel.assignments, guesses = self.reel.guesses)
    }

    /// How the search ended, once its last frame has been shown.
    pub fn ending(&self) -> Option<&Sentence> {
        self.reel.ending.as_ref().filter(|_| self.reel.waiting.is_empty())
    }

    pub(super) fn update(&mut self, msg: Msg, puzzle: &Puzzle, cx: &mut Context) {
        match msg {
            Msg::Algorithm(algorithm) => {
                self.algorithm = algorithm;
                self.rewind(puzzle, cx);
            }
            Msg::Speed(speed) => self.speed = speed.max(1),
            Msg::Rewind => self.rewind(puzzle, cx),
            Msg::TogglePlaying => {
                if self.ending().is_some() {
                    self.rewind(puzzle, cx);
                }
                self.reel.is_playing ^= true;
                self.take += 1;
                self.update(Msg::Tick(self.take), puzzle, cx);
            }
            Msg::Step => {
                self.reel.is_playing = false;
                self.advance(1, puzzle, cx);
            }
            Msg::Tick(take) if take == self.take && self.reel.is_playing => {
                self.advance(self.speed.div_ceil(MOST_TICKS), puzzle, cx);
                let next = super::Msg::Watch(Msg::Tick(take));
                cx.emit(Effect::After(1000 / self.speed.min(MOST_TICKS), next));
            }
            Msg::Tick(_) => {}
            Msg::Filmed(news) => {
                let Some((frames, ending)) = self.filming.hear(news) else { return };
                self.reel.waiting.extend(frames);
                self.reel.ending = ending;
                let owed = std::mem::take(&mut self.reel.owed);
                self.show(owed);
            }
        }
    }

    pub(super) fn rewind(&mut self, puzzle: &Puzzle, cx: &mut Context) {
        self.filming.cancel(cx);
        (self.reel, self.board) = (Reel::default(), BoardView::of(puzzle));
    }

    /// Shows this many more assignments, and asks for the next clip well before it is needed.
    fn advance(&mut self, frames: u64, puzzle: &Puzzle, cx: &mut Context) {
        self.reel.owed = if self.reel.waiting.is_empty() { frames } else { 0 };
        self.show(frames);
        let Reel { waiting, ending, .. } = &self.reel;
        if ending.is_none() && waiting.len() < Film::FRAMES as usize && !self.filming.is_running() {
            self.film_on(puzzle, cx);
        }
    }

    /// The clip after the last has no frames, only the ending.
    pub(super) fn reword(&mut self, puzzle: &Puzzle, cx: &mut Context) {
        if self.reel.ending.is_some() || self.filming.is_running() {
            self.film_on(puzzle, cx);
        }
    }

    fn film_on(&mut self, puzzle: &Puzzle, cx: &mut Context) {
        let skip = self.reel.assignments + self.reel.waiting.len() as u64;
        let job = Film { puzzle: puzzle.clone(), algorithm: self.algorithm, skip };
        self.filming.start(&job, |news| super::Msg::Watch(Msg::Filmed(news)), cx);
    }

    fn show(&mut self, frames: u64) {
        let Self { reel, board, .. } = self;
        for frame in reel.waiting.drain(..reel.waiting.len().min(frames as usize)) {
            reel.assignments += 1;
            reel.guesses += u64::from(frame.guess);
            board.cells.iter_mut().for_each(|cell| cell.shade = Shade::None);
            frame.changes.iter().for_each(|&(cell, value)| board[cell].value = value);
            board[frame.cell].ink = if frame.guess { Ink::Trial } else { Ink::Entry };
            board[frame.cell].shade = Shade::Match;
        }
        self.reel.is_playing &= self.ending().is_none();
    }
}
