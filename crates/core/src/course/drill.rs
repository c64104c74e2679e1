//! A drill: a position, the player's answers on the board, and help in stages.

use std::sync::Arc;

use nonet_engine::explain::Role;
use nonet_engine::game::{Game, Marks, Save};
use nonet_engine::grid::{Candidate, Digit, Position, Puzzle, Shape};
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::Phrase;

use super::record::Record;
use super::{Progress, Standing};
use crate::board::{BoardView, Pick, Selection, Shade};
use crate::diagram::Mark;
use crate::input::Key;
use crate::jobs::coach::{DealDrill, Dealt, Grade, JudgeAnswer, Judgement};
use crate::jobs::logic::Scene;
use crate::route::Route;
use crate::screen::{self, Change, Effect, Lasting, Notice, Screen};
use crate::task::{News, Task};

type Context = screen::Context<Msg>;

/// A drill still counts after being told the digit.
const FREE_HELP: usize = 1;

pub struct Drill {
    technique: Technique,
    pub standing: Standing,
    /// That of the latest position to be asked for.
    seed: u64,
    round: Option<Round>,
    selection: Selection,
    dealing: Task<DealDrill>,
    judging: Task<JudgeAnswer>,
}

/// One position.
struct Round {
    seed: u64,
    dealt: Dealt,
    /// How many stages of help have been given.
    helped: usize,
    /// What was said of the last answer, until something else is wanted.
    judgement: Option<Judgement>,
    last_answer: Option<Candidate>,
    /// Whether the round was passed, once it has gone into the record.
    score: Option<bool>,
    is_answered: bool,
}

pub enum Msg {
    Key(Key),
    Keypad(Digit),
    Pick(Pick),
    Help,
    Next,
    /// Opens the position in Play.
    PlayOn,
    Cancel,
    Dealt(News<DealDrill>),
    /// The same position, in another language.
    Reworded(News<DealDrill>),
    Judged(News<JudgeAnswer>),
}

impl Drill {
    pub fn open(technique: Technique, cx: &mut Context) -> Self {
        let (standing, (dealing, judging)) =
            (Progress::read(&cx.shelf).standing(technique), Default::default());
        let mut drill = Self {
            technique,
            standing,
            seed: 0,
            round: None,
            selection: Selection::unchosen(),
            dealing,
            judging,
        };
        drill.update(Msg::Next, cx);
        drill
    }

    /// What to read, and to draw on the board.
    pub fn scene(&self) -> Option<&Arc<Scene>> {
        let round = self.round.as_ref()?;
        Some(round.judgement.as_ref().map_or(&round.dealt.stages[round.helped], |it| &it.scene))
    }

    pub fn grade(&self) -> Option<Grade> {
        Some(self.round.as_ref()?.judgement.as_ref()?.grade)
    }

    pub fn is_answered(&self) -> bool {
        self.round.as_ref().is_some_and(|it| it.is_answered)
    }

    /// Whether it was answered too late to count.
    pub fn is_unpassed(&self) -> bool {
        self.round.as_ref().is_some_and(|it| it.is_answered && it.score == Some(false))
    }

    /// Singles are to be found from the digits alone, as a player finds them.
    pub fn shows_candidates(&self) -> bool {
        self.technique > Technique::NakedSingle
    }

    /// What the next stage of help gives away, while there is one.
    pub fn next_help(&self) -> Option<Phrase> {
        let stages = [
            phrase!("drill-digit"),
            phrase!("drill-place"),
            phrase!("drill-pattern"),
            phrase!("drill-result"),
        ];
        stages.into_iter().nth(self.round.as_ref().map_or(0, |it| it.helped))
    }

    /// Whether the next stage of help leaves the drill still to be passed.
    pub fn is_help_free(&self) -> bool {
        self.round.as_ref().is_none_or(|it| it.helped < FREE_HELP)
    }

    pub fn activity(&self) -> Option<Phrase> {
        let dealing = self.dealing.is_running().then(|| phrase!("learn-finding-position"));
        dealing.or(self.judging.is_running().then(|| phrase!("play-checking")))
    }

    pub fn board(&self) -> BoardView {
        let (Some(Round { dealt, .. }), Some(scene)) = (&self.round, self.scene()) else {
            return BoardView::of(&Puzzle::empty(Shape::CLASSIC));
        };
        let mut view = BoardView::filled(dealt.position.givens(), dealt.position.values());
        scene.decorate(&mut view);
        for cell in dealt.position.values().blanks() {
            view[cell].candidates = Some(dealt.position.candidates(cell));
        }
        for piece in scene.pieces.iter().filter(|_| self.grade() == Some(Grade::Right)) {
            if let (Role::Placed, Mark::Digit(it) | Mark::Badge(it)) = (piece.role, &piece.mark) {
                view[it.cell].settled = Some(it.digit);
            }
        }
        let placed =
            view.cells.iter_mut().filter(|it| it.value.is_some() && it.value == scene.digit);
        placed.for_each(|cell| cell.shade = Shade::Match);
        view.emphasis = scene.digit.filter(|_| self.shows_candidates());
        BoardView { selection: Some(self.selection.clone()), ..view }
    }

    pub fn takes(key: Key) -> bool {
        matches!(key, Key::Digit(..) | Key::Move(..) | Key::Hint | Key::Escape)
    }

    fn answer(&mut self, digit: Digit, cx: &mut Context) {
        if self.round.is_none() || self.dealing.is_running() {
            return;
        }
        match self.selection.cells() {
            &[cell] => self.judge(Candidate::new(cell, digit), cx),
            _ => cx.notify(Notice::news(phrase!("play-choose-a-cell"))),
        }
    }

    fn judge(&mut self, answer: Candidate, cx: &mut Context) {
        let Some(round) = &mut self.round else { return };
        // What was said of the last answer must not be taken for this one's.
        (round.judgement, round.last_answer) = (None, Some(answer));
        let Dealt { position, step, .. } = &round.dealt;
        let job = JudgeAnswer { position: position.clone(), step: step.clone(), answer };
        self.judging.start(&job, Msg::Judged, cx);
    }

    fn deal(&mut self, news: fn(News<DealDrill>) -> Msg, cx: &mut Context) {
        self.dealing.start(&DealDrill { technique: self.technique, seed: self.seed }, news, cx);
    }

    /// Only the first word on a round counts.
    fn score(&mut self, is_right: bool, cx: &mut Context) {
        if let Some(round) = self.round.as_mut().filter(|it| it.score.is_none()) {
            round.score = Some(is_right);
            let (record, was_known) = (Record::of(self.technique, cx), self.standing.is_known());
            if is_right {
                record.right()
            } else {
                record.missed()
            }
            self.standing = Progress::read(&cx.shelf).standing(self.technique);
            if self.standing.is_known() && !was_known {
                cx.emit(Effect::Safeguard);
            }
        }
    }

    fn help(&mut self, cx: &mut Context) {
        let Some(round) = self.round.as_mut().filter(|_| !self.dealing.is_running()) else {
            return;
        };
        self.judging.cancel(cx);
        round.judgement = None;
        round.helped = (round.helped + 1).min(round.dealt.stages.len() - 1);
        if round.helped > FREE_HELP {
            self.score(false, cx);
        }
    }

    /// Looking elsewhere clears the board of what was drawn about a wrong answer.
    fn move_on(&mut self, before: &Selection) {
        if let Some(round) =
            self.round.as_mut().filter(|_| self.selection.cells() != before.cells())
        {
            round.judgement.take_if(|it| it.grade != Grade::Right);
        }
    }
}

impl Screen for Drill {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        let before = self.selection.clone();
        match msg {
            Msg::Key(Key::Digit(digit, _)) | Msg::Keypad(digit) => self.answer(digit, cx),
            Msg::Key(Key::Move(by, _)) => self.selection.step(Shape::CLASSIC, by, false),
            Msg::Key(Key::Escape) => self.selection.clear(),
            Msg::Key(Key::Hint) | Msg::Help => self.help(cx),
            Msg::Key(_) => {}
            Msg::Pick(pick) => _ = self.selection.pick(Shape::CLASSIC, pick),
            Msg::Next => {
                withdraw_notices(cx);
                self.round.iter_mut().for_each(|round| round.is_answered = false);
                self.judging.cancel(cx);
                self.seed = cx.fresh_seed();
                self.deal(Msg::Dealt, cx);
            }
            Msg::PlayOn => {
                let game = self
                    .round
                    .as_ref()
                    .map(|it| game_at(&it.dealt.position, self.shows_candidates()));
                game.into_iter()
                    .for_each(|game| cx.emit(Effect::Go(Route::with_progress(&Save::new(game)))));
            }
            Msg::Cancel => {
                self.dealing.cancel(cx);
                self.judging.cancel(cx);
            }
            Msg::Dealt(news) => match self.dealing.hear(news) {
                // A variant's stock has no disguises, so it can deal one position twice running.
                Some(Some(dealt))
                    if self
                        .round
                        .as_ref()
                        .is_some_and(|it| it.dealt.position == dealt.position) =>
                {
                    self.update(Msg::Next, cx)
                }
                Some(Some(dealt)) => {
                    self.selection.clear();
                    self.round = Some(Round {
                        seed: self.seed,
                        dealt,
                        helped: 0,
                        judgement: None,
                        last_answer: None,
                        score: None,
                        is_answered: false,
                    });
                }
                Some(None) => cx.notify(Notice::problem(phrase!("learn-none-found"))),
                None => {}
            },
            Msg::Reworded(news) => {
                if let (Some(Some(dealt)), Some(round)) = (self.dealing.hear(news), &mut self.round)
                {
                    round.dealt = dealt;
                }
            }
            Msg::Judged(news) => {
                let (Some(judgement), Some(round)) =
                    (self.judging.hear(news).flatten(), &mut self.round)
                else {
                    return;
                };
                let grade = judgement.grade;
                round.is_answered |= grade == Grade::Right;
                round.judgement = Some(judgement);
                if grade != Grade::Slip {
                    self.score(grade == Grade::Right, cx);
                }
            }
        }
        if before.cells().is_empty() && !self.selection.cells().is_empty() {
            withdraw_notices(cx);
        }
        self.move_on(&before);
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context) {
        if change == Change::Leaving {
            withdraw_notices(cx);
        }
        self.standing = Progress::read(&cx.shelf).standing(self.technique);
    }
}

impl Lasting for Drill {
    fn reword(&mut self, cx: &mut Context) {
        let Some(round) = self.round.as_ref().filter(|it| it.seed == self.seed) else {
            return self.deal(Msg::Dealt, cx);
        };
        let is_judged = round.judgement.is_some() || self.judging.is_running();
        if let Some(answer) = round.last_answer.filter(|_| is_judged) {
            self.judge(answer, cx);
        }
        self.deal(Msg::Reworded, cx);
    }
}

/// They were about one position, and would be untrue of the next.
fn withdraw_notices(cx: &mut Context) {
    cx.emit(Effect::Dismiss(phrase!("play-choose-a-cell")));
    cx.emit(Effect::Dismiss(phrase!("learn-none-found")));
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
