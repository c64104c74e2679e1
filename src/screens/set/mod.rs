//! Lays out the setter: the draft, its verdict, and panels to draw, test and share it.

mod drafts;
mod findings;
mod share;

use leptos::prelude::*;
use nonet_core::editor::{self, Brush};
use nonet_core::input::Key;
use nonet_core::route::Credited;
use nonet_core::set::{Msg, Outlook, Panel, Setter};
use nonet_engine::grid::Shape;
use nonet_engine::rules::Rules;

use self::drafts::DraftsButton;
use self::findings::TestPanel;
use self::share::SharePanel;
use super::solve::{ShapeTitle, Walkthrough};
use crate::board::{Board, Zoom, ZoomButton};
use crate::editor::{Easel, RulesPanel, history};
use crate::input::listen_to_keys;
use crate::reactive::{live_text, show};
use crate::runtime::{Machine, address};
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text};

#[component]
pub fn SetScreen(link: Option<Credited>) -> impl IntoView {
    let set = Machine::lasting(|cx| Setter::open(link, cx));
    let walked = move || set.read(|it| it.is_walking_through().then(|| it.puzzle().clone()));
    let on_close = Callback::new(move |()| set.send(Msg::WalkThrough(false)));
    show(walked, move |walked| match walked {
        Some(puzzle) => view! { <Walkthrough puzzle on_close /> }.into_any(),
        None => view! { <Stage set /> }.into_any(),
    })
}

#[component]
fn Stage(set: Machine<Setter>) -> impl IntoView {
    let (zoom, shape, chosen) =
        (Zoom::new(), set.watch(|it| it.puzzle().shape()), set.watch(Setter::panel));
    let draw = move |msg| set.send(Msg::Draw(msg));
    let press = move |key| {
        let is_taken = matches!(key, Key::Undo | Key::Redo)
            || chosen.get() == Panel::Draw && editor::Editor::takes(key);
        is_taken.then(|| draw(editor::Msg::Key(key))).is_some()
    };
    listen_to_keys(set.watch(|it| it.editor().keys_for(it.puzzle().shape())), Callback::new(press));
    let tab = move |label: String, panel: Panel| {
        view! { <Button label look=Look::Quiet pressed=move || chosen.get() == panel on_press=move || set.send(Msg::Panel(panel)) /> }
    };
    let panel = move |panel: Panel| match panel {
        Panel::Draw => view! { <DrawPanel set /> }.into_any(),
        Panel::Test => view! { <TestPanel set /> }.into_any(),
        Panel::Share => view! { <SharePanel set /> }.into_any(),
    };
    let outlook = move || match set.read(|it| it.probe().outlook()) {
        Outlook::None => "outlook none",
        Outlook::One => "outlook one",
        Outlook::Many => "outlook many",
        Outlook::Pending => "outlook pending",
        Outlook::Undecided => "outlook",
    };
    let suits = Callback::new(|shape: Shape| shape.size() <= Rules::MAX_SIZE);
    view! {
        <div class="stage solve set">
            <h1 class="visually-hidden">{say!("set-heading")}</h1>
            <div class="stage-bar">
                <ShapeTitle shape=set.bind(|it| it.puzzle().shape(), Msg::Reshape) suits />
                <p class=outlook role="status">{live_text(move || text(&set.read(|it| it.probe().headline())))}</p>
                <ZoomButton zoom shape />
                <DraftsButton set />
            </div>
            <Board view=move || set.read(Setter::board) on_pick=Callback::new(move |pick| draw(editor::Msg::Pick(pick))) zoom />
            <div class="stage-panel" class:scrolls=move || chosen.get() != Panel::Draw>
                <div class="segments" role="group" aria-label=say!("solve-tools")>
                    {tab(say!("set-draw"), Panel::Draw)}
                    {tab(say!("set-test"), Panel::Test)}
                    {tab(say!("share-button"), Panel::Share)}
                </div>
                {show(move || chosen.get(), move |it| untrack(|| panel(it)))}
            </div>
        </div>
    }
}

#[component]
fn DrawPanel(set: Machine<Setter>) -> impl IntoView {
    let send = Callback::new(move |msg| set.send(Msg::Draw(msg)));
    let can_go = Callback::new(move |steps| set.read(|it| it.entry().can_go(steps)));
    let play = move || address::go(&set.read(Setter::route));
    view! {
        <RulesPanel easel=set.watch(|it| Easel::of(it.editor(), it.entry())) send brushes=&[Brush::Given, Brush::Cage, Brush::Region]>
            {history(can_go, Callback::new(move |key| send.run(editor::Msg::Key(key))))}
            <Button label=say!("action-play") icon=Icon::PLAY look=Look::Tool disabled=move || set.read(|it| editor::is_blank(it.puzzle())) on_press=play />
        </RulesPanel>
    }
}
