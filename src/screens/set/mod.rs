//! Lays out the setter: the draft, its verdict, and panels to draw, test and share it.

mod drafts;
mod share;

use leptos::prelude::*;
use nonet_core::editor::{self, Brush};
use nonet_core::input::Key;
use nonet_core::set::{Msg, Outlook, Panel, Setter};
use nonet_engine::grid::{Puzzle, Shape};
use nonet_engine::rules::Rules;
use nonet_engine::words::Phrase;

use self::drafts::DraftsButton;
use self::share::SharePanel;
use super::solve::Walkthrough;
use crate::board::{Board, Zoom, ZoomButton};
use crate::difficulty::Difficulty;
use crate::editor::{Easel, RulesPanel, history};
use crate::input::listen_to_keys;
use crate::reactive::{live_text, show, when};
use crate::runtime::{Machine, address};
use crate::widgets::{Button, Icon, Look, ShapePicker, Switch};
use crate::words::{say, text, text_of};

#[component]
pub fn SetScreen(puzzle: Option<Puzzle>) -> impl IntoView {
    let set = Machine::start(|cx| Setter::open(puzzle, cx));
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
                <div class="stage-title">
                    <ShapePicker shape=set.bind(|it| it.puzzle().shape(), Msg::Reshape) suits />
                </div>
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

#[component]
fn TestPanel(set: Machine<Setter>) -> impl IntoView {
    let is_proper = set.watch(|it| it.probe().outlook() == Outlook::One);
    let finding = move |words: fn(&Setter) -> Option<Phrase>| {
        view! { <p class="verdict" role="status">{live_text(move || text_of(set.read(words)))}</p> }
    };
    let level = move || view! { <Difficulty puzzle=set.watch(|it| it.puzzle().clone()) /> };
    view! {
        {finding(|it| it.probe().cause())}
        <Switch label=say!("set-candidates") on=set.bind(|it| it.probe().shows_candidates, Msg::ShowCandidates) />
        {finding(|it| it.probe().candidates_words())}
        <Switch label=say!("set-redundant") on=set.bind(|it| it.probe().shows_redundant, Msg::ShowRedundant) />
        {finding(|it| it.probe().redundant_words())}
        <div class="spread">
            {when(is_proper, level)}
            {when(move || !is_proper.get(), || view! { <p class="muted">{say!("set-no-level")}</p> })}
            <Button label=say!("set-path") disabled=move || !is_proper.get() on_press=move || set.send(Msg::WalkThrough(true)) />
        </div>
    }
}
