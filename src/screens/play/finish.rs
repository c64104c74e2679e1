use leptos::prelude::*;
use nonet_core::play::{Msg, Play};

use crate::reactive::live_text;
use crate::runtime::Machine;
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text_of};

/// Takes the keypad's place once the puzzle is solved.
#[component]
pub fn Finish(play: Machine<Play>, new_game: RwSignal<bool>) -> impl IntoView {
    view! {
        <div class="finish">
            <div role="alert">
                <span class="finish-badge">{Icon::CHECK.view()}</span>
                <h2>{say!("play-solved")}</h2>
                <p>{live_text(move || text_of(play.read(Play::result)))}</p>
            </div>
            <div class="row">
                <Button label=say!("play-next-puzzle") look=Look::Primary on_press=move || new_game.set(true) />
                <Button label=say!("play-again") on_press=move || play.send(Msg::PlayAgain) />
            </div>
        </div>
    }
}
