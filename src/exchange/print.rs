//! The dialog that prints a puzzle or a booklet.

use std::fmt::Display;
use std::str::FromStr;

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::jobs::print::Prepare;
use nonet_core::print::{Layout, Paper};
use nonet_core::route::Route;
use nonet_core::words::number;
use nonet_engine::game::Credits;
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;

use super::batch::{Batch, Booklet};
use super::sheets::sheet;
use crate::lazy::lazy_views;
use crate::markup::{self, Markup, filled, html};
use crate::reactive::{Bound, Derived, effect, live_text};
use crate::runtime::{Task, address};
use crate::storage::shelf;
use crate::widgets::{Button, Dialog, Icon, Look, Select, Switch, TextField, choose};
use crate::words::say;

const PRINTER: Icon = Icon("M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z");

/// Opens the print dialog for `puzzle`, or for a `booklet`.
#[component]
pub fn PrintButton(
    #[prop(into)] puzzle: Derived<Puzzle>,
    #[prop(optional)] booklet: Option<Booklet>,
    #[prop(optional, into)] credits: Option<Derived<Credits>>,
    #[prop(optional)] look: Look,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=say!("print-button") icon=PRINTER look on_press=move || open.set(true) />
        <Dialog open title=say!("print-title")>
            {print_form(puzzle.get_untracked(), credits.map(|it| it.get_untracked()).unwrap_or_default(), booklet)}
        </Dialog>
    }
}

lazy_views! {
    fn print_form(shown: Puzzle, credits: Credits, booklet: Option<Booklet>) in tools = view! { <Printing batch=Batch::new(shown, booklet) credits /> };
}

#[component]
fn Printing(batch: Batch, credits: Credits) -> impl IntoView {
    let per_page = remembered("print-per-page", 1_usize);
    let on_letter = remembered("print-letter", uses_letter_paper());
    let with_solutions = remembered("print-solutions", true);
    let (preparing, prepared) = (Task::new(), RwSignal::new(Vec::new()));
    effect(move || {
        let linked = |puzzle: Puzzle| (puzzle.clone(), address::url(&Route::play(puzzle)));
        let job = Prepare(batch.puzzles.get().into_iter().map(linked).collect(), credits.clone());
        preparing.start(&job, move |puzzles| prepared.set(puzzles));
    });
    let pages = RwSignal::new(Vec::new());
    effect(move || {
        let paper = if on_letter.get() { Paper::Letter } else { Paper::A4 };
        let layout =
            Layout { per_page: per_page.get(), paper, with_solutions: with_solutions.get() };
        pages.set(layout.pages(&prepared.read()).iter().map(|page| sheet(paper, page)).collect());
    });
    lay_out_for_printer(pages);

    let counts = || [1, 2, 4, 6].map(|count: usize| (count, number(count as u64))).into();
    let papers = || vec![(false, phrase!("print-a4")), (true, phrase!("print-letter"))];
    let has_none = move || batch.puzzles.read().is_empty();
    let is_unready = move || pages.read().is_empty() || has_none() || preparing.is_running();
    let length = move || match pages.read().len() {
        0 => String::new(),
        count => say!("print-pages", count),
    };
    let preview = filled::<Div>(move || first_and_last(&pages.read()));
    view! {
        <div class="fields">
            {batch.booklet.map(|it| view! { <TextField label=say!("print-count") text=it.count numeric=true /> })}
            <Select label=say!("print-per-page") options=choose(per_page, counts) />
            <Select label=say!("print-paper") options=choose(on_letter, papers) />
        </div>
        <Switch label=say!("print-solutions") on=with_solutions />
        <div class="print-preview" aria-hidden="true" node_ref=preview></div>
        {batch.activity()}
        <div class="row">
            <Button label=say!("print-go") icon=PRINTER look=Look::Primary disabled=is_unready on_press=|| drop(window().print()) />
            <Button label=say!("print-save") icon=Icon::DOWNLOAD disabled=has_none on_press=move || batch.save() />
            <span class="muted" role="status">{live_text(length)}</span>
        </div>
    }
}

/// An option that is the same next time.
fn remembered<T>(name: &'static str, default: T) -> Bound<T>
where
    T: Copy + FromStr + Display + Send + Sync + 'static,
{
    let value = RwSignal::new(shelf().recall(name).unwrap_or(default));
    let set = move |new: T| {
        shelf().remember(name, &new);
        value.set(new);
    };
    Bound::new(move || value.get(), set)
}

fn first_and_last(pages: &[Markup]) -> Markup {
    html! { @for page in pages.first().into_iter().chain(pages.iter().skip(1).next_back()) { (page) } }
}

/// Keeps `pages` beside the app, where the style sheet prints them in its place.
fn lay_out_for_printer(pages: RwSignal<Vec<Markup>>) {
    const ID: &str = "printout";
    let (Ok(printout), Some(body)) = (document().create_element("div"), document().body()) else {
        return;
    };
    printout.set_id(ID);
    _ = body.append_child(&printout);
    effect(move || markup::set(&printout, html! { @for page in pages.read().iter() { (page) } }));
    on_cleanup(|| document().get_element_by_id(ID).iter().for_each(|printout| printout.remove()));
}

fn uses_letter_paper() -> bool {
    let language = window().navigator().language().unwrap_or_default();
    ["-US", "-CA", "-MX", "-PH"].iter().any(|region| language.ends_with(region))
}
