//! A lesson's live example, and practice.

use std::sync::Arc;

use nonet_engine::game::{Game, Marks, Save};
use nonet_engine::grid::Position;
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::Phrase;

use crate::jobs::generate::Practise;
use crate::jobs::logic::{FindExample, Scene};
use crate::route::Route;
use crate::screen::{Context, Effect, Notice, Screen};
use crate::task::{News, Task};

pub struct Lesson {
    technique: Technique,
    pub example: Option<Arc<Scene>>,
    /// How many examples have been asked for, which is the seed of the latest.
    examples: u64,
    finding: Task<FindExample>,
    practising: Task<Practise>,
}

pub enum Msg {
    Another,
    /// Finds a position where the technique is the next move, and opens it in Play.
    Practise,
    Cancel,
    Example(News<FindExample>),
    Position(News<Practise>),
}

impl Lesson {
    pub fn open(technique: Technique, cx: &mut Context<Msg>) -> Self {
        let (finding, practising) = Default::default();
        let mut lesson = Self { technique, example: None, examples: 0, finding, practising };
        lesson.update(Msg::Another, cx);
        lesson
    }

    pub fn finding_example(&self) -> Option<Phrase> {
        self.finding.is_running().then(|| phrase!("learn-finding-example"))
    }

    pub fn finding_position(&self) -> Option<Phrase> {
        self.practising.is_running().then(|| phrase!("learn-finding-position"))
    }
}

impl Screen for Lesson {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context<Msg>) {
        let technique = self.technique;
        match msg {
            Msg::Another => {
                self.examples += 1;
                self.finding.start(
                    &FindExample { technique, seed: self.examples },
                    Msg::Example,
                    cx,
                );
            }
            Msg::Practise => {
                self.practising.start(
                    &Practise { technique, seed: cx.fresh_seed() },
                    Msg::Position,
                    cx,
                );
            }
            Msg::Cancel => {
                self.finding.cancel(cx);
                self.practising.cancel(cx);
            }
            Msg::Example(news) => {
                self.example = self.finding.hear(news).map(Arc::new).or(self.example.take());
            }
            Msg::Position(news) => match self.practising.hear(news) {
                Some(Ok((position, is_easiest))) => {
                    let game = game_at(&position, technique > Technique::NakedSingle);
                    cx.emit(Effect::Go(Route::with_progress(&Save::new(game))));
                    cx.notify(Notice::news(phrase!("learn-your-move", technique, is_easiest)));
                }
                Some(Err(cause)) => cx.notify(Notice::problem(phrase!("learn-no-practice", cause))),
                None => {}
            },
        }
    }
}

/// The game that has come as far as `position`.
fn game_at(position: &Position, with_notes: bool) -> Game {
    let legal = position.values().legal_digits();
    let cells = position.givens().blanks().map(|cell| {
        let mut marks = Marks::default();
        marks.value = position.values()[cell];
        marks.struck = legal[cell.index()] - position.candidates(cell);
        if with_notes {
            marks.centre = position.candidates(cell);
        }
        (cell, marks)
    });
    let mut game = Game::new(position.givens().clone());
    game.write(&cells.collect::<Vec<_>>());
    game
}

#[cfg(test)]
mod tests {
    use nonet_engine::generate::practice;

    use super::*;

    #[test]
    fn the_game_has_the_position_with_its_eliminations() {
        for seed in 0..5 {
            let position = practice(Technique::HiddenPair, seed, &mut |_| {}).unwrap().position;
            assert_eq!(game_at(&position, true).position(), Ok(position));
        }
    }
}
