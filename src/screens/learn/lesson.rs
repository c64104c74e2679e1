//! One technique: its lesson, a worked example, and the way on to drills and a puzzle.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::course::lesson::{Lesson, Msg};
use nonet_core::course::{DRILLS_TO_PASS, Stage, Standing};
use nonet_core::jobs::coach::ReadLessons;
use nonet_core::route::Route;
use nonet_engine::grid::{Puzzle, Shape};
use nonet_engine::proof::Technique;

use super::prose;
use super::puzzle::PuzzleButton;
use crate::board::Board;
use crate::markup::filled;
use crate::reactive::show;
use crate::reader::{Card, Overlay, Reader};
use crate::runtime::{Machine, Task, address};
use crate::widgets::{Busy, Button, Icon, Look, Switch};
use crate::words::{say, text};

#[component]
pub fn LessonScreen(technique: Technique) -> impl IntoView {
    let read = RwSignal::new(None);
    Task::new().start(&ReadLessons(vec![technique]), move |mut lessons| read.set(lessons.pop()));
    let prose = filled::<Div>(move || {
        read.get().map(|(_, it)| prose::lesson(technique, &it)).unwrap_or_default()
    });
    let bearings = filled::<Div>(move || prose::bearings(technique));
    let lesson = Machine::start(|cx| Lesson::open(technique, cx));
    let reader = Reader::new(Shape::CLASSIC, move || lesson.read(|it| it.example.clone()));
    let onward = move |is_puzzle_next: bool| {
        let [drills, puzzle] = if is_puzzle_next {
            [Look::Plain, Look::Primary]
        } else {
            [Look::Primary, Look::Plain]
        };
        view! {
            <Button label=say!("learn-practise") icon=Icon::PLAY look=drills on_press=move || address::go(&Route::drill(technique)) />
            <PuzzleButton technique look=puzzle />
        }
    };
    view! {
        <div class="page learn lesson">
            <div class="page-head">
                <h1>{text(&technique.phrase())}</h1>
                <a class="button quiet" href=Route::Learn(None).hash()>{say!("learn-all")}</a>
                {show(move || lesson.read(|it| it.standing), steps)}
            </div>
            <div class="prose" node_ref=prose></div>
            <Board view=move || reader.scene().board(&Puzzle::empty(Shape::CLASSIC)) margin=reader.labels()>
                <Overlay reader />
            </Board>
            <div class="example">
                <Card reader />
                <Busy activity=lesson.activity(Lesson::activity) on_cancel=move || lesson.send(Msg::Cancel) />
            </div>
            <div class="row lesson-tools">
                <Button label=say!("learn-another") look=Look::Quiet on_press=move || lesson.send(Msg::Another) />
                <Switch label=say!("learn-claim") on=lesson.bind(|it| it.standing.is_claimed, Msg::Claim) />
            </div>
            <div class="muted bearings" node_ref=bearings></div>
            <div class="row lesson-onward">{show(move || lesson.read(|it| it.standing.stage() == Stage::Puzzle), onward)}</div>
        </div>
    }
}

fn steps(Standing { is_read, drills, is_solved, .. }: Standing) -> AnyView {
    let step = |(label, is_done): (String, bool)| {
        let tick = is_done.then(|| view! { {Icon::CHECK.view()} <span class="visually-hidden">{say!("learn-stage-done")}</span> });
        view! { <li class:done=is_done>{label} {tick}</li> }
    };
    let steps = [
        (say!("learn-step-lesson"), is_read),
        (
            say!("learn-stage-drills", done = drills, total = DRILLS_TO_PASS),
            drills == DRILLS_TO_PASS,
        ),
        (say!("learn-step-puzzle"), is_solved),
    ];
    view! { <ol class="steps" aria-label=say!("learn-steps")>{steps.into_iter().map(step).collect_view()}</ol> }.into_any()
}
