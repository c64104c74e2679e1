//! The puzzles to print: the one on show, or a booklet made to order.

use leptos::prelude::*;
use nonet_core::jobs::generate::{Make, MakeBatch};
use nonet_engine::format::write_lines;
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::platform;
use crate::reactive::{Derived, effect, live_text, when};
use crate::runtime::Task;
use crate::widgets::{Busy, Button, Look};
use crate::words::{say, text_of};

const MOST_PUZZLES: usize = 200;

/// The order for a booklet. It belongs to the screen, so it is the same at each opening.
#[derive(Clone, Copy)]
pub struct Booklet {
    /// As it was typed.
    pub count: RwSignal<String>,
    /// The job for its first puzzle, or what is wrong with the options.
    pub first: Derived<Result<Make, Phrase>>,
    /// Asks for other puzzles.
    pub on_renew: Callback<()>,
}

#[derive(Clone, Copy)]
pub struct Batch {
    pub booklet: Option<Booklet>,
    /// Empty until they are all made.
    pub puzzles: RwSignal<Vec<Puzzle>>,
    problem: RwSignal<Option<Phrase>>,
    task: Task<MakeBatch>,
}

impl Batch {
    pub fn new(shown: Puzzle, booklet: Option<Booklet>) -> Self {
        let puzzles = RwSignal::new(vec![shown.clone()]);
        let batch = Self { booklet, puzzles, problem: RwSignal::default(), task: Task::new() };
        if let Some(Booklet { count, first, .. }) = booklet {
            effect(move || {
                let (count, first) = (count.get(), first.get());
                let outcome = untrack(|| batch.make(&shown, &count, first));
                batch.problem.set(outcome.err().map(|cause| phrase!("print-nothing", cause)));
            });
        }
        batch
    }

    fn make(self, shown: &Puzzle, count: &str, first: Result<Make, Phrase>) -> Result<(), Phrase> {
        self.task.cancel();
        self.puzzles.set(Vec::new());
        let count = count.trim().parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count));
        match count.ok_or(phrase!("print-bad-count", most = MOST_PUZZLES))? {
            1 => self.puzzles.set(vec![shown.clone()]),
            count => {
                self.task.start(&MakeBatch { first: first?, count }, move |reply| match reply {
                    Ok(puzzles) => self.puzzles.set(puzzles),
                    Err(cause) => self.problem.set(Some(phrase!("print-nothing", cause))),
                })
            }
        }
        Ok(())
    }

    pub fn save(self) {
        platform::download_text(
            "nonet-puzzles.txt",
            "text/plain",
            &write_lines(&*self.puzzles.read()),
        );
    }

    /// How the booklet is getting on, and a way to have another.
    pub fn activity(self) -> impl IntoView {
        let Booklet { count, on_renew, .. } = self.booklet?;
        let making =
            move || phrase!("print-making", number = self.task.progress().unwrap_or(0) + 1);
        let renew = move || {
            view! { <Button label=say!("print-others") look=Look::Quiet on_press=move || on_renew.run(()) /> }
        };
        Some(view! {
            <Busy activity=move || self.task.is_running().then(making) on_cancel=move || count.set("1".to_owned()) />
            {when(move || self.puzzles.read().len() > 1, renew)}
            <p class="print-problem" role="alert">{live_text(move || text_of(self.problem.get()))}</p>
        })
    }
}
