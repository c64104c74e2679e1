//! What was pasted, dropped or chosen, and what the worker made of it.

use leptos::prelude::*;
use nonet_core::jobs::format::{Found, Import, Listed};
use nonet_core::route::GameLink;
use nonet_core::storage::backup;
use nonet_engine::format::MAX_FILE_BYTES;
use nonet_engine::grid::Shape;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;
use web_sys::File;

use super::inbox::{Inbox, MAX_SHOWN_BYTES};
use crate::runtime::Task;
use crate::words::say;
use crate::{platform, storage};

const MAX_MEGABYTES: usize = MAX_FILE_BYTES / 1_000_000;

#[derive(Clone, Copy)]
pub struct Source {
    is_open: RwSignal<bool>,
    /// What the text box holds.
    pub text: RwSignal<String>,
    /// What is being read instead, if not that text.
    pub name: RwSignal<String>,
    pub found: RwSignal<Found>,
    /// Which of the puzzles is shown.
    pub chosen: RwSignal<usize>,
    /// The shape in the picker.
    pub shape: RwSignal<Shape>,
    pub task: Task<Import>,
    /// Why the input was not even read.
    refusal: RwSignal<Option<Phrase>>,
    /// The input is no puzzle, but something for the library.
    pub is_backup: RwSignal<bool>,
    bytes: StoredValue<Vec<u8>>,
}

impl Source {
    pub fn new(Inbox { is_open, text, .. }: Inbox) -> Self {
        Self {
            is_open,
            text,
            name: RwSignal::default(),
            found: RwSignal::default(),
            chosen: RwSignal::default(),
            shape: RwSignal::default(),
            task: Task::new(),
            refusal: RwSignal::default(),
            is_backup: RwSignal::default(),
            bytes: StoredValue::default(),
        }
    }

    /// The input has been put to use.
    pub fn finish(self) {
        self.clear();
        self.is_open.set(false);
    }

    pub fn restore(self) {
        let file = std::mem::take(&mut *self.bytes.write_value());
        self.finish();
        storage::restore_in_library(file);
    }

    pub fn clear(self) {
        self.task.cancel();
        self.hold(Vec::new(), String::new(), String::new());
        self.found.set(Found::default());
    }

    fn hold(self, bytes: Vec<u8>, text: String, name: String) {
        self.is_backup.set(backup::is_backup(&bytes));
        self.bytes.set_value(bytes);
        self.text.set(text);
        self.name.set(name);
        self.refusal.set(None);
    }

    pub fn take_text(self, text: String) {
        match text.len() {
            0 => return self.clear(),
            1..=MAX_SHOWN_BYTES => self.hold(text.clone().into(), text, String::new()),
            length if length <= MAX_FILE_BYTES => {
                self.hold(text.into(), String::new(), say!("import-pasted"))
            }
            _ => return self.refuse(phrase!("import-text-too-long", megabytes = MAX_MEGABYTES)),
        }
        self.read(None);
    }

    pub fn take_file(self, file: &File) {
        if file.size() > MAX_FILE_BYTES as f64 {
            return self.refuse(phrase!("import-file-too-large", megabytes = MAX_MEGABYTES));
        }
        let name = file.name();
        platform::read_file(file, move |bytes| match bytes {
            _ if self.bytes.is_disposed() => {}
            Some(bytes) => {
                self.hold(bytes, String::new(), name);
                self.read(None);
            }
            None => self.refuse(phrase!("import-unreadable")),
        });
    }

    fn refuse(self, problem: Phrase) {
        self.clear();
        self.refusal.set(Some(problem));
    }

    /// Reads the input again, as puzzles of this shape.
    pub fn reshape(self, shape: Shape) {
        self.shape.set(shape);
        self.read(Some(shape));
    }

    fn read(self, shape: Option<Shape>) {
        if self.is_backup.get_untracked() {
            self.task.cancel();
            return self.found.set(Found::default());
        }
        let job = Import { bytes: self.bytes.get_value(), shape, counts_solutions: true };
        self.task.start(&job, move |found| {
            self.found.set(found);
            self.choose(0);
        });
    }

    pub fn choose(self, index: usize) {
        self.chosen.set(index.min(self.found.read_untracked().count().saturating_sub(1)));
        if let Some(game) = untrack(|| self.game()) {
            self.shape.set(game.puzzle.shape());
        }
    }

    /// What could not be read. Reactive.
    pub fn problems(self) -> Vec<Phrase> {
        self.refusal.get().into_iter().chain(self.found.read().problems()).collect()
    }

    /// The puzzle that is shown. Reactive.
    pub fn listed(self) -> Option<Listed> {
        self.found.read().get(self.chosen.get())
    }

    /// Its game. Reactive.
    pub fn game(self) -> Option<GameLink> {
        self.listed()?.game()
    }
}
