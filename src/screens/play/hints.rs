//! A hint's two parts. Their code arrives with the worker, which a hint needs anyway.

use leptos::prelude::*;
use nonet_core::play::{Msg, Play};

use crate::lazy::lazy_views;
use crate::reactive::when;
use crate::reader::{Card, Overlay, Reader};
use crate::runtime::Machine;
use crate::widgets::{Busy, Button, Icon, Look};
use crate::words::{say, text_of};

/// Its text and buttons.
#[component]
pub fn HintPanel(play: Machine<Play>, reader: Reader) -> impl IntoView {
    let is_open = move || play.read(|it| it.hints().is_open());
    view! {
        <section class="hint" aria-label=say!("hint-panel") hidden=move || !is_open()>
            {when(is_open, move || hint_card(play, reader))}
        </section>
    }
}

/// Its drawing, as a child of the board.
#[component]
pub fn HintDrawing(play: Machine<Play>, reader: Reader) -> impl IntoView {
    when(move || play.read(|it| it.hints().is_open()), move || hint_overlay(reader))
}

lazy_views! {
    fn hint_card(play: Machine<Play>, reader: Reader) in tools = view! { <HintCard play reader /> };
    fn hint_overlay(reader: Reader) in tools = view! { <Overlay reader /> };
}

#[component]
fn HintCard(play: Machine<Play>, reader: Reader) -> impl IntoView {
    let (onward, close) = (play.watch(|it| it.hints().onward()), move || play.send(Msg::CloseHint));
    view! {
        <Card reader>
            <span hidden=move || onward.get().is_none()>
                <Button label=move || text_of(onward.get()) look=Look::Primary on_press=move || play.send(Msg::Hint) />
            </span>
            <Button label=say!("action-close") icon=Icon::CLOSE look=Look::IconOnly on_press=close />
        </Card>
        <Busy activity=play.activity(|it| it.hints().activity()) on_cancel=close />
    }
}
