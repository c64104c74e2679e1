//! The tools that are one step away from the board.

use leptos::prelude::*;
use nonet_core::play::{Msg, Play};

use crate::exchange::{ExportButton, OpenButton, PrintButton};
use crate::lazy::lazy_views;
use crate::runtime::Machine;
use crate::widgets::{Button, Dialog, Icon, Look};
use crate::words::say;

#[component]
pub fn MenuButton(play: Machine<Play>) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=say!("play-more") icon=Icon::MORE look=Look::IconOnly on_press=move || open.set(true) />
        <Dialog open title=say!("play-menu")>{play_menu(play, open)}</Dialog>
    }
}

lazy_views! {
    fn play_menu(play: Machine<Play>, open: RwSignal<bool>) in tools = view! { <Menu play open /> };
}

#[component]
fn Menu(play: Machine<Play>, open: RwSignal<bool>) -> impl IntoView {
    let choose = move |msg: Msg| {
        open.set(false);
        play.send(msg);
    };
    let item = move |label: String, about: String, msg: fn() -> Msg| {
        let is_barred =
            move |it: &Play| matches!(msg(), Msg::BeginWhatIf) && !it.can_begin_what_if();
        view! {
            <Button label disabled=move || play.read(|it| it.is_resting() || is_barred(it)) on_press=move || choose(msg()) />
            <p class="muted">{about}</p>
        }
    };
    view! {
        <div class="menu">
            {item(say!("play-check"), say!("play-check.about"), || Msg::Check)}
            {item(say!("play-fill-notes"), say!("play-fill-notes.about"), || Msg::FillNotes)}
            {item(say!("play-what-if"), say!("play-what-if.about"), || Msg::BeginWhatIf)}
            {item(say!("play-restart"), say!("play-restart.about"), || Msg::Restart)}
        </div>
        <div class="row">
            <OpenButton look=Look::Quiet />
            <ExportButton game=move || play.read(|it| it.save().game.clone()) look=Look::Quiet />
            <PrintButton puzzle=move || play.read(|it| it.save().game.puzzle().clone()) look=Look::Quiet />
            <Button label=say!("key-title") look=Look::Quiet on_press=move || choose(Msg::ShowKeys(true)) />
        </div>
    }
}
