//! Work that the page hands to a Web Worker.
//!
//! A [`Job`] is a stateless request with its own reply type. The page starts it through a task;
//! the worker finds it by name and runs it. Only the worker ever calls [`Job::run`], so the linker
//! leaves the searching code out of the page. A reply is data: numbers, cells, pieces of a diagram,
//! and sentences of typed spans.

pub mod coach;
pub mod format;
pub mod generate;
pub mod logic;
pub(crate) mod play;
pub mod print;
pub mod rate;
mod serve;
pub mod set;
pub mod solve;

use nonet_engine::words::Language;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use serve::{Call, Voice};
pub use serve::{Host, Worker, learn, serve};

/// Page and worker refuse to talk unless they were built together.
const BUILD: &str = match option_env!("NONET_BUILD") {
    Some(build) => build,
    None => "development",
};

/// A question for the worker.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Unique among jobs.
    const NAME: &'static str;
    type Progress: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    fn run(self, worker: &Worker<'_, Self::Progress>) -> Self::Reply;
}

/// What precedes the job in a message to the worker.
#[derive(Serialize, Deserialize)]
struct Request<'a> {
    build: &'a str,
    name: &'a str,
    language: Language,
}

/// What precedes the payload in a message from the worker.
#[derive(Clone, Copy, Serialize, Deserialize)]
enum Response {
    Progress,
    Reply,
    /// The worker is of another build, or does not know the job.
    Refused,
}

/// What the owner of a job hears, still encoded.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    Progress(&'a [u8]),
    Reply(&'a [u8]),
    Failed,
}

impl<'a> Event<'a> {
    /// Reads a message from the worker.
    pub fn of(message: &'a [u8]) -> Self {
        match postcard::take_from_bytes(message) {
            Ok((Response::Progress, payload)) => Self::Progress(payload),
            Ok((Response::Reply, payload)) => Self::Reply(payload),
            _ => Self::Failed,
        }
    }
}

/// The message that asks a worker to run the encoded `job` called `name`.
pub fn request(name: &str, job: &[u8], language: Language) -> Vec<u8> {
    let mut message = encode(Vec::new(), &Request { build: BUILD, name, language });
    message.extend(job);
    message
}

/// Appends `value` to `message`.
pub fn encode(message: Vec<u8>, value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, message).unwrap_or_default()
}
