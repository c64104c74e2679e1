//! Sets the whole puzzle that ends a technique's part of the course.

use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::Phrase;

use super::Progress;
use super::record::Record;
use crate::jobs::coach::SetPuzzle;
use crate::play::open;
use crate::route::Route;
use crate::screen::{Context, Effect, Notice, Screen};
use crate::storage::{GameKey, Shelf, is_finished};
use crate::task::{News, Task};

pub struct Assignment {
    technique: Technique,
    setting: Task<SetPuzzle>,
}

pub enum Msg {
    /// Resumes the puzzle that was set, or else sets one.
    Begin,
    Cancel,
    Set(News<SetPuzzle>),
}

/// The notice that comes with the puzzle.
pub(crate) fn reminder(technique: Technique) -> Phrase {
    phrase!("learn-puzzle-needs", technique)
}

impl Assignment {
    pub fn new(technique: Technique) -> Self {
        Self { technique, setting: Task::default() }
    }

    pub fn activity(&self) -> Option<Phrase> {
        self.setting.is_running().then(|| phrase!("learn-finding-puzzle"))
    }

    fn unfinished(&self, shelf: &Shelf) -> Option<Route> {
        let puzzles = Progress::read(shelf).puzzles(self.technique);
        let mut games =
            shelf.game_keys().into_iter().filter(|key| puzzles.contains(&key.puzzle_hash()));
        games.find_map(|key| {
            let game = shelf.game(key)?.ok()?.game;
            (!is_finished(&game)).then(|| Route::saved_game(game.puzzle().clone(), key.copy))
        })
    }
}

impl Screen for Assignment {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context<Msg>) {
        let technique = self.technique;
        match msg {
            Msg::Begin => match self.unfinished(&cx.shelf) {
                Some(route) => cx.emit(Effect::Go(route)),
                None => self.setting.start(
                    &SetPuzzle { technique, seed: cx.fresh_seed() },
                    Msg::Set,
                    cx,
                ),
            },
            Msg::Cancel => self.setting.cancel(cx),
            Msg::Set(news) => match self.setting.hear(news) {
                Some(Some((puzzle, level))) => {
                    Record::of(technique, cx).set_puzzle(GameKey::of(&puzzle, 0));
                    cx.emit(Effect::Go(open::fresh(puzzle, Some(level), None, cx)));
                    cx.notify(Notice::news(reminder(technique)));
                }
                Some(None) => cx.notify(Notice::problem(phrase!("learn-none-found"))),
                None => {}
            },
        }
    }
}
