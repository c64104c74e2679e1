//! What the player writes with: the toolbar, the keypad and the switches.

use leptos::prelude::*;
use nonet_core::input::Tool;
use nonet_core::play::{Hand, Msg, Play};
use nonet_core::route::Route;
use nonet_engine::game::Game;

use super::ask::AskButton;
use super::palette::palette;
use crate::input::Keypad;
use crate::reactive::when;
use crate::runtime::Machine;
use crate::settings::{BoardSwitches, MistakesSwitch, settings};
use crate::share::ShareButton;
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text};

#[component]
pub fn Controls(play: Machine<Play>) -> impl IntoView {
    let tool = play.watch(|it| it.hand().tool);
    let held = play.watch(|it| match it.hand().tool {
        Tool::Filter => it.filter()?.digit,
        _ => it.hand().held,
    });
    let has_kinds = move || tool.get().is_note() && play.read(|it| it.has_two_kinds(&settings()));
    let kinds = move || {
        view! {
            <div class="segments palette" role="group" aria-label=say!("tool-kinds")>
                {tool_button(play, Tool::Corner, None)}
                {tool_button(play, Tool::Centre, None)}
            </div>
        }
    };
    view! {
        <Toolbar play />
        <div class="hand">
            <Keypad
                shape=play.watch(|it| it.save().game.puzzle().shape())
                on_key=Callback::new(move |key| play.send(Msg::Keypad(key)))
                remaining=play.watch(Play::remaining)
                held
                tool
            />
            {when(has_kinds, kinds)}
            {when(move || tool.get().is_mark_up(), move || palette(play))}
            <BoardSwitches><MistakesSwitch /></BoardSwitches>
        </div>
    }
}

/// One of several tools to choose from.
pub fn tool_button(play: Machine<Play>, tool: Tool, icon: Option<Icon>) -> AnyView {
    let (label, pressed) = (text(&tool.name()), move || play.read(|it| it.hand().tool == tool));
    let on_press = move || play.send(Msg::Tool(tool));
    match icon {
        Some(icon) => view! { <Button label icon look=Look::Tool pressed on_press /> }.into_any(),
        None => view! { <Button label look=Look::Quiet pressed on_press /> }.into_any(),
    }
}

#[component]
fn Toolbar(play: Machine<Play>) -> impl IntoView {
    let action = move |label: String, icon, is_possible: fn(&Game) -> bool, msg: fn() -> Msg| {
        let disabled = move || play.read(|it| it.is_resting() || !is_possible(&it.save().game));
        view! { <Button label icon look=Look::Tool disabled on_press=move || play.send(msg()) /> }
    };
    let mode = move |label: String, icon, is_on: fn(Tool) -> bool, last: fn(&Hand) -> Tool| {
        let pressed = move || play.read(|it| is_on(it.hand().tool) && !it.hints().is_open());
        let toggle = move || {
            let tool = if pressed() { Tool::Digit } else { play.read(|it| last(it.hand())) };
            play.send(Msg::Tool(tool));
        };
        view! { <Button label icon look=Look::Tool pressed on_press=toggle /> }
    };
    view! {
        <div class="toolbar">
            {action(say!("action-undo"), Icon::UNDO, |game| game.moves() > 0, || Msg::Undo)}
            {action(say!("action-redo"), Icon::REDO, Game::can_redo, || Msg::Redo)}
            {mode(say!("tool-notes"), Icon::NOTES, Tool::is_note, |hand| hand.last_note)}
            {mode(say!("tool-mark-up"), Icon::MARK_UP, Tool::is_mark_up, |hand| hand.last_mark_up)}
            {action(say!("hint-button"), Icon::HINT, |game| game.puzzle().rules().unknown().is_none(), || Msg::Hint)}
            <AskButton play />
            <ShareGame play name="wide-only" />
        </div>
    }
}

#[component]
pub fn ShareGame(play: Machine<Play>, name: &'static str) -> impl IntoView {
    let route = move || {
        play.read(|it| {
            Route::play(it.save().game.puzzle().clone()).credited(it.save().credits.clone())
        })
    };
    let with_progress = move || {
        play.read(|it| (it.save().game.moves() > 0).then(|| Route::with_progress(it.save())))
    };
    let is_trying = move || play.read(Play::is_trying);
    view! { <ShareButton route with_progress is_trying look=Look::Tool name /> }
}
