//! What a screen is, what it may know of the world, and what it may ask of it.

use nonet_engine::random::Random;
use nonet_engine::words::Phrase;

use crate::day::Day;
use crate::route::Route;
use crate::settings::Settings;
use crate::storage::Shelf;
use crate::task::{Errand, Ticket};

/// Some state, and the one function that changes it.
pub trait Screen: 'static {
    type Msg: 'static;

    fn update(&mut self, msg: Self::Msg, cx: &mut Context<Self::Msg>);

    /// Hears of something that any screen may care about.
    fn follow(&mut self, _change: Change<'_>, _cx: &mut Context<Self::Msg>) {}
}

/// A screen that keeps its place through a change of language.
pub trait Lasting: Screen {
    /// Asks again for the replies whose words a worker has said. Its own phrases need nothing.
    fn reword(&mut self, _cx: &mut Context<Self::Msg>) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change<'a> {
    /// Another tab has written this key.
    Stored(&'a str),
    Settings,
    /// The screen is about to go.
    Leaving,
}

/// The present.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// On a clock that never jumps.
    pub steady_ms: f64,
    /// Seconds since 1970.
    pub unix_time: u64,
    /// How many seconds the device's clock is ahead of UTC.
    pub utc_offset: i64,
}

impl Now {
    /// By the device's clock.
    pub fn today(self) -> Day {
        Day::at(self.unix_time as i64 + self.utc_offset)
    }
}

/// The world, as a screen sees it during an update.
pub struct Context<M> {
    pub now: Now,
    pub settings: Settings,
    /// Storage is at hand and not an effect, as each move must start from what another tab stored.
    pub shelf: Shelf,
    random: Random,
    tickets: u32,
    effects: Vec<Effect<M>>,
}

/// Something for the page to do once an update is over.
pub enum Effect<M> {
    Start(Errand<M>),
    Cancel(Ticket),
    /// Sends a message after so many milliseconds.
    After(u64, M),
    Go(Route),
    /// Goes there in this screen's place, so that Back passes over this screen.
    Redirect(Route),
    /// Changes the address bar alone, so that a reload comes back to the same place.
    Address(Route),
    Notify(Notice),
    /// A notice with a button: its label, and the message that it sends.
    Offer(Notice, Phrase, fn() -> M),
    /// Takes away the notice with these words.
    Dismiss(Phrase),
    /// Applies the settings as they are now stored.
    LoadSettings,
    /// There is something worth keeping, so it is a good moment to ask the browser to keep it.
    Safeguard,
}

/// A message that belongs to no one place on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub words: Phrase,
    /// A problem stays until dismissed. News goes by itself, unless it has a button.
    pub is_problem: bool,
}

impl Notice {
    pub fn news(words: Phrase) -> Self {
        Self { words, is_problem: false }
    }

    pub fn problem(words: Phrase) -> Self {
        Self { words, is_problem: true }
    }
}

impl<M> Context<M> {
    /// `seed` is a number that no other screen, in any tab, has.
    pub fn new(now: Now, settings: Settings, shelf: Shelf, seed: u64) -> Self {
        Self { now, settings, shelf, random: Random::new(seed), tickets: 0, effects: Vec::new() }
    }

    pub(crate) fn emit(&mut self, effect: Effect<M>) {
        self.effects.push(effect);
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.emit(Effect::Notify(notice));
    }

    /// The effects since the last call, in order.
    pub fn take_effects(&mut self) -> Vec<Effect<M>> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn fresh_seed(&mut self) -> u64 {
        self.random.seed()
    }

    pub(crate) fn fresh_ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }
}
