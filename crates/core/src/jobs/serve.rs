//! The worker's side: decode a job, run it, reply.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;

use nonet_engine::words::{Catalogue, Language, Phrase, Sentence};
use serde::Serialize;

use super::{BUILD, Job, Request, Response, encode};
use super::{coach, format, generate, logic, play, print, rate, set, solve};
use crate::words::worker_catalogue;

const TICK_MS: f64 = 80.0;

/// Each runs the call and returns true, if it is one of that module's jobs.
const SERVERS: [fn(&Call<'_>) -> bool; 9] = [
    play::serve,
    solve::serve,
    generate::serve,
    logic::serve,
    coach::serve,
    rate::serve,
    format::serve,
    print::serve,
    set::serve,
];

/// What a worker needs of the place where it runs.
pub trait Host {
    /// Milliseconds on a clock that never jumps.
    fn steady_ms(&self) -> f64;
    /// Sends a message to the page.
    fn post(&self, message: &[u8]);
}

/// Answers one message from the page.
pub fn serve(message: &[u8], host: &dyn Host) {
    let is_served = postcard::take_from_bytes(message).is_ok_and(|(request, job)| {
        let Request { build, name, language } = request;
        build == BUILD && SERVERS.iter().any(|serve| serve(&Call { name, job, language, host }))
    });
    if !is_served {
        post(host, Response::Refused, &());
    }
}

fn post(host: &dyn Host, response: Response, payload: &impl Serialize) {
    host.post(&encode(encode(Vec::new(), &response), payload));
}

/// A job that has arrived, not yet decoded.
pub(super) struct Call<'a> {
    name: &'a str,
    job: &'a [u8],
    language: Language,
    host: &'a dyn Host,
}

impl Call<'_> {
    /// Runs the job and replies, if it is a `J`.
    pub fn answer<J: Job>(&self) -> bool {
        let job = (self.name == J::NAME).then(|| postcard::from_bytes::<J>(self.job));
        let Some(Ok(job)) = job else { return false };
        let worker = Worker {
            host: self.host,
            voice: Voice(self.language),
            last_ms: Cell::new(self.host.steady_ms()),
            progress: PhantomData,
        };
        post(self.host, Response::Reply, &job.run(&worker));
        true
    }
}

thread_local! {
    static TRANSLATION: RefCell<String> = const { RefCell::new(String::new()) };
    static CATALOGUE: RefCell<Option<(Language, Catalogue)>> = const { RefCell::new(None) };
}

/// Takes the messages of the language that the next jobs are in, or none for English. A worker has
/// no others of its own, so that a language costs only those who want it.
pub fn learn(translation: String) {
    TRANSLATION.set(translation);
    CATALOGUE.set(None);
}

/// Says phrases in the page's language.
#[derive(Clone, Copy, Default)]
pub struct Voice(Language);

impl Voice {
    pub(crate) fn say(self, phrase: &Phrase) -> Sentence {
        let read = |translation: &String| match &**translation {
            "" => worker_catalogue(self.0),
            messages => Catalogue::of_parts(self.0, &[messages]),
        };
        CATALOGUE.with_borrow_mut(|kept| {
            kept.take_if(|(language, _)| *language != self.0);
            kept.get_or_insert_with(|| (self.0, TRANSLATION.with_borrow(read))).1.say(phrase)
        })
    }
}

/// What a running job has at hand: a voice, a clock, and a way to tell the page of its progress.
pub struct Worker<'a, P> {
    pub(crate) voice: Voice,
    host: &'a dyn Host,
    last_ms: Cell<f64>,
    progress: PhantomData<P>,
}

impl<P: Serialize> Worker<'_, P> {
    pub(crate) fn steady_ms(&self) -> f64 {
        self.host.steady_ms()
    }

    /// Sends `progress` for certain.
    pub(crate) fn send(&self, progress: &P) {
        self.last_ms.set(self.steady_ms());
        post(self.host, Response::Progress, progress);
    }

    /// Sends `progress` unless the page heard some a moment ago, so a tight loop may call it.
    pub(crate) fn tick(&self, progress: &P) {
        if self.steady_ms() - self.last_ms.get() >= TICK_MS {
            self.send(progress);
        }
    }
}
