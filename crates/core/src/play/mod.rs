//! The Play screen: one open game, the player's hand, and the help on offer.

mod appraisal;
mod check;
mod clock;
pub mod dealer;
mod hand;
mod hints;
mod landing;
mod mark_up;
pub(crate) mod open;
mod picture;
mod session;
mod status;
mod sums;
#[cfg(test)]
pub(crate) mod tests;

use nonet_engine::game::{Annotation, Gesture, Save};
use nonet_engine::grid::{Cell, Digit, DigitSet};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use self::appraisal::{Appraisal, Finding};
use self::check::Check;
pub use self::hand::Hand;
pub use self::hints::{Hints, Page};
pub use self::landing::{Cue, Moment};
pub use self::mark_up::Filter;
use self::session::{Move, Session};
pub use self::status::{Offer, Status};
pub use self::sums::{Combination, Sums};
use crate::board::Pick;
use crate::input::{Key, Tool};
use crate::jobs::logic::{FindHint, Question};
use crate::jobs::play::CheckWork;
use crate::route::{Credited, GameLink, Route};
use crate::screen::{self, Change, Effect, Lasting, Screen};
use crate::storage::GameKey;
use crate::task::News;

type Context = screen::Context<Msg>;

pub struct Play {
    session: Session,
    hand: Hand,
    hints: Hints,
    check: Check,
    appraisal: Appraisal,
    shows_keys: bool,
    /// Once seen, so that the tools stay as they are when the last such note goes.
    has_corner_notes: bool,
    cue: Option<Cue>,
    announcement: Option<Announcement>,
}

/// What a screen reader should say of the last gesture.
#[derive(Clone, Debug, PartialEq)]
pub struct Announcement {
    pub words: Phrase,
    /// Tells it from the one before, which may have had the same words.
    pub number: u32,
}

pub enum Msg {
    Key(Key),
    /// A key of the keypad: a digit, or Erase.
    Keypad(Option<Digit>),
    Pick(Pick),
    Tool(Tool),
    /// Chooses the colour that candidates are given.
    Tint(u8),
    /// Filters by two-candidate cells, or stops.
    FilterPairs,
    ClearMarkUp,
    /// Strikes out one combination of the chosen cage, or brings it back.
    Strike(DigitSet),
    Undo,
    Redo,
    Pause,
    FillNotes,
    Restart,
    BeginWhatIf,
    EndWhatIf {
        keep: bool,
    },
    /// Asks for a hint, goes on to its next sentence, or ends it.
    Hint,
    TurnHint {
        forward: bool,
    },
    /// Makes the hint's move or, after that, asks for the next hint.
    EndHint,
    CloseHint,
    Ask(Question),
    /// Explains one of the other moves, by its place in their list.
    ChooseMove(usize),
    Check,
    CancelCheck,
    /// Takes up what the status line offers.
    Accept(Offer),
    PlayAgain,
    ShowKeys(bool),
    /// Some time has passed.
    Tick,
    /// Whether the tab can be seen.
    Visible(bool),
    HintNews(News<FindHint>),
    CheckNews(News<CheckWork>),
    Found(Finding),
}

impl Play {
    /// Opens the game that `link` names, or else the last one played, or else a new one.
    pub fn open(link: Option<GameLink>, is_visible: bool, cx: &mut Context) -> Self {
        let (key, save) = open::game(link, cx);
        let mut play = Self {
            appraisal: Appraisal::begin(&save, cx),
            session: Session::new(key, save, is_visible, cx),
            hand: Hand::default(),
            hints: Hints::default(),
            check: Check::default(),
            shows_keys: false,
            has_corner_notes: false,
            cue: None,
            announcement: None,
        };
        play.follow(Change::Settings, cx);
        play
    }

    pub fn game_key(&self) -> GameKey {
        self.session.key()
    }

    /// The latest moment to mark.
    pub fn cue(&self) -> Option<&Cue> {
        self.cue.as_ref()
    }

    pub fn save(&self) -> &Save {
        self.session.save()
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The cell that a question would be about.
    pub fn chosen_cell(&self) -> Option<Cell> {
        self.hand.selection.cells().last().copied()
    }

    pub fn hints(&self) -> &Hints {
        &self.hints
    }

    /// Whether the clock has moved on to another second.
    pub fn is_tick_due(&self, steady_ms: f64) -> bool {
        self.session.is_tick_due(steady_ms)
    }

    /// Whether the game is in sight, and neither paused nor finished.
    pub fn is_clock_running(&self) -> bool {
        self.session.should_run()
    }

    /// The clock as shown, to the whole second.
    pub fn shown_ms(&self) -> u64 {
        self.session.shown_ms()
    }

    pub fn is_finished(&self) -> bool {
        self.session.is_finished()
    }

    /// Whether the board takes no moves, as it is paused or finished.
    pub fn is_resting(&self) -> bool {
        self.save().paused || self.is_finished()
    }

    /// Whether hints and checks can be had, as they cannot under a rule that is unknown.
    pub fn can_help(&self) -> bool {
        !self.is_resting() && self.save().game.puzzle().rules().unknown().is_none()
    }

    /// Whether a what-if is under way.
    pub fn is_trying(&self) -> bool {
        self.save().game.what_if().is_some() && !self.is_finished()
    }

    /// One what-if must end before another begins.
    pub fn can_begin_what_if(&self) -> bool {
        !self.is_resting() && self.save().game.what_if().is_none()
    }

    pub fn is_checking(&self) -> bool {
        self.check.is_running()
    }

    pub fn shows_keys(&self) -> bool {
        self.shows_keys
    }

    pub fn announcement(&self) -> Option<&Announcement> {
        self.announcement.as_ref()
    }

    fn say(&mut self, words: Phrase) {
        let number = self.announcement.as_ref().map_or(0, |last| last.number + 1);
        self.announcement = Some(Announcement { words, number });
    }

    /// Makes a move, and says `done` if it changed anything.
    fn make(&mut self, it: Move<'_>, done: Phrase, cx: &mut Context) -> bool {
        let changed = self.session.make(it, cx);
        if changed {
            self.say(done);
        }
        changed
    }

    fn handle(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Key(key) => self.key(key, cx),
            Msg::Keypad(key) => self.keypad(key, cx),
            Msg::Pick(pick) => self.pick(pick, cx),
            Msg::Tool(tool) => self.choose_tool(tool, cx),
            Msg::Tint(colour) => self.choose_tint(colour),
            Msg::FilterPairs => self.toggle_filter(Annotation::PairFilter, cx),
            Msg::ClearMarkUp => _ = self.make(Move::ClearMarkUp, phrase!("mark-cleared"), cx),
            Msg::Strike(digits) => self.strike_combination(digits, cx),
            Msg::Undo => {
                if !self.make(Move::Undo, phrase!("play-undone"), cx) {
                    self.say(phrase!("play-nothing-to-undo"));
                }
            }
            Msg::Redo => {
                if !self.make(Move::Redo, phrase!("play-redone"), cx) {
                    self.say(phrase!("play-nothing-to-redo"));
                }
            }
            Msg::Pause => self.session.toggle_pause(cx),
            Msg::FillNotes => {
                self.make(
                    Move::Gesture(&[], Gesture::FillMissingNotes),
                    phrase!("play-notes-filled"),
                    cx,
                );
            }
            Msg::Restart => {
                self.make(Move::Gesture(&[], Gesture::Restart), phrase!("play-cleared"), cx);
            }
            Msg::BeginWhatIf => _ = self.session.make(Move::BeginWhatIf, cx),
            Msg::EndWhatIf { keep } => _ = self.session.make(Move::EndWhatIf { keep }, cx),
            Msg::Hint | Msg::EndHint | Msg::Ask(_) | Msg::Check if self.is_resting() => {}
            Msg::Hint | Msg::EndHint | Msg::Ask(_) | Msg::Check if !self.can_help() => {
                self.say(phrase!("play-no-help"))
            }
            Msg::Hint if self.hints.has_next() => self.hints.turn(true, cx),
            Msg::TurnHint { forward } => self.hints.turn(forward, cx),
            Msg::Hint | Msg::EndHint => {
                if self.hints.end(&mut self.session, cx) {
                    self.say(phrase!("hint-done"));
                }
                self.appraisal.seek_verdict(self.session.save(), cx);
            }
            Msg::CloseHint => self.hints.close(cx),
            Msg::Ask(question) => {
                self.hints.ask(question, cx);
                self.appraisal.seek_verdict(self.session.save(), cx);
            }
            Msg::ChooseMove(place) => self.hints.choose(place),
            Msg::Check => {
                self.check.is_waiting = true;
                self.appraisal.seek_verdict(self.session.save(), cx);
            }
            Msg::CancelCheck => self.check.forget(cx),
            Msg::Accept(offer) => self.accept(offer, cx),
            Msg::PlayAgain => {
                let Save { game, level, verdict, credits, .. } = self.save();
                let route = open::fresh(game.puzzle().clone(), *level, verdict.clone(), cx);
                cx.emit(Effect::Go(route.credited(credits.clone())));
            }
            Msg::ShowKeys(shows) => self.shows_keys = shows,
            Msg::Tick => self.session.tick(cx),
            Msg::Visible(is_visible) => self.session.set_visible(is_visible, cx),
            Msg::HintNews(news) => self.hints.hear(news, &mut self.session, cx),
            Msg::CheckNews(news) => self.check.hear(news),
            Msg::Found(finding) => self.appraisal.hear(finding, &mut self.session, cx),
        }
    }

    /// Starts the help that has been asked for once the verdict is known, or drops it if the search
    /// for that has failed.
    fn give_help(&mut self, cx: &mut Context) {
        let save = self.session.save();
        if save.verdict.is_some() {
            self.hints.proceed(save, cx);
            self.check.proceed(save, cx);
        } else if !self.appraisal.is_solving() {
            (self.hints.is_waiting, self.check.is_waiting) = (false, false);
        }
    }

    fn accept(&mut self, offer: Offer, cx: &mut Context) {
        match offer {
            Offer::GoBack { to, .. } => _ = self.session.make(Move::Rewind(to), cx),
            Offer::OtherBoxes => {
                let meant = self.appraisal.with_other_boxes.clone();
                meant.into_iter().for_each(|puzzle| cx.emit(Effect::Go(Route::play(puzzle))));
            }
            Offer::Check => self.handle(Msg::Check, cx),
            Offer::CheckChain => self.handle(Msg::Ask(Question::Chain(self.chosen_cell())), cx),
            Offer::ClearFilter => self.clear_filter(cx),
            Offer::Repair => {
                let (puzzle, credits) =
                    (self.save().game.puzzle().clone(), self.save().credits.clone());
                cx.emit(Effect::Go(Route::Solve(Some(Credited { puzzle, credits }))));
            }
        }
    }

    /// Does `act`, and then drops any help that was about the board as it stood before.
    fn watching_the_board(&mut self, cx: &mut Context, act: impl FnOnce(&mut Self, &mut Context)) {
        let (marks, paused) = (self.save().game.marks().to_vec(), self.save().paused);
        let key = self.session.key();
        let links = self.hints.is_about_links().then(|| self.save().game.annotations().to_vec());
        act(self, cx);
        let now = self.session.save();
        if key != self.session.key() {
            open::name(self.session.key(), now, cx);
        }
        let mut cells = now.game.puzzle().shape().cells().zip(marks.iter().zip(now.game.marks()));
        if cells.any(|(cell, (&before, &after))| self.check.is_outdated_by(cell, before, after)) {
            self.check.forget(cx);
        }
        if marks != now.game.marks() {
            self.hints.outdate(cx);
        } else if paused != now.paused || links.is_some_and(|it| it != now.game.annotations()) {
            self.hints.close(cx);
        }
        self.fit_hand(&cx.settings);
        self.give_help(cx);
    }
}

impl Lasting for Play {
    fn reword(&mut self, cx: &mut Context) {
        (self.cue, self.announcement) = (None, None);
        self.hints.reword(cx);
        self.check.forget(cx);
        self.give_help(cx);
    }
}

impl Screen for Play {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        let is_history = matches!(msg, Msg::Key(Key::Undo | Key::Redo));
        let may_place =
            matches!(msg, Msg::Key(_) | Msg::Keypad(_) | Msg::Pick(_) | Msg::Hint | Msg::EndHint);
        let before = (may_place && !is_history).then(|| self.save().game.values());
        self.watching_the_board(cx, |play, cx| {
            play.handle(msg, cx);
            before.into_iter().for_each(|before| play.land(&before, cx));
        });
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context) {
        match change {
            Change::Stored(key) => {
                self.watching_the_board(cx, |play, cx| play.session.follow(key, cx));
            }
            Change::Settings => {
                self.has_corner_notes = false;
                self.fit_hand(&cx.settings);
                if cx.settings.show_mistakes {
                    self.appraisal.seek_verdict(self.session.save(), cx);
                }
            }
            Change::Leaving => self.session.set_visible(false, cx),
        }
    }
}
