//! A job for a view that only shows its reply, and so has no screen of its own in the core.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;

use leptos::prelude::*;
use nonet_core::jobs::{Event, Job, encode};

use super::pool::{self, Ticket};

type OnReply = Box<dyn FnOnce(&[u8])>;

/// Runs one job at a time for a component. Starting another cancels the first, and so does
/// leaving the component, so a reply is always to the latest question.
pub struct Task<J> {
    state: State,
    job: PhantomData<fn() -> J>,
}

/// All that does not depend on the job's type, so that the page holds one copy of its code.
#[derive(Clone, Copy)]
struct State {
    ticket: RwSignal<Option<Ticket>>,
    progress: RwSignal<Option<Vec<u8>>>,
}

impl<J> Clone for Task<J> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J> Copy for Task<J> {}

impl<J: Job> Task<J> {
    pub fn new() -> Self {
        Self { state: State::new(), job: PhantomData }
    }

    pub fn start(self, job: &J, on_reply: impl FnOnce(J::Reply) + 'static) {
        let decode = |bytes: &[u8]| postcard::from_bytes(bytes).into_iter().next().map(on_reply);
        self.state.start(J::NAME, &encode(Vec::new(), job), Box::new(|bytes| _ = decode(bytes)));
    }

    pub fn cancel(self) {
        self.state.cancel();
    }

    /// Whether a job is under way. Reactive.
    pub fn is_running(self) -> bool {
        self.state.ticket.get().is_some()
    }

    /// The latest progress, which outlasts the job until the next one starts. Reactive.
    pub fn progress(self) -> Option<J::Progress> {
        postcard::from_bytes(&self.state.progress.get()?).ok()
    }
}

impl State {
    fn new() -> Self {
        let state = Self { ticket: RwSignal::new(None), progress: RwSignal::new(None) };
        on_cleanup(move || state.cancel());
        state
    }

    fn start(self, name: &str, job: &[u8], on_reply: OnReply) {
        self.cancel();
        self.progress.set(None);
        let on_reply = Cell::new(Some(on_reply));
        let listener = move |event: Event<'_>| match event {
            Event::Progress(bytes) => self.progress.set(Some(bytes.to_vec())),
            Event::Failed => self.ticket.set(None),
            Event::Reply(bytes) => {
                self.ticket.set(None);
                on_reply.take().into_iter().for_each(|on_reply| on_reply(bytes));
            }
        };
        self.ticket.set(Some(pool::start(name, job, Rc::new(listener))));
    }

    fn cancel(self) {
        if let Some(ticket) = self.ticket.try_get_untracked().flatten() {
            pool::cancel(ticket);
            self.ticket.set(None);
        }
    }
}
