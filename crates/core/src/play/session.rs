//! The open game and its clock. Every change goes through here, and straight to storage.

use nonet_engine::game::{Annotation, Game, Gesture, Marks, Save};
use nonet_engine::grid::{Candidate, Cell, Level};
use nonet_engine::solve::Verdict;

use super::Context;
use super::clock::Clock;
use crate::screen::Effect;
use crate::storage::{GameKey, LiveGame, is_finished};
use crate::{course, daily};

/// The most of the clock that a browser crash can lose.
const CLOCK_SAVE_MS: u64 = 5000;

/// Asking the browser to keep the games waits for this many moves, and comes again at the finish.
const MOVES_WORTH_KEEPING: usize = 5;

/// Anything that changes a board or its history.
#[derive(Clone, Copy)]
pub enum Move<'a> {
    Gesture(&'a [Cell], Gesture<'a>),
    Write(&'a [(Cell, Marks)]),
    Annotate(&'a [Annotation]),
    /// Takes away the annotations that pass this test.
    RubOut(&'a dyn Fn(Annotation) -> bool),
    /// Takes away all mark-up, and the cells' colours.
    ClearMarkUp,
    Undo,
    Redo,
    /// Undoes until so many moves are left.
    Rewind(usize),
    /// The same, for the first figure of a number, which was no mistake.
    Amend(usize),
    BeginWhatIf,
    EndWhatIf {
        keep: bool,
    },
}

impl Move<'_> {
    /// Returns whether it changed anything.
    fn apply(self, game: &mut Game, at_ms: u64) -> bool {
        let before = (game.moves(), game.what_if());
        let mut is_new_edit = false;
        match self {
            Self::Gesture(cells, gesture) => is_new_edit = game.apply(cells, gesture),
            Self::Write(cells) => is_new_edit = game.write(cells),
            Self::Annotate(annotations) => is_new_edit = game.annotate(annotations),
            Self::RubOut(goes) => {
                let kept: Vec<_> =
                    game.annotations().iter().copied().filter(|&it| !goes(it)).collect();
                is_new_edit = game.rewrite(&[], &kept);
            }
            Self::ClearMarkUp => {
                let mut board: Vec<_> =
                    game.puzzle().shape().cells().zip(game.marks().to_vec()).collect();
                board.iter_mut().for_each(|(_, marks)| marks.colour = 0);
                is_new_edit = game.rewrite(&board, &[]);
            }
            Self::Undo => _ = game.undo(),
            Self::Redo => _ = game.redo(),
            Self::Rewind(moves) | Self::Amend(moves) => game.rewind(moves),
            Self::BeginWhatIf => game.begin_what_if(),
            Self::EndWhatIf { keep } => game.end_what_if(keep),
        }
        // Either way there is nothing left to try.
        if matches!(self, Self::Gesture(_, Gesture::Restart)) || is_finished(game) {
            game.end_what_if(true);
        }
        if is_new_edit {
            game.time_last_move(at_ms);
        }
        (game.moves(), game.what_if()) != before
    }
}

/// The player's digits, apart from those of a what-if.
fn meant_entries(game: &Game) -> Vec<Candidate> {
    let tried: Vec<Cell> = game.trial_cells().collect();
    game.entries().filter(|entry| !tried.contains(&entry.cell)).collect()
}

pub struct Session {
    live: LiveGame,
    clock: Clock,
    is_visible: bool,
    shown_ms: u64,
    has_asked_to_keep: bool,
}

impl Session {
    pub fn new(key: GameKey, save: Save, is_visible: bool, cx: &mut Context) -> Self {
        let (clock, writer) = (Clock::stopped_at(save.elapsed_ms), cx.fresh_seed() as u32);
        let live = LiveGame::new(key, save, writer, &cx.shelf);
        let mut session = Self { live, clock, is_visible, shown_ms: 0, has_asked_to_keep: false };
        session.store(cx, &mut |_| {});
        session
    }

    pub fn save(&self) -> &Save {
        self.live.save()
    }

    pub fn key(&self) -> GameKey {
        self.live.key()
    }

    pub fn is_deleted(&self) -> bool {
        self.live.is_deleted()
    }

    pub fn is_finished(&self) -> bool {
        is_finished(&self.save().game)
    }

    pub fn shown_ms(&self) -> u64 {
        self.shown_ms / 1000 * 1000
    }

    /// Makes a move, unless the game is paused or over. Returns whether it changed anything.
    pub fn make(&mut self, it: Move<'_>, cx: &mut Context) -> bool {
        let mut changed = false;
        self.store(cx, &mut |save| {
            let is_open = !save.paused && !is_finished(&save.game);
            let meant =
                if let Move::Amend(_) = it { Vec::new() } else { meant_entries(&save.game) };
            changed = is_open && it.apply(&mut save.game, save.elapsed_ms);
            for entry in meant {
                if save.game.marks()[entry.cell.index()].value != Some(entry.digit) {
                    save.retract(entry);
                }
            }
        });
        if changed && self.is_finished() {
            daily::record_finish(self.save(), cx.now.today(), &cx.shelf);
            course::record::finish(self.key(), self.save(), cx);
        }
        let is_worth_keeping =
            !self.has_asked_to_keep && self.save().game.moves() >= MOVES_WORTH_KEEPING;
        if changed && (is_worth_keeping || self.is_finished()) {
            self.has_asked_to_keep = true;
            cx.emit(Effect::Safeguard);
        }
        changed
    }

    /// Returns whether this is the board's first hint.
    pub fn count_hint(&mut self, cx: &Context) -> bool {
        let mut is_first = false;
        self.store(cx, &mut |save| is_first = !is_finished(&save.game) && save.count_hint());
        is_first
    }

    pub fn set_level(&mut self, level: Option<Level>, cx: &Context) {
        self.store(cx, &mut |save| save.level = level);
    }

    pub fn set_verdict(&mut self, verdict: Verdict, cx: &Context) {
        self.store(cx, &mut |save| save.verdict = Some(verdict.clone()));
    }

    pub fn toggle_pause(&mut self, cx: &Context) {
        self.store(cx, &mut |save| save.paused = !save.paused && !is_finished(&save.game));
    }

    pub fn is_tick_due(&self, steady_ms: f64) -> bool {
        self.clock.elapsed_ms(steady_ms) / 1000 != self.shown_ms / 1000
    }

    pub fn tick(&mut self, cx: &Context) {
        self.shown_ms = self.clock.elapsed_ms(cx.now.steady_ms);
        if self.shown_ms.saturating_sub(self.save().elapsed_ms) >= CLOCK_SAVE_MS {
            self.store(cx, &mut |_| {});
        }
    }

    pub fn set_visible(&mut self, is_visible: bool, cx: &Context) {
        self.is_visible = is_visible;
        match self.clock.is_running() {
            true => self.store(cx, &mut |_| {}),
            false => self.set_clock(self.save().elapsed_ms, cx),
        }
    }

    /// Takes up what another tab has stored under `key`, if that is this game's.
    pub fn follow(&mut self, key: &str, cx: &Context) {
        if GameKey::in_storage(key) == Some(self.key()) && self.live.refresh(&cx.shelf) {
            let (ours, stored) = (self.clock.elapsed_ms(cx.now.steady_ms), self.save().elapsed_ms);
            // While both tabs run, the stored time lags this one's by a moment.
            self.set_clock(if self.should_run() { ours.max(stored) } else { stored }, cx);
        }
    }

    /// Brings the save's time up to date, changes it, stores it, and starts or stops the clock.
    fn store(&mut self, cx: &Context, change: &mut dyn FnMut(&mut Save)) {
        let elapsed_ms = self.clock.elapsed_ms(cx.now.steady_ms);
        self.live.change(&cx.shelf, &mut |save| {
            if !is_finished(&save.game) {
                save.elapsed_ms = save.elapsed_ms.max(elapsed_ms);
                save.played_at = cx.now.unix_time;
            }
            change(save);
        });
        self.set_clock(self.save().elapsed_ms, cx);
    }

    pub fn should_run(&self) -> bool {
        self.is_visible && !self.save().paused && !self.is_finished()
    }

    fn set_clock(&mut self, elapsed_ms: u64, cx: &Context) {
        self.clock.set(elapsed_ms, self.should_run(), cx.now.steady_ms);
        self.shown_ms = elapsed_ms;
    }
}
