//! The front page: what to do next, and every chapter.

use std::cell::RefCell;
use std::collections::BTreeMap;

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::course::syllabus::{CHAPTERS, in_order};
use nonet_core::course::{Advice, Aim, DRILLS_TO_PASS, Progress, Stage, Standing};
use nonet_core::jobs::coach::ReadLessons;
use nonet_core::route::Route;
use nonet_engine::proof::Technique;
use nonet_engine::words::Sentence;

use super::puzzle::PuzzleButton;
use crate::markup::{Markup, filled, html, number_at};
use crate::reactive::show;
use crate::runtime::{Machine, Task};
use crate::widgets::{Icon, Look};
use crate::words::{plain, say, text};

thread_local! {
    /// Whether each chapter that has been opened or folded is open, so that Back finds it so.
    static TURNED: RefCell<BTreeMap<usize, bool>> = const { RefCell::new(BTreeMap::new()) };
}

/// The browser turns the chapter itself, after this.
fn note_turn(event: web_sys::MouseEvent) {
    if let Some(place) = number_at(&event, "data-chapter") {
        let open = document().query_selector(&format!("[open] > [data-chapter='{place}']"));
        TURNED.with_borrow_mut(|turned| turned.insert(place, !matches!(open, Ok(Some(_)))));
    }
}

#[component]
pub fn Course(unknown: Option<String>) -> impl IntoView {
    let machine = Machine::start(|cx| Progress::read(&cx.shelf));
    let (progress, lessons) = (machine.watch(Progress::clone), RwSignal::new(Vec::new()));
    Task::new().start(&ReadLessons(in_order().collect()), move |read| lessons.set(read));
    let chapters = filled::<Div>(move || chapters(&progress.get(), &lessons.read()));
    view! {
        <div class="page learn">
            <div class="page-head">
                <h1>{say!("learn-title")}</h1>
                <a class="button quiet" href=Route::Glossary(None).hash()>{say!("glossary-title")}</a>
            </div>
            {unknown.map(|name| view! { <p role="alert">{say!("learn-unknown", name)}</p> })}
            <p class="lede">{say!("learn-introduction")}</p>
            <section class="panel next" aria-label=say!("next-title")>
                <h2>{say!("next-title")}</h2>
                {show(move || progress.get().advice(), next_for_you)}
            </section>
            <div class="chapters" node_ref=chapters on:click=note_turn></div>
        </div>
    }
}

fn next_for_you(all: Vec<Advice>) -> AnyView {
    let row = |(place, Advice { aim, reason }): (usize, &Advice)| {
        let (look, class) =
            if place == 0 { (Look::Primary, "button primary") } else { (Look::Plain, "button") };
        let link = |to: Route, label: String| {
            view! { <a class=class href=to.hash()>{label}</a> }.into_any()
        };
        let (name, lesson) = match *aim {
            Aim::Rules => (say!("rules-title"), Route::Rules),
            Aim::Technique(technique, _) => (text(&technique.phrase()), Route::lesson(technique)),
        };
        let action = match *aim {
            Aim::Rules => link(Route::Rules, say!("next-start")),
            Aim::Technique(_, Stage::Lesson) => link(lesson.clone(), say!("next-read")),
            Aim::Technique(technique, Stage::Puzzle) => {
                view! { <PuzzleButton technique look /> }.into_any()
            }
            Aim::Technique(technique, _) => link(Route::drill(technique), say!("drill-title")),
        };
        view! {
            <div class="fact">
                <p class="card-text"><a href=lesson.hash()>{name}</a> " " <span class="muted">{text(reason)}</span></p>
                {action}
            </div>
        }
    };
    match all.is_empty() {
        true => view! { <p>{say!("next-all-done")}</p> }.into_any(),
        false => all.iter().enumerate().map(row).collect_view().into_any(),
    }
}

fn chapters(progress: &Progress, lessons: &[(Technique, [Sentence; 3])]) -> Markup {
    let card = |to: Route, name: String, idea: String, mark: Markup| {
        html! { li { a href=(to.hash()) { strong { (name) } " " span { (idea) } " " (mark) } } }
    };
    let current = progress.chapter();
    let is_open =
        |place| TURNED.with_borrow(|it| it.get(&place).copied()).unwrap_or(current == Some(place));
    html! {
        @for (place, chapter) in CHAPTERS.iter().enumerate().filter(|_| !lessons.is_empty()) {
            @let known = chapter.techniques.iter().filter(|&&it| progress.standing(it).is_known()).count();
            details open[is_open(place)] {
                summary data-chapter=(place) {
                    h2 { (text(&chapter.title())) } " "
                    span.muted { (say!("learn-known", known, total = chapter.techniques.len())) }
                    svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(Icon::FORWARD.0) {} }
                }
                ul.syllabus {
                    @if place == 0 {
                        @let mark = if progress.knows_the_rules() { done() } else { Markup::default() };
                        (card(Route::Rules, say!("rules-title"), say!("rules-idea"), mark))
                    }
                    @for (technique, [idea, ..]) in lessons.iter().filter(|it| chapter.techniques.contains(&it.0)) {
                        (card(Route::lesson(*technique), text(&technique.phrase()), plain(idea), mark(progress.standing(*technique))))
                    }
                }
            }
        }
    }
}

fn mark(standing: Standing) -> Markup {
    match standing.stage() {
        Stage::Lesson => Markup::default(),
        Stage::Drills => {
            html! { em { (say!("learn-stage-drills", done = standing.drills, total = DRILLS_TO_PASS)) } }
        }
        Stage::Puzzle => html! { em { (say!("learn-stage-puzzle")) } },
        Stage::Done => done(),
    }
}

fn done() -> Markup {
    html! {
        em.done {
            svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(Icon::CHECK.0) {} }
            (say!("learn-stage-done"))
        }
    }
}
