//! The Generate screen: the options, the puzzle on show, and the searches that replace it.

mod form;
mod shown;
#[cfg(test)]
mod tests;

use nonet_engine::generate::{daily_seed, fewest_clues};
use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

pub use self::form::Form;
use self::shown::Origin;
pub use self::shown::Shown;
use crate::choice::Memory;
use crate::jobs::generate::{Make, Reduce};
use crate::screen::{self, Change, Screen};
use crate::task::{News, Task};

type Context = screen::Context<Msg>;

const MEMORY: Memory =
    Memory { shape: "generate-shape", level: "generate-level", first_level: Level::Medium };
const SHOWN: &str = "generate-puzzle";

/// Few enough that a seed can be written down, and enough that none comes twice.
const SEEDS: u64 = 1_000_000_000_000;

pub struct Generate {
    pub form: Form,
    pub shown: Option<Shown>,
    pub problem: Option<Phrase>,
    /// Where the puzzle being made will have come from.
    origin: Origin,
    making: Task<Make>,
    reducing: Task<Reduce>,
    /// How the search for fewest clues ended.
    reduced: Option<Phrase>,
}

pub enum Msg {
    Edit(Form),
    Make,
    /// Makes the puzzle of this year, month and day.
    MakeDaily([u32; 3]),
    Cancel,
    /// Starts the search for fewest clues, or stops it.
    ToggleSearch,
    Made(News<Make>),
    Reduced(News<Reduce>),
}

impl Generate {
    /// Shows the last puzzle made, or else makes a first.
    pub fn open(cx: &mut Context) -> Self {
        let mut generate = Self {
            form: Form::new(MEMORY.recall(&cx.shelf)),
            shown: cx.shelf.recall(SHOWN),
            problem: None,
            origin: Origin::default(),
            making: Task::default(),
            reducing: Task::default(),
            reduced: None,
        };
        if generate.shown.is_none() {
            generate.update(Msg::Make, cx);
        }
        generate
    }

    /// The options as a job, whose seed comes from `chance` unless one is set.
    pub fn job(&self, chance: u64) -> Result<Make, Phrase> {
        let order = self.form.order()?;
        Ok(Make { order, seed: self.form.read_seed()?.unwrap_or(chance % SEEDS) })
    }

    pub fn activity(&self) -> Option<Phrase> {
        self.making.is_running().then(|| match self.making.progress() {
            Some(at) => phrase!("generate-attempt", attempt = at.attempt, clues = at.clues),
            None => phrase!("generate-making"),
        })
    }

    pub fn is_searching(&self) -> bool {
        self.reducing.is_running()
    }

    pub fn search_status(&self) -> Option<Phrase> {
        match (self.is_searching(), self.reducing.progress()) {
            (true, Some(best)) => Some(phrase!("generate-best-so-far", clues = best.clue_count())),
            (true, None) => Some(phrase!("app-searching")),
            (false, _) => self.reduced.clone(),
        }
    }

    fn make(&mut self, job: &Make, origin: Origin, cx: &mut Context) {
        self.stop(cx);
        self.origin = origin;
        self.making.start(job, Msg::Made, cx);
    }

    /// Ends whatever might replace the puzzle on show.
    fn stop(&mut self, cx: &mut Context) {
        self.making.cancel(cx);
        self.reducing.cancel(cx);
        self.problem = None;
    }

    fn show(&mut self, puzzle: Puzzle, level: Option<Level>, origin: Origin, cx: &Context) {
        let shown = Shown { puzzle, level, origin };
        cx.shelf.remember(SHOWN, &shown);
        self.shown = Some(shown);
    }

    fn search(&mut self, cx: &mut Context) -> Result<(), Phrase> {
        let shown = self.shown.as_ref().map(|shown| shown.puzzle.clone());
        let puzzle = self.form.read_puzzle(&self.form.start)?.or(shown);
        let puzzle = puzzle.ok_or(phrase!("generate-no-puzzle-yet"))?;
        self.stop(cx);
        self.reducing.start(&Reduce { puzzle, seed: cx.fresh_seed() }, Msg::Reduced, cx);
        Ok(())
    }

    fn hear_reduced(&mut self, news: News<Reduce>, cx: &Context) {
        let best = match self.reducing.hear(news) {
            Some(Ok(best)) => {
                let (clues, least) = (best.clue_count(), fewest_clues(best.shape()));
                self.reduced = Some(phrase!("generate-fewest", clues, is_least = clues == least));
                Some(best)
            }
            Some(Err(cause)) => {
                return self.reduced = Some(phrase!("generate-cannot-search", cause));
            }
            None => self.reducing.progress().filter(|_| self.is_searching()).cloned(),
        };
        best.into_iter().for_each(|best| self.show(best, None, Origin::Fewest, cx));
    }
}

impl Screen for Generate {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Edit(form) => {
                let form = form.reconciled(&self.form);
                if form.choice != self.form.choice {
                    MEMORY.remember(form.choice, &cx.shelf);
                }
                self.form = form;
            }
            Msg::Make => match self.job(cx.fresh_seed()) {
                Ok(job) => self.make(&job, Origin::Seed(job.seed), cx),
                Err(cause) => {
                    self.stop(cx);
                    self.problem = Some(phrase!("generate-failed", cause));
                }
            },
            Msg::MakeDaily([year, month, day]) => {
                let job =
                    Make { order: self.form.choice.order(), seed: daily_seed(year, month, day) };
                self.make(&job, Origin::Day(format!("{year}-{month:02}-{day:02}")), cx);
            }
            Msg::Cancel => self.making.cancel(cx),
            Msg::ToggleSearch if self.is_searching() => self.reducing.cancel(cx),
            Msg::ToggleSearch => {
                let refusal = self.search(cx).err();
                self.reduced = refusal.map(|cause| phrase!("generate-cannot-search", cause));
            }
            Msg::Made(news) => match self.making.hear(news) {
                Some(Ok(made)) => self.show(made.puzzle, Some(made.level), self.origin.clone(), cx),
                Some(Err(cause)) => self.problem = Some(phrase!("generate-failed", cause)),
                None => {}
            },
            Msg::Reduced(news) => self.hear_reduced(news, cx),
        }
    }

    fn follow(&mut self, change: Change<'_>, cx: &mut Context) {
        if let Change::Stored(_) = change {
            let choice = MEMORY.recall(&cx.shelf);
            self.form = Form { choice, ..self.form.clone() }.reconciled(&self.form);
        }
    }
}
