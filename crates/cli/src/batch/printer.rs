//! Puts answers back in input order, and prints them.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use nonet_engine::phrase;

use super::Out;
use super::progress::Progress;
use crate::{Status, words};

/// How many bytes of answers may wait behind a slow one before reading stops.
const MOST_WAITING: usize = 8 << 20;

pub struct Printer {
    ordered: Mutex<Ordered>,
    waiting_bytes: AtomicUsize,
}

struct Ordered {
    printed: u64,
    /// By the number of jobs before them.
    waiting: BTreeMap<u64, (Out, Status)>,
    worst: Status,
    progress: Progress,
}

impl Printer {
    pub fn new(total: Option<usize>) -> Self {
        let progress = Progress::new(total);
        let ordered =
            Ordered { printed: 0, waiting: BTreeMap::new(), worst: Status::Done, progress };
        Self { ordered: Mutex::new(ordered), waiting_bytes: AtomicUsize::new(0) }
    }

    pub fn has_room(&self) -> bool {
        self.waiting_bytes.load(Ordering::Relaxed) < MOST_WAITING
    }

    /// Prints the answers that follow the `first` jobs, as soon as those are printed.
    pub fn print(&self, first: u64, out: Out, status: Status) {
        self.waiting_bytes.fetch_add(bytes(&out), Ordering::Relaxed);
        let ordered = &mut *self.ordered.lock().expect("printing does not panic");
        ordered.waiting.insert(first, (out, status));
        while let Some((out, status)) = ordered.waiting.remove(&ordered.printed) {
            ordered.worst = ordered.worst.max(status);
            ordered.printed = out.answered;
            if let Err(error) = ordered.progress.suspend(|| write(&out)) {
                ordered.progress.hide();
                quit(&error, ordered.worst);
            }
            self.waiting_bytes.fetch_sub(bytes(&out), Ordering::Relaxed);
        }
    }

    pub fn show_progress(&self, is_answering: bool) {
        // Whoever holds the lock may be waiting for a slow reader.
        if let Ok(mut ordered) = self.ordered.try_lock() {
            let printed = ordered.printed;
            ordered.progress.update(printed, is_answering);
        }
    }

    /// The worst status.
    pub fn finish(self) -> Status {
        let mut ordered = self.ordered.into_inner().expect("printing does not panic");
        ordered.progress.hide();
        ordered.worst
    }
}

/// Roughly the memory that `out` takes while it waits.
fn bytes(out: &Out) -> usize {
    256 * (1 + out.warnings.len()) + out.text.capacity()
}

fn write(out: &Out) -> io::Result<()> {
    let (mut stdout, mut written) = (io::stdout().lock(), 0);
    for (at, warning) in &out.warnings {
        stdout.write_all(&out.text[written..*at])?;
        written = *at;
        words::warn(warning);
    }
    stdout.write_all(&out.text[written..])
}

fn quit(error: &io::Error, worst: Status) -> ! {
    if error.kind() == io::ErrorKind::BrokenPipe {
        std::process::exit(worst as i32);
    }
    words::complain(&phrase!("command-cannot-write-answers", error = error.to_string()));
    std::process::exit(Status::BadInput as i32)
}
