//! Lays out a drill: the board, what there is to read, and the keypad.

use leptos::prelude::*;
use nonet_core::course::drill::{Drill, Msg};
use nonet_core::course::syllabus::after;
use nonet_core::course::{DRILLS_TO_PASS, Stage};
use nonet_core::jobs::coach::Grade;
use nonet_core::route::Route;
use nonet_engine::grid::{Digit, Shape};
use nonet_engine::proof::Technique;

use super::puzzle::PuzzleButton;
use crate::board::Board;
use crate::input::{Keypad, listen_to_keys};
use crate::notice::ScreenNotices;
use crate::reactive::{Derived, live_text, show};
use crate::reader::{Card, Overlay, Reader};
use crate::runtime::Machine;
use crate::widgets::{Busy, Button, Look, back_link};
use crate::words::{say, text, text_of};

#[component]
pub fn DrillScreen(technique: Technique) -> impl IntoView {
    let drill = Machine::lasting(|cx| Drill::open(technique, cx));
    let reader = Reader::new(Shape::CLASSIC, move || drill.read(|it| it.scene().cloned()));
    let press = move |key| {
        drill.send(Msg::Key(key));
        Drill::takes(key)
    };
    listen_to_keys(Derived::new(|| Shape::CLASSIC), Callback::new(press));
    let (grade, standing) = (drill.watch(Drill::grade), drill.watch(|it| it.standing));
    let passed =
        move || say!("learn-stage-drills", done = standing.get().drills, total = DRILLS_TO_PASS);
    let hand = move |stage: Option<Stage>| match stage {
        Some(stage) => untrack(|| onward(drill, technique, stage)),
        None => untrack(|| keypad(drill)),
    };
    view! {
        <div
            class="stage drill"
            class:bare=!drill.read(Drill::shows_candidates)
            class:right=move || grade.get() == Some(Grade::Right)
            class:wrong=move || grade.get() == Some(Grade::Wrong)
            class:answered=move || drill.read(Drill::is_answered)
        >
            <div class="stage-bar">
                {back_link(&Route::lesson(technique), say!("drill-lesson"))}
                <div class="stage-title card-text">
                    <h1>{text(&technique.phrase())}</h1>
                    <span class="muted">{live_text(passed)}</span>
                </div>
                <Button label=say!("drill-skip") look=Look::Quiet name="skip" on_press=move || drill.send(Msg::Next) />
            </div>
            <Board
                view=move || drill.read(Drill::board)
                on_pick=Callback::new(move |pick| drill.send(Msg::Pick(pick)))
                margin=reader.labels()
            >
                <Overlay reader />
            </Board>
            <div class="stage-panel">
                <ScreenNotices />
                <div class="example">
                    <Card reader />
                    <Busy activity=drill.activity(Drill::activity) on_cancel=move || drill.send(Msg::Cancel) />
                </div>
                {show(move || drill.read(|it| it.is_answered().then(|| it.standing.stage())), hand)}
            </div>
        </div>
    }
}

fn keypad(drill: Machine<Drill>) -> AnyView {
    let next = drill.watch(Drill::next_help);
    let label = move || match next.get() {
        Some(stage) => say!("drill-help-with", stage),
        None => say!("drill-help"),
    };
    let help = view! {
        <button
            type="button"
            class="key erase help"
            aria-label=label
            data-subject=move || drill.read(Drill::is_help_free).to_string()
            aria-disabled=move || next.get().is_none().then_some("true")
            on:click=move |_| drill.send(Msg::Help)
        >
            <strong>{live_text(move || if next.get().is_some() { say!("drill-show") } else { say!("drill-help") })}</strong>
            <span>{live_text(move || text_of(next.get()))}</span>
        </button>
    };
    let on_key = Callback::new(move |key: Option<Digit>| {
        key.into_iter().for_each(|it| drill.send(Msg::Keypad(it)))
    });
    view! { <Keypad shape=|| Shape::CLASSIC on_key last=help.into_any() /> }.into_any()
}

/// Where to go once the drill has been answered. The course's own next stage stands out.
fn onward(drill: Machine<Drill>, technique: Technique, stage: Stage) -> AnyView {
    let further = match (stage, after(technique)) {
        (Stage::Puzzle, _) => Some(view! { <PuzzleButton technique look=Look::Primary /> }.into_any()),
        (Stage::Done, Some(technique)) => Some(
            view! { <a class="button" href=Route::lesson(technique).hash()>{say!("learn-next-lesson")}</a> }.into_any(),
        ),
        _ => None,
    };
    let look = if stage == Stage::Puzzle { Look::Plain } else { Look::Primary };
    view! {
        <p class="muted unpassed" hidden=move || !drill.read(Drill::is_unpassed)>{say!("drill-unpassed")}</p>
        <div class="hint-buttons onward">
            <Button label=say!("drill-play-on") look=Look::Quiet on_press=move || drill.send(Msg::PlayOn) />
            <Button label=say!("drill-next") look on_press=move || drill.send(Msg::Next) />
            {further}
        </div>
    }
    .into_any()
}
