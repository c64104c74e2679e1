//! Lays out the first lesson, on a 4x4.

use leptos::prelude::*;
use nonet_core::course::rules::{Msg, Rules};
use nonet_core::route::Route;
use nonet_engine::grid::Digit;
use nonet_engine::proof::Technique;

use crate::board::Board;
use crate::input::{Keypad, listen_to_keys};
use crate::reactive::{Derived, live_text, show};
use crate::runtime::Machine;
use crate::widgets::back_link;
use crate::words::{say, text, text_of};

#[component]
pub fn RulesScreen() -> impl IntoView {
    let rules = Machine::start(|_| Rules::default());
    let shape = rules.read(Rules::board).shape;
    let press = move |key| {
        rules.send(Msg::Key(key));
        Rules::takes(key)
    };
    listen_to_keys(Derived::new(move || shape), Callback::new(press));
    let (feedback, place) = (rules.watch(Rules::feedback), rules.watch(Rules::place));
    let instruction = rules.watch(Rules::instruction);
    let on_key = Callback::new(move |key: Option<Digit>| {
        key.into_iter().for_each(|it| rules.send(Msg::Keypad(it)))
    });
    let hand = move |is_finished| match is_finished {
        true => first_lesson(Technique::FullHouse),
        false => view! { <Keypad shape=move || shape on_key last=().into_any() /> }.into_any(),
    };
    view! {
        <div class="stage drill rules">
            <div class="stage-bar">
                {back_link(&Route::Learn(None), say!("learn-continue"))}
                <div class="stage-title card-text">
                    <h1>{say!("rules-title")}</h1>
                    <span class="muted">{live_text(move || say!("hint-place", number = place.get().0, total = place.get().1))}</span>
                </div>
            </div>
            <Board view=move || rules.read(Rules::board) on_pick=Callback::new(move |pick| rules.send(Msg::Pick(pick))) />
            <div class="stage-panel">
                <div class="panel" role="status" tabindex="0">
                    <p class="feedback" class:refused=move || feedback.get().is_some_and(|it| it.1)>
                        {live_text(move || text_of(feedback.get().map(|it| it.0)))}
                    </p>
                    " "
                    <p>{live_text(move || text(&instruction.get()))}</p>
                </div>
                {show(move || rules.read(Rules::is_finished), hand)}
            </div>
        </div>
    }
}

fn first_lesson(technique: Technique) -> AnyView {
    view! {
        <div class="hint-buttons onward">
            <a class="button primary" href=Route::lesson(technique).hash()>{say!("rules-next", technique)}</a>
        </div>
    }
    .into_any()
}
