//! Lays out the Solve screen: the entry, and a panel for each tool.

mod chart;
mod compare;
mod count;
mod enter;
mod findings;
mod walkthrough;
mod watch;

use leptos::prelude::*;
use nonet_core::route::Credited;
use nonet_core::solve::{Msg, Solve, Tool};
use nonet_engine::grid::Shape;

use self::compare::Comparer;
use self::count::CountPanel;
use self::enter::{Enter, Reveal, Rules};
pub use self::walkthrough::Walkthrough;
use self::watch::WatchPanel;
use crate::board::{Board, Zoom, ZoomButton};
use crate::exchange::{OpenButton, ScanButton, take_plain_pastes};
use crate::input::listen_to_keys;
use crate::reactive::{Bound, live, show, when};
use crate::runtime::Machine;
use crate::settings::settings;
use crate::widgets::{Button, Icon, Look, ShapePicker};
use crate::words::say;

#[component]
pub fn SolveScreen(link: Option<Credited>) -> impl IntoView {
    let solve = Machine::lasting(|cx| Solve::open(link, cx));
    take_plain_pastes();
    let walked = move || solve.read(|it| it.is_walking_through().then(|| it.puzzle().clone()));
    let on_close = Callback::new(move |()| solve.send(Msg::WalkThrough(false)));
    show(walked, move |walked| match walked {
        Some(puzzle) => view! { <Walkthrough puzzle on_close /> }.into_any(),
        None => view! { <Stage solve /> }.into_any(),
    })
}

#[component]
fn Stage(solve: Machine<Solve>) -> impl IntoView {
    let (zoom, shape) = (Zoom::new(), solve.watch(|it| it.puzzle().shape()));
    let (chosen, puzzle) = (solve.watch(Solve::tool), solve.watch(|it| it.puzzle().clone()));
    let press = move |key| {
        solve.send(Msg::Key(key));
        solve.read(|it| it.takes(key))
    };
    let typed = move || {
        if chosen.get() == Tool::Rules {
            solve.read(|it| it.editor().keys_for(shape.get()))
        } else {
            shape.get()
        }
    };
    listen_to_keys(typed.into(), Callback::new(press));
    let tab = move |label: String, tool: Tool| {
        let (pressed, choose) = (move || chosen.get() == tool, move || solve.send(Msg::Tool(tool)));
        view! { <Button label look=Look::Quiet pressed on_press=choose /> }
    };
    let has_begun = solve.watch(Solve::has_begun);
    let clear = move || view! { <Button label=say!("solve-clear") icon=Icon::DELETE look=Look::Tool on_press=move || solve.send(Msg::Clear) /> };
    let panel = move || match chosen.get() {
        Tool::Enter => view! { <Enter solve /> }.into_any(),
        Tool::Rules => view! { <Rules solve /> }.into_any(),
        Tool::Reveal => view! { <Reveal solve /> }.into_any(),
        Tool::Count => view! { <CountPanel puzzle=puzzle.get() /> }.into_any(),
        Tool::Compare => view! { <Comparer puzzle /> }.into_any(),
        Tool::Watch => view! { <WatchPanel solve /> }.into_any(),
    };
    // The keypad must always be in view, but an answer or a tool can be of any length.
    let scrolls = move || {
        solve.read(|it| match it.tool() {
            Tool::Enter => it.answer().finding().is_some(),
            tool => tool != Tool::Rules,
        })
    };
    view! {
        <div class="stage solve" class:watching=move || chosen.get() == Tool::Watch>
            <h1 class="visually-hidden">{say!("solve-heading")}</h1>
            <div class="stage-bar">
                <ShapeTitle shape=solve.bind(|it| it.puzzle().shape(), Msg::Reshape) suits=Callback::new(|_| true) />
                <ZoomButton zoom shape />
                <ScanButton look=Look::Tool />
                <OpenButton look=Look::Tool />
                {when(has_begun, clear)}
            </div>
            <Board
                view=move || solve.read(|it| it.board(&settings()))
                on_pick=Callback::new(move |pick| solve.send(Msg::Pick(pick)))
                zoom
            />
            <div class="stage-panel" class:scrolls=scrolls>
                <div class="segments" role="group" aria-label=say!("solve-tools")>
                    {tab(say!("solve-enter"), Tool::Enter)}
                    {tab(say!("editor-title"), Tool::Rules)}
                    {when(has_begun, move || tab(say!("solve-reveal"), Tool::Reveal))}
                    {tab(say!("count-title"), Tool::Count)}
                    {when(has_begun, move || tab(say!("compare-title"), Tool::Compare))}
                    {when(move || has_begun.get() && puzzle.get().rules().is_classic(), move || tab(say!("watch-title"), Tool::Watch))}
                </div>
                {live(panel)}
            </div>
        </div>
    }
}

/// The size and the boxes, in a bar. That has room only for the boxes' figures, so the style sheet
/// shows those until the list is opened.
#[component]
pub fn ShapeTitle(shape: Bound<Shape>, suits: Callback<Shape, bool>) -> impl IntoView {
    let figures = move || format!("'{}×{}'", shape.get().box_height(), shape.get().box_width());
    view! { <div class="stage-title" style=("--boxes", figures)><ShapePicker shape suits /></div> }
}
