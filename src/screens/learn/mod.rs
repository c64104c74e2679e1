//! The list of techniques, and a lesson with a live example for each.

mod prose;

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::jobs::logic::ReadLessons;
use nonet_core::learn::{Lesson, Msg};
use nonet_core::route::Route;
use nonet_engine::grid::{Puzzle, Shape};
use nonet_engine::proof::Technique;

use crate::board::Board;
use crate::markup::{Markup, filled};
use crate::reader::{Card, Overlay, Reader};
use crate::runtime::{Machine, Task};
use crate::widgets::{Busy, Button, Icon, Look};
use crate::words::{say, text};

#[component]
pub fn Learn(technique: Option<String>) -> impl IntoView {
    let known = Technique::ALL.iter().copied().find(|it| Some(it.id()) == technique.as_deref());
    let complaint = technique
        .filter(|_| known.is_none())
        .map(|name| view! { <p role="alert">{say!("learn-unknown", name)}</p> });
    let lessons = RwSignal::new(Vec::new());
    let job = ReadLessons(known.map_or(Technique::ALL.to_vec(), |technique| vec![technique]));
    Task::new().start(&job, move |read| lessons.set(read));
    let prose = filled::<Div>(move || match &lessons.read()[..] {
        [] => Markup::default(),
        [(technique, lesson)] => prose::lesson(*technique, lesson),
        all => prose::syllabus(all),
    });
    view! {
        <div class="page learn" class:lesson=known.is_some()>
            <div class="page-head">
                <h1>{known.map_or_else(|| say!("learn-title"), |it| text(&it.phrase()))}</h1>
                <a class="button quiet" href=Route::Learn(None).hash() hidden=known.is_none()>
                    {say!("learn-all")}
                </a>
            </div>
            {complaint}
            <div class="prose" node_ref=prose></div>
            {known.map(|technique| view! { <Example technique /> })}
        </div>
    }
}

#[component]
fn Example(technique: Technique) -> impl IntoView {
    let lesson = Machine::start(|cx| Lesson::open(technique, cx));
    let reader = Reader::new(Shape::CLASSIC, move || lesson.read(|it| it.example.clone()));
    let cancel = move || lesson.send(Msg::Cancel);
    view! {
        <Board view=move || reader.scene().board(&Puzzle::empty(Shape::CLASSIC)) margin=reader.labels()>
            <Overlay reader />
        </Board>
        <div class="example">
            <Card reader />
            <Busy activity=lesson.activity(Lesson::finding_example) on_cancel=cancel />
        </div>
        <div class="row">
            <Button label=say!("learn-practise") icon=Icon::PLAY look=Look::Primary on_press=move || lesson.send(Msg::Practise) />
            <Busy activity=lesson.activity(Lesson::finding_position) on_cancel=cancel />
            <Button label=say!("learn-another") on_press=move || lesson.send(Msg::Another) />
        </div>
    }
}
