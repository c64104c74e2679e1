//! The front page: what to do next, and every chapter.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::course::syllabus::{CHAPTERS, in_order};
use nonet_core::course::{Advice, Aim, DRILLS_TO_PASS, Progress, Stage, Standing};
use nonet_core::jobs::coach::ReadLessons;
use nonet_core::route::Route;
use nonet_engine::proof::Technique;
use nonet_engine::words::Sentence;

use super::puzzle::PuzzleButton;
use crate::markup::{Markup, filled, html};
use crate::reactive::show;
use crate::runtime::{Machine, Task};
use crate::widgets::{Icon, Look};
use crate::words::{plain, say, text};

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
            <div class="prose" node_ref=chapters></div>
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
    html! {
        @for (place, chapter) in CHAPTERS.iter().enumerate().filter(|_| !lessons.is_empty()) {
            @let known = chapter.techniques.iter().filter(|&&it| progress.standing(it).is_known()).count();
            div.page-head {
                h2 { (text(&chapter.title())) }
                span.muted { (say!("learn-known", known, total = chapter.techniques.len())) }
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
