//! The buttons that are always at hand.

use leptos::prelude::*;
use nonet_core::input::Tool;
use nonet_core::play::{self, Msg, Play};
use nonet_core::route::Route;
use nonet_engine::game::Game;

use crate::input::Keypad;
use crate::reactive::show;
use crate::runtime::Machine;
use crate::settings::{BoardSwitches, settings};
use crate::share::ShareButton;
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text};

#[component]
pub fn Toolbar(play: Machine<Play>) -> impl IntoView {
    let tool = move |label: String, icon, is_possible: fn(&Game) -> bool, msg: fn() -> Msg| {
        let disabled = move || play.read(|it| it.is_resting() || !is_possible(&it.save().game));
        view! { <Button label icon look=Look::Tool disabled on_press=move || play.send(msg()) /> }
    };
    let route = move || play.read(|it| Route::play(it.save().game.puzzle().clone()));
    let with_progress = move || {
        play.read(|it| (it.save().game.moves() > 0).then(|| Route::with_progress(it.save())))
    };
    view! {
        <div class="toolbar">
            {tool(say!("action-undo"), Icon::UNDO, |game| game.moves() > 0, || Msg::Undo)}
            {tool(say!("action-redo"), Icon::REDO, Game::can_redo, || Msg::Redo)}
            {tool(say!("hint-button"), Icon::HINT, |_| true, || Msg::Hint)}
            <ShareButton route with_progress look=Look::Tool />
        </div>
    }
}

/// What the player writes with: the tools, the keypad and the two switches.
#[component]
pub fn Hand(play: Machine<Play>) -> impl IntoView {
    let chosen = play.watch(|it| it.hand().tool);
    let button = move |&tool: &Tool| {
        let (pressed, choose) = (move || chosen.get() == tool, move || play.send(Msg::Tool(tool)));
        view! { <Button label=text(&tool.name()) look=Look::Quiet pressed on_press=choose /> }
    };
    view! {
        <div class="segments" role="group" aria-label=say!("tool-group")>
            {show(|| play::Hand::tools(&settings()), move |tools| tools.iter().map(button).collect_view())}
        </div>
        <Keypad
            shape=play.watch(|it| it.save().game.puzzle().shape())
            on_key=Callback::new(move |key| play.send(Msg::Keypad(key)))
            remaining=play.watch(Play::remaining)
            held=play.watch(|it| it.hand().held)
            tool=chosen
        />
        <BoardSwitches />
    }
}
