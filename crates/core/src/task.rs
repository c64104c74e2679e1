//! A screen's side of a job: start it, hear of it, cancel it.

use crate::jobs::{Event, Job, encode};
use crate::screen::{Context, Effect};

/// Names one run of a job within its screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub(crate) u32);

/// A job for the page to hand to a worker.
pub struct Errand<M> {
    pub ticket: Ticket,
    pub name: &'static str,
    pub job: Vec<u8>,
    /// Makes a message of whatever the worker says.
    pub hear: Box<dyn Fn(Event<'_>) -> M>,
}

/// Word of a job, for the [`Task`] that started it.
pub struct News<J: Job>(Ticket, Stage<J>);

enum Stage<J: Job> {
    Progress(J::Progress),
    Reply(J::Reply),
    Failed,
}

/// Runs one job at a time. Starting another cancels the first, so a reply is always to the latest
/// question.
pub struct Task<J: Job> {
    ticket: Option<Ticket>,
    progress: Option<J::Progress>,
}

impl<J: Job> Default for Task<J> {
    fn default() -> Self {
        Self { ticket: None, progress: None }
    }
}

impl<J: Job> Task<J> {
    /// Its news comes back in the message that `wrap` makes, which must go to [`Self::hear`].
    pub(crate) fn start<M: 'static>(
        &mut self,
        job: &J,
        wrap: fn(News<J>) -> M,
        cx: &mut Context<M>,
    ) {
        self.cancel(cx);
        let ticket = cx.fresh_ticket();
        *self = Self { ticket: Some(ticket), progress: None };
        let hear = move |event: Event<'_>| {
            let stage = match event {
                Event::Progress(bytes) => postcard::from_bytes(bytes).ok().map(Stage::Progress),
                Event::Reply(bytes) => postcard::from_bytes(bytes).ok().map(Stage::Reply),
                Event::Failed => None,
            };
            wrap(News(ticket, stage.unwrap_or(Stage::Failed)))
        };
        let job = encode(Vec::new(), job);
        cx.emit(Effect::Start(Errand { ticket, name: J::NAME, job, hear: Box::new(hear) }));
    }

    pub(crate) fn cancel<M>(&mut self, cx: &mut Context<M>) {
        if let Some(ticket) = self.ticket.take() {
            cx.emit(Effect::Cancel(ticket));
        }
    }

    /// Takes note of `news`, and gives the reply if that is what it is.
    pub(crate) fn hear(&mut self, News(ticket, stage): News<J>) -> Option<J::Reply> {
        match stage {
            _ if self.ticket != Some(ticket) => {}
            Stage::Progress(progress) => self.progress = Some(progress),
            Stage::Reply(reply) => return self.ticket.take().map(|_| reply),
            Stage::Failed => self.ticket = None,
        }
        None
    }

    pub(crate) fn is_running(&self) -> bool {
        self.ticket.is_some()
    }

    /// The latest progress, which outlasts the job until the next one starts.
    pub(crate) fn progress(&self) -> Option<&J::Progress> {
        self.progress.as_ref()
    }
}
