//! The panels for entering a puzzle and its rules, and for seeing only part of the answer.

use crate::editor::{Easel, RulesPanel, history};
use leptos::prelude::*;
use nonet_core::editor::{Brush, is_blank};
use nonet_core::input::Key;
use nonet_core::route::Route;
use nonet_core::solve::{Msg, Solve};
use nonet_engine::game::Game;
use nonet_engine::grid::Digit;

use super::findings::Findings;
use crate::exchange::ExportButton;
use crate::input::Keypad;
use crate::reactive::when;
use crate::runtime::{Machine, address};
use crate::settings::BoardSwitches;
use crate::share::ShareButton;
use crate::widgets::{Button, Icon, Look};
use crate::words::say;

#[component]
pub fn Enter(solve: Machine<Solve>) -> impl IntoView {
    let is_judged = solve.watch(|it| it.answer().finding().is_some());
    let puzzle = move || solve.read(|it| it.puzzle().clone());
    let press = move |digit: Option<Digit>| {
        solve.send(Msg::Key(digit.map_or(Key::Backspace, |digit| Key::Digit(digit, None))));
    };
    let keypad = move || view! { <Keypad shape=solve.watch(|it| it.puzzle().shape()) on_key=Callback::new(press) /> };
    let label = move || if is_judged.get() { say!("solve-edit") } else { say!("solve-skip") };
    let edit_or_skip = move || solve.send(if is_judged.get() { Msg::Edit } else { Msg::Skip });
    let credits = move || solve.read(Solve::credited).credits;
    let uses = move || {
        view! {
            <ExportButton game=move || Game::new(puzzle()) credits look=Look::Tool />
            <Button
                label=say!("solve-play-this")
                icon=Icon::PLAY
                look=Look::Tool
                disabled=move || is_blank(&puzzle())
                on_press=move || address::go(&Route::play(puzzle()).credited(credits()))
            />
        }
    };
    view! {
        <Findings solve />
        {when(move || !is_judged.get(), keypad)}
        <div class="actions">
            <Button label on_press=edit_or_skip />
            <Button label=say!("solve-button") look=Look::Primary on_press=move || solve.send(Msg::Solve) />
        </div>
        <div class="toolbar">
            <History solve />
            <ShareButton route=move || Route::Solve(Some(solve.read(Solve::credited))) look=Look::Tool />
            {when(solve.watch(Solve::has_begun), uses)}
        </div>
        <BoardSwitches />
    }
}

#[component]
fn History(solve: Machine<Solve>) -> impl IntoView {
    let can_go = Callback::new(move |steps| solve.read(|it| it.entry().can_go(steps)));
    history(can_go, Callback::new(move |key| solve.send(Msg::Key(key))))
}

#[component]
pub fn Rules(solve: Machine<Solve>) -> impl IntoView {
    let (easel, send) = (
        solve.watch(|it| Easel::of(it.editor(), it.entry())),
        Callback::new(move |msg| solve.send(Msg::Draw(msg))),
    );
    let set = move || address::go(&Route::Set(Some(solve.read(Solve::credited))));
    view! {
        <RulesPanel easel send brushes=&[Brush::Cage, Brush::Region]>
            <History solve />
            <Button label=say!("solve-open-setter") icon=Icon::NOTES look=Look::Tool on_press=set />
            <Button label=say!("solve-button") look=Look::Primary on_press=move || solve.send(Msg::Solve) />
        </RulesPanel>
    }
}

#[component]
pub fn Reveal(solve: Machine<Solve>) -> impl IntoView {
    view! {
        <div class="actions even">
            <Button label=say!("solve-check-only") on_press=move || solve.send(Msg::Check) />
            <Button
                label=say!("solve-reveal-cell")
                look=Look::Primary
                disabled=move || !solve.read(Solve::can_reveal_cell)
                on_press=move || solve.send(Msg::RevealCell)
            />
            <Button label=say!("solve-reveal-all") on_press=move || solve.send(Msg::Solve) />
        </div>
        <Findings solve />
    }
}
