use leptos::prelude::*;
use nonet_core::play::dealer::{Dealer, Msg};
use nonet_engine::words::Phrase;

use crate::exchange::OpenButton;
use crate::lazy::lazy_views;
use crate::reactive::{effect, show};
use crate::runtime::Machine;
use crate::widgets::{Busy, Button, ChoicePicker, Dialog, Look};
use crate::words::{say, text};

#[component]
pub fn NewGameDialog(open: RwSignal<bool>) -> impl IntoView {
    let dealer = Machine::start(Dealer::new);
    effect(move || {
        if !open.get() {
            dealer.send(Msg::Cancel);
        }
    });
    view! { <Dialog open title=say!("play-new-game")>{new_game_form(dealer)}</Dialog> }
}

lazy_views! {
    fn new_game_form(dealer: Machine<Dealer>) in tools = view! { <Form dealer /> };
}

#[component]
fn Form(dealer: Machine<Dealer>) -> impl IntoView {
    let alert =
        |problem: Option<Phrase>| problem.map(|it| view! { <p role="alert">{text(&it)}</p> });
    view! {
        <ChoicePicker choice=dealer.bind(|it| it.choice, Msg::Choose) />
        <div class="row">
            <Button label=say!("play-start") look=Look::Primary on_press=move || dealer.send(Msg::Deal) />
            <OpenButton />
        </div>
        <Busy activity=dealer.activity(Dealer::activity) on_cancel=move || dealer.send(Msg::Cancel) />
        {show(move || dealer.read(|it| it.problem.clone()), alert)}
        <p class="muted">{say!("play-game-stays")}</p>
    }
}
